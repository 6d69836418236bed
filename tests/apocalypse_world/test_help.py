import pytest


@pytest.mark.parametrize(("move", "sign"), [("help", 1), ("interfere", -1)])
@pytest.mark.parametrize(("total", "sway"), [(6, 0), (7, 1), (9, 1), (10, 2)])
def test_help_and_interference_sway_an_open_roll(keeler, bish, move, sign, total, sway):
    roll = keeler.roll("under-fire", 8)
    bish.roll(move, total, target_roll=roll["id"])
    assert keeler.reread(roll)["total"] == 8 + sign * sway


def test_it_rolls_the_helpers_hx_and_marks_no_experience(keeler, bish):
    bish.knows(keeler, 2)
    keeler.knows(bish, -1)
    bish.set(highlights=["cool", "hard"])
    assert bish.roll("help", 5, target=keeler.id)["modifiers"] == [{"label": "Hx", "value": 2}]
    assert bish["experience"] == 0


def test_a_late_plus_one_turns_hold_1_into_hold_3_and_the_log_shows_both(mc, keeler, bish):
    keeler.set(highlights=["sharp"], forward=1)
    roll = keeler.roll("read-a-person", 8, target_name="Rolfball")
    bish.roll("help", 7, target_roll=roll["id"])
    assert [hold["amount"] for hold in keeler["holds"]] == [3]
    assert (keeler["experience"], keeler["forward"]) == (1, 0)
    first, _, revision = mc.log[-3:]
    assert (first["data"]["tier"], revision["data"]["tier"], revision["data"]["event"]) == ("7-9", "10+", first["seq"])
    assert [(each["old_total"], each["total"]) for each in keeler.reread(roll)["revisions"]] == [(9, 10)]


def test_a_new_tier_withdraws_the_old_prompt_and_asks_its_own(ana, keeler, bish, marie):
    roll = marie.roll("go-aggro", 10, target=keeler.id)
    old = keeler.prompt("go-aggro")
    bish.roll("interfere", 7, target_roll=roll["id"])
    assert (keeler.asked, len(keeler.options("go-aggro"))) == (["go-aggro"], 4)
    assert "withdrawn" in ana.is_refused(409, f"prompts/{old['id']}/answer/", choices=["cave"])


def test_only_the_best_help_counts(keeler, bish, marie):
    roll = keeler.roll("under-fire", 5)
    bish.roll("help", 7, target_roll=roll["id"])
    marie.roll("help", 10, target_roll=roll["id"])
    assert keeler.reread(roll)["total"] == 7


def test_help_aimed_at_a_character_waits_for_their_next_roll_and_is_used_once(keeler, bish):
    earlier = keeler.roll("under-fire", 6)
    bish.roll("help", 10, target=keeler.id)
    assert keeler.reread(earlier)["total"] == 6
    assert [keeler.roll("under-fire", 6)["total"] for _ in range(2)] == [8, 6]


def test_waiting_help_passes_over_a_harm_roll(mc, keeler, bish):
    bish.roll("help", 10, target=keeler.id)
    keeler.do("harm", amount=1)
    keeler.answer("harm-roll", "roll", dice=[3, 3])
    assert mc.latest["data"]["total"] == 7
    assert keeler.roll("under-fire", 6)["total"] == 8


def test_helping_a_helper_carries_through(keeler, bish, marie):
    roll = keeler.roll("under-fire", 8)
    helping = bish.roll("help", 9, target_roll=roll["id"])
    marie.roll("help", 7, target_roll=helping["id"])
    assert (bish.reread(helping)["tier"], keeler.reread(roll)["total"]) == ("10+", 10)


def test_each_character_gets_one_try_even_if_it_missed_or_came_ahead(keeler, bish, marie):
    marie.roll("help", 2, target=keeler.id)
    assert "one try" in marie.cannot(409, "rolls", move="help", target=keeler.id)
    roll = keeler.roll("under-fire", 8)
    bish.roll("help", 2, target_roll=roll["id"])
    for character in (bish, marie):
        assert "one try" in character.cannot(409, "rolls", move="interfere", target_roll=roll["id"])


def test_nobody_helps_themselves_an_npc_or_a_harm_roll(mc, keeler, bish):
    roll = keeler.roll("under-fire", 8)
    assert "themselves" in keeler.cannot(400, "rolls", move="help", target_roll=roll["id"])
    assert "another player’s character" in keeler.cannot(400, "rolls", move="help", target=mc.add_npc("Rolfball"))
    keeler.do("harm", amount=1)
    keeler.answer("harm-roll", "roll")
    assert "harm roll" in bish.cannot(409, "rolls", move="help", target_roll=mc.latest["data"]["roll"])


@pytest.mark.parametrize(
    ("move", "close", "reason"),
    [
        ("under-fire", lambda mc, pc: mc.answer("under-fire-cost", "ugly-choice"), "prompts has been settled"),
        ("under-fire", lambda mc, pc: pc.roll("open-brain", 2), "Keeler has rolled again"),
        ("under-fire", lambda mc, pc: mc.end_session(), "session has ended"),
        ("under-fire", lambda mc, pc: mc.undo(), "undone"),
        ("read-a-person", lambda mc, pc: mc.post(f"holds/{pc['holds'][0]['id']}/spend/", choice="truth"), "spent"),
    ],
)
def test_a_closed_roll_refuses_revision_and_says_why(mc, keeler, bish, move, close, reason):
    roll = keeler.roll(move, 9)
    assert roll["open"]
    close(mc, keeler)
    assert not keeler.reread(roll)["open"]
    assert reason in bish.cannot(409, "rolls", move="help", target_roll=roll["id"])
    assert reason in mc.is_refused(409, f"rolls/{roll['id']}/revise/", modifier=1)


def test_help_closes_with_the_roll_that_it_helped(keeler, bish):
    helping = bish.roll("help", 9, target_roll=keeler.roll("open-brain", 2)["id"])
    keeler.roll("open-brain", 2)
    assert not bish.reread(helping)["open"]


def test_helping_your_helper_does_nothing_for_your_own_roll(keeler, bish):
    roll = keeler.roll("under-fire", 8)
    keeler.roll("help", 8, target_roll=bish.roll("help", 9, target_roll=roll["id"])["id"])
    assert keeler.reread(roll)["total"] == 9
