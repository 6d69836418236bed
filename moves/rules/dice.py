from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from games.format.tiers import Tier

FACES = range(1, 7)
# In how many of the 36 ways each sum comes up.
WAYS = Counter(sum(dice) for dice in product(FACES, FACES))
SHIFTS = {"raise": +1, "lower": -1}

# The tiers that Get Involved moves between.
_LADDER = (Tier.MISS, Tier.PARTIAL, Tier.FULL)


def tier_of(total: int, has_beyond: bool = False) -> Tier:
    if has_beyond and total >= 13:
        return Tier.BEYOND
    return Tier.FULL if total >= 10 else Tier.PARTIAL if total >= 7 else Tier.MISS


def odds(modifier: int, has_beyond: bool = False) -> dict[Tier, Fraction]:
    """The exact chance of each tier, worst first."""
    ways = Counter(tier_of(total + modifier, has_beyond) for total in WAYS.elements())
    return {tier: Fraction(ways[tier], 36) for tier in Tier if has_beyond or tier != Tier.BEYOND}


def shifted(rolled: Tier, shifts: Sequence[int]) -> Tier:
    """The tier after those who got involved, which ends at most one step from the total's own.

    A 13+ counts as a 10+ here, and no shift ever makes one.
    """
    start = _rung(rolled)
    tier = rolled
    for shift in shifts:
        rung = _rung(tier) + shift
        if 0 <= rung < len(_LADDER) and abs(rung - start) <= 1:
            tier = _LADDER[rung]
    return tier


def possible_shifts(rolled: Tier, shifts: Sequence[int]) -> list[str]:
    now = shifted(rolled, shifts)
    return [name for name, shift in SHIFTS.items() if shifted(rolled, [*shifts, shift]) != now]


def _rung(tier: Tier) -> int:
    return _LADDER.index(Tier.FULL if tier == Tier.BEYOND else tier)
