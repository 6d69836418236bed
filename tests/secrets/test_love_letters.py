"""Moves that only their character's player and the MCs know of."""

import re

import pytest

LETTER = {"name": "Dear Keeler", "stat": "hard", "secret": True, "results": {"10+": {"hold": 1}}}


@pytest.fixture
def letter(mc, keeler):
    return mc.post("./custom-moves/", character=keeler.id, hold_options=["Burn it down"], **LETTER)["key"]


def test_others_cannot_find_it(ana, ben, keeler, letter):
    for route in (keeler.path, f"{keeler.path}moves/", f"{keeler.path}export/", "./custom-moves/", "./events/"):
        assert ["Dear Keeler" in str(each.get(route)) for each in (ana, ben)] == [True, False], route
    ben.is_refused(404, f"custom-moves/{letter}/", method="PATCH", name="Mine")


def test_it_is_always_rolled_in_secret_and_its_hold_has_no_name(ana, ben, keeler, letter):
    assert keeler.roll(letter, 10, visibility="table")["visibility"] == "mc"
    [mine], [theirs] = (each.get(keeler.path)["holds"] for each in (ana, ben))
    assert (mine["amount"], [each["label"] for each in mine["options"]]) == (1, ["Burn it down"])
    assert (theirs["amount"], theirs["options"]) == (1, [])


@pytest.mark.parametrize("is_added_later", [False, True])
def test_what_gaining_it_gives_and_asks_is_as_secret(mc, ana, ben, keeler, is_added_later):
    choice = {"do": "choose", "count": 1, "options": [{"key": "burn", "label": "Burn the well"}]}
    gains = [{"do": "hold"}, choice]
    written = {**LETTER, "hold_options": ["Burn it down"], "gains": [] if is_added_later else gains}
    letter = mc.post("./custom-moves/", character=keeler.id, **written)["key"]
    mc.patch(f"custom-moves/{letter}/", gains=gains)
    keeler.answer("choose", "burn")
    mc.succeed("DELETE", f"{keeler.path}known-moves/{letter}/")
    for route in (keeler.path, "./events/"):
        assert "Burn" in str(ana.get(route))
        assert not re.search("Burn|Dear Keeler", str(ben.get(route))), route


def test_rewriting_it_does_not_show_in_hold_that_was_revealed(mc, ben, keeler, letter):
    mc.post(f"rolls/{keeler.roll(letter, 10)['id']}/reveal/")
    mc.patch(f"custom-moves/{letter}/", hold_options=["Poison the well"])
    [hold] = ben.get(keeler.path)["holds"]
    assert [each["label"] for each in hold["options"]] == ["Burn it down"]


def test_it_can_be_shown_to_the_table(mc, ben, keeler, letter):
    mc.patch(f"custom-moves/{letter}/", secret=False)
    assert ben.latest["text"] == "Mara shows the table Keeler’s move Dear Keeler."
    assert keeler.roll(letter, 10)["visibility"] == "table"


def test_it_stays_secret_in_its_characters_file(ana, ben, keeler, letter):
    keeler.roll(letter, 10)
    copy = ana.send_file("./characters/import/", ana.get(f"{keeler.path}export/"), "keeler.json").json()
    seen = str(ben.get(f"characters/{copy['character']}/export/"))
    assert "Dear Keeler" not in seen
    assert "Burn it down" not in seen


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"character": ""}, "written for one character"),
        ({"rules": [{"rule": "bonus", "to": "roll", "amount": 1}]}, "other rolls would show it"),
        ({"copy": "under-fire", "replace": True}, "takes another’s place"),
    ],
)
def test_what_could_not_be_kept_secret_is_refused(mc, keeler, change, reason):
    assert reason in mc.is_refused(400, "./custom-moves/", **{"character": keeler.id, **LETTER, **change})


def test_it_is_not_called_a_skill(gm, ysolde):
    gm.post("./custom-moves/", character=ysolde.id, name="Dear Ysolde", secret=True)
    assert gm.latest["text"] == "Ysolde gets the love letter Dear Ysolde."
