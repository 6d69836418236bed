"""What a spend may be, and what spends add up to."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from common.errors import Invalid
from common.words import counted, listed
from games.format.fight import Phase

CAUTION_COSTS = 1


@dataclass(frozen=True)
class Line:
    option: str
    points: int = 1
    target: str = ""
    note: str = ""


class Purchase(NamedTuple):
    """A line of a revealed spend, by what it does."""

    spender: str
    side: str
    does: str
    points: int
    target: str = ""


def budget(points: int, cautious: bool) -> int:
    return max(0, points - CAUTION_COSTS if cautious else points)


def cost(phase: Phase, lines: Iterable[Line], tags: Mapping[str, int]) -> int:
    """What a spend takes from the budget: on each option, whatever is beyond that option's car tag."""
    points: Counter[str] = Counter()
    for line in lines:
        points[line.option] += line.points
    return sum(max(0, points[option.key] - tags.get(option.tag, 0)) for option in phase.options)


def checked(
    phase: Phase, lines: Sequence[Line], budget: int, tags: Mapping[str, int], targets: Collection[str], spun_out: bool
) -> list[Line]:
    """Refuse an illegal spend. Return a legal one without its empty lines."""
    for line in lines:
        option = phase.option(line.option)
        if option is None:
            offered = listed((each.key for each in phase.options), "or")
            raise Invalid("spend", f"“{line.option}” is not an option here. Choose from {offered}.")
        if line.points and option.needs_target and line.target not in targets:
            whom = listed(sorted(targets), "or") or "but there is none"
            raise Invalid("spend", f"{option.key} needs a target: {whom}.")
        if line.points and line.target and not option.needs_target:
            raise Invalid("spend", f"{option.key} takes no target.")
        if line.points and spun_out and option.does == "pull-ahead":
            raise Invalid("spend", "A car that spun out last round can’t pull ahead.")
    if (spent := cost(phase, lines, tags)) > budget:
        beyond = " beyond the car’s tags" if any(tags.values()) else ""
        raise Invalid("spend", f"That is {counted(spent, 'point')}{beyond}, and the budget is {budget}.")
    return [line for line in lines if line.points]


def total(bought: Iterable[Purchase], does: str, **whose: str) -> int:
    """The points on one kind of option, from those whose `spender`, `side` or `target` is as given."""
    matches = (each for each in bought if all(getattr(each, name) == value for name, value in whose.items()))
    return sum(each.points for each in matches if each.does == does)


def contest(bought: Sequence[Purchase], free_point: str = "") -> tuple[str, int]:
    """The winning side and its margin. Equal spends, 0 and 0 included, have no winner."""
    a, b = (total(bought, "win", side=side) + (1 if free_point == side else 0) for side in "ab")
    return ("a" if a > b else "b" if b > a else ""), abs(a - b)
