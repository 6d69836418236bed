"""Positions, ranges and shouldering."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from battles.rules.spends import Purchase, total

GROUND_GIVEN = 2
# Shouldering a car further off than this gets a warning.
SHOULDER_REACH = 1


class Shoulder(NamedTuple):
    attacker: str
    target: str
    points: int
    defence: int

    @property
    def v_harm(self) -> int:
        return max(0, self.points - self.defence)


def range_of(gap: int) -> str:
    return "contact" if gap == 0 else "hand" if gap == 1 else "close" if gap <= 3 else "far"


def reaches(ranges: Collection[str], gap: int) -> bool:
    """A weapon with no ranges listed is given the benefit of the doubt."""
    needed = {"contact": {"contact", "intimate", "hand"}}.get(range_of(gap), {range_of(gap)})
    return not ranges or not needed.isdisjoint(each.casefold() for each in ranges)


def shoulders(bought: Sequence[Purchase]) -> list[Shoulder]:
    """A driver's defensive points count in full against each attacker."""
    pairs = dict.fromkeys((each.spender, each.target) for each in bought if each.does == "shoulder")
    return [
        Shoulder(
            attacker,
            target,
            total(bought, "shoulder", spender=attacker, target=target),
            total(bought, "defensive", spender=target),
        )
        for attacker, target in pairs
    ]


def trailing(positions: Mapping[str, Sequence[int]]) -> list[str]:
    """The side whose lead car is behind, or both if they are level."""
    leads = {side: max(cars, default=0) for side, cars in positions.items()}
    return [side for side, lead in leads.items() if lead == min(leads.values())]
