"""The 12+ of the six basic moves."""

import pytest

from tests.playbooks.support import hold_options, revise, spend
from tests.support.table import text_of

SIX = ["under-fire", "go-aggro", "manipulate", "read-a-sitch", "read-a-person", "open-brain"]


@pytest.fixture
def keeler(table):
    table.characters[0].set(advanced=SIX)
    return table.characters[0]


def test_only_an_advanced_move_reaches_12_plus(keeler, bish):
    keeler.set(advanced=["under-fire", "help"])
    assert keeler["advanced"] == ["under-fire", "help"]
    assert [keeler.roll("under-fire", total)["tier"] for total in (11, 12)] == ["10+", "12+"]
    assert keeler.roll("open-brain", 12)["tier"] == "10+"
    assert keeler.roll("help", 12, target=bish.id)["tier"] == "10+"
    assert bish.roll("under-fire", 12)["tier"] == "10+"


@pytest.mark.parametrize("keys", [["merciless"], ["nothing"], ["go-aggro", "go-aggro"]])
def test_only_basic_moves_can_be_advanced(keeler, keys):
    assert keeler.player.is_refused(400, keeler.path, method="PATCH", advanced=keys).startswith("advanced")


def test_the_filter_for_10_plus_includes_12_plus(mc, keeler):
    ten, twelve = (keeler.roll("under-fire", total)["event"] for total in (10, 12))
    assert [entry["seq"] for entry in mc.get("./events/?tier=10%2B")] == [ten, twelve]
    assert [entry["seq"] for entry in mc.get("./events/?tier=12%2B")] == [twelve]


def test_help_lifts_11_to_12_and_undo_drops_it_again(mc, keeler, bish):
    roll = keeler.roll("under-fire", 11)
    bish.roll("help", 7, target_roll=roll["id"])
    assert (keeler.reread(roll)["tier"], mc.asked) == ("12+", ["under-fire-triumph"])
    bish.player.undo()
    assert (keeler.reread(roll)["tier"], mc.asked) == ("10+", [])


def test_a_roll_keeps_the_tiers_that_it_was_made_with(mc, keeler, bish):
    advanced, plain = keeler.roll("under-fire", 11), bish.roll("under-fire", 11)
    keeler.set(advanced=[])
    bish.set(advanced=SIX)
    assert [revise(mc, roll, 1)["tier"] for roll in (advanced, plain)] == ["12+", "10+"]


def test_the_target_of_go_aggro_must_cave(keeler, bish):
    keeler.roll("go-aggro", 12, target=bish.id)
    assert bish.options("go-aggro") == ["cave"]


def test_a_manipulated_npc_becomes_a_lasting_ally(mc, keeler):
    rolfball = mc.add_npc("Rolfball", description="Runs the pumps.")
    keeler.roll("manipulate", 12, target=rolfball)
    assert mc.options("ally") == ["friend", "lover", "right-hand", "representative", "guardian", "confidant"]
    mc.answer("ally", "guardian")
    assert mc.get(f"npcs/{rolfball}/")["description"] == "Runs the pumps. Rolfball watches over Keeler from now on."
    assert mc.asked == ["promise"]


def test_an_ally_who_was_only_a_name_joins_the_cast(mc, keeler):
    keeler.roll("manipulate", 12, target_name="Mice")
    mc.answer("ally", "friend")
    assert [(each["name"], each["description"]) for each in keeler.player.get("./npcs/")] == [
        ("Mice", "Mice is Keeler’s friend from now on.")
    ]


def test_a_players_character_never_becomes_one(mc, keeler, bish):
    keeler.roll("manipulate", 12, target=bish.id)
    assert (mc.asked, bish.asked) == ([], ["manipulated"])


def test_read_a_sitch_takes_any_three_questions(mc, keeler):
    keeler.roll("read-a-sitch", 12)
    own = {"any-1": "Who paid them?", "any-2": "Is the bridge mined?"}
    assert "Type the question" in keeler.cannot_answer("read-a-sitch", "route", "any-1", "any-3", values=own)
    keeler.answer("read-a-sitch", "route", "any-1", "any-2", values=own)
    assert mc.latest["text"] == (
        "Keeler asks: How do I get out, in or past most easily? Who paid them? Is the bridge mined?"
    )
    mc.answer("answer-question", about="Who paid them?", text="Dremmer")
    assert keeler["answers"] == [{"question": "Who paid them?", "answer": "Dremmer"}]


def test_read_a_person_gives_three_hold_for_any_questions(keeler, bish):
    keeler.roll("read-a-person", 12, target=bish.id)
    assert hold_options(keeler) == ["truth", "feeling", "intent", "wish", "get-to", "any"]
    assert spend(keeler, "any", text="Where is the filter?")["amount"] == 2
    assert bish.prompt("answer-question")["text"] == "Keeler asks about Bish: “Where is the filter?”"


def test_below_12_the_questions_are_only_the_listed_ones(keeler, bish):
    keeler.roll("read-a-person", 11, target=bish.id)
    keeler.roll("read-a-sitch", 11)
    assert "any" not in hold_options(keeler)
    assert (len(keeler.options("read-a-sitch")), keeler.prompt("read-a-sitch")["fields"]) == (6, [])


def test_open_your_brain_reaches_past_the_maelstrom(mc, keeler):
    keeler.roll("open-brain", 12)
    assert "beyond the maelstrom" in mc.prompt("maelstrom")["text"]


def test_the_mc_can_reword_a_12_plus_and_only_those_who_have_it_see_it(mc, keeler, bish):
    mc.succeed("PUT", "./wordings/under-fire/", {"results": {"12+": "Not a scratch."}})
    forms = [text_of(mc.browser.get(f"/characters/{each.id}/roll/under-fire/")) for each in (keeler, bish)]
    assert ["Not a scratch." in form for form in forms] == [True, False]
    assert ["12+ 3%" in form for form in forms] == [True, False]
    assert [each.roll("under-fire", 12)["result"] for each in (keeler, bish)] == [
        "Not a scratch.",
        "Done, in spite of the danger.",
    ]
    assert (
        "12+"
        not in next(move for move in mc.get("games/apocalypse-world/")["moves"] if move["key"] == "under-fire")[
            "results"
        ]
    )
