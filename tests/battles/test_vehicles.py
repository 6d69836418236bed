"""Who is in which car, as cars come and go."""

import pytest

from tests.support.battle import Battle, npc, pc

TERRAIN = {"terrain": ["wall"]}


@pytest.fixture
def charger(mc):
    return mc.add_npc("Charger", kind="vehicle", speed=1)


@pytest.fixture
def war(table, keeler, bish, marie, charger):
    """Bish and Marie ride with Keeler. Each side has a second car."""
    ours = pc(keeler, "a", car={"vehicle": charger}), pc(bish, "a"), pc(marie, "a"), npc("ally", "a", car={})
    return Battle(table, "road-war", *ours, npc("rolf", "b", car={}), npc("tum", "b", car={}))


def edit(war, key, **fields):
    return war.mc.patch(f"{war.path}combatants/{key}/", **fields)


def out(war):
    return [key for key, is_out in war.by_key("combatants", "out").items() if is_out]


def shoulder_rolf(war):
    war.open(**TERRAIN, cautious=["ally", "rolf", "tum"])
    war.roll("keeler", cautious=True)
    for key, points in {"keeler": {"shoulder": (2, "rolf")}, "ally": {}, "rolf": {}, "tum": {}}.items():
        war.seal(key, points)


def test_a_car_follows_its_card_but_for_what_the_mc_has_set(war, mc, charger):
    edit(war, "keeler", car={"massive": 3})
    mc.patch(f"npcs/{charger}/", name="Old Red", speed=2, massive=1)
    assert war.by_key("combatants", "car")["keeler"].items() >= {"name": "Old Red", "speed": 2, "massive": 3}.items()
    assert war.open(**TERRAIN)["spenders"][0]["car_points"] == {"speed": 2, "handling": 0, "massive": 3}


def test_a_wrecked_vehicle_takes_all_aboard_out(war, mc, charger):
    mc.patch(f"npcs/{charger}/", finished=True)
    assert out(war) == ["keeler", "bish", "marie"]


def test_a_vehicle_has_one_driver(war, mc, charger):
    car, taken = {"vehicle": charger}, "Keeler is already driving Charger"
    assert taken in mc.is_refused(400, f"{war.path}combatants/", **npc("thief", "b", car=car))
    assert taken in mc.is_refused(400, f"{war.path}combatants/rolf/", method="PATCH", car=car)
    edit(war, "keeler", out=True)
    edit(war, "rolf", car=car)
    assert "Rolf is already" in mc.is_refused(400, f"{war.path}combatants/keeler/", method="PATCH", out=False)


def test_passengers_are_named_as_they_leave_with_their_driver_and_come_back(war, mc):
    edit(war, "marie", out=True)
    edit(war, "keeler", out=True)
    assert mc.latest["text"] == "Keeler leaves the fight. The car takes Bish with it."
    edit(war, "keeler", out=False)
    assert mc.latest["text"] == "Keeler is back in the fight. The car brings Bish back with it."
    assert (out(war), war.by_key("combatants", "rides_with")["bish"]) == (["marie"], "keeler")


def test_a_driver_can_stop_driving_and_everyone_moves_to_another_car(war):
    edit(war, "keeler", car=None)
    assert [war.by_key("combatants", "rides_with")[key] for key in ("keeler", "bish", "marie")] == ["ally"] * 3


def test_nobody_gets_into_a_car_that_has_crashed(war, mc, ben, keeler):
    shoulder_rolf(war)
    ben.post(f"{war.path}board/", combatant="bish", car="rolf", dice=[1, 1])
    mc.answer("v-harm-roll", "roll", dice=[6, 6])
    keeler.answer("v-harm", "crash")
    assert mc.options("boarding-miss") == ["down"]
    assert "has left the battle" in mc.cannot_answer("boarding-miss", "hanging-on")
    assert "is out" in mc.is_refused(400, f"{war.path}combatants/bish/", method="PATCH", rides_with="rolf")


def test_an_npcs_v_harm_roll_can_be_revised_until_its_effect_is_chosen(war, mc, ana, keeler):
    shoulder_rolf(war)
    mc.answer("v-harm-roll", "roll", dice=[3, 3])
    roll = f"rolls/{mc.latest['data']['roll']}/"
    assert f"/{roll}revise/" in mc.browser.get(f"/campaigns/{mc.campaign}/").text
    assert mc.browser.get(f"/{roll}revise/").status_code == 200
    ana.is_refused(403, f"{roll}data-point/", data_point="none")
    revised = mc.post(f"{roll}revise/", modifier=2)
    assert (revised["character"], revised["total"], keeler.asked) == (None, 10, ["v-harm"])
    keeler.answer("v-harm", "spin-out")
    mc.is_refused(409, f"{roll}revise/", modifier=-4)


def test_a_missed_jump_is_moot_once_the_jumper_is_out(war, mc, ben):
    ben.post(f"{war.path}board/", combatant="bish", car="rolf", dice=[1, 1])
    edit(war, "keeler", out=True)
    assert mc.asked == []


def test_the_spend_form_says_why_a_car_cannot_pull_ahead(table, mc, keeler):
    war = Battle(table, "road-war", pc(keeler, "a", car={}), npc("rolf", "b", car={}))
    war.play({"keeler": {"shoulder": (1, "rolf"), "pull-ahead": 1}, "rolf": {}}, **TERRAIN)
    mc.answer("v-harm-roll", "roll", dice=[6, 6])
    keeler.answer("v-harm", "spin-out")
    war.seal("side-b", {})
    mc.answer("battle-decision", "continue")
    war.open(**TERRAIN)
    page = mc.browser.get(f"/campaigns/{mc.campaign}/").text
    assert ("the car has spun out" in page, 'data-does="pull-ahead"' in page) == (True, False)
