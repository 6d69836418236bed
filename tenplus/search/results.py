"""Searching the documents of one kind, or of every kind in turn."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from campaigns.models import Member
from tenplus.search import sheets, sources
from tenplus.search.documents import Document, Result, has_all

PAGE_SIZE = 50
MOST_RESULTS = 1000

# Takes the viewer, the words and how many are wanted, and gives the documents that have them all, the best first.
Searcher = Callable[[Member, Sequence[str], int], Iterable[Document]]


class Kind(NamedTuple):
    label: str
    find: Searcher


def _among(documents: Callable[[Member], Iterable[Document]]) -> Searcher:
    def find(viewer: Member, words: Sequence[str], limit: int) -> list[Document]:
        found = (each for each in documents(viewer) if each.has(words))
        return sorted(found, key=lambda each: not has_all(each.title, words))[:limit]

    return find


KINDS = {
    "character": Kind("Characters", _among(sheets.characters)),
    "cast": Kind("Cast", _among(sources.cast_cards)),
    "faction": Kind("Factions", _among(sources.factions)),
    "threat": Kind("Threats", _among(sources.threat_cards)),
    "clock": Kind("Clocks", _among(sources.clocks)),
    "page": Kind("Pages", _among(sources.pages)),
    "session": Kind("Sessions", _among(sources.sessions)),
    "move": Kind("Moves", _among(sources.moves)),
    "log": Kind("Log", sources.entries),
}


class Found(NamedTuple):
    results: list[Result]
    # Where the next ones start, if there are any within `MOST_RESULTS`.
    next_offset: int | None


def search(viewer: Member, words: Sequence[str], *, kind: str = "", offset: int = 0, count: int = PAGE_SIZE) -> Found:
    end, found = min(offset + count, MOST_RESULTS), list[Result]()
    for key in [kind] if kind else KINDS:
        if words and len(found) <= end:
            documents = KINDS[key].find(viewer, words, end + 1 - len(found))
            found += [Result(key, document, words) for document in documents]
    return Found(found[offset:end], end if end < min(len(found), MOST_RESULTS) else None)
