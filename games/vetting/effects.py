"""Whether moves and effects name what they can work on, and come to an end."""

from collections.abc import Iterator
from functools import cache

from games.format import effects as fx
from games.format.fields import Field
from games.format.game import Game
from games.format.move import Move
from games.format.tiers import ALWAYS
from games.rules.naming import sheet_fields
from games.vetting.walking import walk

# Of moves that play or teach each other in turn, and of the effects in all of them.
LONGEST_CHAIN = 4
MOST_EFFECTS = 200


def faults(game: Game) -> Iterator[str]:
    fields = sheet_fields(game)
    for found in walk(game):
        if isinstance(found.part, Move):
            yield from (f"{found.place}: {fault}." for fault in _move_faults(found.part, fields))
        elif found.is_effect and (fault := _effect_fault(game, found.part, fields)):
            yield f"{found.place}: {fault}."
    yield from _chain_faults(game)


def _move_faults(move: Move, fields: dict[str, Field]) -> Iterator[str]:
    if move.rolls == "field" and not _is_number(fields, move.field):
        yield f"It rolls “{move.field}”, which is not a number on the sheet"
    if move.cost and not _is_number(fields, move.cost.field):
        yield f"It is paid for from “{move.cost.field}”, which is not a number on the sheet"
    if move.rolls == "counter" and not move.counter:
        yield "It needs the name of the counter that it rolls"
    if any((tier == ALWAYS) != (move.rolls == "nothing") for tier in move.outcomes):
        yield f"A move with dice has outcomes by tier, and one without has only “{ALWAYS}”. Say what it rolls"


def _effect_fault(game: Game, effect: fx.Effect, fields: dict[str, Field]) -> str:
    match effect:
        case fx.Add() if unknown := [key for key in (effect.field, effect.plus) if key and not _is_number(fields, key)]:
            return f"“{unknown[0]}” is not a number on the sheet"
        case fx.Add() | fx.Set() if effect.field not in fields:
            return f"The sheet has no field “{effect.field}”"
        case fx.Set() if type(effect.value) is not type(fields[effect.field].start):
            return f"“{effect.field}” can’t hold that value"
        case fx.Learn() if (other := game.move(effect.move)) and other.group != "learned":
            return f"{other.name} is not a move that can be learned"
        case fx.Play() if effect.tier not in ("", ALWAYS, *(tier.key for tier in game.tiers)):
            return f"The game has no tier “{effect.tier}”"
    return ""


def _is_number(fields: dict[str, Field], key: str) -> bool:
    return key in fields and fields[key].is_number


def _chain_faults(game: Game) -> Iterator[str]:
    @cache
    def size(key: str, room: int) -> int:
        """How many effects a move can come to. A chain that is too long, as any circle is, counts as too many."""
        move = game.move(key)
        if move is None or not room:
            return MOST_EFFECTS + 1 if move else 0
        effects = list(move.every_effect())
        led_to = (
            each.move for each in effects if isinstance(each, fx.Learn) or (isinstance(each, fx.Play) and each.tier)
        )
        return len(effects) + sum(size(other, room - 1) for other in led_to)

    for move in game.moves:
        if size(move.key, LONGEST_CHAIN) > MOST_EFFECTS:
            yield (
                f"moves.{move.key}: With the moves that it plays or teaches, it may have at most "
                f"{MOST_EFFECTS} effects and be {LONGEST_CHAIN} moves long."
            )
