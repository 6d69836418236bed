import pytest

from tests.playbooks.support import gain, revise, terms


@pytest.fixture(autouse=True)
def a_driver(keeler):
    keeler.set(stats={"cool": 2})


@pytest.mark.parametrize(("tags", "harm"), [(["vehicle"], 4), (["loud"], 3)])
def test_a_combat_driver_adds_one_harm_only_with_a_vehicle(mc, keeler, bish, tags, harm):
    gain(keeler, "combat-driver")
    weapon = keeler.do("gear", name="Weapon", harm=3, tags=tags)
    keeler.roll("attack", 10, target=bish.id, weapon=weapon["id"])
    assert ("+ 1 Combat Driver" in mc.prompt("inflict-harm")["text"]) == (harm == 4)
    mc.answer("inflict-harm", "apply")
    assert bish["harm"] == harm


@pytest.mark.parametrize(("dice", "asked"), [(4, []), (5, ["choose"]), (7, ["choose"]), (8, [])])
def test_eye_on_the_door_leaves_a_choice_only_on_a_weak_hit(keeler, dice, asked):
    gain(keeler, "eye-on-the-door")
    assert (terms(keeler.roll("eye-on-the-door", dice)), keeler.asked) == ([("cool", 2)], asked)


def test_the_mc_names_the_cost_of_going_and_staying_has_none(mc, keeler):
    gain(keeler, "eye-on-the-door")
    keeler.roll("eye-on-the-door", 5)
    keeler.answer("choose", "stay")
    assert mc.asked == []
    keeler.roll("eye-on-the-door", 5)
    keeler.answer("choose", "go")
    mc.answer("choose", "cost", text="The fuel stays behind.")
    assert "The fuel stays behind." in mc.latest["text"]


def test_weather_eye_opens_the_brain_with_cool(keeler):
    gain(keeler, "weather-eye")
    assert terms(keeler.roll("open-brain", 7)) == [("cool (Weather Eye)", 2)]


@pytest.mark.parametrize(("dice", "forward"), [(4, 0), (7, 0), (8, 1)])
def test_reputation_gives_one_forward_on_a_strong_hit(keeler, dice, forward):
    gain(keeler, "reputation")
    assert terms(keeler.roll("reputation", dice, target_name="Dremmer")) == [("cool", 2)]
    assert keeler["forward"] == forward


def test_a_revision_or_an_undo_takes_the_forward_back(mc, keeler):
    gain(keeler, "reputation")
    revise(mc, keeler.roll("reputation", 8), -1)
    assert keeler["forward"] == 0
    keeler.roll("reputation", 8)
    mc.undo()
    assert keeler["forward"] == 0


def test_a_daredevil_has_one_more_armor_when_heading_into_danger(mc, keeler):
    gain(keeler, "daredevil")
    assert keeler.do("harm", amount=2, conditions=["daredevil"])["harm"] == 1
    assert "− 1 Daredevil = 1" in mc.latest["text"]
    assert keeler.do("harm", amount=2)["harm"] == 1 + 2


@pytest.mark.parametrize(
    ("move", "frames"),
    [("collector", ["vehicle-2-frame", "vehicle-frame"]), ("my-other-car-is-a-tank", ["battle-vehicle-frame"])],
)
def test_a_move_brings_its_vehicles_and_an_undo_takes_them_away(ana, keeler, move, frames):
    gain(keeler, move)
    assert sorted(key for key in keeler["values"] if key.endswith("-frame")) == frames
    ana.undo()
    assert keeler["values"] == {}
