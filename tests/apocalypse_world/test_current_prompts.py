"""A prompt offers what is possible now, and goes when its cause does."""

import pytest


@pytest.fixture
def next_session(mc):
    mc.end_session()
    mc.start_session()


def test_lifestyle_offers_what_can_be_paid(next_session, keeler):
    assert keeler.options("lifestyle") == ["cannot-pay"]
    keeler.set(barter=1)
    assert keeler.options("lifestyle") == ["pay-1", "cannot-pay"]
    assert "has 1 barter" in keeler.prompt("lifestyle")["text"]
    keeler.player.undo()
    assert keeler.options("lifestyle") == ["cannot-pay"]


def test_a_prompt_that_undo_opens_again_is_brought_up_to_date(next_session, mc, keeler):
    mc.dismiss(keeler.prompt("lifestyle"))
    dismissal = mc.latest["seq"]
    keeler.set(barter=2)
    mc.undo(dismissal)
    assert keeler.options("lifestyle") == ["pay-1", "pay-2", "cannot-pay"]


def test_a_sessions_prompts_do_not_pile_up(next_session, mc, keeler):
    once = sorted(keeler.asked), sorted(mc.asked)
    for _ in range(2):
        mc.end_session()
        mc.start_session()
    assert (sorted(keeler.asked), sorted(mc.asked)) == once


def test_interference_with_a_next_roll_lapses_with_the_session(mc, keeler, bish):
    bish.roll("interfere", 10, target=keeler.id)
    mc.end_session()
    assert keeler.roll("under-fire", 8)["total"] == 8


def test_highlights_ticked_by_hand_need_no_picking(next_session, mc, keeler):
    keeler.set(highlights=["cool"])
    assert "cool" not in mc.options("highlight", about="Keeler")
    keeler.set(highlights=["cool", "hot"])
    assert not [
        prompt for prompt in mc.get("./prompts/") if "highlight" in prompt["kind"] and "Keeler" in prompt["text"]
    ]


def test_someone_made_in_mid_session_is_asked_for_highlights(mc, ana):
    ana.create("Grome", highlights=["cool", "hot"])
    assert mc.asked == []
    newcomer = ana.create("Spector")
    assert (newcomer.asked, mc.asked) == (["highlight-picker"], ["highlight"])
    ana.undo()
    assert mc.get("./prompts/") == []


def test_someone_who_has_retired_is_not_offered(next_session, keeler, bish, marie):
    marie.do("retire")
    assert keeler.options("highlight-picker") == [bish.id]
    assert keeler.options("session-end") == [f"better:{bish.id}", f"worse:{bish.id}"]
    bish.do("retire")
    assert keeler.asked == ["lifestyle"]


def test_a_threat_goes_with_the_npc_that_it_was_made_to(mc, keeler):
    dremmer = mc.add_npc("Dremmer")
    keeler.roll("go-aggro", 10, target=dremmer)
    mc.delete(f"npcs/{dremmer}/")
    assert mc.asked == []


def test_the_choice_at_twelve_goes_when_the_harm_is_undone(mc, keeler):
    keeler.set(harm=6)
    filled = mc.latest["seq"]
    keeler.do("untenable")
    mc.undo(filled)
    assert keeler.asked == []


def test_tapping_a_highlight_off_and_on_does_not_lift_the_stick(keeler, bish):
    bish.set(highlights=["cool", "hot"])
    keeler.roll("manipulate", 10, target=bish.id)
    bish.answer("manipulated", "refuse")
    keeler.answer("erase-highlight", "cool")
    bish.set(highlights=["hot"])
    bish.set(highlights=["hot", "cool"])
    bish.roll("under-fire", 10)
    assert bish["experience"] == 0


class TestImprovement:
    @pytest.fixture(autouse=True)
    def _earned(self, keeler):
        keeler.do("experience", amount=5)

    def test_it_offers_the_stats_that_can_rise_now(self, keeler):
        keeler.set(stats={"hard": 3})
        assert "stat:hard" not in keeler.options("improvement")
        keeler.set(stats={"hard": 2})
        assert "stat:hard" in keeler.options("improvement")

    def test_a_new_move_spends_it_once_the_move_is_added(self, keeler):
        keeler.learn("Bloodcrazed")
        keeler.learn("Insano", prompt=keeler.prompt("improvement")["id"])
        assert (keeler["improvements"], keeler.asked) == (["A new move: Insano"], [])
        keeler.player.undo()
        assert (keeler["improvements"], keeler.asked, len(keeler["custom_moves"])) == ([], ["improvement"], 1)

    def test_it_pays_for_nobody_elses_move(self, mc, keeler, bish):
        body = {"name": "Insano", "character": bish.id, "prompt": keeler.prompt("improvement")["id"]}
        assert "something else" in mc.is_refused(400, "./custom-moves/", **body)


def test_a_revision_says_that_it_takes_an_improvement_back(mc, keeler):
    keeler.set(experience=4)
    roll = keeler.roll(keeler.learn("Learn", stat="cool", results={"10+": {"experience": 1}}), 10)
    mc.post(f"rolls/{roll['id']}/revise/", modifier=-1)
    told = [change["text"] for change in mc.latest["data"]["changes"]]
    assert told == ["Experience 0 → 4, and the improvement is taken back"]


class TestTheStick:
    @pytest.fixture(autouse=True)
    def refused(self, keeler, bish):
        bish.set(highlights=["cool"])
        keeler.roll("manipulate", 10, target=bish.id)
        bish.answer("manipulated", "refuse")
        bish.set(highlights=[])

    def test_it_waits_for_a_highlight_that_is_tapped_off_and_on(self, keeler, bish):
        assert keeler.prompt("erase-highlight").items() >= {"options": [], "min": 0, "max": 0}.items()
        bish.set(highlights=["cool"])
        assert keeler.prompt("erase-highlight").items() >= {"min": 1, "max": 1}.items()
        keeler.answer("erase-highlight", "cool")
        assert bish["suspended_highlights"] == ["cool"]

    def test_with_none_to_take_it_can_be_closed(self, keeler, bish):
        keeler.answer("erase-highlight")
        assert (keeler.asked, bish["suspended_highlights"]) == ([], [])


def test_a_dismissal_names_what_was_let_pass(mc, keeler):
    keeler.do("harm", amount=2)
    mc.dismiss(keeler.prompt("harm-roll"))
    assert mc.latest["text"] == "Mara lets this pass: Keeler’s harm roll."
