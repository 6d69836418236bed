"""Looking into JSON in which any value may be of any type."""

import re
import unicodedata
from collections.abc import Sized
from typing import Any

from common.decoding import refusal
from common.words import read_number, shortened

MOST_ENTRIES = 2000

_SEPARATORS = str.maketrans("", "", " _-")
# Normalising takes quadratic time over one long run of accents, so it is done a stretch at a time.
_STRETCH = re.compile(r".{1,500}\S{0,100}", re.DOTALL)
_FLAGS = dict.fromkeys(["1", "on", "true", "yes"], True) | dict.fromkeys(["", "0", "off", "false", "no"], False)


def bare(key: Any) -> str:
    """The form in which keys are compared: `Private Notes`, `privateNotes` and `private_notes` are one."""
    return key.strip().casefold().translate(_SEPARATORS) if isinstance(key, str) else ""


class Fields:
    """An object whose values are taken out one by one, so that what no reader wanted is known at the end."""

    def __init__(self, source: Any) -> None:
        self._left: dict[str, list[tuple[str, Any]]] = {}
        pairs = source.items() if isinstance(source, dict) else [("", source)]
        _check_size(pairs, MOST_ENTRIES)
        for key, value in pairs:
            self.add(key, value)

    def __contains__(self, key: str) -> bool:
        return bool(self._left.get(bare(key)))

    def add(self, key: str, value: Any) -> None:
        self._left.setdefault(bare(key), []).append((key.strip(), value))

    def take(self, key: str) -> Any:
        return self._left[bare(key)].pop(0)[1] if key in self else None

    def inside(self, key: str) -> "Fields":
        return Fields(self.take(key))

    def drop(self, *keys: str) -> None:
        for key in keys:
            self._left.pop(bare(key), None)

    @property
    def rest(self) -> list[tuple[str, Any]]:
        return [pair for pairs in self._left.values() for pair in pairs if pair != ("", None)]


def as_list(value: Any, most: int = MOST_ENTRIES) -> list[Any]:
    """A lone value counts as a list of one."""
    values = value if isinstance(value, list) else [value]
    _check_size(values, most)
    return [each for each in values if each not in (None, "", {}, [])]


def as_values(value: Any) -> list[Any]:
    """A list, or the values of a table whose keys are only places in it."""
    return as_list(list(value.values()) if isinstance(value, dict) else value)


def _check_size(entries: Sized, most: int) -> None:
    if len(entries) > most:
        raise refusal(f"That file has a list of {len(entries):,} entries. The limit is {most:,}.")


def as_number(value: Any) -> int | None:
    if isinstance(value, str):
        return read_number(value) if len(value.strip()) < 20 else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


def as_flag(value: Any) -> bool | None:
    number = as_number(value)
    return _FLAGS.get(as_text(value).lower() if number is None else str(number))


def as_text(value: Any) -> str:
    """Any value in words, with none of its text left out."""
    if isinstance(value, dict):
        said = ((key, as_text(inner)) for key, inner in value.items() if inner is not False)
        return "; ".join(f"{key.lower()}: {text}" for key, text in said if text)
    if isinstance(value, list):
        return ", ".join(filter(None, map(as_text, value)))
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = "" if value is None else str(value).replace("\r\n", "\n").replace("\r", "\n").strip()
    return text if text.isascii() else _STRETCH.sub(lambda part: unicodedata.normalize("NFC", part[0]), text)


def as_lines(value: Any) -> list[str]:
    """The lines of a list that was typed as text, without their bullets."""
    lines = (re.sub(r"^[-*•]\s+", "", line.strip()) for line in as_text(value).split("\n"))
    return as_list(list(filter(None, lines)))


def as_label(value: Any) -> str:
    return shortened(as_text(value))


def is_blank(value: Any) -> bool:
    """Whether it is what an untouched field holds."""
    if isinstance(value, dict | list):
        return all(map(is_blank, value.values() if isinstance(value, dict) else value))
    if isinstance(value, str):
        return not value.strip() or as_number(value) == 0
    return not value
