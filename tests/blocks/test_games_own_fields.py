"""The fields that a game gives every sheet, and the checks on a game's fields and blocks."""

import pytest

from games import loader
from games.builtin import all_games
from tests.support.table import UW, text_of

GUILTY = {
    "key": "guilty",
    "label": "Guilty",
    "rules": [{"rule": "bonus", "to": "roll", "amount": -2, "when": "it weighs"}],
}
FIELDS = [
    {"key": "Luck", "label": "Luck", "type": "number", "min": -3, "max": 3},
    {"key": "doom", "label": "Doom", "type": "track", "max": 5},
    {"key": "marked", "label": "Marked", "type": "tick"},
    {"key": "moods", "label": "Moods", "type": "ticks", "options": ["tired", GUILTY]},
    {"key": "rank", "label": "Rank", "type": "choice", "options": ["ensign", "captain"]},
    {"key": "creed", "label": "Creed", "type": "text", "long": True},
]


def game_with(**parts):
    return loader.load(all_games()[UW].model_dump(exclude_defaults=False) | parts)


@pytest.fixture
def with_fields(monkeypatch):
    monkeypatch.setitem(all_games(), UW, game_with(fields=FIELDS))


def test_every_type_is_kept_drawn_and_undone(crew, with_fields, ysolde):
    untouched = {"Luck": 0, "doom": 0, "marked": False, "moods": [], "rank": "", "creed": ""}
    assert ysolde["values"] == untouched
    given = {"Luck": -1, "doom": 3, "marked": True, "moods": ["guilty"], "rank": "captain", "creed": "Pay <late>"}
    assert ysolde.set(values=given)["values"] == given
    for page in (f"/campaigns/{crew.id}/?sheet={ysolde.id}", f"/{ysolde.path}print/"):
        html = text_of(ysolde.player.browser.get(page))
        assert all(words in html for words in ("Luck", "3 of 5", "Marked", "Guilty", "captain", "Pay &lt;late&gt;"))
    ysolde.player.undo()
    assert ysolde["values"] == untouched


def test_a_player_cannot_change_the_mcs_field_by_way_of_a_card_or_by_having_it_worked_out(crew, monkeypatch, ysolde):
    plating = {"key": "plating", "label": "Plating", "type": "number", "max": 3, "derived": True, "mc_only": True}
    card = {"kind": "machine", "name": "Drone", "follows": {"armor": "plating"}}
    drone = {"key": "drone", "name": "Drone", "fields": [plating], "cast": [card]}
    monkeypatch.setitem(all_games(), UW, game_with(blocks=[*all_games()[UW].model_dump()["blocks"], drone]))
    path = f"npcs/{ysolde.do('blocks', block='drone')['owns'][0]['id']}/"
    assert crew.mc.patch(path, armor=1)["armor"] == 1
    assert "Only the GM" in ysolde.player.is_refused(403, path, method="PATCH", armor=3)
    assert "Only the GM" in ysolde.player.is_refused(403, ysolde.path, method="PATCH", recalculate=["drone-plating"])
    assert ysolde.player.patch(path, name="Bee", armor=1)["name"] == "Bee"


def test_a_ticked_option_brings_its_rule(crew, with_fields, ysolde):
    ysolde.set(values={"moods": ["guilty"]})
    assert ysolde.roll("stat-roll", 8, stat="mettle", conditions=["guilty"])["total"] == 6


@pytest.mark.parametrize(
    ("field", "fault"),
    [
        ({"type": "number", "default": "many"}, "can’t hold its default"),
        ({"type": "track", "up_to": "size"}, "is limited by “size”, which is not a number"),
        ({"type": "ticks", "among": "nothing"}, "can’t take its options from “nothing”"),
        ({"type": "choice", "options": [{"key": "a", "label": "A", "add": {"x": 1}}]}, "not a derived field"),
        ({"type": "ticks", "options": [{"key": "a", "label": "A", "needs": {"y": "b"}}]}, "needs “y”"),
    ],
)
def test_a_field_that_makes_no_sense_is_named(field, fault):
    with pytest.raises(loader.BadGame, match=f"The block den has a field, x, that .*{fault}"):
        game_with(
            blocks=[
                *all_games()[UW].blocks,
                {"key": "den", "name": "Den", "fields": [{"key": "x", "label": "X", **field}]},
            ]
        )


def test_armor_follows_an_option_that_gives_it(crew, monkeypatch, ysolde):
    scales = {"key": "scales", "label": "Scales", "rules": [{"rule": "bonus", "to": "armor", "amount": 1}]}
    gifts = {"key": "gifts", "label": "Gifts", "type": "ticks", "options": [scales]}
    monkeypatch.setitem(all_games(), UW, game_with(fields=[gifts]))
    assert ysolde.set(values={"gifts": ["scales"]})["armor"] == 1
    ysolde.player.undo()
    assert ysolde["armor"] == 0
