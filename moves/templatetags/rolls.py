"""Dice and odds as inline SVG."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import cycle
from typing import Any, NamedTuple

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from common.words import filled
from games.format.effects import Ask
from games.format.game import Game
from games.format.move import Move, Outcome
from games.format.tiers import ALWAYS, USUAL_DICE
from games.rules.dice import result_keys
from moves.rules.modifiers import Modifier, describe

register = template.Library()

_CORNERS, _SIDES, _CENTRE = [(7, 7), (21, 21), (21, 7), (7, 21)], [(7, 14), (21, 14)], [(14, 14)]
_PIPS = {
    1: _CENTRE,
    2: _CORNERS[:2],
    3: _CORNERS[:2] + _CENTRE,
    4: _CORNERS,
    5: _CORNERS + _CENTRE,
    6: _CORNERS + _SIDES,
}


# By a die's sides. Any other is a square.
_OUTLINES = {4: "14,0 29,27 -1,27", 8: "14,-1 29,14 14,29 -1,14", 10: "14,-1 29,11 29,18 14,29 -1,18 -1,11"}
_OUTLINES |= {12: "14,0 28,10 23,28 5,28 0,10", 20: "14,-1 27,6 27,22 14,29 1,22 1,6"}


class Face(NamedTuple):
    number: int
    outline: str
    has_pips: bool
    is_dropped: bool


@register.filter
def faces(reading: Mapping[str, Any]) -> list[Face]:
    sides = reading.get("sides") or USUAL_DICE
    dropped = [reading.get("dropped"), *reading.get("discarded", ())]
    return [
        Face(number, _OUTLINES.get(size, ""), size == len(_PIPS) and number in _PIPS, place in dropped)
        for place, (number, size) in enumerate(zip(reading["dice"], cycle(sides)))
    ]


@register.filter
@cache
def pips(face: int) -> SafeString:
    return format_html_join("", '<circle cx="{}" cy="{}" r="2.6"/>', _PIPS[face])


@register.filter
def described(modifiers: Iterable[Modifier]) -> str:
    return describe(modifiers)


@register.filter
def results(move: Move, game: Game) -> list[tuple[str, Outcome | None]]:
    return [(tier, move.outcome(tier)) for tier in result_keys(game, move)]


@register.filter
def usual_result(tier: str, game: Game) -> str:
    """What is shown for a result that a move leaves unsaid. Only a bad one needs saying."""
    found = game.tier(tier) if tier != ALWAYS else None
    return filled(found.result, {"master": game.master}) if found and found.tone == "bad" else ""


@register.filter
def choices(move: Move, game: Game) -> list[tuple[list[str], tuple[str, ...]]]:
    """Each list that its results let someone pick from, with the tiers that offer it."""
    anyone = {"roller": "the roller", "target": "them", "character": "them"}
    tiers = defaultdict(list)
    for tier, outcome in results(move, game):
        for effect in outcome.effects if outcome else ():
            labels = [option.label for option in game.options_of(move, effect)]
            if isinstance(effect, Ask):
                labels = [filled(label, anyone) for label in labels]
            if labels:
                tiers[tuple(labels)].append(tier)
    return [(offering, labels) for labels, offering in tiers.items()]
