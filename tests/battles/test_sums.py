"""Properties of the harm and budget sums, against the rules written out longhand."""

from hypothesis import given
from hypothesis import strategies as st

from battles.rules import exchange, road, spends
from battles.rules.exchange import Fighter, Rulings
from battles.rules.spends import Line, Purchase
from common.errors import Invalid
from games.builtin import all_games

STEPS = {"": 0, "small": 1, "medium": 2, "large": 3}
DRIVING = all_games()["apocalypse-world"].fight("road-war").driving
points = st.integers(0, 4)


def side(name):
    fighter = st.builds(
        Fighter,
        key=st.uuids().map(str),
        side=st.just(name),
        weapon=points,
        ap=st.booleans(),
        armor=points,
        size=st.sampled_from(list(STEPS)),
    )
    return st.lists(fighter, min_size=1, max_size=3)


@given(side("a"), side("b"), points, points, points)
def test_each_suffers_the_sum_that_the_rules_give(own, enemies, their_spends, own_spends, irrelevant):
    bought = [
        Purchase("x", "b", "harm", their_spends),
        Purchase("y", "a", "armor", own_spends),
        Purchase("y", "a", "harm", irrelevant),
        Purchase("x", "b", "armor", irrelevant),
    ]
    weapon, ap = max((each.weapon, each.ap) for each in enemies)
    size = max(STEPS[each.size] for each in enemies) - max(STEPS[each.size] for each in own)
    for victim in own:
        result = exchange.suffered(victim, own + enemies, bought, Rulings())
        assert result.harm == max(0, weapon + size + their_spends - (0 if ap else victim.armor) - own_spends)
        assert result.working.endswith(f"= {result.harm}")


@given(points, st.tuples(points, points, points), st.tuples(points, points, points, points))
def test_a_drivers_spend_is_legal_if_what_is_beyond_the_tags_fits_the_budget(budget, tags, spend):
    speed, handling, massive = tags
    ahead, defensive, on_one, on_another = spend
    lines = [
        Line("pull-ahead", ahead),
        Line("defensive", defensive),
        Line("shoulder", on_one, "one"),
        Line("shoulder", on_another, "another"),
    ]
    beyond = max(0, ahead - speed) + max(0, defensive - handling) + max(0, on_one + on_another - massive)
    car = {"speed": speed, "handling": handling, "massive": massive}
    try:
        is_legal = spends.checked(DRIVING, lines, budget, car, ["one", "another"], False) is not None
    except Invalid:
        is_legal = False
    assert is_legal == (beyond <= budget)


def test_a_gap_gives_a_range():
    assert [road.range_of(gap) for gap in range(6)] == ["contact", "hand", "close", "close", "far", "far"]
