"""A battle follows the sheets and the cast, but for what the MC has set."""

import pytest

from battles.models import Combatant
from battles.selectors import battles
from battles.selectors.board import Board
from campaigns.models import Member
from characters.models import Character
from characters.selectors import sheets
from tests.support.battle import Battle, npc, pc


@pytest.fixture
def gang(mc):
    return "npcs/" + mc.add_npc("Gang", size="medium", weapon=2, armor=1) + "/"


@pytest.fixture
def battle(table, keeler, gang):
    card = {"npc": gang.split("/")[1], "side": "b"}
    return Battle(table, "held-position", pc(keeler, "a"), card, npc("foe", "b", weapon=1))


def combatant(battle, key):
    return next(each for each in battle["combatants"] if each["key"] == key)


def page(person, path=""):
    return person.browser.get(path or f"/campaigns/{person.campaign}/").text


def test_a_changed_card_changes_the_sums_even_in_mid_round(battle, mc, keeler, gang):
    keeler.do("gear", name="Rifle", harm=4)
    battle.open()
    mc.patch(gang, name="Dremmer’s lot", weapon=3, armor=0, size="small")
    battle.play({"keeler": {}, "side-b": {}})
    assert battle.harm == {"keeler": 4, "gang": 3, "foe": 3}
    assert combatant(battle, "gang")["name"] == "Dremmer’s lot"


@pytest.mark.database
def test_a_pc_fights_with_the_best_weapon_now_on_their_sheet(battle, keeler, bish):
    bish.do("gear", name="Cannon", harm=5)
    keeler.do("gear", name="Knife", harm=2, ranges=["hand"])
    keeler.do("gear", name="Rifle", harm=3, tags=["ap"], ranges=["far"])
    keeler.do("gear", name="Rope")
    assert combatant(battle, "keeler").items() >= {"weapon": 3, "ap": True, "ranges": ["far"]}.items()
    assert len(battle["combatants"]) == 3


def test_what_the_mc_sets_stays_until_they_follow_the_card_again(battle, mc, gang):
    mc.patch(gang, weapon=4)
    mc.patch(f"{battle.path}combatants/gang/", weapon=2)
    assert "Weapon 4 → 2" in page(mc)
    mc.patch(gang, weapon=5, armor=3)
    assert combatant(battle, "gang").items() >= {"weapon": 2, "armor": 3}.items()
    assert "Follow the cast again" in page(mc, f"/battles/{battle.id}/combatants/gang/")
    mc.patch(f"{battle.path}combatants/gang/", follow=True)
    assert combatant(battle, "gang")["weapon"] == 5
    assert "no sheet or card" in mc.is_refused(400, f"{battle.path}combatants/foe/", method="PATCH", follow=True)


def test_null_armor_follows_again(battle, mc, keeler):
    keeler.set(armor=2)
    for key in ("keeler", "gang"):
        mc.patch(f"{battle.path}combatants/{key}/", armor=5)
        mc.patch(f"{battle.path}combatants/{key}/", armor=None)
    assert battle.by_key("combatants", "armor") == {"keeler": None, "gang": 1, "foe": None}
    assert "− 2 armor" in battle.by_key("established", "working")["keeler"]


def test_a_move_made_with_the_best_weapon_leaves_it_following_the_sheet(mc, keeler, bish):
    keeler.do("gear", name="Knife", harm=2)
    keeler.roll("go-aggro", 7, target=bish.id, amount=2)
    bish.answer("go-aggro", "fight-back")
    mc.answer("battle-offer", "single-combat")
    keeler.do("gear", name="Rifle", harm=3)
    assert mc.get("./battles/")[0]["combatants"][0]["weapon"] == 3


def test_a_finished_battle_keeps_the_numbers_that_it_was_fought_with(battle, mc, gang):
    mc.patch(gang, weapon=3)
    battle.play({"keeler": {"advance": 1}, "side-b": {}})
    mc.answer("battle-decision", "flee")
    mc.patch(gang, weapon=9, finished=True)
    assert combatant(battle, "gang").items() >= {"weapon": 3, "out": False}.items()


def test_a_battle_that_is_ended_keeps_what_it_was_following(battle, mc, gang):
    mc.patch(gang, name="Dremmer’s lot", weapon=4)
    recap = f"/sessions/{mc.get('./')['session']}/"
    assert "against Dremmer’s lot and" in page(mc, recap)
    mc.post(f"{battle.path}end/")
    mc.patch(gang, name="Stragglers", weapon=1)
    assert combatant(battle, "gang").items() >= {"name": "Dremmer’s lot", "weapon": 4}.items()


