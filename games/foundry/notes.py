"""The account of what an import left out or changed, and why."""

from collections import defaultdict
from typing import Any

from common.lengths import NAME_LENGTH, TEXT_LENGTH
from common.loose import as_text
from common.markup import HtmlReader
from common.words import listed, shortened

_MOST_NAMED = 30
# Of one text, and of all the texts of a game.
_LONGEST_HTML = 50_000
_MOST_HTML = 2_000_000


class Notes:
    """Things with the same reason share a sentence."""

    def __init__(self) -> None:
        self._names: dict[str, dict[str, None]] = defaultdict(dict)
        self._html = HtmlReader(self._too_long, longest=_LONGEST_HTML, most=_MOST_HTML)
        self._reading = ""

    def add(self, reason: str, name: str = "") -> None:
        self._names[reason].update({shortened(name): None} if name else {})

    def prose(self, markup: Any, of: str) -> str:
        """HTML as plain text that fits a game. `of` names what it belongs to."""
        self._reading = of
        text, secret = self._html.read(as_text(markup))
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
        return shortened(self.prose(text[: 10 * limit], shortened(text)), limit)

    @property
    def sentences(self) -> list[str]:
        return [f"{reason}: {_some(list(names))}." if names else f"{reason}." for reason, names in self._names.items()]

    def _too_long(self, _label: str, _reason: str) -> None:
        self.add("Text that is too long to read is left out", self._reading)


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return listed([*(f"“{name}”" for name in names[:_MOST_NAMED]), *more])
