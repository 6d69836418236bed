"""The geometry of a recap's charts, in percentages of their boxes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.format.game import Game
from games.format.tiers import Tier
from games.rules.dice import ways
from tenplus.review.tallies import Tally

# The tallest bar or point leaves this much of the box for its number.
_HEADROOM = 14


class Share(NamedTuple):
    tally: Tally
    percent: int


class Band(NamedTuple):
    tier: Tier
    rolls: int
    start: str
    width: str


class Column(NamedTuple):
    total: int
    rolled: int
    expected: float
    x: str
    top: str
    height: str
    curve: str


def shares(tallies: Sequence[Tally]) -> list[Share]:
    moves = sum(tally.count for tally in tallies)
    return [Share(tally, round(100 * tally.count / moves)) for tally in tallies if moves]


def results(game: Game, tallies: Sequence[Tally]) -> list[tuple[str, list[Band]]]:
    everyone = sum((tally.tiers for tally in tallies), Counter[str]())
    rows = [("Everyone", everyone), *((tally.name, tally.tiers) for tally in tallies)]
    return [(name, _bands(game, tiers)) for name, tiers in rows if tiers]


def dice(game: Game, sums: Counter[int]) -> list[Column]:
    """How often each sum came up, beside how often fair dice would give it."""
    if not sums:
        return []
    fair_ways = ways(game.dice)
    expected = {total: sums.total() * count / sum(fair_ways.values()) for total, count in fair_ways.items()}
    scale = (100 - _HEADROOM) / max(*sums.values(), *expected.values())
    return [
        Column(
            total=total,
            rolled=sums[total],
            expected=round(fair, 1),
            x=_percent(100 * (place + 0.5) / len(expected)),
            top=_percent(100 - sums[total] * scale),
            height=_percent(sums[total] * scale),
            curve=_percent(100 - fair * scale),
        )
        for place, (total, fair) in enumerate(expected.items())
    ]


def _bands(game: Game, tiers: Counter[str]) -> list[Band]:
    bands, before = [], 0
    for tier in sorted(map(game.tier, tiers), key=lambda tier: tier.start):
        start, width = (_percent(100 * part / tiers.total()) for part in (before, tiers[tier.key]))
        bands.append(Band(tier, tiers[tier.key], start, width))
        before += tiers[tier.key]
    return bands


def _percent(value: float) -> str:
    return f"{value:.1f}%"
