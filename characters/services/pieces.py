"""Keeping the cast members and the gear that blocks stand for in step with them.

A piece comes and goes as a recorded part of whatever caused it, so undo treats it like any other row. Its numbers
are derived: they are worked out again after every change, and an edit of one is passed on to the block.
"""

from collections.abc import Mapping
from typing import Any

from campaigns.rules.change import Shown
from campaigns.services.action import Action
from campaigns.services.watching import changes_to
from characters.models import CastMember, Character, Gear
from characters.selectors.values import blocks_of, piece_of
from characters.services import blocks, values
from common.errors import Conflict, Invalid
from games.format.blocks import CastPiece
from games.rules.pieces import Due, due

Row = CastMember | Gear

_SOURCES = ("characters.character.blocks", "characters.character.name", "characters.character.values")


def follow_blocks(action: Action) -> None:
    changes = changes_to(action, *_SOURCES)
    reblocked = {each.subject for each in changes if each.field.startswith("blocks.")}
    for subject in dict.fromkeys(each.subject for each in changes):
        character = action.find(Character, subject)
        if character and (subject in reblocked or any(each.block.pieces for each in blocks_of(character))):
            bring_in_step(action, character)
    action.add_to_last_entry()


def pass_on(action: Action, row: Row, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Set in its block whichever of these fields follow one, and return the rest."""
    owner = _owner(action, row)
    left = dict(fields)
    for column in fields:
        if owner and (piece := piece_of(owner, row.block)) and column in piece.follows:
            value, field = left.pop(column), piece.owned.filled.fields[piece.follows[column]]
            if mistake := piece.owned.filled.mistake(field.key, value):
                raise Invalid(column, mistake)
            if value != getattr(row, column):
                # A field that is only hidden is left off the sheet because the card shows it, so it is changed here.
                if field.mc_only:
                    values.require_mc_for(action, field)
                values.store(action, owner, piece.owned, field, value)
    return left


def release(action: Action, row: Row) -> None:
    """Before it is removed or changes hands. A block that is nothing but this piece goes with it."""
    owner = _owner(action, row)
    if owner and (piece := piece_of(owner, row.block)):
        if piece.piece.key:
            raise Conflict(f"{row} is part of {owner}’s {piece.owned.title.lower()}. Change that on the sheet instead.")
        blocks.lose(action, owner, piece.owned.key)
        action.set(row, "block", "")


def _owner(action: Action, row: Row) -> Character | None:
    return action.find(Character, row.character_id if isinstance(row, Gear) else row.owner_id) if row.block else None


def bring_in_step(action: Action, character: Character) -> None:
    wanted = due(blocks_of(character), character.name)
    cast = action.all(CastMember.objects.filter(owner=character, removed=False))
    rows: list[Row] = [*cast, *action.all(Gear.objects.filter(character=character))]
    present = {row.block: row for row in rows if row.block}
    for key, row in present.items():
        if key not in wanted:
            _remove(action, row)
    for key, piece in wanted.items():
        if key not in present:
            _add(action, character, piece)
            continue
        with action.derived():
            for column, value in piece.followed.items():
                action.set(present[key], column, value)


def _add(action: Action, character: Character, wanted: Due) -> None:
    piece, fields = wanted.piece, {"block": wanted.key, "name": wanted.name, **wanted.followed}
    if isinstance(piece, CastPiece):
        start = {"kind": piece.kind, "size": "small" if piece.kind == "gang" else ""}
        action.add(CastMember(owner=character, shown=True, **start | fields), Shown("Cast", new=wanted.name))
    else:
        fixed = {"harm": piece.harm, "ranges": list(piece.ranges), "tags": list(piece.tags)}
        action.add(Gear(character=character, **fixed | fields), Shown("Gear", new=wanted.name))


def _remove(action: Action, row: Row) -> None:
    if isinstance(row, Gear):
        action.remove(row, Shown("Gear", old=row.name))
    else:
        action.set(row, "removed", True, Shown("Cast", old=row.name) if row.shown else None)
