"""The Hx round, and the highlights that follow it."""

import pytest

from tests.support.building import build
from tests.support.feed import OpenPages
from tests.support.table import text_of


def play(character, *answers, **body):
    return character.do("hx-round", answers=[[each.id for each in answer] for answer in answers], **body)


def refusal(character, *answers, status=400, **body):
    return character.cannot(status, "hx-round", answers=[[each.id for each in answer] for answer in answers], **body)


@pytest.fixture
def dez(table):
    """A built Driver, whose round is still to play."""
    return table.players[2].create("Dez", playbook="driver", moves=["weather-eye", "reputation"])


@pytest.mark.parametrize(
    ("playbook", "first", "last", "rest"),
    [
        ("angel", -2, 3, 1),
        ("brainer", 2, 3, 1),
        ("chopper", 1, 3, -1),
        ("driver", 1, 3, -1),
        ("gunlugger", -2, 3, -1),
        ("hardholder", 2, 3, 1),
        ("hocus", 2, 3, 1),
        ("maestro-d", 2, 3, 1),
        ("savvyhead", 1, 2, -1),
        ("skinner", 2, -1, 1),
    ],
)
def test_the_asker_writes_each_answers_value_and_the_rest(ana, keeler, bish, marie, playbook, first, last, rest):
    asker = ana.create("Asker", playbook=playbook)
    between = [] if playbook in ("hardholder", "hocus", "maestro-d", "savvyhead") else [[]]
    play(asker, [keeler], *between, [bish])
    assert [asker.hx_with(other) for other in (keeler, bish, marie)] == [first, last, rest]
    assert keeler.hx_with(asker) == 0


def test_the_battlebabe_needs_an_answer_from_everyone(ana, keeler, bish, marie):
    snow = ana.create("Snow", playbook="battlebabe")
    assert "none from Marie" in refusal(snow, [keeler], [bish])
    play(snow, [keeler, marie], [bish])
    assert [snow.hx_with(other) for other in (keeler, bish, marie)] == [-1, 3, -1]


def test_the_rest_can_have_values_of_their_own(ana, keeler, bish, marie):
    frost = ana.create("Frost", playbook="skinner")
    play(frost, [keeler], [], [], rest={keeler.id: -1, bish.id: "−1"})
    assert [frost.hx_with(other) for other in (keeler, bish, marie)] == [2, -1, 1]


def test_an_illegal_round_is_told_the_rule(dez, keeler, bish, marie):
    assert "has 3 Hx questions" in refusal(dez, [keeler])
    assert "at least one" in refusal(dez, [], [], [])
    assert "Only one character" in refusal(dez, [keeler, bish], [], [])
    assert "Keeler is named twice" in refusal(dez, [keeler], [keeler], [])
    assert "other characters" in refusal(dez, [dez], [], [])
    assert "other characters" in refusal(dez, [keeler], [], [], rest={"nobody": 1})
    assert "-2 to 3" in refusal(dez, [keeler], [], [], rest={bish.id: 4})
    assert "no playbook with Hx questions" in refusal(keeler, [bish], status=409)
    marie.do("retire")
    assert "in play" in refusal(dez, [marie], [], [])


def test_only_the_mc_can_waive_the_rules(mc, dez, keeler, bish):
    refusal(dez, [keeler, bish], [], [], override=True, status=403)
    mc.post(f"{dez.path}hx-round/", answers=[[keeler.id, bish.id], [], []], override=True)
    assert (dez.hx_with(keeler), dez.hx_with(bish)) == (1, 1)


def test_it_is_one_entry_which_undoes_all_of_it(mc, dez, keeler, bish):
    before = mc.latest["seq"]
    play(dez, [keeler], [], [bish])
    assert mc.latest["seq"] == before + 1
    dez.player.undo()
    assert {row["value"] for row in dez["hx"]} == {0}
    assert mc.get("./prompts/") == []


def test_highlights_wait_for_the_round_whose_best_known_picks(mc, dez, bish):
    assert mc.get("./prompts/") == []
    play(dez, [], [], [bish])
    assert "Dez" in bish.prompt("highlight")["text"]
    assert mc.asked == ["highlight"]


def highlighting(mc, character):
    about = [each for each in mc.get("./prompts/") if each["kind"].startswith("highlight")]
    return [each["character"] for each in about if f"{character.name}’s" in each["text"]]


