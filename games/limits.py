"""How large a game may be. Each limit is well above what any real game needs."""

from collections.abc import Iterator
from typing import Any

from common.documents import is_storable
from common.lengths import TEXT_LENGTH

# An upload, which may be a zip, and all that is read out of one.
FILE_MEGABYTES = 20
UNPACKED_MEGABYTES = 40
# A game file's text, and a game as it is stored.
TEXT_MEGABYTES = 2
DEEPEST = 24
MOST_VALUES = 100_000
LARGEST_NUMBER = 9_999
LONGEST_TRACK = 100
# The length of a list or a table, by its name.
MOST = {
    "moves": 1_000,
    "gear": 1_000,
    "playbooks": 100,
    "fields": 300,
    "cast_fields": 300,
    "blocks": 100,
    "prompts": 300,
    "stats": 20,
    "tiers": 12,
    "effects": 30,
}
MOST_IN_ANY_OTHER = 200


def excesses(document: Any) -> Iterator[tuple[tuple[int | str, ...], str]]:
    """Where a document is past a limit or holds what no game can, and how. It reads no further than the limits."""
    waiting: list[tuple[tuple[int | str, ...], Any]] = [((), document)]
    seen = 0
    while waiting:
        path, value = waiting.pop()
        if (seen := seen + 1) > MOST_VALUES:
            yield (), f"It holds more than {MOST_VALUES:,} values"
            return
        if fault := _fault(path, value):
            yield path, fault
        elif isinstance(value, dict | list | tuple):
            inner = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += reversed([((*path, step), each) for step, each in inner])


def _fault(path: tuple[int | str, ...], value: Any) -> str:
    if isinstance(value, dict | list | tuple):
        most = MOST.get(str(path[-1]) if path else "", MOST_IN_ANY_OTHER)
        if len(path) >= DEEPEST:
            return f"It is nested more than {DEEPEST} levels deep"
        if len(value) > most:
            return f"It has {len(value):,} entries, and the limit is {most:,}"
        return next(filter(None, map(_text_fault, value)), "") if isinstance(value, dict) else ""
    if isinstance(value, str):
        return _text_fault(value)
    if isinstance(value, int | float):
        return "" if abs(value) <= LARGEST_NUMBER else f"No number may be beyond {LARGEST_NUMBER:,}"
    return "" if value is None else "It is a date or a time. Put it in quotes"


def _text_fault(text: str) -> str:
    if len(text) > TEXT_LENGTH:
        return f"It has {len(text):,} characters, and the limit is {TEXT_LENGTH:,}"
    return "" if is_storable(text) else "It holds a broken or a null character"
