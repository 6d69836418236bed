"""Seeded random play with built characters: their moves, what they own, and how they grow."""

from games.builtin import all_games
from tests.support.building import build
from tests.support.random_play import RandomPlay, Request

KINDS = {
    **{"own_move": 12, "answer": 16, "spend": 4, "learn": 3, "block": 2, "value": 5, "card": 2, "grow": 3},
    **{"together": 3, "roll": 2, "step_in": 2, "revise": 3, "undo": 4, "session": 1, "harm": 2, "gear": 1},
}


class PlaybookPlay(RandomPlay):
    def __init__(self, table, seed):
        super().__init__(table, seed, KINDS)
        self.rules = all_games()[self.game["key"]]
        for old in table.characters:
            old.do("retire")
        books = self.random.sample(self.rules.playbooks, len(table.players))
        table.characters = [
            build(player, book.key, *self.random.sample(book.moves, 2), barter=9)
            for player, book in zip(table.players, books, strict=True)
        ]
        self.start_seq = self.mc.get("./")["seq"]

    def own_move(self):
        moves = [each for each in self.mc.get(f"{self.character.path}moves/") if each["group"] != "basic"]
        return [self.roll_of(self.pick(moves), number=self.pick([0, 1, 2]))]

    def spend(self):
        ends = [self.on_sheet(f"temporary-rules/{rule['key']}/end") for rule in self.now["temporary_rules"]]
        holds = ((hold, option) for hold in self.now["holds"] for option in hold["options"])
        return ends + [
            self.by_mc("POST", f"holds/{hold['id']}/spend/", choice=option["key"], text="So") for hold, option in holds
        ]

    def learn(self):
        learned = self.pick([move.key for move in self.rules.moves if move.group == "learned"])
        lost = (f"{self.character.path}known-moves/{each['key']}/" for each in self.one_of(self.now["known_moves"]))
        return [*[self.on_sheet("known-moves", move=learned)] * 2, *(self.by_mc("DELETE", path) for path in lost)]

    def block(self):
        lost = (f"{self.character.path}blocks/{each['key']}/" for each in self.one_of(self.now["blocks"]))
        gained = self.on_sheet("blocks", block=self.pick(self.rules.blocks).key)
        return [gained, gained, *(self.by_mc("DELETE", path) for path in lost)]

    def value(self):
        requests = []
        for owned in self.one_of(self.now["blocks"]):
            field = self.pick(self.rules.block(owned["block"]).fields)
            key, options = f"{owned['key']}-{field.key}", [option.key for option in field.options]
            value = {
                "tick": self.flip(),
                "ticks": self.random.sample(options, min(len(options), 2)),
                "choice": self.pick(options or [""]),
                "text": self.words(),
            }.get(field.type, self.random.randint(0, 3))
            requests += [self.by_mc("PATCH", self.character.path, values={key: value})] * 3
            requests.append(self.by_mc("PATCH", self.character.path, recalculate=[key]))
        return requests

    def card(self):
        paths = [f"npcs/{each['id']}/" for each in self.one_of(self.now["owns"])]
        edit = self.pick([{"armor": self.random.randint(0, 3)}, {"name": self.words()}, {"shown": self.flip()}])
        gear = [self.by_mc("DELETE", f"gear/{each['id']}/") for each in self.one_of(self.now["gear"])]
        return [
            *gear,
            *(self.by_mc(*each, **edit) for path in paths for each in [("PATCH", path)] * 3),
            *(self.by_mc("DELETE", path) for path in paths),
        ]

    def grow(self):
        return [
            self.on_sheet("experience", amount=5),
            self.on_sheet("ready-made-gear", item=self.pick(self.rules.gear).key),
        ]

    def together(self):
        player = self.player_of(self.now)
        waiting = [each for each in player.get("./specials/") if each["partner"] == self.character.id]
        if waiting:
            return [Request(player, "POST", f"specials/{waiting[0]['id']}/answer/", {"agree": True})]
        proposal = Request(player, "POST", f"{self.character.path}specials/", {"partner": self.other.id})
        return [proposal, proposal, self.on_sheet("gigs"), self.on_sheet("hx-round/questions", question=0)]
