"""What a player may write. A move of theirs may do nothing that they couldn't do by hand."""

from typing import Any

from characters.rules.house.places import placed_effects
from common.errors import Forbidden
from games.format import effects as fx
from games.format.game import Game
from games.format.move import Move
from games.rules.naming import sheet_fields

# These make no difference to what a move does.
_WORDS = frozenset({"name", "short_name", "summary", "text", "label", "labels", "says", "otherwise", "note", "joint"})


def needs_mc(game: Game, effect: fx.Effect) -> str:
    """What it does that only the MC can, or nothing."""
    match effect:
        case fx.Ask() | fx.Choose():
            return ""
        case fx.Harm() if effect.who == "target":
            return "" if effect.confirm else f"harms someone without the {game.master} confirming it"
        case fx.GainCast():
            return "adds to the cast"
        case fx.Play() if effect.tier:
            return "plays another move’s result"
        case fx.Add() | fx.Set() if (field := sheet_fields(game).get(effect.field)) and field.needs_mc:
            return f"changes {field.label}"
    return "changes someone else’s sheet" if getattr(effect, "who", "") == "target" else ""


def check_for_player(game: Game, move: Move, *approved: Move | None) -> None:
    """They may put any of the `approved` moves in their own words: the game's own, or one that the MC has written."""
    beyond = next(filter(None, (needs_mc(game, each.effect) for each in placed_effects(move))), None)
    # A special needs the other's consent, which a copy of it would do without.
    same = (_behaviour(each) for each in approved if each and each.group != "special")
    if beyond and _behaviour(move) not in same:
        raise Forbidden(
            f"{move.name} {beyond}, so only the {game.master} can write or change what it does. "
            "Ask them to, or say it in the text and leave it to the table."
        )


def _behaviour(move: Move) -> Any:
    return _wordless(move.model_dump(exclude={"key", "group", "listed"}))


def _wordless(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _wordless(inner) for name, inner in value.items() if name not in _WORDS}
    return [_wordless(inner) for inner in value] if isinstance(value, list | tuple) else value
