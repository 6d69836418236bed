"""The ranges of a sheet's numbers, and the two that roll over: Hx and experience."""

from typing import NamedTuple

from games.format.base import WIDEST_STAT
from games.format.game import Game


class Range(NamedTuple):
    least: int
    most: int

    def clamp(self, value: int) -> int:
        return max(self.least, min(self.most, value))

    @property
    def values(self) -> range:
        return range(self.least, self.most + 1)


# Each game has its own range within this.
ANY_STAT = Range(-WIDEST_STAT, WIDEST_STAT)
HX = Range(-2, 3)
ARMOR = Range(0, 5)
HARM = Range(0, 6)
WEAPON = Range(0, 20)
CAR_TAG = Range(0, 9)
ASSET_CLASS = Range(0, 9)
MODIFIER = Range(-10, 10)
TALLY = Range(0, 999)
COUNTER = Range(-999, 999)
GIG_PAY = Range(2, 4)
SEGMENTS = Range(2, 12)

HIGHLIGHTS = 2
USUAL_GIG_PAY = 3
MARKS_PER_IMPROVEMENT = 5
CAREERS = 2


def stat_range(game: Game) -> Range:
    return Range(*game.stat_range)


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
