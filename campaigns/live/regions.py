"""A live page is a tree of regions. Each is drawn once for its audience, and again only when it is stale."""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from campaigns.live.changes import Changes
from campaigns.live.reads import Reads
from campaigns.models import Member
from common.errors import NotFound

# Stands for an inner region. Nothing that people type can look like it, once escaped.
SLOT = "<!--region-->"
_ROOT_TAG = re.compile(r'<[a-z0-9]+ id="[^"]+"')

# A region's name and then its arguments, which is all that it takes to draw it again.
Address = tuple[str, ...]
# Takes `Reads`, the viewer and the region's arguments, and returns its template's context.
Selector = Callable[..., dict[str, Any]]


class Audience(Enum):
    """Who shares one drawing. The TV view, and an MC's view as a player, share with nobody."""

    TABLE = auto()
    ROLE = auto()
    SEAT = auto()

    def of(self, viewer: Member) -> str:
        if viewer.is_onlooker:
            return "onlooker"
        if viewer.viewed_by:
            return f"as {viewer.pk}"
        return {Audience.TABLE: "table", Audience.ROLE: viewer.role, Audience.SEAT: viewer.pk}[self]


@dataclass(frozen=True)
class Region:
    template: str
    select: Selector
    audience: Audience
    # The topics that make it stale: whoever's they are, and only if they belong to its first argument.
    depends_on: Collection[str]
    depends_on_own: Collection[str]

    def is_stale(self, address: Address, changes: Changes) -> bool:
        return any(
            topic in self.depends_on or (topic in self.depends_on_own and address[1] in ids)
            for topic, ids in changes.ids.items()
        )


regions: dict[str, Region] = {}


def region(
    name: str,
    template: str,
    audience: Audience = Audience.SEAT,
    *,
    depends_on: Collection[str] = (),
    depends_on_own: Collection[str] = (),
) -> Callable[[Selector], Selector]:
    """Declare what `{% region name arguments %}` draws. The template has one root element, with `id` first."""

    def register(select: Selector) -> Selector:
        regions[name] = Region(template, select, audience, depends_on, depends_on_own)
        return select

    return register


class Drawing(NamedTuple):
    # With a slot for each inner region.
    markup: str
    inner: tuple[Address, ...]
    # It leaves out what the inner regions hold, so that they can change without this one.
    digest: str
    # What its selector gave, if that was only numbers and texts. While they stay the same, so does the drawing.
    plain_context: dict[str, Any] | None = None
    is_stale: bool = False


Drawings = dict[tuple[str, Address], Drawing]


def mark_stale(drawings: Drawings, changes: Changes) -> None:
    if changes.everything:
        drawings.clear()
    for (audience, address), drawing in drawings.items():
        if regions[address[0]].is_stale(address, changes):
            drawings[audience, address] = drawing._replace(is_stale=True)


class Renderer:
    """Draws regions for one viewer, using and adding to drawings that other viewers share."""

    def __init__(self, reads: Reads, viewer: Member, drawings: Drawings) -> None:
        self._reads, self._viewer, self._drawings = reads, viewer, drawings
        self._audiences = {audience: audience.of(viewer) for audience in Audience}
        # Those that this viewer's page holds.
        self.used: Drawings = {}

    def fill(self, markup: str, inner: Iterable[Address]) -> str:
        """Put each inner region, whole, in its slot."""
        first, *rest = markup.split(SLOT)
        return first + "".join(self._whole(address) + after for address, after in zip(inner, rest, strict=True))

    def differing(self, addresses: Iterable[Address], digests: Collection[str]) -> Iterator[str]:
        """The outermost regions that a page with these digests lacks, each whole."""
        for address in addresses:
            if (drawing := self._drawing(address)) and drawing.digest in digests:
                yield from self.differing(drawing.inner, digests)
            elif drawing:
                yield self.fill(drawing.markup, drawing.inner)

    def _whole(self, address: Address) -> str:
        drawing = self._drawing(address)
        return self.fill(drawing.markup, drawing.inner) if drawing else ""

    def _drawing(self, address: Address) -> Drawing | None:
        key = self._audiences[regions[address[0]].audience], address
        if (earlier := self._drawings.get(key)) is None or earlier.is_stale:
            try:
                self._drawings[key] = self._draw(address, earlier)
            except NotFound:
                # It went while the page was being drawn, and the next update takes its slot away.
                return None
        self.used[key] = self._drawings[key]
        return self._drawings[key]

    def _draw(self, address: Address, earlier: Drawing | None) -> Drawing:
        region, campaign, inner = regions[address[0]], self._reads.campaign, list[Address]()
        selected = region.select(self._reads, self._viewer, *address[1:])
        plain = selected if all(isinstance(value, str | int) for value in selected.values()) else None
        if earlier and plain and earlier.plain_context == plain:
            return earlier._replace(is_stale=False)
        context = {"viewer": self._viewer, "campaign": campaign, "game": campaign.game, "inner_regions": inner}
        markup = render_to_string(region.template, context | selected).strip()
        root = _ROOT_TAG.match(markup)
        assert root, f"{region.template} must begin with an element and its id."
        digest = hashlib.blake2b(f"{markup}{inner}".encode(), digest_size=5).hexdigest()
        return Drawing(f'{root[0]} data-region="{digest}"{markup[root.end() :]}', tuple(inner), digest, plain)
