"""The geometry of the road."""

from typing import Any

from django import template

from battles.rules.road import range_of
from battles.selectors.battlefield import Battlefield
from common.words import listed

register = template.Library()

_WIDTH, _MARGIN = 100, 8


@register.inclusion_tag("battles/road.html")
def road(battlefield: Battlefield) -> dict[str, Any]:
    """A lane for each car, in order of position, with its gap to the car ahead. Lengths are percentages."""
    cars = sorted(battlefield.drivers, key=lambda driver: -(driver.position or 0))
    positions = [driver.position or 0 for driver in cars] or [0]
    first = min(positions) - 1
    last = max(max(positions) + 1, first + 5)

    def x(position: int) -> str:
        return f"{_MARGIN + (position - first) / (last - first) * (_WIDTH - 2 * _MARGIN):.1f}%"

    lanes, lead = [], "level" if positions.count(positions[0]) > 1 else "in front"
    for number, driver in enumerate(cars):
        gap = positions[number - 1] - positions[number]
        lanes.append(
            {
                "driver": driver,
                "x": x(positions[number]),
                "aboard": listed(
                    str(each) for each in battlefield.fighting if driver.key in (each.key, each.rides_with)
                ),
                "gap": f"gap {gap} · {range_of(gap)}" if number else lead,
            }
        )
    marks = range(first, last + 1, 1 + (last - first) // 12)
    return {
        "battle": battlefield.battle,
        "lanes": lanes,
        "marks": [{"x": x(position), "position": position} for position in marks],
    }
