"""What every reader gives, and the checks that they share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from characters.rules.files.leftovers import Leftovers
from common.decoding import refusal
from common.errors import Invalid
from common.loose import as_label, as_number, bare
from common.words import listed
from games.format.game import Game

_MOST_NAMED = 12


@dataclass
class Draft:
    source: str
    # Laid out as in a Tenplus file, with values that nobody has checked yet.
    sheet: Any = field(default_factory=dict)
    leftovers: Leftovers = field(default_factory=Leftovers)
    # The moves, counted from 1, that everyone has in the file's game.
    common_moves: set[int] = field(default_factory=set)
    mc_notes: str = ""


def check_game(stats: Sequence[str], game: Game) -> None:
    """A character is of another game if it has none of this one's stats, or has others in place of some."""
    theirs, ours = set(map(bare, stats)), set(map(bare, game.stat_keys))
    if not theirs & ours or (theirs - ours and ours - theirs):
        raise another_game(stats, game)


def another_game(stats: Sequence[str], game: Game) -> Invalid:
    names = [as_label(stat).lower() for stat in stats[:_MOST_NAMED] if stat]
    if len(stats) > _MOST_NAMED:
        names.append("more")
    has = f"Its stats are {listed(names)}" if names else "It has no stats"
    return refusal(f"That character is not from {game.name}. {has}, and this game’s are {listed(game.stat_keys)}.")


def check_version(version: Any, newest: int, of: str) -> None:
    number = as_number(version)
    if number is None or number < 1:
        raise refusal(f"That file doesn’t say which version of {of} it is.")
    if number > newest:
        raise refusal(f"That file is in a newer version of {of}, {as_label(number)}. This server reads up to {newest}.")
