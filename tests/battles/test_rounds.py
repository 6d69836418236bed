"""What every fight has in common."""

import re

import pytest

from tests.support.battle import Battle, npc, pc


@pytest.fixture
def battle(table, keeler, bish):
    return Battle(table, "held-position", pc(keeler, "a", weapon=3), pc(bish, "a", weapon=1), npc("foe", "b", weapon=2))


@pytest.mark.parametrize(("total", "budget"), [(6, 1), (7, 2), (9, 2), (10, 3)])
def test_a_roll_gives_points(battle, total, budget):
    battle.open()
    battle.roll("keeler", total)
    assert battle.by_key("spenders", "budget") == {"keeler": budget, "bish": None, "side-b": 2}


def test_highlights_forward_swaps_and_late_help_work_until_the_seal(battle, keeler, bish, marie):
    keeler.set(highlights=["cool"], forward=1)
    keeler.learn("Ice Cold", swap_move="held-position", swap_stat="cool")
    battle.open()
    roll = battle.roll("keeler", 8)
    marie.roll("help", 7, target_roll=roll["id"])
    assert (battle.by_key("spenders", "budget")["keeler"], keeler["experience"], keeler["forward"]) == (3, 1, 0)
    battle.seal("keeler", {"advance": 3})
    assert "spent" in bish.cannot(409, "rolls", move="interfere", target_roll=roll["id"])


def test_a_sides_spends_add_up_its_weapons_do_not_and_its_first_pc_decides(battle, keeler, bish):
    battle.play({"keeler": {"supporting-fire": 1}, "bish": {"supporting-fire": 1, "covering-fire": 1}, "side-b": {}})
    assert battle.harm == {"keeler": 1, "bish": 1, "foe": 5}
    assert ("battle-decision" in keeler.asked, "battle-decision" in bish.asked) == (True, False)


def test_the_mc_can_pick_another_weapon_and_spends_for_allies_too(battle, mc):
    mc.post(f"{battle.path}combatants/", **npc("ally", "a", size="small"))
    mc.patch(battle.path, weapons={"a": "bish"})
    assert battle.by_key("established", "harm")["foe"] == 2
    battle.open(budgets={"side-a": 1, "side-b": 3})
    assert battle.by_key("spenders", "budget") == {"keeler": None, "bish": None, "side-a": 1, "side-b": 3}


def test_ap_ignores_armor_but_not_spends_and_roles_count_only_beside_a_gang(table, keeler, bish, marie):
    keeler.set(armor=3)
    people = [pc(keeler, "a"), pc(bish, "a", role="ranks"), pc(marie, "a", role="commanding")]
    foe = npc("foe", "b", weapon=4, ap=True)
    assert set(Battle(table, "held-position", *people, foe).by_key("established", "harm").values()) == {4, 0}
    battle = Battle(table, "held-position", *people, npc("gang", "a", size="small"), foe)
    battle.play({"keeler": {"covering-fire": 1}, "bish": {}, "marie": {}, "side-a": {}, "side-b": {}})
    assert battle.harm == {"keeler": 2, "bish": 1, "marie": 0, "gang": 2, "foe": 1}


def test_the_line_up_comes_from_the_sheets_and_the_cast_and_harm_goes_back(table, mc, keeler):
    keeler.do("gear", name="Knife", harm=2)
    keeler.do("gear", name="Rifle", harm=3, tags=["ap"])
    gang = mc.add_npc("Dremmer’s gang", size="small", weapon=1, armor=2)
    battle = Battle(table, "held-position", {"character": keeler.id, "side": "a"}, {"npc": gang, "side": "b"})
    battle.play({"keeler": {}, "side-b": {}})
    assert (battle.harm, mc.get(f"npcs/{gang}/")["harm"]) == ({"keeler": 2, "dremmer-s-gang": 2}, 2)


@pytest.mark.parametrize("kind", ["single-combat", "road-war", "free-for-all"])
def test_fighting_back_leads_to_a_battle_with_both_in_it(mc, keeler, bish, kind):
    keeler.roll("go-aggro", 7, target=bish.id, amount=2)
    bish.answer("go-aggro", "fight-back")
    mc.answer("battle-offer", kind)
    [battle] = mc.get("./battles/")
    assert [(each["character"], each["weapon"]) for each in battle["combatants"]] == [(keeler.id, 2), (bish.id, 0)]


def test_a_seal_can_be_changed_until_the_last_is_in(battle, mc):
    battle.open()
    battle.seal("side-b", {"advance": 2})
    assert "changed, not undone" in mc.is_refused(409, f"./events/{mc.latest['seq']}/undo/")
    battle.seal("side-b", {"covering-fire": 2})
    battle.play({"keeler": {}, "bish": {}})
    assert battle.by_key("spenders", "spend")["side-b"] == [{"option": "covering-fire", "points": 2}]
    assert "revealed" in battle.cannot_seal(409, "side-b", {})


