from characters.models import Character
from tests.support.building import build


def test_sucker_takes_the_place_of_attack(keeler):
    assert "no move" in keeler.cannot(400, "rolls", move="attack")


def test_a_blow_that_cannot_miss_is_harm_as_established(mc, keeler, rolf, rifle):
    assert keeler.do("rolls", move="sucker", target=rolf, weapon=rifle)["total"] is None
    assert mc.options("could-miss") == ["yes", "no"]
    mc.answer("could-miss", "no")
    mc.answer("inflict-harm", "apply", about="3-harm − 1 armor = 2")
    assert mc.get(f"npcs/{rolf}/")["harm"] == 2


def test_one_that_could_miss_is_go_aggro_without_caving(mc, keeler, bish, rifle):
    keeler.do("rolls", move="sucker", target=bish.id, weapon=rifle)
    mc.answer("could-miss", "yes")
    keeler.answer("roll-request", "roll", dice=[4, 4])
    assert bish.options("go-aggro") == ["force-hand", "get-clear", "barricade", "placate", "back-off"]
    bish.answer("go-aggro", "force-hand")
    mc.answer("inflict-harm", "apply")
    assert bish["harm"] == 3


def test_ice_cold_applies_to_it_and_a_typed_weapon_is_kept(mc, ana, rolf):
    babe = build(ana, "battlebabe", "ice-cold")
    babe.do("rolls", move="sucker", target=rolf, amount=2, ap=True)
    mc.answer("could-miss", "yes")
    assert babe.roll("go-aggro", 7)["total"] == 7 + 3
    assert mc.options("go-aggro") == ["force-hand"]
    mc.answer("go-aggro", "force-hand")
    assert "2-harm ap = 2" in mc.prompt("inflict-harm")["text"]


def test_go_aggro_leaves_ways_out_on_a_weak_hit_and_none_is_a_battle(mc, keeler, bish):
    keeler.roll("go-aggro", 8, target=bish.id)
    assert bish.options("go-aggro") == ["force-hand", "cave", "get-clear", "barricade", "placate", "back-off"]
    bish.answer("go-aggro", "get-clear")
    assert mc.asked == []
    keeler.roll("go-aggro", 10, target=bish.id)
    assert bish.options("go-aggro") == ["force-hand", "cave"]


def test_an_npc_is_manipulated_without_a_promise(mc, keeler, rolf):
    assert "until the reason proves false" in keeler.roll("manipulate", 10, target=rolf)["result"]
    assert "proof first" in keeler.roll("manipulate", 7, target=rolf)["result"]
    assert mc.get("./prompts/") == []


def test_a_pc_still_faces_the_levers(keeler, bish):
    keeler.roll("manipulate", 7, target=bish.id)
    keeler.answer("leverage", "carrot")
    bish.answer("manipulated", "comply")
    assert bish["experience"] == 1


def test_advanced_moves_follow_this_edition(mc, keeler, rolf, rifle):
    Character.objects.filter(pk=keeler.id).update(advanced=["go-aggro", "manipulate"])
    keeler.roll("manipulate", 12, target=rolf)
    assert mc.asked == ["ally"]
    keeler.do("rolls", move="sucker", target=rolf, weapon=rifle)
    mc.answer("could-miss", "yes")
    roll = keeler.roll("go-aggro", 12)
    assert roll["tier"] == "12+"
    assert "the blow lands" in roll["result"]
    assert mc.options("go-aggro") == ["force-hand"]
