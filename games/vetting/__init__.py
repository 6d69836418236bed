"""What is asked of a game that anybody may have written, once all that it names is known to exist.

No game that passes may crash a page or a roll, or make one endless.
"""

from collections.abc import Iterator

from games.format.game import Game
from games.vetting import effects, precedent, shapes


def faults(game: Game) -> Iterator[str]:
    yield from shapes.faults(game)
    yield from effects.faults(game)
    yield from precedent.faults(game)
