"""Finding the later entries that depend on an action, and so stand in the way of undoing it."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import QuerySet

from campaigns.models import Event
from campaigns.rules.change import Footprint

_BATCH_SIZE = 1000


class Search(NamedTuple):
    """The newest dependent entry, if there is one, among those up to a seq."""

    up_to: int = 0
    newest: Event | None = None


def not_undone(campaign_id: str) -> QuerySet[Event]:
    return Event.objects.filter(campaign_id=campaign_id, undone_by="").exclude(kind="undo")


def depends(later: Event, seqs: set[int], footprint: Footprint) -> bool:
    return (
        not seqs.isdisjoint(later.builds_on)
        or not footprint.touched.isdisjoint(map(tuple, later.relies_on))
        or footprint.overlaps(Footprint.of(later.recorded, [*later.about.split(), later.session_id or ""]))
    )


def search(entries: list[Event], *, up_to: int, resuming: Search | None = None) -> Search:
    """An entry never comes to depend on an earlier one afterwards, so a search can go on from where one stopped."""
    resuming = resuming or Search()
    seqs = {entry.seq for entry in entries}
    footprint = Footprint.of([change for entry in entries for change in entry.recorded])
    candidates = not_undone(entries[0].campaign_id).only("seq", "session", "about", "changes", "builds_on", "relies_on")
    later = _newest_first(candidates, after=max(*seqs, resuming.up_to), up_to=up_to)
    return Search(up_to, next((each for each in later if depends(each, seqs, footprint)), resuming.newest))


def _newest_first(entries: QuerySet[Event], *, after: int, up_to: int) -> Iterator[Event]:
    """In batches, so that no cursor is left open when the reader stops early."""
    for last in range(up_to, after, -_BATCH_SIZE):
        yield from entries.filter(seq__gt=max(after, last - _BATCH_SIZE), seq__lte=last).reverse()
