"""A battle's prompts say what they are about, offer what is possible now, and go when their round does."""

import pytest

from tests.support.battle import Battle, npc, pc

TERRAIN = {"terrain": ["wall"]}


@pytest.fixture
def war(table, keeler, bish):
    return Battle(table, "road-war", pc(keeler, "a", car={}), pc(bish, "a"), npc("rolf", "b", car={}))


def test_the_roads_prompts_name_their_round_and_lapse_with_it(war, mc, ben):
    war.play({"keeler": {"pull-ahead": 1}, "rolf": {}}, **TERRAIN)
    ben.post(f"{war.path}board/", combatant="bish", car="rolf", dice=[1, 1])
    war.play({"bish": {}, "side-b": {}})
    before = mc.asked
    assert sorted(before) == ["battle-decision", "boarding-miss", "terrain-danger", "terrain-danger"]
    assert [each for each in mc.prompts if not each["text"].startswith("Road War, round 1. ")] == []
    mc.answer("battle-decision", "continue")
    assert mc.asked == []
    mc.undo()
    assert mc.asked == before
    mc.post(f"{war.path}end/")
    assert mc.asked == []


class TestHarmRolls:
    def exchange(self, battle, keeler, spend):
        battle.play({"keeler": spend, "side-b": {}})
        keeler.answer("battle-decision", "press")

    @pytest.fixture
    def battle(self, table, keeler):
        battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b", weapon=2))
        self.exchange(battle, keeler, {})
        return battle

    def test_one_names_its_round_and_enemy_and_lapses_when_the_next_harm_lands(self, battle, keeler):
        self.exchange(battle, keeler, {})
        [offer] = keeler.prompts
        assert "(Held Position, round 2, from Foe)" in offer["text"]

    def test_one_that_lapses_no_longer_holds_up_the_choice_at_twelve(self, battle, keeler):
        keeler.set(harm=6)
        self.exchange(battle, keeler, {"covering-fire": 2})
        assert keeler.asked == ["untenable"]

    def test_what_one_adds_is_in_past_battles(self, battle, mc, keeler):
        keeler.answer("harm-roll", "roll", dice=[6, 6])
        mc.answer("harm-effect", "extra-harm")
        assert "Harm 6:00 → 9:00" in mc.browser.get(f"/battles/{battle.id}/").text


def test_dead_is_offered_while_the_loser_is_hurt_enough(table, mc, keeler):
    rolf = mc.add_npc("Rolf")
    duel = Battle(table, "single-combat", pc(keeler, "a"), {"npc": rolf, "side": "b"})
    duel.play({"keeler": {"seize": 1}, "side-b": {}})
    offered = []
    for harm in (0, 2, 1):
        mc.patch(f"npcs/{rolf}/", harm=harm)
        offered.append("dead" in mc.options("battle-decision"))
    assert offered == [False, True, False]


def test_personal_actions_are_numbered_and_offer_a_way_out_to_those_still_in(table, mc, keeler, bish):
    battle = Battle(table, "held-position", pc(keeler, "a"), pc(bish, "a"), npc("foe", "b"))
    battle.play({"keeler": {"personal-action": 2}, "bish": {}, "side-b": {}})
    mc.answer("personal-action", "out:bish", about="(1 of 2)")
    labels = [each["label"] for each in mc.prompt("personal-action", "(2 of 2)")["options"][:2]]
    assert labels == ["Keeler gets out, which ends the battle", "Foe gets out, which ends the battle"]


def test_an_offer_of_battle_goes_when_one_is_set_up_by_hand_or_the_session_ends(table, mc, keeler, bish, marie):
    for target in (bish, marie):
        keeler.do("rolls", move="do-battle", target=target.id)
    Battle(table, "single-combat", pc(keeler, "a"), pc(bish, "b"))
    assert [each["text"].partition(" are ")[0] for each in mc.prompts] == ["Do Battle: Keeler and Marie"]
    mc.end_session()
    assert "battle-offer" not in mc.asked


def test_undo_cannot_reopen_a_prompt_of_a_battle_that_is_over(table, mc, keeler):
    battle = Battle(table, "held-position", pc(keeler, "a"), npc("foe", "b"))
    battle.play({"keeler": {"personal-action": 2}, "side-b": {}})
    mc.answer("personal-action", "allow")
    allowed = mc.latest["seq"]
    mc.answer("personal-action", "out:foe")
    mc.is_refused(409, f"./events/{allowed}/undo/")
