"""Whether a game's fields and blocks hang together. Each fault is the end of a sentence about its block."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from common.lengths import KEY_LENGTH
from games.format.blocks import Block, CastPiece
from games.format.effects import GainBlock
from games.format.fields import Changes, Field
from games.format.game import Game
from games.rules import typed

# The type of field that each of a card's or a piece of gear's values can follow, and the most that a number can be.
_COLUMN_TYPES = {"name": "text", "size": "choice", "tags": "ticks", "ranges": "ticks", "worn": "tick"}
_COLUMN_LIMITS = {"armor": 5, "asset_class": 9, "harm": 20, "weapon": 20, "speed": 9, "handling": 9, "massive": 9}


def sheet_faults(game: Game) -> Iterator[str]:
    """Those of the fields that every sheet has."""
    yield from field_faults(game.fields)
    of_blocks = (f"{block.key}-{field.key}" for block in game.blocks for field in block.fields)
    yield from _repeated("fields", [*{field.key for field in game.fields}, *of_blocks])


def field_faults(group: Iterable[Field]) -> Iterator[str]:
    fields = {field.key: field for field in group}
    for field in fields.values():
        yield from (f"has a field, {field.key}, that {fault}" for fault in _faults_of(field, fields))


def block_faults(game: Game, block: Block) -> Iterator[str]:
    fields = {field.key: field for field in block.fields}
    yield from _repeated("cast members or pieces of gear", (piece.key for piece in block.pieces))
    yield from field_faults(block.fields)
    prefix = f"{block.key}-99-" if block.several else f"{block.key}-"
    yield from (f"has a field, {key}, whose key is too long" for key in fields if len(prefix + key) > KEY_LENGTH)
    above = game.block(block.under)
    if block.under and (above is None or above.several or above.under):
        yield f"can’t be listed under “{block.under}”"
    for piece in block.pieces:
        yield from _unchosen(piece.needs, fields)
        for column, key in piece.follows.items():
            if not _can_follow(column, fields.get(key)):
                yield f"has no field “{key}” that a card’s or a weapon’s {column} could follow"
        if isinstance(piece, CastPiece) and piece.cover and not _can_follow("armor", fields.get(piece.cover.field)):
            yield f"has no field “{piece.cover.field}” that could add to armor"


def start_faults(game: Game, effect: GainBlock) -> Iterator[str]:
    block = game.block(effect.block)
    for key, value in effect.values.items():
        if block and ((field := block.field(key)) is None or typed.mistake(field, value)):
            yield f"gives the block {block.key} a value for “{key}” that it can’t hold"


def _faults_of(field: Field, fields: Mapping[str, Field]) -> Iterator[str]:
    if typed.mistake(field, field.start):
        yield "can’t hold its default"
    yield from _repeated("options", (option.key for option in field.options))
    for key in (field.up_to, *(pick.count for pick in field.picks)):
        if key and isinstance(key, str) and not (key in fields and fields[key].is_number):
            yield f"is limited by “{key}”, which is not a number"
    if field.out_of and not (field.is_number and field.out_of in fields and fields[field.out_of].is_number):
        yield f"can’t be out of “{field.out_of}”: both must be numbers"
    for key in (option.blank for option in field.options if option.blank):
        if key not in fields or fields[key].type != "text" or fields[key].derived:
            yield f"has a blank, “{key}”, which is not a text"
    if field.unlike and field.unlike not in fields:
        yield f"must be unlike the unknown field “{field.unlike}”"
    for key in (pick.besides for pick in field.picks if pick.besides):
        if key not in fields or (fields[key].type, fields[key].among) != ("choice", field.key):
            yield f"takes “{key}” besides, which is not a choice among its options"
    if field.up_to and not field.is_number:
        yield "has `up_to`, but is not a number"
    if field.picks and field.type != "ticks":
        yield "has picks, but is not a list of ticks"
    if field.among:
        source = fields.get(field.among)
        if not source or source.type != "ticks" or source.derived or source.among or field.derived:
            yield f"can’t take its options from “{field.among}”"
    for option in field.options:
        if option.pick and option.pick not in [pick.key for pick in field.picks]:
            yield f"has no pick “{option.pick}”"
        yield from (f"has no option “{key}” to exclude" for key in option.excludes if not field.option(key))
        for changes in (option, *option.cases):
            yield from _unchosen(changes.needs, fields)
            yield from _change_faults(changes, fields)


def _change_faults(changes: Changes, fields: Mapping[str, Field]) -> Iterator[str]:
    for key, value in (*changes.add.items(), *changes.drop.items(), *changes.set.items()):
        target = fields.get(key)
        if target is None or not target.derived:
            yield f"changes “{key}”, which is not a derived field"
        elif typed.mistake(target, value) and not (target.is_number and key in changes.add and type(value) is int):
            yield f"changes “{key}” by a value that it can’t hold"


def _can_follow(column: str, field: Field | None) -> bool:
    if field is None:
        return False
    if column in _COLUMN_LIMITS:
        return field.is_number and field.min >= 0 and field.max <= _COLUMN_LIMITS[column]
    sizes = {option.key for option in field.options} <= {"small", "medium", "large"} and not field.open
    return field.type == _COLUMN_TYPES[column] and (column != "size" or sizes)


def _unchosen(needs: Iterable[str], fields: Mapping[str, Field]) -> Iterator[str]:
    return (f"needs “{key}”, which nobody chooses" for key in needs if key not in fields or fields[key].derived)


def _repeated(plural: str, keys: Iterable[str]) -> Iterator[str]:
    return (f"has two {plural} with the key “{key}”" for key, count in Counter(keys).items() if count > 1)