def test_the_mc_passes_for_an_absent_player_who_spends_nothing(battle, mc):
    battle.play({"keeler": {"advance": 1}, "side-b": {}})
    mc.is_refused(409, f"{battle.path}spenders/keeler/pass/")
    assert mc.post(f"{battle.path}spenders/bish/pass/")["stage"] == "deciding"
    assert battle.by_key("spenders", "spend")["bish"] == []


def test_a_seal_is_void_if_the_character_changes_hands(battle, mc, ben, keeler):
    battle.play({"keeler": {"advance": 3}})
    mc.post(f"{keeler.path}hand-over/", member=ben.member)
    seat = ben.get(battle.path)["spenders"][0]
    assert (seat["sealed"], seat["spend"]) == (False, None)
    mc.post(f"{keeler.path}hand-over/", member=None)
    mc.succeed("PUT", f"{battle.path}spenders/keeler/spend/", battle.spend({"advance": 1}))


class TestPersonalActions:
    @pytest.fixture
    def acting(self, battle, ana):
        battle.play({"bish": {}, "side-b": {}})
        battle.roll("keeler")
        line = {"option": "personal-action", "points": 1, "note": "Drag Bish clear"}
        ana.succeed("PUT", f"{battle.path}spenders/keeler/spend/", {"round": 1, "spend": [line]})
        assert (battle["stage"], battle.harm["bish"]) == ("acting", 0)
        return battle

    @pytest.mark.parametrize(("choice", "suffers"), [("allow", 2), ("pick-another", 2), ("out:bish", 0)])
    def test_the_mc_settles_each_before_harm_lands(self, acting, mc, choice, suffers):
        mc.answer("personal-action", choice, about="Drag Bish clear")
        assert (acting["stage"], acting.harm) == ("deciding", {"keeler": 2, "bish": suffers, "foe": 3})

    def test_dismissing_one_lets_the_battle_go_on(self, acting, mc):
        mc.dismiss(mc.prompt("personal-action"))
        assert acting["stage"] == "deciding"

    def test_a_side_with_nobody_left_loses(self, acting, mc):
        mc.answer("personal-action", "out:foe")
        assert (acting["stage"], acting["rounds"][0]["harm"]) == ("over", {"keeler": 0, "bish": 0})


def test_a_personal_action_is_not_undone_from_under_the_harm_that_followed(battle, mc):
    battle.play({"keeler": {"personal-action": 1}, "bish": {"personal-action": 1}, "side-b": {}})
    mc.answer("personal-action", "out:bish")
    first = mc.latest["seq"]
    mc.answer("personal-action", "allow")
    mc.is_refused(409, f"./events/{first}/undo/")


def test_someone_who_was_passed_for_spends_nothing_after_all(battle, mc):
    battle.open()
    battle.roll("keeler")
    mc.post(f"{battle.path}spenders/keeler/pass/")
    assert "passed" in battle.cannot_seal(409, "keeler", {"advance": 3})


def test_a_brawl_starts_again_without_those_who_have_left_play(table, keeler):
    brawl = Battle(table, "free-for-all", pc(keeler), npc("foe")).play({"keeler": {"chaos": 1}, "foe": {}})
    keeler.do("retire")
    again = brawl.open()
    assert [each["key"] for each in again["spenders"]] == ["foe"]
    assert again["rounds"][0]["spenders"][0]["spend"] == [{"option": "chaos", "points": 1}]


def test_people_join_and_leave_only_between_rounds(battle, mc, keeler, marie):
    battle.play({"keeler": {}, "bish": {}, "side-b": {}})
    assert "between rounds" in mc.is_refused(409, f"{battle.path}combatants/", **pc(marie, "b"))
    keeler.answer("battle-decision", "press")
    mc.post(f"{battle.path}combatants/", **pc(marie, "b"))
    mc.patch(f"{battle.path}combatants/bish/", out=True)
    assert [each["key"] for each in battle.open()["spenders"]] == ["keeler", "marie", "side-b"]


def test_a_decision_passes_on_when_its_character_leaves_play(battle, keeler, bish):
    battle.play({"keeler": {}, "bish": {}, "side-b": {}})
    keeler.do("retire")
    assert "battle-decision" in bish.asked


def test_two_battles_run_at_once_and_hold_up_only_themselves(table, battle, mc, marie):
    other = Battle(table, "single-combat", pc(marie, "a"), npc("tum", "b"))
    battle.play({"keeler": {}, "bish": {}, "side-b": {"personal-action": 1}})
    other.play({"marie": {"seize": 1}, "side-b": {}})
    assert (battle["stage"], other["stage"]) == ("acting", "deciding")
    mc.post(f"{battle.path}end/")
    assert (battle["stage"], mc.asked) == ("over", ["battle-decision"])
    assert "over" in mc.is_refused(409, f"{battle.path}open/")


