from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.builtin import all_games
from games.rules.dice import Ladder, formula
from moves.rules.modifiers import modifier, total_of, with_help

BEYOND = Ladder((6, 6), all_games()["uncharted-worlds"].tiers)
USUAL = Ladder((6, 6), BEYOND.tiers[:3])


@pytest.mark.parametrize(("total", "tier"), [(-4, "6-"), (6, "6-"), (7, "7-9"), (9, "7-9"), (10, "10+"), (13, "10+")])
def test_a_total_falls_in_its_tier(total, tier):
    assert USUAL.tier_of(total).key == tier


def test_only_a_move_that_has_it_reaches_13_plus():
    assert [BEYOND.tier_of(total).key for total in (12, 13)] == ["10+", "13+"]


@pytest.mark.parametrize(("bonus", "ways"), [(0, [15, 15, 6]), (1, [10, 16, 10]), (3, [3, 12, 21]), (-3, [30, 6])])
def test_the_odds_are_exact(bonus, ways):
    assert [(chance.ways, chance.out_of) for chance in USUAL.odds(bonus)] == [(count, 36) for count in ways]


@given(st.integers(-30, 30), st.lists(st.integers(2, 12), min_size=1, max_size=3))
def test_the_odds_add_up_to_one(bonus, dice):
    odds = Ladder(tuple(dice), BEYOND.tiers).odds(bonus)
    assert sum(Fraction(chance.ways, chance.out_of) for chance in odds) == 1


@given(st.sampled_from([6, 7, 10, 13]), st.lists(st.sampled_from([-1, 1]), max_size=6))
def test_however_many_get_involved_a_roll_moves_at_most_one_step_and_never_up_to_13(total, shifts):
    rung = {"6-": 0, "7-9": 1, "10+": 2, "13+": 2}
    rolled, tier = BEYOND.tier_of(total).key, BEYOND.shifted(total, shifts).key
    assert abs(rung[tier] - rung[rolled]) <= 1
    assert tier != "13+" or (rolled == "13+" and -1 not in shifts)
    assert BEYOND.possible_shifts(total, shifts)


def test_dice_are_named_as_people_write_them():
    assert [formula(dice) for dice in [(6, 6), (8, 6), (20,)]] == ["2d6", "d8+d6", "d20"]


def test_only_the_best_help_and_the_worst_interference_count():
    helps = [("Bish", 1), ("Dez", 2), ("Marie", -1), ("Tum", 0)]
    modifiers = with_help([modifier("move", "hard", 2), modifier("sway", "stale", 1)], helps)
    assert [each["label"] for each in modifiers] == ["hard", "Dez’s help", "Marie’s interference"]
    assert total_of(modifiers) == 3
