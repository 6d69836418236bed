LEGAL = {
    "careers": ["academic", "Military"],
    "origin": "brutal",
    "moves": ["surgery", "tactics", "education", "branded"],
    "stats": {"mettle": 2, "physique": 1, "expertise": 1, "influence": 0, "interface": -1},
}


def learn(character, *skills):
    for skill in skills:
        character.do("known-moves", move=skill)


def own(character, block, **values):
    """Give them an asset, and return its key on the sheet."""
    before = {each["key"] for each in character["blocks"]}
    [key] = {each["key"] for each in character.do("blocks", block=block)["blocks"]} - before
    character.set(values={f"{key}-{name.strip('_')}": value for name, value in values.items()})
    return key


def card(character, name):
    return next(each for each in character.player.get("./npcs/") if each["name"] == name)


def points(character):
    return [each["subject"] for each in character["data_points"]]


def terms(roll):
    return [(each["label"], each["value"]) for each in roll["modifiers"]]
