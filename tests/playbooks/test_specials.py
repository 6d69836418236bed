"""Proposing a special, and what each of the eleven does. The stats are all 0, and so is Hx."""

import pytest

from tests.playbooks.test_gear import take
from tests.support.feed import OpenPages
from tests.support.table import dice_for
from tests.transfer.test_campaigns import import_as_new_mc


def propose(character, partner):
    return f"specials/{character.do('specials', partner=partner.id)['id']}/"


@pytest.fixture
def night(keeler, bish):
    """Keeler, with this playbook, proposes to Bish, who agrees."""

    def spend(playbook, partners=""):
        keeler.set(playbook=playbook)
        bish.set(playbook=partners)
        bish.player.post(f"{propose(keeler, bish)}answer/", agree=True)

    return spend


def hx(keeler, bish):
    return keeler.hx_with(bish), bish.hx_with(keeler)


class TestProposing:
    def test_nobody_else_learns_of_one_that_is_declined(self, table, mc, ana, ben, keeler, bish):
        room, cy = OpenPages(table.id), table.players[2]
        outsiders = [room.open(mc), room.open(mc, f"?sheet={bish.id}"), room.open(mc, "tv/"), room.open(cy)]
        asker, asked = room.open(ana), room.open(ben)
        export = mc.get("./export/")

        def nothing_shows():
            sent = room.update()
            assert all(page.same_as_fresh() for page in room.pages)
            assert not any(sent[page] for page in outsiders)
            assert mc.get("./specials/") == cy.get("./specials/") == mc.get("./prompts/") == []
            assert mc.get("./export/") == export

        path = propose(keeler, bish)
        nothing_shows()
        assert asked.dom.css_first("#waiting-link").attrs["data-count"] == "1"
        mc.is_refused(404, f"{path}answer/", agree=True)
        ben.post(f"{path}answer/", agree=False)
        nothing_shows()
        assert "would rather not" in asker.dom.css_first("#proposals").text()
        assert ben.get("./specials/") == []
        ben.is_refused(409, f"{path}answer/", agree=True)
        ana.delete(path)
        nothing_shows()
        assert ana.get("./specials/") == []

    def test_it_takes_both_players(self, mc, ana, keeler, bish):
        assert "Keeler’s player" in mc.is_refused(403, f"{keeler.path}specials/", partner=bish.id)
        assert "two characters" in keeler.cannot(400, "specials", partner=keeler.id)
        path = propose(keeler, bish)
        assert "Bish’s player" in ana.is_refused(403, f"{path}answer/", agree=True)
        assert "already a proposal" in bish.cannot(409, "specials", partner=keeler.id)

    def test_the_mc_speaks_for_a_character_without_a_player(self, mc, keeler, bish):
        mc.post(f"{bish.path}hand-over/", member=None)
        mc.post(f"{propose(keeler, bish)}answer/", agree=True)
        assert mc.latest["kind"] == "special"

    def test_it_lapses_with_the_session_or_a_change_of_player(self, table, mc, ana, keeler, bish):
        propose(keeler, bish)
        mc.post(f"{bish.path}hand-over/", member=table.players[2].member)
        assert ana.get("./specials/") == []
        propose(keeler, bish)
        mc.end_session()
        assert ana.get("./specials/") == []

    def test_the_mc_can_switch_specials_off(self, mc, ben, keeler, bish):
        path = propose(keeler, bish)
        assert mc.patch("./", specials=False)["specials"] is False
        assert ben.get("./specials/") == []
        assert "turned specials off" in ben.is_refused(409, f"{path}answer/", agree=True)
        assert "turned specials off" in keeler.cannot(409, "specials", partner=bish.id)
        assert import_as_new_mc(mc.get("./export/")).get("./")["specials"] is False

    def test_a_special_cannot_be_made_alone(self, keeler, bish):
        keeler.set(playbook="angel")
        keeler.cannot(400, "rolls", move="angel-special", target=bish.id)

    def test_a_game_without_them_refuses(self, ysolde, tam):
        assert "has no specials" in ysolde.cannot(409, "specials", partner=tam.id)

    def test_both_apply_and_are_undone_together(self, night, ben, keeler, bish):
        night("angel", "gunlugger")
        assert (hx(keeler, bish), bish["forward"], bish.asked) == ((3, 1), 1, ["choose"])
        ben.undo()
        assert (hx(keeler, bish), bish["forward"], bish.asked) == ((0, 0), 0, [])


def test_angel(night, keeler, bish):
    bish.knows(keeler, 3)
    night("angel")
    assert (hx(keeler, bish), bish["experience"]) == ((3, 1), 1)


@pytest.mark.parametrize("pair", [("battlebabe", "angel"), ("driver", "battlebabe"), ("battlebabe", "battlebabe")])
def test_battlebabe(night, mc, keeler, bish, pair):
    night(*pair)
    assert (hx(keeler, bish), mc.get("./prompts/")) == ((0, 0), [])


