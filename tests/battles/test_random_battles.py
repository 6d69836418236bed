"""Seeded random battles, with interruptions. None may fail, and none may get stuck."""

import random

import pytest

from games.builtin import all_games
from tests.support.battle import Battle, npc, pc
from tests.support.table import AW

FIGHTS = {fight.key: fight for fight in all_games()[AW].fights}
HOLDING_UP = {"battle-decision", "battle-defy", "personal-action", "v-harm-roll", "v-harm"}
STEPS = 70


def line_up(table, fight):
    keeler, bish, marie = table.characters
    car = {"car": {"speed": 1, "massive": 1}} if fight.driving else {}
    people = [pc(keeler, "a", weapon=1, **car), npc("foe", "b", weapon=1, **car)]
    return people if fight.one_each else [*people, pc(bish, "a"), pc(marie, "b", **car), npc("ally", "a")]


class RandomBattle:
    def __init__(self, table, kind):
        self.table, self.mc, self.fight, self.random = table, table.mc, FIGHTS[kind], random.Random(kind)
        self.start()

    def start(self):
        self.battle = Battle(self.table, self.fight.key, *line_up(self.table, self.fight))
        self.first_seq = self.mc.get("./")["seq"]

    def dice(self):
        return [self.random.randint(1, 6), self.random.randint(1, 6)]

    def go_on(self):
        """Do what the battle is waiting for, which must be possible."""
        state = self.mc.get(self.battle.path)
        waiting = [prompt for prompt in self.mc.get("./prompts/") if prompt["kind"] in HOLDING_UP]
        if state["stage"] == "over":
            assert waiting == []
            self.start()
        elif state["stage"] == "setup":
            self.battle.open(terrain=["wall"] * self.fight.terrain)
        elif state["stage"] in ("driving", "spending"):
            self.spend(state, self.random.choice([each for each in state["spenders"] if not each["sealed"]]))
        else:
            prompt = self.random.choice(waiting)
            choices = self.random.sample([option["key"] for option in prompt["options"]], prompt["min"])
            if choices != ["dead"]:
                self.mc.post(f"prompts/{prompt['id']}/answer/", choices=choices, dice=self.dice())

    def spend(self, state, spender):
        key = spender["key"]
        if spender["budget"] is None:
            self.battle.roll(key, sum(self.dice()), cautious=state["stage"] == "driving" and self.random.random() < 0.5)
            return
        is_driving = state["stage"] == "driving"
        others = [each for each in state["combatants"] if each["key"] != key and not each["out"]]
        targets = [each["key"] for each in others if each["car"] or not is_driving]
        options = [each for each in self.fight.phase(state["stage"]).options if each.does != "pull-ahead"]
        points = {}
        for option in self.random.sample(options, min(len(options), spender["budget"])):
            if targets or not option.needs_target:
                points[option.key] = (1, self.random.choice(targets) if option.needs_target else None)
        self.battle.seal(key, points)

    def interrupt(self):
        seq = max(self.first_seq + 1, self.mc.get("./")["seq"] - self.random.randint(0, 3))
        rolls = [entry["data"]["roll"] for entry in self.mc.get(f"./events/?kind=roll&after={self.first_seq}")]
        interruptions = [
            (f"./events/{seq}/undo/", {}),
            (f"./events/{self.random.randint(self.first_seq + 1, seq)}/undo/", {}),
            (f"{self.battle.path}spenders/keeler/pass/", {}),
            (f"{self.battle.path}board/", {"combatant": "bish", "car": "foe", "dice": self.dice()}),
            *((f"rolls/{roll}/revise/", {"modifier": self.random.choice([-4, 4])}) for roll in rolls[-1:] if roll),
            *((f"prompts/{prompt['id']}/dismiss/", {}) for prompt in self.mc.get("./prompts/")[-1:]),
        ]
        assert self.mc.request("POST", *self.random.choice(interruptions)).status_code < 500


@pytest.mark.parametrize(
    "kind",
    [
        kind if kind == "held-position" else pytest.param(kind, marks=[pytest.mark.slow, pytest.mark.once])
        for kind in FIGHTS
    ],
)
def test_a_battle_can_always_go_on(table, mc, kind):
    play = RandomBattle(table, kind)
    for _ in range(STEPS):
        play.interrupt() if play.random.random() < 0.25 else play.go_on()
    assert sum(len(battle["rounds"]) for battle in mc.get("./battles/")) >= 2
    assert mc.browser.get(f"/campaigns/{mc.campaign}/").status_code == 200
