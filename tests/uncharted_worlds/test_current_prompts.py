"""Prompts and markers follow what they are about."""

import pytest

from games.builtin import all_games
from games.rules.dice import ladder_of
from moves.rules import data_points


def test_patch_up_offers_the_injuries_that_are_there_now(ysolde, tam):
    cut = tam.do("injuries", severity="minor")["id"]
    ysolde.roll("patch-up", 10, target=tam.id)
    burn = tam.do("injuries", severity="major")["id"]
    tam.player.delete(f"injuries/{cut}/")
    assert ysolde.options("patch-up") == [f"treat:{burn}", "procedure"]
    tam.player.patch(f"injuries/{burn}/", severity="critical")
    assert ysolde.options("patch-up") == ["procedure"]
    assert "needs more than Patch Up" in ysolde.prompt("patch-up")["text"]
    tam.player.undo()
    ysolde.answer("patch-up", f"treat:{burn}")
    assert tam.injuries == []


def test_patch_up_does_not_show_the_damage_of_a_machine_that_has_been_hidden(gm, ysolde):
    ship = gm.add_npc("Heron", kind="ship")
    ysolde.roll("patch-up", 10, target=ship)
    gm.patch(f"npcs/{ship}/", shown=False)
    gm.post(f"npcs/{ship}/injuries/", severity="minor", note="Sabotaged drive")
    assert ysolde.options("patch-up") == ["procedure"]


def test_an_edited_injury_takes_a_free_slot_and_holds_it_against_undo(ysolde):
    major, minor = (ysolde.do("injuries", severity=severity)["id"] for severity in ("major", "minor"))
    assert ysolde.player.patch(f"injuries/{minor}/", severity="major")["severity"] == "severe"
    ysolde.player.delete(f"injuries/{major}/")
    removal = ysolde.player.latest["seq"]
    ysolde.player.patch(f"injuries/{minor}/", severity="major")
    assert "depends on this one" in ysolde.player.is_refused(409, f"./events/{removal}/undo/")


def test_fatal_goes_with_the_injury_and_comes_back_with_it(ysolde):
    ysolde.roll("brace", 8, severity="fatal")
    ysolde.player.delete(f"injuries/{ysolde['injuries'][0]['id']}/")
    assert (ysolde.asked, ysolde.player.latest["kind"]) == ([], "edit")
    ysolde.player.undo()
    assert ysolde.asked == ["fatal"]


def test_the_second_to_get_involved_can_leave_it(ysolde, tam, oke):
    roll = ysolde.roll("open-fire", 8)
    for ally in (tam, oke):
        ally.roll("get-involved", 10, stat="mettle", target_roll=roll["id"])
    tam.answer("get-involved", "raise")
    assert oke.options("get-involved") == ["lower", "leave"]
    tam.player.undo()
    assert oke.options("get-involved") == ["raise", "lower"]
    tam.answer("get-involved", "raise")
    oke.answer("get-involved", "leave")
    assert (ysolde.reread(roll)["tier"], oke.asked) == ("10+", [])


def test_a_data_point_cannot_go_on_the_roll_that_earned_it(ysolde):
    roll = ysolde.roll("assessment", 10, stat="mettle", subject="The wreck")
    point = ysolde["data_points"][0]["id"]
    assert "earned it" in ysolde.player.is_refused(409, f"rolls/{roll['id']}/data-point/", data_point=point)


@pytest.mark.parametrize(
    ("total", "shifts", "has_beyond", "caveat"),
    [
        (5, [], False, "still a miss"),
        (6, [], False, ""),
        (8, [], False, "still 7–9"),
        (9, [1], False, "still 10+"),
        (12, [], False, "still 10+"),
        (12, [], True, ""),
    ],
)
def test_it_is_known_when_a_data_point_cannot_change_the_tier(total, shifts, has_beyond, caveat):
    game = all_games()["uncharted-worlds"]
    move = next(move for move in game.moves if ("13+" in move.outcomes) == has_beyond)
    assert data_points.why_no_help(total, shifts, ladder_of(game, move)) == caveat


class TestConsequences:
    @pytest.fixture(autouse=True)
    def _fight(self, ysolde):
        ysolde.roll("open-fire", 8, target_name="the pirates")

    def test_they_name_the_move_and_the_enemy(self, gm):
        assert "against the pirates with Open Fire" in gm.prompt("consequences")["text"]

    @pytest.mark.parametrize(
        ("also", "values", "note"),
        [("shift", {"injury": "Grazed"}, "Grazed"), ("shift", {}, ""), ("collateral", {"injury": ""}, "")],
    )
    def test_the_injury_has_its_own_name(self, gm, ysolde, also, values, note):
        gm.answer("consequences", "harm", also, text="A second ship arrives", values=values)
        ysolde.answer("brace", "roll", dice=[4, 4])
        assert ysolde["injuries"][0]["note"] == note

    @pytest.mark.parametrize("injury", [["a list"], "x" * 501, "a\x00b"])
    def test_that_name_is_a_line_of_text(self, gm, injury):
        assert gm.cannot_answer("consequences", "harm", values={"injury": injury})


class TestMarkers:
    def test_a_system_stays_open_while_either_access_stands(self, gm, ysolde, tam):
        first, second = (each.roll("access", 10, target_name="The vault") for each in (ysolde, tam))
        assert len(gm.get("./markers/")) == 1
        gm.post(f"rolls/{first['id']}/revise/", modifier=-5)
        assert len(gm.get("./markers/")) == 1
        gm.post(f"rolls/{second['id']}/revise/", modifier=-5)
        assert gm.get("./markers/") == []

    def test_it_is_cleared_once_however_many_opened_it(self, gm, ysolde, tam):
        ysolde.roll("access", 10, target_name="Émile’s vault")
        tam.roll("access", 10, target_name="emile's vault")
        gm.delete(f"markers/{gm.get('./markers/')[0]['id']}/")
        assert gm.get("./markers/") == []

    def test_a_lock_goes_with_its_npc_and_comes_back_with_them(self, gm, ysolde):
        guards = gm.add_npc("The guards")
        ysolde.roll("command", 8, target=guards)
        gm.delete(f"npcs/{guards}/")
        assert gm.get("./markers/") == []
        gm.undo()
        assert [marker["kind"] for marker in gm.get("./markers/")] == ["command-lock"]
