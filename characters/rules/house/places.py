"""Where in a move each of its effects is."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from games.format.base import Data
from games.format.effects import Choice, Choose, Effect, Temporary
from games.format.move import Move


class Placed(NamedTuple):
    # The part of the move, as its form names it, and then the tier or the option at each step down.
    path: tuple[str, ...]
    effect: Effect

    @property
    def part(self) -> str:
        return self.path[0]

    @property
    def is_direct(self) -> bool:
        """Whether it is played with a result or on gaining the move, with nobody having chosen it."""
        return self.path == ("gains",) or (self.part in ("results", "advanced") and len(self.path) == 2)

    @property
    def where(self) -> str:
        """To start a sentence."""
        if self.part in ("results", "advanced"):
            return "In its result" if self.path[1] == "always" else f"In the {self.path[1]} result"
        return {"gains": "On being gained", "hold": "In what its hold buys", "options": "In its list"}[self.part]


def placed_effects(move: Move) -> Iterator[Placed]:
    yield from _within(("gains",), move.gains)
    for part, outcomes in (("results", move.outcomes), ("advanced", move.advanced)):
        for tier, outcome in outcomes.items():
            yield from _within((part, tier), outcome.effects)
    yield from _within(("options",), move.options)
    yield from _within(("hold",), move.hold.options)


def lists_of(move: Move) -> Iterator[tuple[str, tuple[Choice, ...]]]:
    """Each list of options, with the part of the move that it is in."""
    yield "options", move.options
    yield "hold", move.hold.options
    for each in placed_effects(move):
        if isinstance(each.effect, Choose):
            yield each.part, each.effect.options
        elif isinstance(each.effect, Temporary):
            yield each.part, each.effect.endings


def _within(path: tuple[str, ...], parts: Iterable[object]) -> Iterator[Placed]:
    """Each of `parts` that is an effect, and all the effects that it or an option holds."""
    for part in parts:
        if not isinstance(part, Data):
            continue
        if not isinstance(part, Choice):
            yield Placed(path, cast(Effect, part))
        here = (*path, part.key) if isinstance(part, Choice) else path
        for name, value in part:
            if isinstance(value, tuple):
                yield from _within((*here, name), value)