def test_they_wait_for_it_even_once_a_session_has_started(mc, dez, keeler, bish):
    mc.end_session()
    mc.start_session()
    assert highlighting(mc, dez) == []
    assert highlighting(mc, keeler)
    play(dez, [], [], [bish])
    assert set(highlighting(mc, dez)) == {bish.id, None}


def test_a_lone_character_has_no_round_to_wait_for(mc, dez, keeler, bish, marie):
    for other in (keeler, bish, marie):
        other.do("retire")
    mc.end_session()
    mc.start_session()
    assert mc.prompt("highlight", "Dez")["max"] == 2


def test_hx_set_by_hand_ends_the_wait_once(mc, dez, keeler, bish):
    dez.set(hx=[{"character": keeler.id, "value": 1}, {"character": bish.id, "value": 3}])
    assert set(highlighting(mc, dez)) == {bish.id, None}
    mc.undo()
    assert highlighting(mc, dez) == []
    dez.knows(keeler, 1)
    for prompt in mc.get("./prompts/"):
        mc.dismiss(prompt)
    dez.knows(bish, 2)
    assert highlighting(mc, dez) == []


def test_so_does_hx_that_comes_of_being_hurt(mc, dez, bish):
    dez.do("harm", amount=1, by=bish.id)
    assert set(highlighting(mc, dez)) == {bish.id, None}


def test_others_volunteer_and_the_asker_sees_them(mc, dez, keeler, bish, marie):
    dez.do("hx-round/questions", question=1)
    assert "already asked" in dez.cannot(409, "hx-round/questions", question=1)
    assert "0 to 2" in dez.cannot(400, "hx-round/questions", question=3)
    keeler.answer("hx-question", "volunteer")
    bish.answer("hx-question", "pass")
    drawer = text_of(dez.player.browser.get(f"/{dez.path}hx-round/"))
    assert "Keeler <small>volunteers" in drawer
    assert "Bish <small>volunteers" not in drawer
    assert dez.hx_with(keeler) == 0

    play(dez, [], [keeler], [])
    assert "hx-question" not in marie.asked
    dez.player.undo()
    assert marie.asked == ["hx-question"]


def test_one_answer_to_the_battlebabe_settles_both_questions(ana, bish):
    snow = ana.create("Snow", playbook="battlebabe")
    for question in (0, 1):
        snow.do("hx-round/questions", question=question)
    bish.answer("hx-question", "volunteer")
    assert bish.asked == []


def test_a_newcomer_is_given_one_value_by_each_whose_round_is_behind_them(ana, ben, keeler, bish, marie):
    first, second = build(ana, "angel"), build(ben, "brainer")
    play(first, [keeler], [], [])
    assert "hx-newcomer" not in second.asked
    play(second, [keeler], [], [])
    assert "hx-newcomer" not in first.asked

    late = build(ana, "driver")
    play(late, [keeler], [], [])
    assert second.options("hx-newcomer") == ["-2", "-1", "0", "1", "2", "3"]
    second.answer("hx-newcomer", "-2")
    bish.answer("hx-newcomer", "2", about="Driver")
    assert (second.hx_with(late), bish.hx_with(late)) == (-2, 2)


def test_the_desk_follows_each_step_until_all_are_ready(table, mc, ana, dez, bish):
    room = OpenPages(table.id)
    desk, phone = room.open(mc), room.open(dez.player)

    def steps():
        room.update()
        assert desk.same_as_fresh()
        assert phone.same_as_fresh()
        return [tag.text() for tag in desk.dom.css("#readiness .tag")]

    assert steps() == ["Ready", "Ready", "Ready", "Hx round"]
    assert phone.dom.css("#hx-rounds button")
    ana.succeed("PUT", "./making/", {"step": "Moves", "playbook": "angel"})
    assert steps()[0] == "Making a character: Moves"
    ana.succeed("PUT", "./making/", {"step": ""})
    play(dez, [], [], [bish])
    assert steps()[-1] == "Highlights"
    assert not phone.dom.css("#hx-rounds button")
    bish.answer("highlight", "cool")
    mc.answer("highlight", "hot")
    assert steps() == []


def test_setting_hx_by_hand_takes_the_rounds_place(dez, bish):
    dez.knows(bish, 2)
    assert "Ask your questions" not in text_of(dez.player.browser.get(f"/campaigns/{dez.player.campaign}/"))