def test_so_does_one_whose_card_is_hidden(battle, mc, gang):
    mc.patch(gang, name="Dremmer’s lot", weapon=4)
    mc.patch(gang, shown=False, name="Secret", weapon=7)
    assert combatant(battle, "gang").items() >= {"name": "Dremmer’s lot", "weapon": 4}.items()


def test_a_combatant_stored_by_the_first_release_keeps_its_copy_and_plays_on(battle, mc, gang):
    Combatant.objects.update(follows=[])
    mc.patch(gang, weapon=5)
    battle.play({"keeler": {}, "side-b": {}})
    assert battle.harm["keeler"] == 4


class TestLeaving:
    @pytest.mark.parametrize("how", ["finished", "removed"])
    def test_a_gang_that_is_gone_adds_nothing_to_the_harm(self, battle, mc, gang, how):
        battle.open()
        mc.patch(gang, finished=True) if how == "finished" else mc.delete(gang)
        assert mc.latest["text"] == "Gang is out of the Held Position."
        battle.play({"keeler": {}, "side-b": {}})
        assert battle.harm == {"keeler": 1, "gang": 0, "foe": 0}

    def test_the_mcs_spend_is_named_after_those_who_are_left(self, battle, mc, gang):
        battle.open()
        assert battle.by_key("spenders", "name")["side-b"] == "Gang and Foe"
        mc.patch(gang, finished=True)
        assert battle.by_key("spenders", "name")["side-b"] == "Foe"

    @pytest.mark.parametrize("how", ["finished", "removed"])
    def test_the_offer_of_a_battle_goes_with_the_npc(self, mc, keeler, gang, how):
        keeler.roll("go-aggro", 7, target=gang.split("/")[1])
        mc.answer("go-aggro", "fight-back")
        mc.patch(gang, finished=True) if how == "finished" else mc.delete(gang)
        assert mc.asked == []
        mc.undo()
        assert mc.asked == ["battle-offer"]

    def test_one_that_is_made_after_they_fell_can_still_be_taken(self, mc, keeler, gang):
        keeler.roll("go-aggro", 7, target=gang.split("/")[1])
        mc.patch(gang, finished=True)
        mc.answer("go-aggro", "fight-back")
        mc.answer("battle-offer", "single-combat")
        assert [each["name"] for each in mc.get("./battles/")[0]["combatants"]] == ["Keeler", "Gang"]

    def test_the_last_of_a_side_ends_the_battle_and_undo_brings_both_back(self, battle, mc, gang):
        mc.patch(f"{battle.path}combatants/foe/", out=True)
        battle.open()
        mc.patch(gang, finished=True)
        assert battle["stage"] == "over"
        mc.undo()
        assert (battle["stage"], combatant(battle, "gang")["out"]) == ("spending", False)

    def test_they_cannot_come_back_or_join_until_the_card_allows_it(self, battle, mc, gang):
        mc.patch(gang, finished=True)
        path = f"{battle.path}combatants/gang/"
        assert "Gang is routed" in mc.is_refused(409, path, method="PATCH", out=False)
        line_up = [{"npc": gang.split("/")[1]}]
        assert "Gang is routed" in mc.is_refused(400, "./battles/", kind="free-for-all", combatants=line_up)
        mc.patch(gang, finished=False)
        assert mc.patch(path, out=False)["combatants"][1]["out"] is False

    def test_a_brawl_starts_again_without_those_who_have_died_since(self, table, mc, keeler):
        rolf = mc.add_npc("Rolf")
        brawl = Battle(table, "free-for-all", pc(keeler), {"npc": rolf}).play({"keeler": {}, "rolf": {}})
        mc.patch(f"npcs/{rolf}/", finished=True)
        assert brawl["mc_spenders"] == []
        assert [each["key"] for each in brawl.open()["spenders"]] == ["keeler"]


