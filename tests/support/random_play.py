"""Seeded random play through the API, in either game."""

import random
from typing import NamedTuple

from tests.support.battle import npc, pc
from tests.support.table import AW, Person, PictureForm

SEVERITIES = ["minor", "major", "severe", "critical", "fatal"]
# Each kind of action is a method of RandomPlay. These are their weights.
UNDOABLE = {
    **{"roll": 10, "step_in": 3, "answer": 12, "revise": 2, "undo": 4},
    **{"sheet": 3, "harm": 3, "gear": 2, "debt": 2, "custom_move": 1, "session": 1, "cast": 2, "prep": 3, "chat": 1},
}
EVERYTHING = {
    **UNDOABLE,
    "picture": 4,
    "battle": 14,
    "private_notes": 2,
    "star": 1,
    "hand_over": 1,
    "safety": 1,
    "rename": 1,
}


class Request(NamedTuple):
    person: Person
    method: str
    path: str
    body: dict | None = None


class Step(NamedTuple):
    kind: str
    request: Request
    status: int


class RandomPlay:
    """The method for each kind of action returns the requests that it could make just now."""

    def __init__(self, table, seed, kinds=EVERYTHING):
        self.table, self.mc, self.kinds = table, table.mc, kinds
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.game = self.mc.get(f"games/{self.mc.get('./')['game']}/")
        self.is_aw = self.game["key"] == AW
        self.stats = [stat["key"] for stat in self.game["stats"]]
        self.people = [self.mc, *table.players]
        self.foe = self.mc.add_npc("Them", **({"size": "small"} if self.is_aw else {"kind": "ship"}))
        self.faction = self.mc.post("./factions/", name="Orion")["id"]
        results = {
            "10+": {"hold": 2, "forward": 1},
            "7-9": {"choose": 1, "options": ["A", "B"]},
            "6-": {"experience": 2},
        }
        self.mc.post("./custom-moves/", name="Ours", stat=self.stats[0], results=results)
        self.moves = self.mc.get(f"{table.characters[0].path}moves/")
        self.start_seq = self.mc.get("./")["seq"]
        self.rolls, self.battle_id, self.succeeded = [], None, set()

    def step(self, kind=None):
        """Make one write, of this kind if one is possible. Most are legal, and the rest must be refused cleanly."""
        return self.send(*self.choose(kind))

    def choose(self, kind=None):
        self.character, self.other = self.random.sample(self.table.characters, 2)
        self.now = self.mc.get(self.character.path)
        # Whoever acts for the character: mostly its player.
        self.owner = self.pick([*[self.player_of(self.now)] * 3, self.mc])
        while not (kind and (requests := getattr(self, kind)())):
            [kind] = self.random.choices(list(self.kinds), self.kinds.values())
        return kind, self.pick(requests)

    def send(self, kind, request):
        response = request.person.request(request.method, request.path, request.body or {})
        assert response.status_code in (200, 201, 204, 400, 409), (request, response.text)
        if response.status_code < 300:
            self.succeeded.add(kind)
            if request.path.endswith("/rolls/"):
                self.rolls.append(response.json()["id"])
            elif request.path == "./battles/":
                self.battle_id = response.json()["id"]
        return Step(kind, request, response.status_code)

    def player_of(self, sheet):
        return next(person for person in self.people if person.member == sheet["player"]["id"])

    def dice(self):
        return [self.random.randint(1, 6), self.random.randint(1, 6)]

    def flip(self):
        return self.random.random() < 0.5

    def words(self):
        return f"{self.pick(['Dust', 'Rust', 'Salt', 'Émile'])} {self.random.randint(1, 999)}"

    def on_sheet(self, route, **body):
        return Request(self.owner, "POST", f"{self.character.path}{route}/", body)

    def edit_sheet(self, **body):
        return Request(self.owner, "PATCH", self.character.path, body)

    def by_mc(self, method, path, /, **body):
        return Request(self.mc, method, path, body)

    def one_of(self, rows):
        """A list of one row, or of none."""
        return self.random.sample(rows, min(len(rows), 1))

    # The kinds of action

    def roll(self):
        asked = self.by_mc("POST", f"{self.character.path}roll-requests/", move="stat-roll", stat=self.pick(self.stats))
        move = self.pick(self.moves)
        return [*[self.roll_of(move)] * 7, *[self.roll_of(move, visibility="mc")] * 2, asked]

    def roll_of(self, move, **body):
        target = self.pick([self.other.id, self.other.id, self.foe])
        if move["key"] == "brace" and target == self.foe:
            self.owner = self.mc  # Nobody else may brace for the foe's ship.
        body |= {"target": target, "amount": self.pick([1, 2, 3])}
        body |= {"stat": self.pick(self.stats)} if move["rolls"] == "any-stat" else {}
        severity = self.pick(SEVERITIES)
        return self.on_sheet("rolls", move=move["key"], dice=self.dice(), subject="It", severity=severity, **body)

    def step_in(self):
        moves = [move for move in self.moves if move["key"] in ("help", "interfere", "get-involved")]
        rolls = [roll for roll in self.mc.get("./open-rolls/") if roll["character"] == self.other.id]
        return [self.roll_of(self.pick(moves), target_roll=roll["id"]) for roll in rolls]

    def answer(self):
        person = self.pick([self.mc, self.owner])
        return [self.answer_to(person, prompt) for prompt in self.one_of(person.get("./prompts/")[-4:])]

    def answer_to(self, person, prompt):
        if self.random.random() < 0.1:
            return self.by_mc("POST", f"prompts/{prompt['id']}/dismiss/")
        keys = [option["key"] for option in prompt["options"]]
        choices = self.random.sample(keys, self.random.randint(prompt["min"], prompt["max"]))
        body = {"choices": choices, "text": "So", "dice": self.dice()}
        return Request(person, "POST", f"prompts/{prompt['id']}/answer/", body)

    def revise(self):
        changes = [("revise", {"modifier": self.pick([-3, -1, 1, 3])}), ("reveal", {})]
        changes += [("data-point", {"data_point": each["id"]}) for each in self.now["data_points"]]
        return [self.by_mc("POST", f"rolls/{roll}/{how}/", **body) for roll in self.rolls[-1:] for how, body in changes]

    def undo(self):
        seq = self.mc.get("./")["seq"] - self.random.randint(0, 5)
        return [self.by_mc("POST", f"./events/{seq}/undo/")] if seq > self.start_seq else []

    def sheet(self):
        if self.now["status"] != "active":
            return [self.by_mc("POST", f"{self.character.path}bring-back/")]
        requests = [
            self.edit_sheet(stats={self.pick(self.stats): self.random.randint(-3, 3)}, forward=1),
            self.edit_sheet(**{self.pick(["name", "look", "notes"]): self.words()}),
            self.on_sheet("experience", amount=1),
            self.on_sheet("counters", name=self.words(), value=3),
        ]
        if self.random.random() < 0.3:
            requests.append(self.on_sheet("retire"))
        for hold in self.now["holds"]:
            choice = "truth" if hold["options"] else ""
            requests.append(Request(self.owner, "POST", f"holds/{hold['id']}/spend/", {"choice": choice}))
        for counter in self.one_of(self.now["counters"]):
            requests.append(Request(self.owner, "PATCH", f"counters/{counter['id']}/", {"value": counter["value"] - 1}))
        if self.is_aw:
            return [
                *requests,
                self.edit_sheet(highlights=self.random.sample(self.stats, 2), barter=2),
                self.on_sheet("hx", other=self.other.id, amount=self.random.randint(-4, 4)),
            ]
        markers = [self.by_mc("DELETE", f"markers/{marker['id']}/") for marker in self.mc.get("./markers/")[:1]]
        return [*requests, *markers, self.on_sheet("trigger"), self.on_sheet("data-points", subject="It")]

    def harm(self):
        if self.is_aw:
            return [
                self.on_sheet("harm", amount=self.random.randint(1, 5), by=self.other.id),
                self.on_sheet("harm", amount=3, ap=True),
                self.on_sheet("heal", amount=2, by=self.other.id),
            ]
        return [
            self.on_sheet("injuries", severity=self.pick(SEVERITIES), note=self.words()),
            self.on_sheet("debilities", note=self.words()),
            self.by_mc("POST", f"npcs/{self.foe}/injuries/", severity="minor"),
            *(Request(self.owner, "DELETE", f"injuries/{each['id']}/") for each in self.one_of(self.now["injuries"])),
        ]

    def gear(self):
        requests = [self.on_sheet("gear", name="Vest", armor=self.pick([1, 2]), worn=True)]
        for gear in self.one_of(self.now["gear"]):
            path = f"gear/{gear['id']}/"
            requests += [Request(self.owner, "PATCH", path, {"worn": not gear["worn"]})]
            requests += [Request(self.owner, "DELETE", path)]
        return requests

    def debt(self):
        return [
            *(self.on_sheet("debts", faction=self.faction, action=action) for action in ("favor", "favor", "task")),
            self.by_mc("POST", f"{self.character.path}debts/call/", faction=self.faction),
            self.by_mc("PATCH", f"factions/{self.faction}/", name=self.words()),
        ]

    def custom_move(self):
        body = {"name": self.words(), "character": self.character.id, "stat": self.pick(self.stats)}
        moves = self.mc.get("./custom-moves/")
        return [
            Request(self.owner, "POST", "./custom-moves/", body),
            self.by_mc("PATCH", f"custom-moves/{self.pick(moves)['key']}/", name=self.words()),
            # The first is rolled, and so stays.
            *(self.by_mc("DELETE", f"custom-moves/{move['key']}/") for move in self.one_of(moves[1:])),
            self.by_mc("PUT", f"./wordings/{self.moves[0]['key']}/", name=self.words()),
        ]

    def session(self):
        if session := self.mc.get("./")["session"]:
            path = f"sessions/{session}/"
            return [self.by_mc("POST", f"{path}end/"), self.by_mc("PATCH", path, title=self.words(), summary="Dust")]
        return [self.by_mc("POST", "./sessions/")]

    def upkeep(self, things, new, rows, *edits):
        """Add one of the MC's things, or show, hide, edit or delete one."""
        requests = [self.by_mc("POST", f"./{things}/", shown=self.flip(), **new)]
        for row in self.one_of(rows):
            path = f"{things}/{row['id']}/"
            requests += [self.by_mc("PATCH", path, **edit) for edit in (*[{"shown": not row["shown"]}] * 2, *edits)]
            requests.append(self.by_mc("DELETE", path))
        return requests

    def cast(self):
        others = [each for each in self.mc.get("./npcs/") if each["id"] != self.foe]
        machine = {"kind": "vehicle", "owner": self.character.id} if self.is_aw else {"kind": "ship"}
        new = {"name": self.words(), **self.pick([{}, machine])}
        requests = self.upkeep("npcs", new, others, {"name": self.words()}, {"description": self.words()})
        return [*requests, self.by_mc("POST", f"npcs/{self.foe}/harm/", amount=1)] if self.is_aw else requests

    def prep(self):
        threats, name = self.mc.get("./threats/"), self.words()
        clock = {"name": name, "threat": self.pick([None, *(each["id"] for each in threats)])}
        place = {"ring": self.pick(["", "near", "far"]), "direction": self.pick(["north", "in"]), "heading": "closer"}
        threat = {"name": name, "kind": "warlord" if self.is_aw else "power", **place}
        lists = {of: [each["id"] for each in self.mc.get(f"./{of}/")] for of in ("npcs", "threats", "pages")}
        ties = {"links": lists["threats"][:1], "members": lists["npcs"][-2:]}
        of = self.pick(list(lists))
        return [
            *self.upkeep("threats", threat | ties, threats, {"impulse": name, "moves": [name]}, place, ties),
            self.by_mc("PUT", "./order/", of=of, ids=lists[of][::-1]),
            self.by_mc("POST", "./npcs/quick/", met_by=self.pick([None, self.character.id])),
            *self.upkeep("clocks", clock, self.mc.get("./clocks/"), {"filled": self.random.randint(0, 6)}),
            *self.upkeep("pages", {"title": name, "text": "- The hold"}, self.mc.get("./pages/"), {"text": name}),
            *(
                self.by_mc("PATCH", f"pages/{page['id']}/", to=[self.pick(self.people).member], read_only=self.flip())
                for page in self.one_of(self.mc.get("./pages/"))
            ),
        ]

    def picture(self):
        upload = Request(self.owner, "POST", "./images/", PictureForm(file="map.png"))
        if not (images := self.mc.get("./images/")):
            return [upload]
        image, npc_id = self.pick(images)["id"], self.pick(self.mc.get("./npcs/"))["id"]
        return [
            upload,
            self.edit_sheet(portrait=image),
            self.by_mc("PATCH", f"npcs/{npc_id}/", portrait=image),
            self.by_mc("PATCH", f"images/{image}/", caption=self.words()),
            self.by_mc("POST", f"images/{image}/pins/", target=npc_id, x=self.random.random(), y=0.5),
            *(self.by_mc("POST", f"pages/{page['id']}/images/", image=image) for page in self.mc.get("./pages/")[:1]),
            *[self.by_mc("POST", "./shown-image/", image=image)] * 2,
            self.by_mc("DELETE", self.pick(["./shown-image/", "./unused-images/"])),
        ]

    def chat(self):
        person = self.pick(self.people)
        readers = self.pick([{"visibility": "table"}, {"visibility": "mc"}, {"to": [self.pick(self.people).member]}])
        posts = person.get(f"./events/?kind=note&after={self.start_seq}")
        own = [each["seq"] for each in posts if each["actor"] == person.name]
        return [
            Request(person, "POST", "./notes/", {"text": self.words(), **readers}),
            Request(person, "POST", "./dice/", {"formula": "3d1kh2", **readers}),
            *(Request(person, "PATCH", f"./notes/{seq}/", {"text": self.words()}) for seq in own[-1:]),
        ]

    def private_notes(self):
        paths = [f"{things}/{row['id']}/" for things in ("npcs", "threats") for row in self.mc.get(f"./{things}/")]
        return [
            self.edit_sheet(private_notes=self.words()),
            self.by_mc("PATCH", self.pick(paths), mc_notes=self.words()),
        ]

    def star(self):
        person = self.pick(self.people)
        entries = person.get(f"./events/?after={max(0, self.mc.get('./')['seq'] - 5)}")
        return [Request(person, "PUT", f"./events/{each['seq']}/star/", {"starred": self.flip()}) for each in entries]

    def hand_over(self):
        return [self.by_mc("POST", f"{self.character.path}hand-over/", member=self.pick(self.table.players).member)]

    def safety(self):
        if self.mc.get("./")["paused"]:
            return [self.by_mc("POST", "./resume/")]
        person = self.pick(self.people)
        return [
            Request(person, "POST", "./pause/"),
            Request(person, "POST", "./boundaries/", {"kind": "veil", "text": self.words()}),
            *(self.by_mc("DELETE", f"boundaries/{each['id']}/") for each in self.mc.get("./boundaries/")[:1]),
        ]

    def rename(self):
        person = self.pick(self.people)
        return [
            Request(person, "PATCH", f"members/{person.member}/", {"name": self.words()}),
            self.by_mc("PATCH", "./", name=self.words()),
        ]

    def battle(self):
        if not self.game["fights"]:
            return []
        path = f"battles/{self.battle_id}/"
        # It is not found if there has been none, or if its setting up was undone.
        found = self.mc.request("GET", path)
        if found.status_code == 404 or (battle := found.json())["stage"] == "over":
            return [self.new_battle(fight) for fight in self.game["fights"]]
        fight = next(fight for fight in self.game["fights"] if fight["key"] == battle["kind"])
        if self.random.random() < 0.1:
            combatant = f"{path}combatants/{self.pick(battle['combatants'])['key']}/"
            return [self.by_mc("POST", f"{path}end/"), self.by_mc("PATCH", combatant, weapon=self.random.randint(1, 3))]
        if battle["stage"] == "setup":
            return [self.by_mc("POST", f"{path}open/", terrain=["wall"] if fight["terrain"] else [])]
        if battle["stage"] not in ("driving", "spending"):
            return [self.answer_to(self.mc, prompt) for prompt in self.mc.get("./prompts/")[-2:]]
        waiting = [spender for spender in battle["spenders"] if not spender["sealed"]]
        return [self.spend(battle, fight[battle["stage"]], spender) for spender in self.one_of(waiting)]

    def new_battle(self, fight):
        car = {"car": {"speed": 1}} if fight["driving"] else {}
        ours, theirs = ("a", "b") if fight["sides"] else (None, None)
        combatants = [
            {**pc(self.character, ours, weapon=1, **car), "key": "hero"},
            npc("foe", theirs, weapon=1, **car) if self.flip() else {**pc(self.other, theirs, **car), "key": "rival"},
        ]
        return self.by_mc("POST", "./battles/", kind=fight["key"], combatants=combatants)

    def spend(self, battle, phase, spender):
        path = f"battles/{battle['id']}/spenders/{spender['key']}/"
        character = next((each["character"] for each in battle["combatants"] if each["key"] == spender["key"]), None)
        person = self.player_of(self.mc.get(f"characters/{character}/")) if character else self.mc
        if spender["budget"] is None:
            return Request(person, "POST", f"{path}roll/", {"dice": self.dice()})
        others = [each["key"] for each in battle["combatants"] if each["key"] != spender["key"]]
        lines = [
            {"option": option["key"], "points": 1, "target": self.pick(others) if option["needs_target"] else None}
            for option in self.random.sample(phase["options"], min(len(phase["options"]), spender["budget"]))
        ]
        return Request(person, "PUT", f"{path}spend/", {"round": battle["round"], "spend": lines})
