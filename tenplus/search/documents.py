"""What is searched, and what is shown of it when it is found."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils.functional import Promise

from common.excerpts import Marked, excerpt, marked
from common.words import plain_letters


class Part(NamedTuple):
    """One text of a document. The label is shown and not searched, and `url` leads to it if the document's won't."""

    label: str
    # None where the viewer may not read it.
    text: str | None
    url: str = ""


class Document(NamedTuple):
    """One thing in a campaign, with only the texts that the viewer may read."""

    title: str
    url: str | Promise
    parts: Sequence[Part]
    # A word or two on its state, such as “hidden” or “undone”.
    tag: str = ""
    at: datetime | None = None

    def has(self, words: Sequence[str]) -> bool:
        return has_all(" ".join([self.title, *(part.text or "" for part in self.parts)]), words)


def has_all(text: str, words: Sequence[str]) -> bool:
    plain = plain_letters(text)
    return all(word in plain for word in words)


@dataclass
class Result:
    kind: str
    document: Document
    words: Sequence[str]

    @cached_property
    def title(self) -> Marked:
        return marked(self.document.title, self.words)

    @cached_property
    def excerpt(self) -> Marked:
        return excerpt(self.part.text or "", self.words)

    @property
    def url(self) -> str:
        return self.part.url or str(self.document.url)

    @cached_property
    def part(self) -> Part:
        """The first of those with the most of the words that the title lacks."""
        title = plain_letters(self.document.title)
        lacking = [word for word in self.words if word not in title]

        def hits(part: Part) -> int:
            plain = plain_letters(part.text or "")
            return sum(word in plain for word in lacking)

        best = max((part for part in self.document.parts if part.text), key=hits, default=Part("", ""))
        return best if lacking else best._replace(url="")
