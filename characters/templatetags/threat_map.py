"""The threat map as inline SVG."""

from collections.abc import Sequence
from typing import Any

from django import template

from characters.rules.threat_map import DIRECTIONS, RINGS, Box, Ring, Spot, bend, course, name_places, spots, towards
from characters.selectors.threats import ThreatCard
from characters.templatetags.sheets import xy
from common.words import shortened

register = template.Library()

# With more tokens or links than this, there is no room to keep names and lines clear of them. The key has them all.
_MOST_TIDIED = 60
_LONGEST_NAME = 18
_DIRECTIONS_AT = RINGS["rumoured"].outer + 27
_MIDDLE = Spot(0, RINGS["near"].inner)


@register.simple_tag
def draw_map(cards: Sequence[ThreatCard]) -> dict[str, Any]:
    """Of the cards that one viewer may see. Nothing else decides a token's number or its spot."""
    in_play = [card for card in cards if card.threat.in_play]
    placed = [card for card in in_play if card.threat.place]
    where = spots({card.pk: (card.threat.ring, card.threat.direction) for card in placed})
    return {
        "cells": [_cell(ring, direction) for ring in RINGS for direction in DIRECTIONS],
        "directions": [{"key": key, "at": xy(towards(key) * _DIRECTIONS_AT)} for key in DIRECTIONS],
        "rings": [{"key": key, "at": xy(_ring_label(ring))} for key, ring in RINGS.items()],
        "links": _links(placed, where),
        "tokens": _tokens(placed, where),
        "unplaced": [card for card in in_play if not card.threat.place],
    }


def _cell(key: str, direction: str) -> dict[str, str]:
    _, inner, outer = RINGS[key]
    start, end = towards(direction, -0.5), towards(direction, 0.5)
    outline = (
        f"M{xy(start * outer)}A{outer} {outer} 0 0 1 {xy(end * outer)}"
        f"L{xy(end * inner)}A{inner} {inner} 0 0 0 {xy(start * inner)}Z"
    )
    middle = towards(direction) * (inner + outer) / 2
    return {"ring": key, "direction": direction, "outline": outline, "at": xy(middle)}


def _ring_label(ring: Ring) -> complex:
    return towards("south") * (ring.outer - 10)


def _links(cards: Sequence[ThreatCard], where: dict[str, Spot]) -> list[str]:
    ends = [
        (where[card.pk].at, where[other.pk].at)
        for card in cards
        for other in card.links
        if other.pk in where and other.pk > card.pk
    ]
    in_the_way = [_MIDDLE, *(where.values() if max(len(ends), len(cards)) <= _MOST_TIDIED else ())]
    return [f"M{xy(start)}Q{xy(bend(start, end, in_the_way))} {xy(end)}" for start, end in ends]


def _tokens(cards: Sequence[ThreatCard], where: dict[str, Spot]) -> list[dict[str, Any]]:
    steps = {card.pk: course(where[card.pk].at, card.threat.heading) for card in cards if card.threat.heading}
    arrows = [Box(where[pk].at + step * (where[pk].radius + 12), 16, 16) for pk, step in steps.items()]
    rings = [Box(_ring_label(ring), 8 * len(key), 12) for key, ring in RINGS.items()]
    named = [(where[card.pk], shortened(card.threat.name, _LONGEST_NAME)) for card in cards]
    directions = [Box(towards(key) * _DIRECTIONS_AT, 10 * len(key), 18) for key in DIRECTIONS]
    taken = [_MIDDLE.box, *arrows, *rings, *directions]
    places = name_places(named, taken) if len(cards) <= _MOST_TIDIED else [None] * len(cards)
    return [
        {
            "card": card,
            "at": xy(spot.at),
            "radius": f"{spot.radius:.1f}",
            "arrow": _arrow(steps[card.pk], spot.radius) if card.pk in steps else "",
            "name": name,
            "name_at": "" if place is None else xy(place - spot.at),
        }
        for card, (spot, name), place in zip(cards, named, places, strict=True)
    ]


def _arrow(step: complex, radius: float) -> str:
    corners = (0 + 2j, 9 + 2j, 9 + 7j, 21, 9 - 7j, 9 - 2j, 0 - 2j)
    return "M" + "L".join(xy(step * (radius + corner)) for corner in corners) + "Z"
