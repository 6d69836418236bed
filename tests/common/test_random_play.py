"""A stateful property test: seeded random play through the API, in both games."""

import random

import pytest
from django.apps import apps

from campaigns.models import Event, values
from characters.models import Character
from tests.support.table import AW, UW, Table

STEPS = 160
SEVERITIES = ["minor", "major", "severe", "critical", "fatal"]
RANGES = {"armor": (0, 5), "harm": (0, 6), "forward": (-10, 10), "barter": (0, 999)}
# Rows that are stored empty, by what counts in them, until a recorded change fills them.
EMPTY = {"hx": ("value", 0), "debt": ("value", 0), "hold": ("amount", 0), "prompt": ("state", "withdrawn")}


class Play:
    def __init__(self, game, seed):
        self.table = Table(game, ["Keeler", "Bish", "Marie"])
        self.game, self.mc, self.random = game, self.table.mc, random.Random(seed)
        self.pick = self.random.choice
        self.rolls, self.succeeded = [], set()
        self.stats = list(self.table.characters[0]["stats"])
        self.cast = self.mc.add_npc("Them", **({"size": "small"} if game == AW else {"kind": "ship"}))
        self.faction = self.mc.post("./factions/", name="Orion")["id"]
        results = {
            "10+": {"hold": 2, "forward": 1},
            "7-9": {"choose": 1, "options": ["A", "B"]},
            "6-": {"experience": 2},
        }
        self.mc.post("./custom-moves/", name="Ours", stat=self.stats[0], results=results)
        self.moves = self.mc.get(f"{self.table.characters[0].path}moves/")

    def attempt(self, name, path, body=None, method="POST"):
        """Most random actions are legal. The rest must be refused cleanly."""
        response = self.mc.request(method, path, body or {})
        assert response.status_code in (200, 201, 204, 400, 409), response.content.decode()
        if response.status_code < 300:
            self.succeeded.add(name)
            return response.json() if response.content else None
        return None

    def dice(self):
        return [self.random.randint(1, 6), self.random.randint(1, 6)]

    def step(self):
        steps = [self.roll] * 5 + [self.answer] * 6 + [self.step_in] * 2 + [self.keep_books] * 4 + [self.undo] * 2
        self.pick(steps)(*self.random.sample(self.table.characters, 2))

    def roll(self, character, other, move=None, **body):
        move = move or self.pick(self.moves)
        body |= {"target": self.pick([other.id, other.id, self.cast]), "subject": "It", "amount": self.pick([1, 2, 3])}
        body |= {"stat": self.pick(self.stats)} if move["rolls"] == "any-stat" else {}
        body |= {"move": move["key"], "dice": self.dice(), "severity": self.pick(SEVERITIES)}
        if roll := self.attempt("roll", f"{character.path}rolls/", body):
            self.rolls.append(roll["id"])

    def step_in(self, character, other):
        if self.rolls:
            moves = [move for move in self.moves if move["key"] in ("help", "interfere", "get-involved")]
            self.roll(character, other, self.pick(moves), target_roll=self.rolls[-1])

    def answer(self, *_):
        if prompts := self.mc.get("./prompts/"):
            prompt = self.pick(prompts[-4:])
            if self.random.random() < 0.1:
                self.attempt("dismiss", f"prompts/{prompt['id']}/dismiss/")
                return
            keys = [option["key"] for option in prompt["options"]]
            choices = self.random.sample(keys, self.random.randint(prompt["min"], prompt["max"]))
            body = {"choices": choices, "text": "So", "dice": self.dice()}
            self.attempt("answer", f"prompts/{prompt['id']}/answer/", body)

    def keep_books(self, character, other):
        sheet, session = self.mc.get(character.path), self.mc.get("./")["session"]
        last_roll = f"rolls/{self.rolls[-1]}/" if self.rolls else None
        choices = [
            (character.path, {"stats": {self.pick(self.stats): self.random.randint(-3, 3)}, "forward": 1}, "PATCH"),
            (f"{character.path}gear/", {"name": "Vest", "armor": self.pick([1, 2]), "worn": True}),
            (f"{character.path}debts/", {"faction": self.faction, "action": self.pick(["favor", "favor", "task"])}),
            (f"{character.path}debts/call/", {"faction": self.faction}),
            (f"{character.path}bring-back/", {}),
            (f"sessions/{session}/end/" if session else "./sessions/", {}),
            *((f"gear/{gear['id']}/", {}, "DELETE") for gear in sheet["gear"][:1]),
            *((f"holds/{hold['id']}/spend/", {"choice": "truth" * bool(hold["options"])}) for hold in sheet["holds"]),
            *((f"markers/{marker['id']}/", {}, "DELETE") for marker in self.mc.get("./markers/")[:1]),
        ]
        if last_roll:
            choices.append((f"{last_roll}revise/", {"modifier": self.pick([-3, -1, 1, 3])}))
            choices += [(f"{last_roll}data-point/", {"data_point": each["id"]}) for each in sheet["data_points"]]
        if self.game == AW:
            choices += [
                (character.path, {"highlights": self.random.sample(self.stats, 2), "barter": 2}, "PATCH"),
                (f"{character.path}harm/", {"amount": self.random.randint(1, 5), "by": other.id}),
                (f"{character.path}harm/", {"amount": 3, "ap": True}),
                (f"{character.path}heal/", {"amount": 2, "by": other.id}),
                (f"{character.path}hx/", {"other": other.id, "amount": self.random.randint(-4, 4)}),
            ]
        else:
            choices += [
                (f"{character.path}trigger/", {}),
                (f"{character.path}data-points/", {"subject": "It"}),
                (f"npcs/{self.cast}/injuries/", {"severity": "minor"}),
                *((f"injuries/{injury['id']}/", {}, "DELETE") for injury in sheet["injuries"][:1]),
            ]
        self.attempt("bookkeeping", *self.pick(choices))

    def undo(self, *_):
        seq = self.mc.get("./")["seq"] - self.random.randint(0, 5)
        if seq > self.start_seq:
            self.attempt("undo", f"./events/{seq}/undo/")

    def state(self):
        routes = ("characters", "prompts", "npcs", "markers", "factions", "sessions", "custom-moves")
        return {route: self.mc.get(f"./{route}/") for route in routes}

    def play(self):
        self.start_seq = self.mc.get("./")["seq"]
        for _ in range(STEPS):
            self.step()
            self.check_ranges()

    def check_ranges(self):
        for character in Character.objects.prefetch_related("hx_rows", "injury_rows"):
            assert all(least <= getattr(character, field) <= most for field, (least, most) in RANGES.items())
            assert all(-3 <= value <= 3 for value in character.stats.values())
            assert all(-2 <= hx.value <= 3 for hx in character.hx_rows.all())
            assert 0 <= character.experience <= (4 if self.game == AW else 999)
            assert len(set(character.highlights)) == len(character.highlights) <= 2
            assert set(character.suspended_highlights) <= set(character.highlights)
            slots = [injury.severity for injury in character.injury_rows.all()]
            assert len(set(slots)) == len(slots)


