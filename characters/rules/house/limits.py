"""How large a custom move may be."""

from typing import Any

from characters.rules import sheet
from common.errors import Invalid
from common.lengths import LINE_LENGTH, MOST_TAGS

MOST_EFFECTS = 60
# Of lists and tables within each other. It leaves room for a choice within a choice within a choice.
MOST_DEPTH = 16


def check_size(value: Any, part: str, depth: int = 0) -> None:
    """For one part of a move as plain data, before or after it has been given its shape."""
    if depth > MOST_DEPTH:
        raise Invalid(part, "Its choices are nested too deeply.")
    if isinstance(value, dict | list | tuple):
        if len(value) > MOST_TAGS:
            raise Invalid(part, f"A list holds at most {MOST_TAGS} things.")
        for inner in value.values() if isinstance(value, dict) else value:
            check_size(inner, part, depth + 1)
    elif isinstance(value, str) and len(value) > LINE_LENGTH:
        raise Invalid(part, f"Use at most {LINE_LENGTH} characters for each line.")
    elif isinstance(value, int) and value not in sheet.COUNTER.values:
        raise Invalid(part, f"No number may be beyond {sheet.COUNTER.most}.")
