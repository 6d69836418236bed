"""A hook's next message, read from the log as its audience may see it."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.urls import reverse

from campaigns.models import Campaign, Event
from campaigns.models.base import id_at
from campaigns.selectors import log
from campaigns.selectors.access import onlooker
from notifications.models import Hook, TestState
from notifications.rules import messages
from notifications.rules.services import Service
from notifications.selectors.turns import waiting_on
from notifications.selectors.unread import latest_alert

# A burst is over when the table has been quiet for the first of these, or when it has lasted for the second.
QUIET, LONGEST_BURST = timedelta(seconds=2), timedelta(seconds=6)
# After this many rejections of one message, a line that says so takes its place, and the log goes on.
MOST_REJECTIONS = 3
_BATCH_SIZE = 100


@dataclass(frozen=True)
class Message:
    # Empty if there turned out to be nothing to say.
    text: str
    # What the hook's fields become once it has been sent.
    progress: dict[str, Any] = field(default_factory=dict)
    is_test: bool = False


def next_message(hook: Hook, now: datetime) -> Message | None:
    """None while a burst is still going on."""
    if hook.test == TestState.WAITING:
        follows = "You will be told here when something waits on you" if hook.member else "The log will follow here"
        return Message(f"This is a test from {_plain(hook.service, hook.campaign.name)}. {follows}.", is_test=True)
    return _your_turn(hook) if hook.member else _from_the_log(hook, now)


def _from_the_log(hook: Hook, now: datetime) -> Message | None:
    campaign = hook.campaign
    public = log.visible(onlooker(campaign)).filter(seq__gt=hook.cursor, seq__lte=campaign.seq)
    entries = list(public[:_BATCH_SIZE])
    if not entries:
        return Message("", {"cursor": campaign.seq, "pieces_sent": 0})
    if now - entries[-1].at < QUIET and now - entries[0].at < LONGEST_BURST:
        return None
    message = _joined(hook, entries)
    if hook.rejections >= MOST_REJECTIONS:
        return replace(message, text=f"{hook} refused part of the log. Read it at the table.{_link(campaign)}")
    return message


def _joined(hook: Hook, entries: list[Event]) -> Message:
    """As many entries as fit. One that is too long for any message goes in pieces."""
    lines: list[str] = []
    most, progress = hook.service.length, dict[str, int]()
    for entry in entries:
        pieces = list(messages.pieces(_worded(hook.service, entry), most))
        # It may have been corrected, and be shorter, since its first pieces went.
        first = min(hook.pieces_sent, len(pieces) - 1) if entry.seq == hook.cursor + 1 else 0
        for number, piece in enumerate(pieces[first:], start=first + 1):
            if messages.length("\n".join([*lines, piece])) > most:
                return Message("\n".join(lines), progress)
            lines.append(piece)
            cursor, sent = (entry.seq, 0) if number == len(pieces) else (entry.seq - 1, number)
            progress = {"cursor": cursor, "pieces_sent": sent}
    return Message("\n".join(lines), progress)


def _worded(service: Service, entry: Event) -> str:
    text = entry.sentence
    # An edit's sentence lists its changes already.
    if entry.kind != "edit" and (changes := [str(change.shown) for change in entry.recorded if change.shown]):
        text += f" ({'; '.join(changes)})"
    # A post is written in Markdown, and keeps it.
    return messages.as_one_item(messages.without_pings(text) if entry.kind == "note" else _plain(service, text))


def _your_turn(hook: Hook) -> Message:
    """It says only that there is something, since whoever can read the address may not be the member."""
    member, campaign = hook.member, hook.campaign
    assert member
    member.campaign = campaign
    waiting = waiting_on([member])[member.pk]
    # Ids sort by time. What came while they had a page open, that page has told them of.
    left_at = id_at(int(member.seen_at.timestamp() * 1_000_000)) if member.seen_at else ""
    is_new = any(thing > left_at for thing in set(waiting) - set(hook.known)) or latest_alert(member) > hook.cursor
    text = f"Something waits on you in {_plain(hook.service, campaign.name)}.{_link(campaign)}" if is_new else ""
    return Message(text, {"cursor": campaign.seq, "unlogged_writes": campaign.unlogged_writes, "known": waiting})


def _plain(service: Service, text: str) -> str:
    return messages.without_pings(messages.without_markdown(text) if service.reads_markdown else text)


def _link(campaign: Campaign) -> str:
    return f" {settings.PUBLIC_URL}{reverse('table', args=[campaign.pk])}" if settings.PUBLIC_URL else ""
