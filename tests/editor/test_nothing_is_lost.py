"""A game that came from elsewhere has more to it than the forms show."""

import pytest

from editor.rules import fields
from games.builtin import all_games
from tests.editor.support import Draft
from tests.foundry.lanterns import module

SECTIONS = ("game", "stats", "tiers", "experience")


@pytest.fixture
def imported(outsider):
    return Draft(outsider, game=outsider.upload(module())["key"])


def assert_unchanged_by(draft, parts):
    before = draft.game.model_dump()
    for part in parts:
        draft.send_back(part)
        assert draft.game.model_dump() == before, part


@pytest.mark.slow
@pytest.mark.once
def test_every_form_of_an_imported_game_gives_back_what_it_was_given(imported, no_rate_limits):
    game = imported.game
    addresses = (fields.address(of, each.key) for of, listed in fields.holders(game).items() for each in listed)
    parts = [f"{name}/{each.key}" for name in ("moves", "playbooks") for each in getattr(game, name)]
    assert_unchanged_by(imported, [*SECTIONS, *parts, *(f"fields/{each}" for each in addresses)])


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("key", all_games())
def test_so_do_the_forms_of_a_built_in_game(outsider, key, no_rate_limits):
    game = all_games()[key]
    # One move of each shape.
    moves = {(each.rolls, each.listed, each.target and each.target.kinds): each.key for each in game.moves}
    parts = [*(f"moves/{each}" for each in moves.values()), *(f"playbooks/{each.key}" for each in game.playbooks[:2])]
    assert_unchanged_by(Draft(outsider, copy=key), [*SECTIONS, *parts])


def test_an_imported_moves_prose_is_given_effects(imported):
    move = imported.game.move("climb-a-post")
    results = {tier: {"text": each.text} for tier, each in move.outcomes.items()}
    results["10-11"] |= {"hold": 2, "forward": 1, "choose": 1, "options": ["Drop the pole", "Wake the street"]}
    imported.change(f"moves/{move.key}", results=results)
    assert imported.game.move(move.key).text == move.text
    wren = imported.play()
    wren.roll(move.key, 10)
    assert (wren["holds"][0]["amount"], wren["forward"]) == (2, 1)
    assert [each["label"] for each in wren.prompt("choose")["options"]] == ["Drop the pole", "Wake the street"]
