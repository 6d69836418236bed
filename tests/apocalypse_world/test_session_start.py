"""Wealth, Fortunes, Bonefeel, the supplier, lifestyle and gigs."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.common.test_queries import MOST_FOR_THE_TABLE_PAGE, most_for_a_table_page
from tests.support.building import build
from tests.support.table import dice_for, text_of
from tests.transfer.test_campaigns import import_as_new_mc

HIGHLIGHTS = ["cool", "hot"]
# Surplus 2, and the wants hungry, reprisals, strangers and disease.
HOLDING = ["raiding", "market", "large-gang", "good-armory", "filthy", "owes-tribute"]


def next_session(mc):
    mc.end_session()
    for prompt in mc.get("./prompts/"):
        if prompt["kind"] == "session-end":
            mc.dismiss(prompt)
    return mc.start_session()


def wants(mc):
    return [marker["text"] for marker in mc.get("./markers/")]


def roll(character, total):
    character.answer("session-move", "roll", dice=dice_for(total))
    return character.player.latest["data"]


@pytest.fixture
def boss(mc, ana):
    """Hard +2, and no barter."""
    boss = build(ana, "hardholder", name="Ida", highlights=HIGHLIGHTS)
    boss.set(values={"holding-options": HOLDING})
    next_session(mc)
    return boss


@pytest.fixture
def hocus(mc, ben):
    """Fortune +1, surplus 2 with augury and stupor, the wants desertion and disease, and 4 barter."""
    hocus = build(ben, "hocus", name="Dust", highlights=HIGHLIGHTS)
    hocus.set(values={"followers-options": ["antenna", "hard-working", "addicted", "unwashed"]})
    next_session(mc)
    return hocus


class TestWealth:
    def test_a_ruler_is_asked_for_it_and_for_no_lifestyle(self, boss, keeler):
        assert boss.asked == ["session-move"]
        assert boss.options("session-move") == ["roll", "skip"]
        assert "session-move" not in keeler.asked

    def test_a_strong_hit_pays_the_surplus(self, mc, boss):
        assert roll(boss, 8)["total"] == 10
        assert (boss["barter"], boss.asked, wants(mc)) == (2, [], [])

    def test_a_weak_hit_also_takes_one_want(self, mc, boss):
        roll(boss, 5)
        assert boss["barter"] == 2
        assert sorted(boss.options("want")) == ["disease", "hungry", "reprisals", "strangers"]
        boss.answer("want", "strangers")
        assert wants(mc) == ["Ida’s holding: strangers"]

    def test_a_miss_brings_every_want_until_the_next_roll(self, mc, boss):
        result = roll(boss, 4)["result"]
        [standing] = wants(mc)
        assert all(want in standing and want in result for want in ("hungry", "reprisals", "strangers", "disease"))
        assert boss["barter"] == 0
        next_session(mc)
        assert wants(mc) == [standing]
        roll(boss, 8)
        assert wants(mc) == []
        assert "Ida · The last wants are over" in [change["text"] for change in mc.latest["data"]["changes"]]
        mc.undo()
        assert (wants(mc), boss["barter"], boss.asked) == ([standing], 0, ["session-move"])

    def test_a_contested_rule_spoils_any_roll_and_costs_a_lifestyle(self, mc, boss):
        boss.set(values={"holding-contested": True})
        next_session(mc)
        assert sorted(boss.asked) == ["lifestyle", "session-move"]
        assert roll(boss, 12)["result"].startswith("Ida’s rule is contested")
        assert boss["barter"] == 0
        assert "hungry" in wants(mc)[0]

    def test_an_old_roll_keeps_its_own_words_in_an_export(self, mc, boss):
        boss.set(values={"holding-contested": True})
        next_session(mc)
        spoiled = roll(boss, 12)["result"]
        boss.roll("under-fire", 10)
        host = import_as_new_mc(mc.get("./export/"))
        [copied] = (each["data"]["roll"] for each in host.log if each["data"].get("move") == "wealth")
        assert host.get(f"rolls/{copied}/")["result"] == spoiled

    def test_a_revision_puts_all_of_it_right(self, mc, boss):
        path = f"rolls/{roll(boss, 4)['roll']}/"
        mc.post(f"{path}revise/", modifier=1)
        assert (boss["barter"], boss.asked, wants(mc)) == (2, ["want"], [])
        assert "The wants" not in mc.latest["text"]
        mc.post(f"{path}revise/", modifier=3)
        assert (boss["barter"], boss.asked) == (2, [])
        mc.post(f"{path}revise/", modifier=-5)
        assert (boss["barter"], len(wants(mc))) == (0, 1)
        mc.undo()
        assert (boss["barter"], wants(mc)) == (2, [])

    def test_it_can_be_skipped(self, boss):
        boss.answer("session-move", "skip")
        assert (boss["barter"], boss.asked) == (0, [])

    def test_rolling_it_from_its_card_settles_the_prompt(self, boss):
        boss.roll("wealth", 8)
        assert (boss["barter"], boss.asked) == (2, [])

    def test_it_is_not_asked_for_by_the_session_that_it_starts(self, mc, boss):
        mc.end_session()
        boss.roll("wealth", 8)
        assert "session-move" not in boss.asked

    def test_the_next_roll_withdraws_a_want_that_was_never_picked(self, mc, boss):
        roll(boss, 5)
        next_session(mc)
        roll(boss, 8)
        assert boss.asked == []

    def test_the_table_page_keeps_to_its_queries(self, table, boss, bish):
        roll(boss, 4)
        boss.do("specials", partner=bish.id)
        assert most_for_a_table_page(table) <= MOST_FOR_THE_TABLE_PAGE

    def test_wants_and_an_open_roll_survive_an_export(self, mc, boss):
        made = roll(boss, 4)
        host = import_as_new_mc(mc.get("./export/"))
        assert wants(host) == wants(mc)
        [entry] = (each for each in host.log if each["kind"] == "roll")
        assert entry["data"]["roll"] != made["roll"]
        host.post(f"rolls/{entry['data']['roll']}/revise/", modifier=4)
        assert wants(host) == []


def test_fortunes_rolls_fortune_and_names_the_other_surplus(mc, hocus):
    assert sorted(hocus.asked) == ["lifestyle", "session-move"]
    made = roll(hocus, 6)
    assert (made["total"], hocus["barter"]) == (7, 6)
    assert "augury and stupor" in made["result"]
    assert hocus.options("want") == ["desertion", "disease"]


def test_a_missed_fortunes_brings_wants_and_nothing_else(mc, hocus):
    assert "augury" not in roll(hocus, 5)["result"]
    assert (hocus["barter"], wants(mc)) == (4, ["Dust’s followers: desertion and disease"])


def test_bonefeel_is_asked_of_whoever_has_it(mc, ana):
    head = build(ana, "savvyhead", "bonefeel", highlights=HIGHLIGHTS)
    next_session(mc)
    assert roll(head, 5)["total"] == 7
    assert [hold["amount"] for hold in head["holds"]] == [1]


def test_the_one_thing_that_bonefeel_buys_is_picked_already(mc, ana):
    head = build(ana, "savvyhead", "bonefeel", highlights=HIGHLIGHTS)
    next_session(mc)
    roll(head, 10)
    form = LexborHTMLParser(text_of(ana.browser.get(f"/holds/{head['holds'][0]['id']}/")))
    assert ["checked" in each.attributes for each in form.css("[name=choice]")] == [True]


def test_a_move_that_is_lost_is_no_longer_asked_for(mc, ana):
    head = build(ana, "savvyhead", "bonefeel", highlights=HIGHLIGHTS)
    next_session(mc)
    ana.delete(f"{head.path}known-moves/bonefeel/")
    assert head.asked == ["lifestyle"]


def test_a_supplier_delivers_unasked(mc, ana):
    angel = build(ana, "angel", highlights=HIGHLIGHTS)
    angel.do("known-moves", move="supplier")
    angel.set(values={"kit-stock": 4})
    next_session(mc)
    assert (angel["values"]["kit-stock"], angel.asked) == (5, ["lifestyle"])
    assert "Supplier" in mc.latest["text"]
    mc.undo()
    assert (angel["values"]["kit-stock"], mc.get("./")["session"]) == (4, None)


@pytest.mark.parametrize(("closed", "asked"), [(False, []), (True, ["lifestyle"])])
def test_a_maestro_pays_only_while_closed(mc, ana, closed, asked):
    host = build(ana, "maestro-d", highlights=HIGHLIGHTS)
    host.set(values={"establishment-closed": closed})
    next_session(mc)
    assert host.asked == asked


def test_another_can_cover_a_lifestyle(mc, ana, keeler, bish, marie):
    broke = build(ana, "driver", highlights=HIGHLIGHTS)
    broke.set(barter=0)
    next_session(mc)
    assert broke.options("lifestyle") == ["cannot-pay"]
    bish.set(barter=3)
    marie.set(barter=1)
    broke.answer("lifestyle", "ask-others")
    assert "cover-lifestyle" not in keeler.asked
    assert marie.options("cover-lifestyle") == ["pay-1", "decline"]
    bish.answer("cover-lifestyle", "pay-2")
    assert (bish["barter"], broke["barter"]) == (1, 0)
    assert "cover-lifestyle" not in marie.asked


def test_a_gig_pays_3_unless_the_mc_makes_it_2_or_4(mc, keeler):
    assert keeler.do("gigs", gig="Guard a convoy")["barter"] == 3
    assert mc.latest["text"] == "Keeler works a gig for 3 barter: “Guard a convoy”."
    assert "unless the MC" in keeler.cannot(403, "gigs", pay=4)
    assert "2 to 4" in mc.is_refused(400, f"{keeler.path}gigs/", pay=5)
    assert mc.post(f"{keeler.path}gigs/", pay=4)["barter"] == 7
    mc.undo()
    assert keeler["barter"] == 3


def test_there_are_no_gigs_without_barter(ysolde):
    assert "has no barter" in ysolde.cannot(409, "gigs")
