"""Dice and odds as inline SVG."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any

from django import template
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from characters.rules.recipe import result_keys
from common.words import filled
from games.format.effects import Ask
from games.format.game import Game
from games.format.move import Move, Outcome
from games.format.tiers import Tier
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


@register.filter
@cache
def pips(face: int) -> SafeString:
    return format_html_join("", '<circle cx="{}" cy="{}" r="2.6"/>', _PIPS[face])


@register.filter
def described(modifiers: Iterable[Modifier]) -> str:
    return describe(modifiers)


@register.filter
def results(move: Move) -> list[tuple[str, Outcome | None]]:
    return [(tier, move.outcome(tier)) for tier in result_keys(move)]


@register.filter
def choices(move: Move, game: Game) -> list[tuple[list[str], tuple[str, ...]]]:
    """Each list that its results let someone pick from, with the tiers that offer it."""
    anyone = {"roller": "the roller", "target": "them", "character": "them"}
    tiers = defaultdict(list)
    for tier, outcome in results(move):
        for effect in outcome.effects if outcome else ():
            labels = [option.label for option in game.options_of(move, effect)]
            if isinstance(effect, Ask):
                labels = [filled(label, anyone) for label in labels]
            if labels:
                tiers[tuple(labels)].append(tier)
    return [(offering, labels) for labels, offering in tiers.items()]


@register.filter
def bands(odds: dict[Tier, Fraction]) -> list[dict[str, Any]]:
    """Each possible tier's stretch of a bar 36 units long."""
    found, start = [], 0
    for tier, chance in odds.items():
        if ways := int(chance * 36):
            found.append({"tier": tier.value, "start": start, "ways": ways, "percent": round(chance * 100)})
            start += ways
    return found
