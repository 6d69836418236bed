"""Playbook moves in a fight. Every sum is worked out by hand."""

import pytest

from tests.support.battle import Battle, npc, pc

pytestmark = pytest.mark.django_db


def know(character, *moves):
    for move in moves:
        character.do("known-moves", move=move)


def sums(battle):
    return {each["key"]: (each["harm"], each["working"]) for each in battle["established"]}


def test_merciless_adds_to_the_sides_weapon_and_decides_which_is_best(table, keeler, bish):
    know(keeler, "merciless", "bloodcrazed")
    fighters = pc(keeler, "a", weapon=2), pc(bish, "a", weapon=3), npc("foe", "b", weapon=1, armor=1)
    battle = Battle(table, "held-position", *fighters)
    assert sums(battle)["foe"] == (3, "2-harm + 1 Merciless + 1 Bloodcrazed − 1 armor = 3")
    battle.play({"keeler": {"advance": 1}, "bish": {"advance": 1}, "side-b": {"advance": 1}})
    assert battle.harm["foe"] == 3


def test_a_gunlugger_counts_as_a_small_gang_but_has_no_ranks_to_hide_in(table, keeler):
    know(keeler, "not-to-be-fucked-with")
    gang = npc("foe", "b", weapon=2, size="small")
    battle = Battle(table, "held-position", pc(keeler, "a", weapon=3, role="ranks"), gang)
    assert sums(battle) == {
        "keeler": (2, "2-harm + 1 their size − 1 own size (Not to Be Fucked With) = 2"),
        "foe": (3, "3-harm + 1 their size (Not to Be Fucked With) − 1 own size = 3"),
    }


def test_daredevil_is_ticked_on_the_roll_and_covers_the_gang(table, keeler):
    know(keeler, "daredevil")
    fighters = pc(keeler, "a"), npc("gang", "a", size="small", armor=1), npc("foe", "b", weapon=5, size="small")
    battle = Battle(table, "held-position", *fighters)
    battle.open()
    assert [sums(battle)[key][0] for key in ("keeler", "gang")] == [5, 4]
    roll = battle.roll("keeler", conditions=["daredevil"])
    assert sums(battle)["gang"] == (3, "5-harm + 1 their size − 1 own size − 1 armor − 1 Daredevil = 3")
    assert sums(battle)["keeler"][0] == 4
    keeler.player.undo(roll["event"])
    assert sums(battle)["keeler"][0] == 5


def test_the_mc_ticks_a_rule_on_top_of_armor_that_they_set(table, mc, keeler):
    know(keeler, "impossible-reflexes")
    battle = Battle(table, "single-combat", pc(keeler, "a"), npc("foe", "b", weapon=4))
    path = f"{battle.path}combatants/keeler/"
    assert sums(battle)["keeler"] == (3, "4-harm − 1 Impossible Reflexes = 3")
    mc.patch(path, conditions=["impossible-reflexes"])
    assert sums(battle)["keeler"] == (2, "4-harm − 2 Impossible Reflexes = 2")
    mc.patch(path, armor=2)
    assert sums(battle)["keeler"] == (1, "4-harm − 2 armor − 1 Impossible Reflexes = 1")
    assert "no rule “daredevil”" in mc.is_refused(400, path, method="PATCH", conditions=["daredevil"])


def test_a_combat_driver_is_worse_to_be_hit_by_and_harder_to_hit(table, mc, keeler):
    know(keeler, "combat-driver")
    battle = Battle(table, "road-war", pc(keeler, "a", car={}), npc("foe", "b", car={}))
    battle.play({"keeler": {"shoulder": (1, "foe")}, "foe": {"shoulder": (2, "keeler")}}, terrain=["wall"])
    keeler.answer("v-harm-roll", "roll", dice=[3, 2])
    assert "+2 harm, −1 Combat Driver, for 6" in mc.latest["text"]
    mc.answer("v-harm-roll", "roll", dice=[3, 2])
    assert "+1 harm, +1 Combat Driver, for 7" in mc.latest["text"]
    keeler.answer("v-harm", "car-harm")
    assert battle.by_key("combatants", "car")["foe"]["harm"] == 2


def test_a_missed_vision_of_death_lasts_until_the_battle_ends(table, mc, keeler):
    know(keeler, "visions-of-death")
    battle = Battle(table, "single-combat", pc(keeler, "a"), npc("foe", "b"))
    keeler.roll("visions-of-death", 4)
    battle.open()
    assert battle.roll("keeler", 10)["total"] == 9
    mc.post(f"{battle.path}end/")
    assert keeler.roll("under-fire", 10)["total"] == 10


@pytest.mark.parametrize(
    ("target", "total", "working"),
    [
        ({"armor": 2}, 10, "3-harm ap + 2 massive + 1 Combat Driver = 6"),
        ({"armor": 2}, 7, "2-harm ap + 1 Combat Driver = 3"),
        (
            {"kind": "vehicle", "massive": 3, "armor": 1},
            10,
            "3-harm + 2 massive − 3 their massive + 1 Combat Driver − 1 armor = 2",
        ),
        ({"kind": "vehicle"}, 7, "a glancing hit on a vehicle is v-harm"),
    ],
)
def test_a_vehicle_is_a_weapon(mc, keeler, target, total, working):
    know(keeler, "combat-driver")
    car = mc.add_npc("Bess", kind="vehicle", owner=keeler.id, massive=2)
    keeler.roll("attack", total, target=mc.add_npc("Foe", **target), weapon=car)
    assert working in mc.prompt("inflict-harm")["text"]


def test_the_mc_ticks_the_targets_rule_when_confirming_harm(mc, keeler, bish):
    know(bish, "battlefield-grace")
    keeler.roll("attack", 10, target=bish.id, amount=3)
    mc.answer("inflict-harm", "apply", values={"battlefield-grace": "yes"})
    assert bish["harm"] == 2
    assert "3-harm − 1 Battlefield Grace = 2" in mc.latest["text"]
