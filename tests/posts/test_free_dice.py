from contextlib import suppress
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.rules import free_dice
from common.errors import Invalid
from tests.support.table import text_of


def roll(formula):
    """The dice come up 1, 2, 3 and so on."""
    faces = count()
    return free_dice.roll(formula, lambda sides: next(faces) % sides + 1)


@pytest.mark.parametrize(
    ("typed", "thrown"),
    [
        ("2D6 + 1", ("2d6+1", [1, 2], [6, 6], [], 4)),
        ("２d６ − 5", ("2d6-5", [1, 2], [6, 6], [], -2)),
        ("d%", ("d100", [1], [100], [], 1)),
        ("d4 + 3d6kh2", ("d4+3d6kh2", [1, 2, 3, 4], [4, 6, 6, 6], [1], 8)),
        ("2d20kl", ("2d20kl1", [1, 2], [20, 20], [1], 1)),
        ("(2d6 + 2) × 3 / 2", ("(2d6+2)*3/2", [1, 2], [6, 6], [], 7)),
    ],
)
def test_formulas(typed, thrown):
    assert roll(typed) == thrown


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((each, "can’t be read") for each in ("2d", "7", "2d6+", "2d6 1", "1d1e1", "d6rr<7", "d6+()", "2d6d6", "٢d6")),
        ("", "Say which"),
        ("99999999999d6", "1 to 100 dice"),
        ("60d6+60d6", "1 to 100 dice"),
        ("0d6", "1 to 100 dice"),
        ("d0", "sides"),
        ("d1001", "sides"),
        ("d6/0", "zero"),
        ("d6*" + "9" * 90, "total"),
        ("d6" + "+1" * 50, "100 characters"),
    ],
)
def test_refusals(typed, reason):
    with pytest.raises(Invalid, match=reason):
        roll(typed)


@given(st.lists(st.sampled_from(["2d6", "d4", "kh1", "pl9", "0", "3", *"+-*/() "]), max_size=8).map("".join))
def test_any_formula_is_refused_or_gives_real_dice(typed):
    with suppress(Invalid):
        thrown = roll(typed)
        assert all(1 <= face <= sides for face, sides in zip(thrown.dice, thrown.sides, strict=True))
        assert set(thrown.discarded) <= set(range(len(thrown.dice)))


def test_free_dice_are_drawn_and_are_no_moves_roll(ana, ben, keeler, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("secrets.randbelow", lambda below: 3)
        entry = ana.post("./dice/", formula="2D6 + 1", speaker=keeler.id)
    assert (entry["kind"], entry["data"]["dice"], entry["data"]["total"]) == ("dice", [4, 4], 9)
    assert ben.latest["text"] == "Keeler rolls 2d6+1 and gets 9."
    assert text_of(ben.browser.get(f"/campaigns/{ben.campaign}/")).count('role="img" aria-label="4"') == 2
    assert ben.get("./events/?kind=roll") == []
    assert "Who rolled what" not in text_of(ben.request("GET", f"sessions/{ben.get('./')['session']}/recap.md"))


def test_free_dice_can_be_whispered(ana, ben, cy):
    entry = ana.post("./dice/", formula="d20", to=[ben.member])
    assert (ben.latest, entry["data"]["mentions"]) == (entry, [ben.member])
    assert cy.get("./events/?kind=dice") == []
