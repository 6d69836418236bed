"""What holds for every JSON document that comes from outside."""

from typing import Any

from common.errors import Invalid

DEEPEST = 32
TOO_DEEP = f"It is nested more than {DEEPEST} levels deep."


def check_storable(value: Any, field: str, depth: int = 0) -> None:
    """Refuse nesting past the limit, and text that is legal JSON but that a database won't hold."""
    if isinstance(value, str):
        if not is_storable(value):
            raise Invalid(field, "It holds a broken or a null character.")
    elif isinstance(value, dict | list):
        if depth >= DEEPEST:
            raise Invalid(field, TOO_DEEP)
        for inner in [*value, *value.values()] if isinstance(value, dict) else value:
            check_storable(inner, field, depth + 1)


def is_storable(text: str) -> bool:
    return "\x00" not in text and (text.isascii() or _is_whole(text))


def _is_whole(text: str) -> bool:
    try:
        text.encode()
    except UnicodeEncodeError:  # half a surrogate pair
        return False
    return True