@pytest.mark.parametrize(("total", "questions"), [(8, 3), (5, 1)])
def test_brainer(night, mc, ana, keeler, bish, total, questions):
    keeler.set(stats={"weird": 2})
    night("brainer")
    keeler.answer("special-roll", "roll", dice=dice_for(total))
    [hold] = keeler["holds"]
    assert hold["amount"] == questions
    ana.is_refused(403, f"holds/{hold['id']}/spend/", choice="pain")
    mc.post(f"holds/{hold['id']}/spend/", choice="pain")
    assert bish.asked == ["answer-question"]


def test_brainer_on_a_miss(night, keeler, bish):
    bish.set(armor=2)
    night("brainer")
    keeler.answer("special-roll", "roll", dice=dice_for(6))
    assert (bish["harm"], keeler["holds"]) == (1, [])


@pytest.mark.parametrize(("tagged", "harm"), [("no", 1), ("yes", 2)])
def test_the_syringe_can_be_ticked_on_the_brainers_roll(night, keeler, bish, tagged, harm):
    take(keeler, "implant-syringe")
    night("brainer")
    keeler.answer("special-roll", "roll", dice=dice_for(6), values={"implant-syringe": tagged})
    assert bish["harm"] == harm


@pytest.mark.parametrize(("choice", "value"), [("plus", 1), ("minus", -1)])
def test_chopper(night, keeler, bish, choice, value):
    night("chopper")
    bish.answer("choose", choice)
    assert hx(keeler, bish) == (value, 3)


@pytest.mark.parametrize(("total", "values", "next_roll"), [(8, (0, 0), 7), (5, (-1, 1), 7), (4, (0, 0), 6)])
def test_driver(night, keeler, bish, total, values, next_roll):
    keeler.set(stats={"cool": 2})
    night("driver")
    keeler.answer("special-roll", "roll", dice=dice_for(total))
    assert hx(keeler, bish) == values
    assert [keeler.roll("stat-roll", 7, stat="hot")["total"] for _ in range(2)] == [next_roll] * 2


@pytest.mark.parametrize(("choice", "theirs"), [("share", 1), ("keep", 0)])
def test_gunlugger(night, keeler, bish, choice, theirs):
    night("gunlugger")
    keeler.answer("choose", choice)
    assert (keeler["forward"], bish["forward"]) == (1, theirs)


def test_hardholder(night, keeler, bish):
    keeler.set(barter=2)
    night("hardholder")
    keeler.answer("choose", "give")
    assert (keeler["barter"], bish["barter"]) == (2, 1)


@pytest.mark.parametrize(("choice", "total"), [("help", 9), ("interfere", 5)])
def test_hocus(night, ben, keeler, bish, choice, total):
    night("hocus")
    assert [hold["amount"] for each in (keeler, bish) for hold in each["holds"]] == [1, 1]
    ben.post(f"holds/{bish['holds'][0]['id']}/spend/", choice=choice)
    bish.answer("roll-request", "roll", dice=dice_for(10))
    assert keeler.roll("stat-roll", 7, stat="hot")["total"] == total
    assert (len(keeler["holds"]), bish["holds"]) == (1, [])


def test_maestro_d_sets_off_only_the_others(night, keeler, bish):
    night("maestro-d", "angel")
    assert hx(keeler, bish) == (1, 3)


def test_savvyhead(night, mc, keeler):
    night("savvyhead")
    assert keeler.prompt("choose")["max"] == 3
    keeler.answer("choose", "handler", "maker", "fault")
    assert mc.asked == ["answer-question"] * 3


@pytest.mark.parametrize(
    ("choice", "forward", "barter", "hold"),
    [
        ("both", (1, 1), (0, 2), []),
        ("one-sided", (1, -1), (0, 2), []),
        ("gift", (0, 0), (1, 1), []),
        ("hypnotic", (0, 0), (0, 2), [3]),
    ],
)
def test_skinner(night, keeler, bish, choice, forward, barter, hold):
    bish.set(barter=2)
    night("skinner")
    keeler.answer("choose", choice)
    assert (keeler["forward"], bish["forward"]) == forward
    assert (keeler["barter"], bish["barter"]) == barter
    assert [each["amount"] for each in keeler["holds"]] == hold


def test_a_skinners_partner_with_no_barter_has_no_gift_to_give(night, keeler):
    night("skinner")
    assert keeler.options("choose") == ["both", "one-sided", "hypnotic"]


def test_nor_has_one_who_has_spent_it_since(night, keeler, bish):
    bish.set(barter=1)
    night("skinner")
    bish.set(barter=0)
    assert "Bish has no barter" in keeler.cannot_answer("choose", "gift")
