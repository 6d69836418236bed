from tests.support.table import dice_for


def pc(character, side=None, **details):
    return {"key": character.name.lower(), "character": character.id, "side": side, **details}


def npc(key, side=None, **details):
    return {"key": key, "name": key.capitalize(), "side": side, **details}


class Battle:
    def __init__(self, table, kind, *combatants, **more):
        self.mc = table.mc
        self.players = {character.name.lower(): character.player for character in table.characters}
        self.id = self.mc.post("./battles/", kind=kind, combatants=combatants, **more)["id"]
        self.path = f"battles/{self.id}/"

    def __getitem__(self, field):
        return self.mc.get(self.path)[field]

    def by_key(self, part, field):
        return {each["key"]: each[field] for each in self[part]}

    @property
    def harm(self):
        return self.by_key("combatants", "harm")

    @property
    def state(self):
        return self["stage"], self["round"]

    def owner(self, key):
        return self.players.get(key, self.mc)

    def open(self, **body):
        return self.mc.post(f"{self.path}open/", **body)

    def roll(self, key, total=10, **body):
        return self.owner(key).post(f"{self.path}spenders/{key}/roll/", dice=dice_for(total), **body)

    def spend(self, points, round=None):
        """From {option: points}, or {option: (points, target)}."""
        pairs = ((option, value if isinstance(value, tuple) else (value, None)) for option, value in points.items())
        lines = [{"option": option, "points": count, "target": target} for option, (count, target) in pairs]
        return {"round": round or self["round"], "spend": lines}

    def seal(self, key, points):
        return self.owner(key).succeed("PUT", f"{self.path}spenders/{key}/spend/", self.spend(points))

    def cannot_seal(self, status, key, points, *, by=None, round=None):
        path = f"{self.path}spenders/{key}/spend/"
        return (by or self.owner(key)).is_refused(status, path, method="PUT", **self.spend(points, round))

    def play(self, spends, **opening):
        """A whole phase, opened if need be: every PC rolls 10+, and everyone seals."""
        if self["stage"] in ("setup", "over"):
            self.open(**opening)
        for key in spends.keys() & self.players.keys():
            self.roll(key)
        for key, points in spends.items():
            self.seal(key, points)
        return self
