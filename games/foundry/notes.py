"""The account of what an import left out or changed, and why."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from common.decoding import refusal
from common.lengths import NAME_LENGTH, TEXT_LENGTH
from common.loose import as_text
from common.markup import HtmlReader
from common.words import is_blank, listed_briefly, shortened

_TOO_LONG = "Text that is too long to read is left out"
_MOST_NAMED = 30
# Of one text, and of all the texts of a game.
_LONGEST_HTML = 50_000
_MOST_HTML = 2_000_000
# The parser's time goes with the square of how deep one text's tags are nested.
_MOST_TAGS = 1_000
# Every part of a game has a name or a text, so this bounds the work of reading one.
MOST_TEXTS = 50_000


class Notes:
    """Things with the same reason share a sentence."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = defaultdict(dict)
        self._html = HtmlReader(self._too_long, longest=_LONGEST_HTML, most=_MOST_HTML)
        self._reading = ""
        self._texts_read = 0

    def add(self, reason: str, name: str = "") -> None:
        self._names[reason].update({shortened(name): None} if name else {})

    def prose(self, markup: Any, of: str) -> str:
        """HTML as plain text that fits a game. `of` names what it belongs to."""
        self._reading, written = of, as_text(markup)
        self._texts_read += 1
        if self._texts_read > MOST_TEXTS:
            raise refusal(f"That game has more than the limit of {MOST_TEXTS:,} names and texts.")
        if written.count("<") - written.count("</") > _MOST_TAGS or written.count("</") > _MOST_TAGS:
            self.add(_TOO_LONG, of)
            return ""
        text, secret = self._html.read(written)
        if secret:
            self.add("Secret blocks are left out, since everyone can read a game’s text", of)
        return self.fitted(text, of)

    def fitted(self, text: str, of: str) -> str:
        if len(text) > TEXT_LENGTH:
            self.add(f"Text past {TEXT_LENGTH:,} characters is cut off", of)
        return text[:TEXT_LENGTH]

    def line(self, markup: Any, limit: int = NAME_LENGTH) -> str:
        """A name or a label."""
        text = as_text(markup) if isinstance(markup, str) or type(markup) is int else ""
        line = shortened(self.prose(text[: 10 * limit], shortened(text)), limit)
        return "" if is_blank(line) else line

    @property
    def sentences(self) -> list[str]:
        return [f"{reason}: {_quoted(names)}." if names else f"{reason}." for reason, names in self._names.items()]

    def _too_long(self, _label: str, _reason: str) -> None:
        self.add(_TOO_LONG, self._reading)


def _quoted(names: Iterable[str]) -> str:
    return listed_briefly((f"“{name}”" for name in names), _MOST_NAMED)
