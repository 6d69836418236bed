"""Dice as people write them."""

import re
from typing import NamedTuple

from games.format.tiers import MOST_DICE, MOST_SIDES

_TERM = re.compile(r"\+([0-9]?)d([0-9]{1,3})|([+-][0-9]{1,2})")
_LONGEST = 60


class Formula(NamedTuple):
    dice: tuple[int, ...]
    modifier: int = 0


def read_formula(text: str) -> Formula | None:
    """`2d6`, `d8+d6` or `d10-1`. None for anything else."""
    written = "+" + "".join(text.lower().replace("−", "-").split())
    if len(written) > _LONGEST or _TERM.sub("", written):
        return None
    terms = _TERM.findall(written)
    dice = tuple(int(sides) for count, sides, _ in terms if sides for _ in range(int(count or 1)))
    if not (0 < len(dice) <= MOST_DICE and all(2 <= sides <= MOST_SIDES for sides in dice)):
        return None
    return Formula(dice, sum(int(number) for _, _, number in terms if number))
