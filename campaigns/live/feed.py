"""Working out what each of a campaign's listeners lacks: log entries for all, and regions for pages."""

import json
import logging
from collections.abc import Sequence

from django.db import Error

from campaigns.live import changes
from campaigns.live.entries import for_viewer, render_for_anyone
from campaigns.live.frames import frame
from campaigns.live.pages import Page, Version, frame_of, take_drawings
from campaigns.live.reads import Reads, shared
from campaigns.live.regions import Drawings, Painter, without_stale
from campaigns.live.subscription import Subscription
from campaigns.models import Event, Member
from campaigns.selectors import log
from campaigns.selectors.access import onlooker
from campaigns.selectors.credentials import is_signed_in, token_exists
from campaigns.selectors.entries import as_json
from campaigns.selectors.snapshot import snapshot

BATCH_SIZE = 100
RELOAD = frame("now", event="reload")

logger = logging.getLogger(__name__)


class Listener:
    """One open stream, and what it has been sent. It has no queue, so a stalled one grows nothing."""

    def __init__(self, subscription: Subscription) -> None:
        self.subscription = subscription
        self.page = Page.load(subscription.page) if subscription.page else None
        self.cursor = subscription.after
        self.star_changes = subscription.star_changes
        self.digests = set(subscription.digests)
        self.drawings: Drawings = {}
        # What it was last brought up to. None until its first update.
        self.version: Version | None = None
        self.is_behind = False

    def heartbeat(self) -> bytes:
        """A page checks that it holds these regions."""
        return frame(" ".join(sorted(self.digests)), event="in-step") if self.page else b": heartbeat\n\n"


class Feed:
    """One campaign's listeners in one process, and the drawings that they share. One thread uses it at a time."""

    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.listeners: list[Listener] = []
        self._version: Version | None = None
        self._drawings: Drawings = {}

    def update(self, listeners: Sequence[Listener]) -> list[bytes | None]:
        """Return what to send to each, or None where its stream must end."""
        with snapshot():
            reads = Reads(self.campaign_id)
            if not reads.members:
                return [None] * len(listeners)
            self._drop_stale(reads)
            chunks = [self._try_to_update(reads, listener) for listener in listeners]
        in_use = {key for listener in list(self.listeners) for key in listener.drawings}
        self._drawings = {key: drawing for key, drawing in self._drawings.items() if key in in_use}
        return chunks

    def _drop_stale(self, reads: Reads) -> None:
        now = Version.of(reads)
        if self._drawings and self._version:
            self._drawings = without_stale(self._drawings, _changes_between(reads, self._version, now))
        self._version = now

    def _try_to_update(self, reads: Reads, listener: Listener) -> bytes | None:
        try:
            return self._update(reads, listener)
        except Error:
            raise
        except Exception:
            # One page that can't be drawn must not end everyone's stream.
            logger.exception("A stream failed.")
            return None

    def _update(self, reads: Reads, listener: Listener) -> bytes | None:
        subscription, page, version = listener.subscription, listener.page, Version.of(reads)
        member = reads.member(subscription.member)
        if member is None or member.user_id != subscription.user or not _is_still_authorised(listener, version):
            return None
        viewer = onlooker(reads.campaign) if subscription.public else member
        if page and page.frame == frame_of(viewer):
            chunk = self._update_page(reads, listener, page, viewer)
        elif subscription.page:
            chunk = RELOAD
        else:
            chunk = _new_entries(reads, listener, viewer)
        listener.version = version
        return chunk

    def _update_page(self, reads: Reads, listener: Listener, page: Page, viewer: Member) -> bytes:
        if listener.version is None:
            self._drawings |= take_drawings(listener.subscription.member, Version.of(reads))
        chunk = _new_stars(reads, listener, viewer) + _new_entries(reads, listener, viewer) if page.has_log else b""
        painter = Painter(reads, viewer, self._drawings)
        if markup := "".join(painter.differing(page.addresses, listener.digests)):
            chunk += frame(markup, event="regions")
        listener.drawings = painter.used
        listener.digests = {drawing.digest for drawing in painter.used.values()}
        return chunk + listener.heartbeat() if listener.version is None else chunk


def _changes_between(reads: Reads, before: Version, now: Version) -> changes.Changes:
    entries = _entries_after(reads, before.seq)
    found = changes.Changes(everything=len(entries) == BATCH_SIZE or before.unlogged_writes != now.unlogged_writes)
    found.add_entries(entries)
    if before.star_changes != now.star_changes:
        found.add(changes.STARS)
    if before.here != now.here:
        found.add(changes.PRESENCE)
    return found


def _is_still_authorised(listener: Listener, now: Version) -> bool:
    """Revoking a token and signing out both count as unlogged writes."""
    subscription = listener.subscription
    if listener.version and listener.version.unlogged_writes == now.unlogged_writes:
        return True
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


def _new_entries(reads: Reads, listener: Listener, viewer: Member) -> bytes:
    entries = _entries_after(reads, listener.cursor)
    listener.cursor = entries[-1].seq if entries else listener.cursor
    listener.is_behind = len(entries) == BATCH_SIZE
    if listener.subscription.html:
        return b"".join(_html_frames(reads, viewer, entry) for entry in entries)
    return b"".join(_json_frame(reads, entry, viewer.is_mc) for entry in entries if log.may_see(viewer, entry))


@shared
def _json_frame(reads: Reads, entry: Event, for_mc: bool) -> bytes:
    return frame(json.dumps(as_json(entry, for_mc=for_mc)), seq=entry.seq)


def _html_frames(reads: Reads, viewer: Member, entry: Event) -> bytes:
    """The entry, after new drawings of the earlier ones that it strikes through, revises or withdraws."""
    amended = _amended_frame(reads, viewer, _entries_amended(reads, entry))
    return amended + frame(_html(reads, viewer, entry), seq=entry.seq) if log.may_see(viewer, entry) else amended


def _amended_frame(reads: Reads, viewer: Member, entries: Sequence[Event]) -> bytes:
    markup = ""
    for entry in entries:
        if log.may_see(viewer, entry):
            markup += _html(reads, viewer, entry)
        elif entry.data.get("withdrawn"):
            markup += f'<li id="entry-{entry.seq}" data-withdrawn></li>'
    return frame(markup, event="amended") if markup else b""


def _new_stars(reads: Reads, listener: Listener, viewer: Member) -> bytes:
    since, listener.star_changes = listener.star_changes, reads.campaign.star_changes
    if since is None or since >= reads.campaign.star_changes:
        return b""
    return _amended_frame(reads, viewer, [each for each in _entries_starred(reads, since) if log.may_see(viewer, each)])


def _html(reads: Reads, viewer: Member, entry: Event) -> str:
    key = render_for_anyone, entry.seq, viewer.is_onlooker
    if key not in reads.results:
        reads.results[key] = render_for_anyone(viewer, entry)
    return for_viewer(viewer, entry, reads.results[key])
