"""Further checks for an uploaded game, made after the loader has found that everything it names exists.

No game that passes may crash a page or a roll, or make one endless.
"""

from collections.abc import Iterator

from games.format.game import Game
from games.vetting import effects, precedent, shapes


def faults(game: Game) -> Iterator[str]:
    yield from shapes.faults(game)
    yield from effects.faults(game)
    yield from precedent.faults(game)
