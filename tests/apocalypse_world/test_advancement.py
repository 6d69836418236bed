"""Highlights, experience, Hx, and what a session's start and end ask."""

import pytest


@pytest.mark.parametrize(("move", "total", "marks"), [("under-fire", 2, 1), ("under-fire", 12, 1), ("attack", 12, 0)])
def test_rolling_a_highlighted_stat_marks_experience_hit_or_miss(keeler, move, total, marks):
    keeler.set(highlights=["cool", "weird"])
    keeler.roll(move, total)
    assert keeler["experience"] == marks


def test_the_fifth_mark_clears_the_track_and_earns_an_improvement(keeler):
    keeler.set(highlights=["cool"], experience=4, stats={"hard": 3})
    keeler.roll("under-fire", 2)
    assert keeler["experience"] == 0
    assert keeler.options("improvement") == ["stat:cool", "stat:hot", "stat:sharp", "stat:weird", "move", "other"]
    assert "needs a few words" in keeler.cannot_answer("improvement", "other")
    keeler.answer("improvement", "stat:hot")
    assert (keeler["stats"]["hot"], keeler["improvements"]) == (1, ["+1 hot"])


def test_two_improvements_cannot_take_a_stat_past_three(keeler):
    keeler.set(stats={"hard": 2})
    keeler.do("experience", amount=10)
    keeler.answer("improvement", "stat:hard")
    assert "already +3" in keeler.cannot_answer("improvement", "stat:hard")


@pytest.mark.parametrize(("hx", "amount", "after"), [(3, 1, 1), (-2, -1, 0)])
def test_an_hx_reset_marks_experience(keeler, bish, hx, amount, after):
    keeler.knows(bish, hx)
    keeler.do("hx", other=bish.id, amount=amount)
    assert (keeler.hx_with(bish), keeler["experience"], bish["experience"]) == (after, 1, 0)


class TestSessionEnd:
    def test_the_change_lands_on_the_chosen_characters_sheet(self, mc, keeler, bish):
        bish.knows(keeler, 3)
        mc.end_session()
        before = keeler.player.get(keeler.path)
        keeler.answer("session-end", f"better:{bish.id}")
        assert (bish.hx_with(keeler), bish["experience"]) == (1, 1)
        assert keeler.player.get(keeler.path) == before

    def test_someone_who_knows_you_less_well_loses_hx(self, mc, keeler, bish, marie):
        mc.end_session()
        assert set(keeler.options("session-end")) == {f"{w}:{c.id}" for w in ("better", "worse") for c in (bish, marie)}
        keeler.answer("session-end", f"worse:{marie.id}")
        assert marie.hx_with(keeler) == -1

    def test_a_lone_pc_is_not_asked(self, mc, keeler, bish, marie):
        bish.do("retire")
        marie.do("retire")
        mc.end_session()
        assert mc.get("./prompts/") == []

    def test_its_answers_are_filed_under_the_session_that_ended(self, mc, keeler, bish):
        ended = mc.end_session()
        mc.start_session()
        keeler.answer("session-end", f"better:{bish.id}")
        assert mc.latest["session"] == ended["id"]


class TestSessionStart:
    @pytest.fixture(autouse=True)
    def _between_sessions(self, mc, bish, marie):
        bish.set(highlights=["cool", "hot"])
        marie.set(highlights=["cool", "hot"])
        mc.end_session()
        for prompt in mc.get("./prompts/"):
            mc.dismiss(prompt)

    def test_whoever_you_know_best_picks_one_highlight_and_the_mc_a_different_one(self, mc, keeler, bish, marie):
        keeler.knows(marie, 1)
        mc.start_session()
        assert (mc.asked, "highlight" in bish.asked) == (["highlight"], False)
        marie.answer("highlight", "hard")
        assert "hard" not in mc.options("highlight")
        assert "already highlighted" in mc.cannot_answer("highlight", "hard")
        mc.answer("highlight", "sharp")
        assert keeler["highlights"] == ["hard", "sharp"]

    def test_you_break_ties(self, mc, keeler, bish, marie):
        mc.start_session()
        assert keeler.options("highlight-picker") == [bish.id, marie.id]
        keeler.answer("highlight-picker", bish.id)
        assert "highlight" in bish.asked

    def test_the_mc_picks_both_for_a_lone_pc(self, mc, keeler, bish, marie):
        bish.do("retire")
        marie.do("retire")
        mc.start_session()
        mc.answer("highlight", "cool", "weird")
        assert keeler["highlights"] == ["cool", "weird"]

    def test_new_highlights_can_be_asked_for(self, mc, keeler, bish):
        bish.knows(keeler, 2)
        assert bish.do("new-highlights")["highlights"] == []
        assert keeler.asked == mc.asked == ["highlight"]

    @pytest.mark.parametrize(("choice", "left"), [("pay-1", 1), ("pay-2", 0), ("cannot-pay", 2)])
    def test_everyone_pays_for_their_lifestyle(self, mc, bish, choice, left):
        bish.set(barter=2)
        mc.start_session()
        bish.answer("lifestyle", choice)
        assert bish["barter"] == left

    def test_nobody_pays_what_they_do_not_have(self, mc, bish):
        mc.start_session()
        assert "has 0 barter" in bish.cannot_answer("lifestyle", "pay-1")

    def test_the_mc_can_switch_lifestyle_off(self, mc, bish):
        mc.patch("./", lifestyle=False)
        mc.start_session()
        assert bish.asked == []
