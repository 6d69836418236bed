"""Working out what each of a campaign's listeners lacks: log entries for all, and regions for pages."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.db import Error

from campaigns.live import changes
from campaigns.live.entries import for_viewer, render_for_anyone
from campaigns.live.frames import frame
from campaigns.live.pages import Page, Version, layout_of, take_drawings
from campaigns.live.reads import Reads, shared
from campaigns.live.regions import Drawings, Renderer, mark_stale
from campaigns.live.subscription import Subscription
from campaigns.models import Event, Member
from campaigns.selectors import log, spectators
from campaigns.selectors.access import onlooker
from campaigns.selectors.credentials import is_signed_in, token_exists
from campaigns.selectors.entries import as_json
from campaigns.selectors.snapshot import snapshot
from campaigns.viewing import links_as

BATCH_SIZE = 100
RELOAD = frame("now", event="reload")

logger = logging.getLogger(__name__)


@dataclass
class Progress:
    """What a stream has been sent."""

    seq: int
    star_changes: int | None
    digests: set[str]
    drawings: Drawings = field(default_factory=dict)
    # None until its first update.
    version: Version | None = None
    is_behind: bool = False


class Listener:
    """One open stream. It has no queue, so a stalled one grows nothing."""

    def __init__(self, subscription: Subscription) -> None:
        self.subscription = subscription
        self.page = Page.load(subscription.page) if subscription.page else None
        self.sent = Progress(subscription.after, subscription.star_changes, set(subscription.digests))

    def heartbeat(self) -> bytes:
        return _in_step(self.sent) if self.page else b": heartbeat\n\n"


def _in_step(sent: Progress) -> bytes:
    """The page checks that it holds these regions."""
    return frame(" ".join(sorted(sent.digests)), event="in-step")


class Feed:
    """One campaign's listeners in one process, and the drawings that they share. One thread uses it at a time."""

    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.listeners: list[Listener] = []
        self._version: Version | None = None
        self._drawings: Drawings = {}

    def update(self, listeners: Sequence[Listener]) -> list[bytes | None]:
        """Return what to send to each, or None where its stream must end."""
        # On copies, because nothing is sent if the database fails part way.
        progress = {listener: replace(listener.sent) for listener in listeners}
        with snapshot():
            reads = Reads(self.campaign_id)
            if not reads.members:
                return [None] * len(listeners)
            self._mark_stale(reads)
            chunks = [self._try_to_update(reads, listener, sent) for listener, sent in progress.items()]
        for listener, sent in progress.items():
            listener.sent = sent
        in_use = {key for listener in list(self.listeners) for key in listener.sent.drawings}
        self._drawings = {key: drawing for key, drawing in self._drawings.items() if key in in_use}
        return chunks

    def _mark_stale(self, reads: Reads) -> None:
        now = Version.of(reads)
        if self._drawings and self._version:
            mark_stale(self._drawings, _changes_between(reads, self._version, now))
        self._version = now

    def _try_to_update(self, reads: Reads, listener: Listener, sent: Progress) -> bytes | None:
        try:
            if listener.subscription.viewed_by:
                # With reads of its own, since those that are kept for the player hold their seals.
                with links_as(listener.subscription.member):
                    return self._update(Reads(self.campaign_id), listener, sent)
            return self._update(reads, listener, sent)
        except Error:
            raise
        except Exception:
            # One page that can't be drawn must not end everyone's stream.
            logger.exception("A stream failed.")
            return None

    def _update(self, reads: Reads, listener: Listener, sent: Progress) -> bytes | None:
        subscription, page, version = listener.subscription, listener.page, Version.of(reads)
        member = _seat(reads, subscription)
        if member is None or (member.viewed_by or member).user_id != subscription.user:
            return None
        if not _is_still_authorised(listener, version):
            return None
        viewer = onlooker(reads.campaign) if subscription.public else member
        if page and page.layout == layout_of(viewer):
            chunk = self._update_page(reads, member, page, sent, viewer)
        elif subscription.page:
            chunk = RELOAD
        else:
            chunk = _new_entries(reads, sent, viewer, html=subscription.html)
        sent.version = version
        return chunk

    def _update_page(self, reads: Reads, member: Member, page: Page, sent: Progress, viewer: Member) -> bytes:
        if sent.version is None:
            self._drawings |= take_drawings(member.pk, Version.of(reads))
        chunk = _new_stars(reads, sent, viewer) + _new_entries(reads, sent, viewer, html=True) if page.has_log else b""
        renderer = Renderer(reads, viewer, self._drawings)
        if markup := "".join(renderer.differing(page.addresses, sent.digests)):
            chunk += frame(markup, event="regions")
        sent.drawings = renderer.used
        sent.digests = {drawing.digest for drawing in renderer.used.values()}
        return chunk + _in_step(sent) if sent.version is None else chunk


