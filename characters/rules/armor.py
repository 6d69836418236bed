"""A character's Armor, worked out from what they wear and from anything that was set by hand."""

from collections.abc import Iterable
from typing import NamedTuple


class Override(NamedTuple):
    """Armor as set by hand, if it was, and what gear alone gave at the time."""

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
