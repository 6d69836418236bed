"""A draft's known moves, blocks, values and improvements, as far as the game has them."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from characters.rules import sheet
from characters.rules.files import shape
from characters.rules.files.leftovers import Leftovers
from common.lengths import KEY_LENGTH
from common.loose import Fields, as_label, as_list, as_number, as_text
from games.format.base import Value
from games.format.game import Game
from games.format.move import Move
from games.format.playbook import LineKey
from games.rules import building
from games.rules.blocks import MOST_BLOCKS, on_sheet

_LINE_KEY: TypeAdapter[str] = TypeAdapter(LineKey)


def fit_blocks(value: Any, game: Game, leftovers: Leftovers) -> dict[str, str]:
    blocks: dict[str, str] = {}
    for key, kind in Fields(value).rest:
        block = game.block(as_text(kind))
        number = r"(-[2-9]|-[1-9][0-9])?" if block and block.several else ""
        if block and re.fullmatch(re.escape(block.key) + number, key) and len(blocks) < MOST_BLOCKS:
            blocks[key] = block.key
        else:
            leftovers.unplaced(f"The block {key}", kind)
    return blocks


def fit_values(value: Any, blocks: dict[str, str], playbook: str, game: Game, leftovers: Leftovers) -> dict[str, Value]:
    """The rules of picking are not asked, since an MC may have waived them."""
    given, fitted = dict(Fields(value).rest), {}
    for owned in on_sheet(game, blocks, {}, playbook):
        own = {key: given.pop(owned.flat(key)) for key in owned.filled.fields if owned.flat(key) in given}
        filled = owned.filled.changed(own)
        for key, each in own.items():
            if mistake := filled.mistake(key, each):
                leftovers.add(owned.title, mistake.removesuffix("."), each)
            else:
                fitted[owned.flat(key)] = each
    for key, each in given.items():
        leftovers.unplaced(key, each)
    return fitted


def fit_known_moves(
    value: Any, moves: Sequence[Move], blocks: Collection[str], game: Game, leftovers: Leftovers
) -> list[shape.KnownMove]:
    """`moves` are the ones that can be learned at the table."""
    known: dict[str, shape.KnownMove] = {}
    for row in map(Fields, leftovers.rows("Known moves", value)):
        key, name = as_text(row.take("key")), as_label(row.take("name") or row.take(""))
        move = next((each for each in moves if each.key == key), None) or building.named(name, moves)
        if move is None:
            leftovers.add("Known move", "this campaign has no such move", name or key)
            continue
        amounts = ((stat, as_number(amount) or 0) for stat, amount in row.inside("stats").rest)
        known[move.key] = shape.KnownMove(
            key=move.key,
            name=move.name,
            stats={stat: sheet.stat_range(game).clamp(amount) for stat, amount in amounts if stat in game.stat_keys},
            blocks=[each for each in map(as_text, as_list(row.take("blocks"))) if each in blocks],
        )
        leftovers.rest_of(row, move.name)
    return list(known.values())


def fit_advanced(value: Any, game: Game, leftovers: Leftovers) -> list[str]:
    keys = list(dict.fromkeys(leftovers.texts("Advanced moves", value, KEY_LENGTH)))
    possible = {move.key for move in game.moves if move.advanced}
    leftovers.unplaced("Advanced moves", [key for key in keys if key not in possible])
    return [key for key in keys if key in possible]


def fit_ticks(value: Any, leftovers: Leftovers) -> dict[str, int]:
    """A line that is on none of this table's lists does no harm, and still counts as an improvement."""
    ticks = {}
    for key, times in Fields(value).rest:
        try:
            ticks[_LINE_KEY.validate_python(key)] = leftovers.number(f"Improvement {key}", times, sheet.TALLY)
        except ValidationError:
            leftovers.unplaced("Improvements taken", {key: times})
    return {key: times for key, times in ticks.items() if times}
