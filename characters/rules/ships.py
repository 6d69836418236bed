"""A ship's sections, and which of them a breakage is in."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from common.words import folded, shortened
from games.format.career import Workspace


class Section(NamedTuple):
    name: str
    text: str
    # The names of those whose workspace it is.
    keepers: tuple[str, ...] = ()


def sections(usual: Iterable[Workspace], workspaces: Iterable[tuple[str, str]]) -> list[Section]:
    """`workspaces` are each character's name and what their sheet says. Two of one name are one section."""
    found = {folded(each.name): Section(each.name, each.text) for each in usual}
    for keeper, written in workspaces:
        name, text = _split(written.strip())
        if name:
            section = found.get(folded(name), Section(name, text))
            found[folded(name)] = section._replace(keepers=(*section.keepers, keeper))
    return list(found.values())


def section_of(note: str, among: Sequence[Section]) -> Section | None:
    """The one that the note names first. Where one name starts another, the longer is meant."""
    places = ((re.search(rf"(?<!\w){re.escape(folded(each.name))}(?!\w)", folded(note)), each) for each in among)
    named = [(match.start(), -match.end(), each) for match, each in places if match]
    return min(named)[2] if named else None


def _split(written: str) -> tuple[str, str]:
    """A workspace goes by its first few words, up to a colon or the end of a sentence."""
    first, *rest = re.split(r"[:.\n]", written, maxsplit=1)
    name = shortened(first, 40)
    return name, "".join(rest).strip() if name == first else written
