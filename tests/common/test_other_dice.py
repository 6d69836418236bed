"""A game with its own dice and tiers."""

import pytest

from games import loader
from games.builtin import all_games
from tests.support.table import Table, text_of

LIGHTHOUSE = {
    "format": 1,
    "key": "lighthouse",
    "name": "Lighthouse",
    "authors": "",
    "pitch": "Keep the lamp lit",
    "master": "Tide",
    "sheet": ["stats"],
    "cast_kinds": ["npc"],
    "stats": [{"key": "grit", "summary": "Stays up all night"}],
    "prompts": {},
    "dice": [8, 6],
    "tiers": [
        {"key": "12-13", "name": "Beacon", "tone": "good"},
        {"key": "9-", "name": "Dark", "tone": "bad", "result": "The {master} comes in."},
        {"key": "10-11", "tone": "mixed"},
    ],
    "moves": [
        {"key": "tend", "name": "Tend", "rolls": "stat", "stat": "grit", "outcomes": {"10-11": {"text": "Dim."}}}
    ],
}


@pytest.fixture
def table(db, monkeypatch):
    monkeypatch.setitem(all_games(), "lighthouse", loader.load(LIGHTHOUSE))
    return Table("lighthouse", ["Ode", "Pim", "Quill"])


def test_a_roll_falls_in_the_games_own_tiers(table):
    ode = table.characters[0]
    rolls = [ode.roll("tend", dice) for dice in ([8, 1], [8, 6], [7, 3])]
    assert [(each["tier"], each["result"]) for each in rolls] == [
        ("9-", "The Tide comes in."),
        ("12-13", ""),
        ("10-11", "Dim."),
    ]
    assert [entry["seq"] for entry in table.mc.get("./events/?tier=10-11")] == [rolls[2]["event"]]
    assert table.mc.post(f"rolls/{rolls[2]['id']}/revise/", modifier=2)["tier"] == "12-13"
    assert "It was 10–11, and is now Beacon." in table.mc.latest["text"]


def test_only_the_games_own_dice_can_be_typed(table):
    assert "1 to 8, then 1 to 6" in table.characters[0].cannot(400, "rolls", move="tend", dice=[6, 8])


def test_the_pages_show_the_games_own_dice_and_odds(table):
    ode = table.characters[0]
    ode.roll("tend", [8, 6])
    form = text_of(ode.player.browser.get(f"/characters/{ode.id}/roll/tend/"))
    assert "Roll d8+d6" in form
    assert all(f'title="{ways} in 48"' in form for ways in (33, 9, 6))
    recap = text_of(table.mc.browser.get(f"/sessions/{table.mc.get('./')['session']}/"))
    assert "Beacon&nbsp;×1" in recap
    assert "14: rolled 1" in recap


def test_a_move_can_name_only_the_games_tiers():
    moves = [{"key": "tend", "name": "Tend", "outcomes": {"10+": {"text": "Bright."}}}]
    with pytest.raises(loader.BadGame, match="unknown tier “10\\+”"):
        loader.load(LIGHTHOUSE | {"moves": moves})