def test_before_the_reveal_a_roll_can_be_undone_and_after_it_nothing_can(battle, mc, marie):
    first = mc.latest["seq"]
    battle.open()
    mc.undo(battle.roll("keeler", 2)["event"])
    marie.roll("help", 2, target_roll=battle.roll("keeler")["id"])
    battle.play({"bish": {}, "side-b": {}})
    battle.seal("keeler", {})
    for entry in mc.log[first - 1 :]:
        mc.is_refused(409, f"./events/{entry['seq']}/undo/")


def test_a_finished_battle_stays_readable(battle, mc, ben):
    battle.play({"keeler": {"advance": 2}, "bish": {}, "side-b": {"advance": 1}})
    mc.answer("battle-decision", "flee", text="Over the back fence")
    page = ben.browser.get(f"/battles/{battle.id}/").text
    assert [text for text in ("Advance 2", "Hold firm 1", "suffers <b>3<", "back fence") if text not in page] == []


class TestRefusals:
    @pytest.mark.parametrize(
        ("points", "reason"),
        [
            ({"advance": 2, "covering-fire": 2}, "4 points, and the budget is 3"),
            ({"seize": 1}, "not an option here"),
            ({"advance": -1}, "from 0"),
            ({"advance": (1, "foe")}, "takes no target"),
        ],
    )
    def test_an_illegal_spend(self, battle, points, reason):
        battle.open()
        battle.roll("keeler")
        assert reason in battle.cannot_seal(400, "keeler", points)

    @pytest.mark.parametrize("target", [None, "nobody", "keeler"])
    def test_a_missing_target(self, table, keeler, target):
        battle = Battle(table, "free-for-all", pc(keeler), npc("foe"))
        battle.open()
        battle.roll("keeler")
        assert "needs a target" in battle.cannot_seal(400, "keeler", {"defend-other": (1, target)})

    def test_anything_out_of_turn(self, battle, mc, ana, keeler):
        roll = f"{battle.path}spenders/keeler/roll/"
        assert "hasn’t opened" in ana.is_refused(409, roll)
        battle.open()
        assert "already open" in mc.is_refused(409, f"{battle.path}open/")
        assert "roll first" in battle.cannot_seal(409, "keeler", {})
        battle.roll("keeler")
        assert "already rolled" in ana.is_refused(409, roll)
        battle.play({"bish": {}, "side-b": {}}).seal("keeler", {})
        keeler.answer("battle-decision", "press")
        battle.open()
        assert "for round 1" in battle.cannot_seal(409, "side-b", {}, round=1)

    def test_sealing_for_someone_else(self, battle, mc, ana, ben):
        battle.open()
        battle.roll("keeler")
        for person in (ben, mc):
            assert "own player" in battle.cannot_seal(403, "keeler", {}, by=person)
        assert "Only the MC" in battle.cannot_seal(403, "side-b", {}, by=ana)

    @pytest.mark.parametrize(
        ("kind", "line_up", "reason"),
        [
            ("duel", [npc("x", "a"), npc("y", "b")], "kind"),
            ("held-position", [npc("x", "a")], "Each side needs"),
            ("held-position", [npc("x", "a"), npc("y")], "needs a side"),
            ("held-position", [npc("x", "a"), npc("x", "b")], "is taken"),
            ("held-position", [npc("x", "a"), npc("crowd", "b")], "is taken"),
            ("held-position", [npc("x", "a"), {"side": "b"}], "or a name"),
            ("single-combat", [npc("x", "a"), npc("y", "b"), npc("z", "b")], "exactly one"),
            ("road-war", [npc("x", "a", car={}), npc("y", "b")], "needs a driver"),
            ("road-war", [npc("x", "a", car={}), npc("y", "b", car={}), npc("z", "b", rides_with="w")], "isn’t in"),
        ],
    )
    def test_a_line_up_that_the_fight_cannot_have(self, mc, kind, line_up, reason):
        assert reason in mc.is_refused(400, "./battles/", kind=kind, combatants=line_up)

    def test_a_budget_that_the_mc_may_not_declare(self, battle, mc):
        assert "1, 2 or 3" in mc.is_refused(400, f"{battle.path}open/", budgets={"side-b": 4})
        assert "doesn’t spend" in mc.is_refused(400, f"{battle.path}open/", budgets={"side-a": 2})

    def test_a_battle_in_uncharted_worlds(self, gm):
        assert "no battles" in gm.is_refused(409, "./battles/", kind="held-position")


def test_a_finished_battle_leaves_the_table_once_play_moves_on(table, mc, keeler):
    def on_the_table():
        return re.findall(r'<article id="battle-(\w+)"', mc.browser.get(f"/campaigns/{mc.campaign}/").text)

    def end_a_duel():
        duel = Battle(table, "single-combat", pc(keeler, "a"), npc("foe", "b"))
        mc.post(f"{duel.path}end/")
        assert on_the_table() == [duel.id]

    end_a_duel()
    end_a_duel()
    keeler.roll("under-fire", 10)
    assert on_the_table() == []
    end_a_duel()
    mc.end_session()
    assert on_the_table() == []
