"""The geometry of the harm clock and of the picture of Hx, and the rules' ranges for forms."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from django import template

from characters.rules import harm, injuries, sheet
from characters.selectors.sheets import Sheet
from common.words import shortened

register = template.Library()
register.filter("unless_obvious", harm.unless_obvious)

_COUNTDOWN = [hour / 12 for hour in (0, 3, 6, 9, 10, 11, 12)]
_NODE_RADIUS = 36
_LEADERS = {
    "strong": "strong, and present",
    "weak": "weak, but present",
    "absent": "strong, but away",
    "weak-absent": "weak, and away",
    "none": "none",
}


def _on_circle(turns: float, radius: float) -> complex:
    """A point on a circle round the origin, clockwise from the top."""
    return complex(math.sin(math.tau * turns), -math.cos(math.tau * turns)) * radius


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


@register.simple_tag
def rules() -> dict[str, Any]:
    return {
        "hx": sheet.HX.values,
        "armor": sheet.ARMOR.values,
        "clock": harm.CLOCK,
        "segments": sheet.SEGMENTS.values,
        "leaders": _LEADERS.items(),
        "severities": injuries.SEVERITIES,
        "sizes": [size for size in harm.SIZES if size],
    }


@register.inclusion_tag("parts/clock.html")
def clock(filled: int, equal_segments: int = 0) -> dict[str, Any]:
    """A countdown's face, unless it has some number of equal segments."""
    turns = [n / equal_segments for n in range(equal_segments + 1)] if equal_segments else _COUNTDOWN
    edges = [xy(_on_circle(turn, 48)) for turn in turns]
    return {"filled": filled, "wedges": [f"M0 0L{a}A48 48 0 0 1 {b}Z" for a, b in itertools.pairwise(edges)]}


@register.inclusion_tag("cast/hx_picture.html")
def hx_picture(sheets: Sequence[Sheet]) -> dict[str, Any]:
    """Everyone round a circle, with an arrow from each to whoever they know well or badly."""
    places = {each.character.pk: _on_circle(n / len(sheets), 150) for n, each in enumerate(sheets)}
    arrows = [
        _arrow(places[each.character.pk], places[line.other.pk], line.value)
        for each in sheets
        for line in each.hx
        if line.value and line.other.pk in places
    ]
    nodes = [{"at": xy(places[each.character.pk]), "name": shortened(each.character.name, 9)} for each in sheets]
    return {"nodes": nodes, "arrows": arrows, "radius": _NODE_RADIUS}


def _arrow(source: complex, target: complex, value: int) -> dict[str, Any]:
    along = (target - source) / abs(target - source)
    # Each keeps to its own side, so that the two arrows of a pair don't cover each other.
    aside = along * 11j
    start, tip = source + along * _NODE_RADIUS + aside, target - along * _NODE_RADIUS + aside
    neck = tip - along * 12
    return {
        "line": f"M{xy(start)}L{xy(neck)}",
        "head": f"M{xy(tip)}L{xy(neck + along * 6j)}L{xy(neck - along * 6j)}Z",
        "label_at": xy(start + (tip - start) * 0.25),
        "width": 1 + abs(value),
        "value": value,
    }