def replayed_from_the_log():
    """Every row as the recorded changes alone describe it. Each change must start where the last left off."""
    rows = {}
    for change in (change for entry in Event.objects.all() for change in entry.recorded):
        if change.field:
            fields = rows.setdefault(change.row, {})
            assert fields.get(change.field, change.old) == change.old, change
            fields[change.field] = change.new
        elif change.new is None:
            del rows[change.row]
        else:
            stats = {f"stats.{stat}": value for stat, value in change.new.get("stats", {}).items()}
            rows[change.row] = {name: value for name, value in change.new.items() if name != "stats"} | stats
    return rows


def check_that_the_log_adds_up():
    rows = replayed_from_the_log()
    others = [apps.get_model(label) for label in ("campaigns.prompt", "moves.marker", "moves.help")]
    for model in [*apps.get_app_config("characters").get_models(), *others]:
        for row in model.objects.all():
            field, empty = EMPTY.get(model._meta.model_name, ("id", None))
            described = {field: empty} | rows.get(row.pk, {})
            assert {name: values.read(row, name) for name in described} == described


@pytest.mark.parametrize("game", [AW, UW])
@pytest.mark.parametrize("seed", range(3))
def test_values_stay_in_range_the_log_adds_up_and_undoing_everything_restores_the_start(db, game, seed):
    play = Play(game, seed)
    start = play.state()
    play.play()
    assert play.succeeded >= {"roll", "answer", "bookkeeping", "undo"}
    assert play.state() != start
    check_that_the_log_adds_up()

    standing = Event.objects.filter(seq__gt=play.start_seq, undone_by="").exclude(kind="undo")
    while latest := standing.last():
        play.mc.undo(latest.seq)
    assert play.state() == start
    check_that_the_log_adds_up()