def _seat(reads: Reads, subscription: Subscription) -> Member | None:
    if subscription.spectator:
        return spectators.spectator_seat(reads.campaign, subscription.member)
    seat = reads.member(subscription.member)
    if seat and subscription.viewed_by:
        seat.viewed_by = reads.member(subscription.viewed_by)
        return seat if seat.viewed_by and seat.viewed_by.is_mc else None
    return seat


def _changes_between(reads: Reads, before: Version, now: Version) -> changes.Changes:
    entries = _entries_after(reads, before.seq)
    found = changes.Changes(everything=len(entries) == BATCH_SIZE or before.unlogged_writes != now.unlogged_writes)
    found.add_entries(entries)
    if before.star_changes != now.star_changes:
        found.add(changes.STARS)
    if before.here != now.here:
        found.add(changes.WHO_IS_HERE)
    return found


def _is_still_authorised(listener: Listener, now: Version) -> bool:
    """Revoking a token and signing out both count as unlogged writes."""
    subscription = listener.subscription
    if listener.sent.version and listener.sent.version.unlogged_writes == now.unlogged_writes:
        return True
    if subscription.spectator:
        return spectators.exists(subscription.member)
    if subscription.token:
        return token_exists(subscription.token)
    return subscription.browser_session is None or is_signed_in(subscription.browser_session, subscription.user)


@shared
def _entries_after(reads: Reads, seq: int) -> list[Event]:
    if seq >= reads.campaign.seq:
        return []
    return list(Event.objects.filter(campaign=reads.campaign, seq__gt=seq)[:BATCH_SIZE])


@shared
def _entries_amended(reads: Reads, entry: Event) -> list[Event]:
    return list(Event.objects.filter(campaign=reads.campaign, seq__in=entry.amends)) if entry.amends else []


@shared
def _entries_starred(reads: Reads, since: int) -> list[Event]:
    latest = Event.objects.filter(campaign=reads.campaign, star_change__gt=since).order_by("-star_change")
    return list(latest[:BATCH_SIZE])


def _new_entries(reads: Reads, sent: Progress, viewer: Member, *, html: bool) -> bytes:
    entries = _entries_after(reads, sent.seq)
    sent.seq = entries[-1].seq if entries else sent.seq
    sent.is_behind = len(entries) == BATCH_SIZE
    if html:
        return b"".join(_html_frames(reads, viewer, entry) for entry in entries)
    seen = (entry for entry in entries if log.may_see(viewer, entry))
    return b"".join(_json_frame(reads, entry, viewer.is_mc, viewer.is_spectator) for entry in seen)


@shared
def _json_frame(reads: Reads, entry: Event, for_mc: bool, for_spectator: bool) -> bytes:
    return frame(json.dumps(as_json(entry, for_mc=for_mc, for_spectator=for_spectator)), seq=entry.seq)


def _html_frames(reads: Reads, viewer: Member, entry: Event) -> bytes:
    """The entry, after new drawings of the earlier ones that it strikes through, revises or withdraws."""
    amended = _amended_frame(reads, viewer, _entries_amended(reads, entry))
    return amended + frame(_html(reads, viewer, entry), seq=entry.seq) if log.may_see(viewer, entry) else amended


def _amended_frame(reads: Reads, viewer: Member, entries: Sequence[Event]) -> bytes:
    markup = ""
    for entry in entries:
        if log.may_see(viewer, entry):
            markup += _html(reads, viewer, entry)
        elif entry.data.get("withdrawn") or entry.data.get("revealed"):
            markup += f'<li id="entry-{entry.seq}" data-withdrawn></li>'
    return frame(markup, event="amended") if markup else b""


def _new_stars(reads: Reads, sent: Progress, viewer: Member) -> bytes:
    since, sent.star_changes = sent.star_changes, reads.campaign.star_changes
    if since is None or since >= reads.campaign.star_changes:
        return b""
    # One that the page has yet to be sent will come with its star.
    starred = (each for each in _entries_starred(reads, since) if each.seq <= sent.seq)
    return _amended_frame(reads, viewer, [each for each in starred if log.may_see(viewer, each)])


def _html(reads: Reads, viewer: Member, entry: Event) -> str:
    key = render_for_anyone, entry.seq, viewer.is_onlooker
    if key not in reads.results:
        reads.results[key] = render_for_anyone(viewer, entry)
    return for_viewer(viewer, entry, reads.results[key])
