import pytest


class Owner:
    """A character, by way of what they own."""

    def __init__(self, character):
        self.character, self.player = character, character.player

    def add(self, block, **values):
        had = {each["key"] for each in self.character["blocks"]}
        [key] = {each["key"] for each in self.character.do("blocks", block=block)["blocks"]} - had
        self.set(key, **values)
        return key

    def set(self, block, **values):
        return self.character.set(values=flat(block, values))

    def cannot_set(self, block, status=400, **values):
        return self.player.is_refused(status, self.character.path, method="PATCH", values=flat(block, values))

    def read(self, block, *fields):
        values = self.character["values"]
        return [values[f"{block}-{field}"] for field in fields]

    def unsettled(self, key):
        [block] = (each for each in self.character["blocks"] if each["key"] == key)
        return {each["name"]: each["missing"] - each["excess"] for each in block["unsettled"]}

    @property
    def cards(self):
        return [self.player.get(f"npcs/{each['id']}/") for each in self.character["owns"]]

    @property
    def gear(self):
        return [(each["name"], each["harm"], each["ranges"], each["tags"]) for each in self.character["gear"]]


def flat(block, values):
    return {f"{block}-{key.replace('_', '-')}": value for key, value in values.items()}


@pytest.fixture
def owner(keeler):
    return Owner(keeler)
