"""What spending a Data Point on a roll would do."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.rules.dice import Ladder

BONUS = +1


def why_not(point_id: str, gave: Sequence[Mapping[str, Any]], modifiers: Sequence[Mapping[str, Any]]) -> str:
    """The reason that this point can't be spent on a roll, or nothing if it can."""
    if any(each["source"] == "data-point" for each in modifiers):
        return "A roll takes only one Data Point."
    if any(change["row"] == point_id for change in gave):
        return "A Data Point can’t go on the roll that earned it."
    return ""


def why_no_help(total: int, shifts: Sequence[int], ladder: Ladder) -> str:
    """Says so if a point would leave the tier as it is. It can still be spent, since more may be added later."""
    now, then = (ladder.shifted(total + bonus, shifts) for bonus in (0, BONUS))
    return f"still {now}" if then == now else ""