class TestHarm:
    def test_the_board_shows_the_total_and_a_gang_that_is_breaking(self, battle, mc, ana, keeler, gang):
        mc.patch(gang, harm=5)
        keeler.set(harm=3)
        assert battle.by_key("combatants", "total_harm") == {"keeler": 3, "gang": 5, "foe": 0}
        assert [text for text in (">suffered 5<", ">breaking<", ">at 9:00<") if text not in page(ana)] == []

    @pytest.mark.parametrize("correction", [{"harm": 2}, {"total_harm": 3}])
    def test_a_correction_on_the_board_goes_to_the_sheet(self, battle, mc, keeler, correction):
        keeler.set(harm=1)
        battle.play({"keeler": {}, "side-b": {}})
        mc.patch(f"{battle.path}combatants/keeler/", **correction)
        assert (battle.harm["keeler"], keeler["harm"]) == (2, 3)
        mc.undo()
        assert (battle.harm["keeler"], keeler["harm"]) == (4, 5)

    def test_and_to_the_card(self, battle, mc, gang):
        mc.patch(f"{battle.path}combatants/gang/", total_harm=2)
        mc.patch(f"{battle.path}combatants/foe/", total_harm=1)
        assert (mc.get(gang)["harm"], battle.harm) == (2, {"keeler": 0, "gang": 2, "foe": 1})

    def test_harm_that_ran_past_twelve_clears_no_segment(self, battle, mc, keeler, gang):
        mc.patch(gang, weapon=6)
        battle.play({"keeler": {}, "side-b": {}})
        path = f"{battle.path}combatants/keeler/"
        assert mc.patch(path, harm=7)["combatants"][0]["total_harm"] == 6
        assert mc.patch(path, harm=5)["combatants"][0]["total_harm"] == 5
        assert "from 0 to 6" in mc.is_refused(400, path, method="PATCH", total_harm=7)


class TestShowing:
    def test_a_hidden_gang_is_shown_and_so_is_its_harm(self, table, mc, ana, keeler):
        gang = mc.add_npc("Lurkers", size="small", shown=False)
        battle = Battle(table, "held-position", pc(keeler, "a", weapon=3), {"npc": gang, "side": "b"})
        assert ana.get(f"npcs/{gang}/")["name"] == "Lurkers"
        battle.play({"keeler": {}, "side-b": {}})
        assert any(entry["text"].startswith("Lurkers suffers 2 harm") for entry in ana.log)

    def test_so_are_a_newcomer_and_their_vehicle(self, table, mc, ana, keeler):
        war = Battle(table, "road-war", pc(keeler, "a", car={}), npc("foe", "b", car={}))
        rolf, rig = mc.add_npc("Rolf", shown=False), mc.add_npc("Rig", kind="vehicle", shown=False)
        mc.post(f"{war.path}combatants/", npc=rolf, side="b", car={"vehicle": rig})
        assert [each["name"] for each in ana.get("./npcs/")] == ["Rolf", "Rig"]

    def test_a_card_that_is_hidden_again_gives_nothing_away_until_the_next_round_shows_it(self, battle, mc, ana, gang):
        before = ana.get(battle.path)
        mc.patch(gang, shown=False, name="Secret", weapon=7, harm=6)
        assert ana.get(battle.path) == before
        assert [text for text in ("Secret", "breaking") if text in page(ana)] == []
        assert "Secret is hidden, and this shows them" in page(mc)
        battle.open()
        assert combatant(battle, "gang").items() >= {"name": "Secret", "weapon": 7}.items()

    def test_what_becomes_the_crews_is_shown_to_them(self, gm, ysolde):
        gm.post("./npcs/", name="Heron", kind="ship", crew=True)
        gm.post("./npcs/", name="Surprise", kind="ship", crew=True, shown=False)
        prize = gm.add_npc("Prize", kind="ship", shown=False)
        gm.patch(f"npcs/{prize}/", crew=True)
        assert [each["name"] for each in ysolde.player.get("./npcs/")] == ["Heron", "Prize"]


@pytest.mark.database
def test_boards_cost_the_same_queries_however_many_look(battle, keeler, django_assert_num_queries):
    keeler.do("gear", name="Rifle", harm=3)
    viewers = list(Member.objects.select_related("campaign"))
    found = battles.on_the_table(viewers[0].campaign)
    party, rows = list(Character.objects.all()), sheets.rows(viewers[0].campaign)
    # Three are for the battle, and three for the standing rules.
    with django_assert_num_queries(6):
        for viewer in viewers:
            [view] = battles.views(viewer, found, party, rows)
            assert [each.sum.harm for side in Board(viewer, view).sides for each in side.harm_sums] == [4, 0, 1]
