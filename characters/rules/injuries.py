"""Injuries in Uncharted Worlds. A machine's breakages follow the same rules."""

from collections.abc import Sequence

SEVERITIES = ("minor", "major", "severe", "critical", "fatal")
FATAL = SEVERITIES[-1]
TREATABLE = SEVERITIES[:3]
TOUGHNESS = "toughness"


def slots_each(tough: bool) -> int:
    return 2 if tough else 1


def stepped(severity: str, steps: int) -> str | None:
    """Less than minor is no injury, and nothing goes past fatal."""
    position = SEVERITIES.index(severity) + steps
    return SEVERITIES[min(position, len(SEVERITIES) - 1)] if position >= 0 else None


def free_slot(severity: str, held: Sequence[str], tough: bool) -> str | None:
    """The slot an injury lands in: its own, or the next free one up. None if even fatal is full."""
    higher = SEVERITIES[SEVERITIES.index(severity) :]
    return next((slot for slot in higher if held.count(slot) < slots_each(tough)), None)
