from collections import Counter

import pytest

from tests.support.table import everything_stored


@pytest.mark.parametrize(("total", "tier"), [(6, "6-"), (7, "7-9"), (9, "7-9"), (10, "10+")])
def test_a_plain_stat_roll_exists_in_both_games(keeler, ysolde, total, tier):
    assert keeler.roll("stat-roll", total, stat="weird")["tier"] == tier
    assert ysolde.roll("stat-roll", total, stat="mettle")["tier"] == tier


def test_a_roll_has_the_promised_shape(mc, keeler):
    keeler.set(stats={"hard": 2})
    roll = keeler.roll("go-aggro", [3, 4])
    expected = {"event": mc.latest["seq"], "character": keeler.id, "move": "go-aggro", "dice": [3, 4], "typed": True}
    assert roll.items() >= {**expected, "total": 9, "tier": "7-9", "open": True}.items()
    assert keeler.reread(roll) == roll
    assert mc.latest["text"].startswith("Keeler rolls Go Aggro: 3 and 4 (typed), +2 hard, for 9 (7-9).")


def test_the_server_rolls_two_six_sided_dice(keeler):
    rolls = [keeler.do("rolls", move="stat-roll", stat="cool") for _ in range(80)]
    # One face in six missing from 160 dice has a chance of about 1 in 10^12.
    assert sorted(Counter(face for roll in rolls for face in roll["dice"])) == [1, 2, 3, 4, 5, 6]
    assert all(roll["total"] == sum(roll["dice"]) and not roll["typed"] for roll in rolls)


def test_the_mc_can_turn_typed_dice_off(mc, keeler):
    mc.patch("./", typed_dice=False)
    assert "typed dice off" in keeler.cannot(400, "rolls", move="under-fire", dice=[6, 6])


def test_totals_are_never_clamped(keeler):
    roll = keeler.roll("under-fire", 2, modifier=-10, reason="blind")
    assert (roll["total"], roll["modifiers"][-1]) == (-8, {"label": "blind", "value": -10})


def test_forward_is_used_up_once_unless_left_out_and_ongoing_stays(keeler):
    keeler.set(forward=2, ongoing=-1)
    assert keeler.roll("under-fire", 7, use_forward=False)["total"] == 6
    assert [keeler.roll("under-fire", 7)["total"] for _ in range(2)] == [8, 6]
    assert (keeler["forward"], keeler["ongoing"]) == (0, -1)


def test_a_roll_outside_a_session_starts_the_next_and_undoing_it_leaves_that_running(mc, keeler):
    mc.end_session()
    roll = keeler.roll("under-fire", 2)
    first, second = mc.get("./sessions/")
    assert (second["number"], mc.latest["session"], bool(first["ended_at"])) == (2, second["id"], True)
    keeler.player.undo(roll["event"])
    assert mc.get("./")["session"] == second["id"]


def test_a_refused_roll_starts_no_session(mc, keeler):
    mc.end_session()
    assert "no move" in keeler.cannot(400, "rolls", move="fly")


def test_one_session_runs_at_a_time_and_ends_once(mc):
    assert "still going" in mc.is_refused(409, "./sessions/")
    assert "already ended" in mc.is_refused(409, f"sessions/{mc.end_session()['id']}/end/")


def test_the_mc_rolls_for_anyone_and_is_named(mc, keeler):
    mc.post(f"{keeler.path}rolls/", move="under-fire")
    assert (mc.latest["actor"], mc.latest["data"]["name"]) == ("Mara", "Keeler")


def test_the_mc_can_revise_an_open_roll(mc, keeler):
    roll = keeler.roll("under-fire", [1, 5])
    assert mc.post(f"rolls/{roll['id']}/revise/", dice=[4, 5])["tier"] == "7-9"
    assert mc.post(f"rolls/{roll['id']}/revise/", modifier=1, reason="high ground")["total"] == 10
    assert mc.asked == []


class TestAskingForARoll:
    def test_the_answer_makes_the_roll(self, mc, keeler):
        mc.post(f"{keeler.path}roll-requests/", move="stat-roll", stat="weird", modifier=-1)
        keeler.answer("roll-request", "roll", dice=[4, 4])
        assert (mc.latest["kind"], mc.latest["data"]["total"], keeler.asked) == ("roll", 7, [])

    def test_the_answer_can_say_what_the_request_left_open(self, mc, keeler):
        keeler.set(stats={"hot": -1}, forward=2)
        mc.post(f"{keeler.path}roll-requests/", move="stat-roll")
        keeler.answer("roll-request", "roll", dice=[4, 4], values={"stat": "hot", "use_forward": "no", "modifier": 3})
        assert (mc.latest["data"]["total"], keeler["forward"]) == (10, 2)

    def test_its_modifier_holds_when_the_move_is_rolled_by_hand(self, mc, keeler):
        mc.post(f"{keeler.path}roll-requests/", move="under-fire", modifier=-2)
        assert "at −2" in keeler.prompt("roll-request")["text"]
        assert keeler.roll("under-fire", 8)["total"] == 6

    def test_rolling_that_move_settles_it_and_rolling_another_does_not(self, mc, keeler):
        mc.post(f"{keeler.path}roll-requests/", move="under-fire")
        keeler.roll("open-brain", 2)
        assert keeler.asked == ["roll-request"]
        keeler.roll("under-fire", 2)
        assert keeler.asked == []


class TestPrompts:
    @pytest.fixture
    def answer(self, keeler):
        keeler.roll("read-a-sitch", 7)
        return f"prompts/{keeler.prompt('read-a-sitch')['id']}/answer/"

    @pytest.mark.parametrize(
        ("body", "reason"),
        [
            ({"choices": []}, "Choose 1 option."),
            ({"choices": ["route", "threat"]}, "Choose 1 option, not 2"),
            ({"choices": ["truth"]}, "not offered"),
            ({"choices": ["route", "route"]}, "only once"),
            ({"choices": ["route"], "values": {"amount": 1}}, "no field"),
        ],
    )
    def test_an_illegal_answer_is_refused_with_the_reason(self, ana, answer, body, reason):
        assert reason in ana.is_refused(400, answer, **body)

    def test_the_wrong_person_can_neither_see_nor_answer_it(self, ben, answer):
        assert ben.get("./prompts/") == []
        assert "another player’s" in ben.is_refused(403, answer, choices=["route"])

    def test_it_is_answered_once(self, ana, answer):
        ana.post(answer, choices=["route"])
        assert "already been answered" in ana.is_refused(409, answer, choices=["threat"])

    def test_the_mc_can_answer_for_an_absent_player(self, mc, answer):
        mc.post(answer, choices=["route"])
        assert mc.asked == ["answer-question"]

    def test_dismissing_has_no_effect(self, mc, keeler, answer):
        sheet = mc.get(keeler.path)
        assert mc.dismiss(keeler.prompt("read-a-sitch"))["state"] == "dismissed"
        assert (mc.get("./prompts/"), mc.get(keeler.path)) == ([], sheet)

    def test_it_follows_its_character_to_a_new_player(self, mc, ana, ben, keeler, answer):
        mc.post(f"{keeler.path}hand-over/", member=ben.member)
        assert (len(ana.get("./prompts/")), len(ben.get("./prompts/"))) == (0, 1)


def test_reading_changes_nothing(mc, keeler):
    keeler.roll("read-a-person", 9)
    before = everything_stored()
    for path in ("./", "./events/", "./prompts/", "./characters/", "./npcs/", keeler.path):
        mc.get(path)
    assert everything_stored() == before
