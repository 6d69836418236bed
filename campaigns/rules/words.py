"""Reading what people type, and writing the log's sentences."""

import re
import unicodedata
from collections.abc import Iterable

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‒‐", "-"))
_WHOLE_NUMBER = re.compile(r"=?([+-]?[0-9]{1,9})")


def read_number(text: str) -> int | None:
    """Read `1`, `+1`, `−1` or `=0`, with any stray spaces around the sign."""
    plain = unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).strip()
    match = _WHOLE_NUMBER.fullmatch(re.sub(r"(?<=[=+-])\s+", "", plain))
    return int(match[1]) if match else None


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else str(number).replace("-", "−")


def tier_name(tier: str) -> str:
    return "a miss" if tier == "6-" else tier.replace("-", "–")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], joint: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def ending(quote: str) -> str:
    """Close a sentence with somebody's words, or with a full stop if there are none."""
    if not quote:
        return "."
    return f": “{quote}”" if quote.endswith((".", "?", "!", "…")) else f": “{quote}”."


def sentences(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def folded(text: str) -> str:
    """The form in which texts are compared and searched."""
    return unicodedata.normalize("NFKC", text).casefold()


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
    return "none" if value is None else str(value).replace("-", "−")
