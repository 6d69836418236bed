from typing import NamedTuple

from django.db.models import Q, QuerySet

from campaigns.models import Event, Member, Visibility
from campaigns.rules.change import Change
from common.errors import NotFound
from common.words import folded
from games.rules import dice

# No database's integer column holds more.
LAST_SEQ = 2**31 - 1


def visible(viewer: Member) -> QuerySet[Event]:
    entries = Event.objects.filter(campaign_id=viewer.campaign_id)
    if viewer.is_mc:
        return entries
    return entries.filter(Q(visibility=Visibility.TABLE) | Q(readers__contains=viewer.pk))


def may_see(viewer: Member, entry: Event) -> bool:
    """`visible`, for an entry that is already in hand."""
    return viewer.is_mc or not entry.is_secret or viewer.pk in entry.reader_ids


def may_undo(viewer: Member, entry: Event) -> bool:
    return viewer.is_mc or entry.member_id == viewer.pk


def entry(viewer: Member, seq: int) -> Event:
    found = visible(viewer).filter(seq=seq).first() if seq <= LAST_SEQ else None
    if found is None:
        raise NotFound("The log has no such entry.")
    return found


def whole_action(entry: Event) -> list[Event]:
    """The entries of the action that this one belongs to, oldest first."""
    return list(Event.objects.filter(campaign_id=entry.campaign_id, action=entry.action))


def changes_since(entry: Event, *, kind: str) -> list[Change]:
    """What later entries of one kind changed, oldest first."""
    later = Event.objects.filter(campaign_id=entry.campaign_id, kind=kind, seq__gt=entry.seq)
    return [change for each in later.only("changes") for change in each.recorded]


def search(
    viewer: Member,
    *,
    after: int = 0,
    session: str = "",
    character: str = "",
    kind: str = "",
    move: str = "",
    tier: str = "",
    starred: bool = False,
    q: str = "",
) -> QuerySet[Event]:
    """Oldest first."""
    filters = {"session": session, "about__contains": character, "kind": kind, "data__move": move, "starred": starred}
    entries = visible(viewer).filter(seq__gt=after, **{name: value for name, value in filters.items() if value})
    if move or tier:
        entries = entries.filter(kind="roll")
    if tier:
        tiers = dice.found_under(viewer.campaign.game, tier)
        entries = entries.filter(Q(revision__tier__in=tiers) | Q(revision__isnull=True, data__tier__in=tiers))
    for word in set(folded(q).split()):
        entries = entries.filter(search_text__contains=word)
    return entries


def latest(viewer: Member, *, up_to: int, count: int) -> list[Event]:
    """The last `count` entries up to and including that seq, oldest first."""
    return list(visible(viewer).filter(seq__lte=up_to).order_by("-seq")[:count])[::-1]


class Stretch(NamedTuple):
    """Some entries, oldest first, and whether there are more on either side."""

    entries: list[Event]
    has_earlier: bool
    has_later: bool


def stretch(entries: QuerySet[Event], count: int, *, after: int = 0, before: int | None = None) -> Stretch:
    """The first `count` after one seq, or the last before another."""
    if before is None:
        found = list(entries.filter(seq__gt=after)[: count + 1])
        return Stretch(found[:count], entries.filter(seq__lte=after).exists(), len(found) > count)
    found = list(entries.filter(seq__lt=before).reverse()[: count + 1])
    return Stretch(found[:count][::-1], len(found) > count, entries.filter(seq__gte=before).exists())
