from collections import Counter
from itertools import product

import pytest

from games.rules.dice import Ladder, ways
from tests.foundry.lanterns import CONFIG
from tests.support.games import TIDE
from tests.support.table import Table, text_of


def form(character, move, query=""):
    return text_of(character.player.browser.get(f"/characters/{character.id}/roll/{move}/?{query}"))


@pytest.mark.parametrize("dice", [(6, 6), (8, 6), (4, 6, 4), (10,)])
@pytest.mark.parametrize("keep", ["", "best", "worst"])
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(dice, keep):
    ladder = Ladder(dice, (), keep=keep)
    falls = product(*(range(1, sides + 1) for sides in ladder.thrown))
    assert ways(dice, keep) == Counter(map(ladder.sum_of, falls))


def test_advantage_drops_the_lowest_die_and_disadvantage_the_highest(wren):
    best, worst = (wren.roll("climb-a-post", [6, 1, 5], keep=keep) for keep in ("best", "worst"))
    assert (best["dice"], best["total"], best["tier"], best["result"]) == ([6, 1, 5], 11, "10-11", "You are up.")
    assert (worst["total"], worst["tier"]) == (6, "6-")
    assert len(wren.do("rolls", move="climb-a-post", keep="best")["dice"]) == 3
    assert "all 3 dice" in wren.cannot(400, "rolls", move="climb-a-post", keep="best", dice=[3, 4])
    # The best two of three come to 6 or less in 42 ways.
    assert 'title="42 in 216"' in form(wren, "climb-a-post", "keep=best")


def test_a_revision_still_drops_a_die_and_keeps_to_the_limit(lanterns, wren):
    wren.set(stats={"nrv": 5})
    roll = wren.roll("climb-a-post", [2, 1, 2], keep="best")
    assert roll["total"] == 4 + 3
    assert lanterns.mc.post(f"rolls/{roll['id']}/revise/", modifier=-1, dice=[6, 6, 1])["total"] == 12 + 3
    revised = lanterns.mc.post(f"rolls/{roll['id']}/revise/", modifier=-9)
    assert (revised["total"], sum(each["value"] for each in revised["modifiers"])) == (12 - 2, -2)


def test_a_total_above_every_range_is_the_top_one(wren):
    assert wren.roll("climb-a-post", 12, modifier=3)["tier"] == "12-13"


def test_a_ticked_condition_is_offered_and_counts_once_if_it_is_named(wren):
    wren.cannot(400, "rolls", move="climb-a-post", conditions=["burnt"])
    wren.set(values={"troubles": ["burnt", "burnt", "laden", "option-4"], "troubles-option-4": "Lucky +2"})
    assert form(wren, "climb-a-post").count('name="conditions[]"') == 2
    totals = [wren.roll("climb-a-post", 8, conditions=named)["total"] for named in ([], ["burnt"], ["option-4"])]
    assert totals == [8, 7, 10]


def test_a_tick_on_a_stat_changes_only_its_rolls(wren):
    wren.set(values={"strained": ["nrv"]})
    assert wren.roll("climb-a-post", 8)["modifiers"] == [
        {"label": "Nerve", "value": 0},
        {"label": "Strained", "value": -1},
    ]
    assert wren.roll("improvise", 8, stat="wit")["total"] == 8 + 1


def test_the_ways_that_a_move_can_roll(lanterns):
    tallow = lanterns.players[0].create(
        "Tallow", playbook="The Trimmer", moves=["read-the-smoke", "scald"], stats={"wit": 1}
    )
    assert tallow.roll("snip", 7, number=2)["total"] == 9
    assert tallow.roll("read-the-smoke", 7)["total"] == 9
    tallow.set(forward=1)
    scald = tallow.roll("scald", [4])
    assert (scald["total"], scald["tier"], tallow["forward"]) == (6, None, 1)


def test_a_field_of_dice_is_rolled_as_it_is_written(wren):
    assert wren.roll("roll-pole", [8])["total"] == 9
    wren.set(values={"pole": "2d10"})
    assert wren.roll("roll-pole", [10, 9])["total"] == 19
    wren.set(values={"pole": "long"})
    assert "Write them there first" in wren.cannot(409, "rolls", move="roll-pole")


def test_dice_of_two_sizes_with_a_bonus(db):
    [wren, *_] = Table("odd", ["Wren", "Pike", "Moss"], CONFIG.replace('"2d6"', '"d8+d6+1"')).characters
    assert wren.roll("stat-roll", [7, 1, 8], stat="wit", keep="best")["total"] == 8 + 1 + 1
    wren.cannot(400, "rolls", move="stat-roll", stat="wit", dice=[1, 7])


@pytest.mark.parametrize("field", ["", "marks"])
def test_a_miss_can_mark_experience_and_a_full_track_improve(db, field):
    game = TIDE | {
        "modules": ["experience-track", "playbooks"],
        "fields": [*TIDE["fields"], {"key": "marks", "label": "Marks", "type": "track", "max": 2}],
        "experience": {"field": field, "on_miss": True, "track": 2},
    }
    table = Table("tide", ["Wren", "Pike", "Moss"], game)
    wren = table.characters[0]

    def marks():
        return wren["values"][field] if field else wren["experience"]

    roll = wren.roll("stat-roll", 2, stat="grit")
    assert marks() == 1
    table.mc.post(f"rolls/{roll['id']}/revise/", modifier=9)
    assert marks() == 0
    wren.do("experience", amount=1)
    wren.roll("stat-roll", 2, stat="grit")
    assert (marks(), wren.asked) == (0, ["improvement"])
