"""Reading what people type, and writing the log's sentences."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‒‐", "-"))
_WHOLE_NUMBER = re.compile(r"=?([+-]?[0-9]{1,9})")
# Format characters, such as direction marks, and the fillers and selectors that draw nothing by themselves.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef\x01-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]"
)
# Accents of Latin, Greek and Cyrillic, and the optional vowel points of Hebrew and Arabic. In other scripts a mark
# makes a different letter, so it stays.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670]")
_APOSTROPHES = re.compile("['’‘‛ʼʻ`´′＇׳]")
# Letters that Unicode doesn't take apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


def without_invisibles(text: str) -> str:
    return _INVISIBLE.sub("", text)


def is_blank(text: str) -> bool:
    """Whether it has nothing that a reader could see."""
    return not without_invisibles(text).strip()


def plain_signs(text: str) -> str:
    """With the digits and signs of ASCII, whichever keyboard typed them."""
    return unicodedata.normalize("NFKC", without_invisibles(text)).translate(_MINUS_SIGNS).strip()


def read_number(text: str) -> int | None:
    """Read `1`, `+1`, `−1` or `=0`, with any stray spaces around the sign."""
    match = _WHOLE_NUMBER.fullmatch(re.sub(r"(?<=[=+-])\s+", "", plain_signs(text)))
    return int(match[1]) if match else None


def with_minus_signs(value: object) -> str:
    return str(value).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else with_minus_signs(number)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def possessive(name: object) -> str:
    """A gang's name is usually a plural: “the raiders’ car”."""
    return f"{name}’" if str(name).endswith("s") else f"{name}’s"


def how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def listed_briefly(items: Iterable[str], most: int) -> str:
    """The first `most`, and a count of the rest. A single one is as short to name as to count."""
    every = list(dict.fromkeys(items))
    rest = len(every) - most
    return listed([*every[:most], f"{rest:,} more"] if rest > 1 else every)


def ending(quote: str) -> str:
    """Close a sentence with somebody's words, or with a full stop if there are none."""
    if not quote:
        return "."
    return f": “{quote}”" if quote.endswith((".", "?", "!", "…")) else f": “{quote}”."


def filled(text: str, names: Mapping[str, object]) -> str:
    """Fill in each `{name}`. A game's text can come from anyone, so nothing else in it has a meaning."""
    return re.sub(r"\{(\w+)\}", lambda found: str(names.get(found[1], found[0])), text)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def folded(text: str) -> str:
    """The form in which names are compared and texts are searched: case, accents and apostrophes don't count."""
    # A name in which nothing else is left is still not the same as any other.
    return plain_letters(text) or text


def plain_letters(text: str) -> str:
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", without_invisibles(text))).casefold()
    if letters.isascii():
        return letters
    return unicodedata.normalize("NFC", _ACCENTS.sub("", letters)).translate(_PLAIN_LETTERS)


def as_username(typed: str) -> str:
    """The form in which a username is stored. Accents count, so zoe and zoë are two accounts."""
    return unicodedata.normalize("NFKC", typed).casefold().strip()


def shortened(text: str, limit: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else f"{line[: limit - 1]}…"


def displayed(value: object) -> str:
    """Any stored value, as the log shows it on either side of an arrow."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(value) or "none"
    if isinstance(value, str):
        return f"“{shortened(value)}”" if value else "none"
    return "none" if value is None else with_minus_signs(value)
