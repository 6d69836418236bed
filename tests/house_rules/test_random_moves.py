"""Whatever is accepted can be played. Moves are made of the built-in ones' parts, shuffled and with numbers changed."""

import random
from collections import Counter

import pytest

from characters.rules.recipe import ROLLS
from games.builtin import all_games
from tests.support.table import Table, dice_for

_PARTS = ("cost", "target", "subject", "moment", "hold", "options", "gains", "rules", "stat_against_pc")


class Dealer:
    def __init__(self, game, seed):
        self.game, self.random = game, random.Random(seed)
        self.effects = [each.model_dump(mode="json") for move in game.moves for each in move.every_effect()]
        self.effects += [{"do": do, "amount": 1} for do in ("forward", "experience", "hold", "harm", "heal", "hx")]
        self.effects += [
            {"do": "move", "move": move.key, "tier": tier} for move in game.moves[::9] for tier in ("", "10+")
        ]
        # So that a kind with many uses is no likelier than one with few.
        uses = Counter(each["do"] for each in self.effects)
        self.weights = [
            (0.15 if each["do"] in ("ask", "run", "help", "mark") else 1) / uses[each["do"]] for each in self.effects
        ]

    def effect(self, depth):
        pick = self.random.choice
        effect = dict(self.random.choices(self.effects, self.weights)[0])
        for name, values in [
            ("who", ["roller", "target"]),
            ("of", ["roller", "target", "mc"]),
            ("amount", range(-1, 7)),
        ]:
            if name in effect and self.random.random() < 0.3:
                effect[name] = pick(values)
        if effect["do"] == "choose" and depth < 2:
            effect |= {"count": 1, "only": [], "options": self.options(depth + 1)}
        if effect["do"] == "temporary" and depth < 2:
            effect |= {"first_use": self.some(depth + 1), "endings": self.options(depth + 1)}
        return effect

    def some(self, depth=0):
        return [self.effect(depth) for _ in range(self.random.choice([0, 1, 1, 2]))]

    def options(self, depth):
        return [
            {"label": f"Option {number}", "effects": self.some(depth)} for number in range(self.random.randint(1, 2))
        ]

    def recipe(self):
        pick, donor = self.random.choice, self.random.choice(self.game.moves).model_dump(mode="json")
        borrowed = {name: donor[name] for name in self.random.sample(_PARTS, 2)}
        if self.random.random() < 0.4:
            return {"copy": pick(self.game.moves).key, "replace": pick([True, False]), **borrowed}
        return {
            "name": "Anything",
            "rolls": pick([*ROLLS, "stat", "nothing"]),
            "stat": pick(self.game.stat_keys),
            "field": pick(["forward", f"stats.{self.game.stat_keys[0]}"]),
            "counter": "Barter",
            "hold": {"options": self.options(1)},
            "results": {
                tier: {"effects": self.some()} for tier in self.random.sample(["10+", "7-9", "6-", "always"], 3)
            },
            **borrowed,
        }


def attempt(person, path, **body):
    """It may be refused, but not fail. The test client raises whatever the server does."""
    response = person.request("POST", path, body)
    assert response.status_code < 500
    return response.json() if response.status_code < 300 and response.content else None


def settle(table, pick):
    mc = table.mc
    for hold in (hold for each in table.characters[:2] for hold in each["holds"]):
        attempt(mc, f"holds/{hold['id']}/spend/", text="So", choice=pick(hold["options"] or [{"key": ""}])["key"])
    for _ in range(2):
        for prompt in mc.get("./prompts/")[-4:]:
            keys = [each["key"] for each in prompt["options"]]
            start = pick(range(len(keys) or 1))
            attempt(
                mc, f"prompts/{prompt['id']}/answer/", choices=(keys[start:] + keys[:start])[: prompt["min"]], text="So"
            )


def play(game, seed, count):
    table, dealer = Table(game.key, ["Keeler", "Bish", "Marie"]), Dealer(game, seed)
    mc, (roller, other, _), pick = table.mc, table.characters, dealer.random.choice
    aims = [
        {},
        {"target": other.id},
        {"target": other.id},
        {"target": mc.add_npc("Dremmer")},
        {"target_name": "Someone"},
    ]
    made = rolled = 0
    while made < count:
        if not (move := attempt(mc, "./custom-moves/", character=roller.id, **dealer.recipe())):
            continue
        made += 1
        for total in (2, 8, 12):
            extra = {"stat": game.stat_keys[0]} if move["rolls"] == "any-stat" else {}
            extra |= {"severity": "major"} if move["inherited"].get("severity") else {}
            extra |= {} if move["rolls"] == "nothing" else {"dice": dice_for(total)}
            roll = attempt(mc, f"{roller.path}rolls/", move=move["key"], number=1, subject="It", **extra, **pick(aims))
            rolled += bool(roll)
            if roll and total == 8:
                attempt(mc, f"rolls/{roll['id']}/revise/", modifier=pick([-4, 4]))
            settle(table, pick)
        if move["moment"]:
            mc.end_session()
            mc.start_session()
        assert mc.browser.get(f"/custom-moves/{move['key']}/").status_code == 200
        mc.delete(f"custom-moves/{move['key']}/")
        for each in (roller, other):
            attempt(mc, f"{each.path}bring-back/")
            attempt(mc, f"{each.path}heal/", amount=6)
    assert roller.player.browser.get(f"/campaigns/{table.id}/").status_code == 200
    assert rolled > count


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_a_random_move_that_is_accepted_can_be_played_at_every_tier(db, game):
    play(game, seed=1, count=30)
