"""A character's Armor, worked out from what they wear, their standing rules, and from anything that was set by hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.rules.standing import Term


class Override(NamedTuple):
    """Armor as set by hand, if it was, and what it was worked out to be at the time."""

    value: int | None = None
    worn_then: int = 0


def from_gear(worn: Iterable[int]) -> int:
    """The best piece. They don't add up."""
    return max(worn, default=0)


def override(value: int, worn: int) -> Override:
    """What makes Armor come to this value."""
    return Override() if value == worn else Override(value, worn)


def total(worn: int, by_hand: Override) -> int:
    """A value set by hand stands, except while they wear something better that they have put on since."""
    if by_hand.value is None:
        return worn
    return max(by_hand.value, worn) if worn > by_hand.worn_then else by_hand.value


def on_top_of(by_hand: int, always: Sequence[Term], now: Sequence[Term]) -> list[Term]:
    """Armor that was set by hand, with what the *if* rules add. `now` counts those rules, and `always` doesn't."""
    replaced = sum(term.amount for term in always if term not in now)
    first, *others = [term for term in now if term not in always] or [Term(0, "")]
    return [Term(by_hand, "armor"), first._replace(amount=first.amount - replaced), *others]
