import pytest

from tests.playbooks.support import gain, revise, terms


@pytest.fixture(autouse=True)
def a_chopper(keeler):
    keeler.set(stats={"hard": 2})
    gain(keeler, "pack-alpha", "fucking-thieves")


@pytest.mark.parametrize(
    ("dice", "asked", "result"),
    [(4, [], "bid for the lead"), (5, ["choose"], "One of"), (7, ["choose"], "One of"), (8, [], "obeys")],
)
def test_pack_alpha_leaves_a_choice_only_on_a_weak_hit(keeler, dice, asked, result):
    roll = keeler.roll("pack-alpha", dice)
    assert (terms(roll), keeler.asked) == ([("hard", 2)], asked)
    assert result in roll["result"]


def test_what_is_not_picked_goes_the_other_way(mc, keeler):
    keeler.roll("pack-alpha", 5)
    assert keeler.options("choose") == ["obey", "no-fight", "no-example"]
    keeler.cannot_answer("choose", "obey", "no-fight")
    keeler.answer("choose", "obey")
    assert mc.latest["text"].endswith(
        "The gang does as it is told. It comes to blows with Keeler. "
        "One of them has to suffer, as a lesson to the rest."
    )


def test_a_revision_to_a_strong_hit_withdraws_the_choice(mc, keeler):
    revise(mc, keeler.roll("pack-alpha", 7), +1)
    assert keeler.asked == []


@pytest.mark.parametrize(("dice", "result"), [(4, "was stolen"), (5, "nearly do"), (8, "bottom of a boot")])
def test_fucking_thieves_rolls_hard(keeler, dice, result):
    roll = keeler.roll("fucking-thieves", dice, subject="A lighter")
    assert terms(roll) == [("hard", 2)]
    assert result in roll["result"]


def test_a_chopper_starts_with_a_small_gang_and_an_outriders_bike(ana):
    values = ana.create("Rasp", playbook="chopper", moves=["pack-alpha", "fucking-thieves"])["values"]
    assert (values["gang-size"], values["vehicle-frame"], values["vehicle-outrider"]) == ("small", "bike", True)
