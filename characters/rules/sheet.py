"""The ranges of a sheet's numbers, and the two that roll over: Hx and experience."""

from collections.abc import Iterable
from typing import NamedTuple

from common.errors import Invalid
from common.words import listed
from games import ranges
from games.format.base import WIDEST_STAT
from games.format.game import Game
from games.ranges import Range as Range

# A game's own effects and gear keep to these too.
HX = ranges.HX
ARMOR = ranges.ARMOR
HARM = ranges.HARM
WEAPON = ranges.WEAPON
MODIFIER = ranges.MODIFIER
TALLY = ranges.TALLY
COUNTER = ranges.COUNTER

# Each game has its own range within this.
ANY_STAT = Range(-WIDEST_STAT, WIDEST_STAT)
CAR_TAG = Range(0, 9)
ASSET_CLASS = Range(0, 9)
GIG_PAY = Range(2, 4)
SEGMENTS = Range(2, 12)

HIGHLIGHTS = 2
USUAL_GIG_PAY = 3
MARKS_PER_IMPROVEMENT = 5


def stat_range(game: Game) -> Range:
    return Range(*game.stat_range)


def require_stats(game: Game, field: str, keys: Iterable[str]) -> None:
    for key in keys:
        if key not in game.stat_keys:
            raise Invalid(field, f"“{key}” is not a stat. They are {listed(game.stat_keys)}.")


class Rollover(NamedTuple):
    value: int
    times: int


def shift_hx(value: int, amount: int) -> Rollover:
    """Move Hx a point at a time. Reaching +4 resets it to +1, and reaching -3 resets it to 0."""
    resets = 0
    for _ in range(abs(amount)):
        value += 1 if amount > 0 else -1
        if value not in HX.values:
            value, resets = (1 if value > 0 else 0), resets + 1
    return Rollover(value, resets)


def mark_track(marked: int, marks: int, length: int = MARKS_PER_IMPROVEMENT) -> Rollover:
    """The mark that fills the track clears it and earns an improvement. The rest carry over."""
    improvements, left = divmod(marked + marks, length)
    return Rollover(left, improvements)


def known_best(hx: dict[str, int]) -> list[str]:
    """Whoever has the highest Hx; several if they tie."""
    return [other for other, value in hx.items() if value == max(hx.values())]


def skill_cost(skills_held: int) -> int:
    return skills_held
