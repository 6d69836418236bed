"""Log entries as server-sent events: JSON for programs, HTML for pages."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.template.loader import render_to_string

from campaigns.models import Event, Member, Token
from campaigns.selectors import campaigns, log
from campaigns.selectors.entries import as_json

BATCH_SIZE = 100
_ABOUT_SEATS = ("member", "campaign")
# Marks where an entry's Undo button goes. Nothing that people type can look like it, once escaped.
_UNDO_SLOT = "<!--undo-->"


def frame(data: str, *, seq: int | None = None, event: str = "") -> bytes:
    lines = [f"id: {seq}"] * (seq is not None) + [f"event: {event}"] * bool(event)
    # Every kind of line break ends a field, so each line of the data needs its own prefix.
    lines.append("data: " + data.replace("\r\n", "\n").replace("\r", "\n").replace("\n", "\ndata: "))
    return ("\n".join(lines) + "\n\n").encode()


@dataclass
class Batch:
    """What has happened since some seq, read once for all who are listening from there."""

    entries: list[Event]
    amended: dict[int, Event]
    members: dict[str, Member]
    tokens: set[str]
    # The last seq that it accounts for.
    up_to: int = 0
    # Who has a page open, if that was looked at.
    here: set[str] | None = None
    _rendered: dict[tuple[int, bool], str] = field(default_factory=dict)
    _serialized: dict[int, bytes] = field(default_factory=dict)

    @classmethod
    def read(cls, campaign_id: str, after: int, token_ids: set[str]) -> "Batch":
        entries = list(Event.objects.filter(campaign=campaign_id, seq__gt=after)[:BATCH_SIZE])
        seqs = {seq for entry in entries for seq in entry.amends}
        amended = Event.objects.filter(campaign_id=campaign_id, seq__in=seqs) if seqs else ()
        # Read after the entries, so that whoever was removed before one is never sent it.
        members = campaigns.members(campaign_id)
        return cls(
            entries=entries,
            amended={entry.seq: entry for entry in amended},
            members={member.pk: member for member in members},
            tokens=set(Token.objects.filter(pk__in=token_ids).values_list("pk", flat=True)),
            up_to=entries[-1].seq if entries else after,
            here={member.pk for member in members if campaigns.is_here(member)},
        )

    def followed_by(self, entries: Sequence[Event]) -> "Batch | None":
        """The next batch, with no query, if these entries come straight after and change nobody's seat or token."""
        if not (entries and self.members and entries[0].seq == self.up_to + 1):
            return None
        campaign = next(iter(self.members.values())).campaign
        if campaign.unlogged_writes != entries[0].campaign.unlogged_writes or any(
            e.amends or e.kind in _ABOUT_SEATS for e in entries
        ):
            return None
        return Batch(list(entries), {}, self.members, self.tokens, entries[-1].seq)

    def frames_for(self, viewer: Member, *, html: bool) -> bytes:
        visible = (entry for entry in self.entries if log.may_see(viewer, entry))
        return b"".join(self._html_frame(viewer, entry) if html else self._json_frame(entry) for entry in visible)

    def _json_frame(self, entry: Event) -> bytes:
        if entry.seq not in self._serialized:
            self._serialized[entry.seq] = frame(json.dumps(as_json(entry)), seq=entry.seq)
        return self._serialized[entry.seq]

    def _html_frame(self, viewer: Member, entry: Event) -> bytes:
        """The entry, after new drawings of the earlier ones that it strikes through or revises."""
        drawn = [*(self.amended[seq] for seq in entry.amends), entry]
        markup = "".join(self._html(viewer, each) for each in drawn if log.may_see(viewer, each))
        return frame(markup, seq=entry.seq)

    def _html(self, viewer: Member, entry: Event) -> str:
        audience = (entry.seq, viewer.is_onlooker)
        if audience not in self._rendered:
            self._rendered[audience] = _render(viewer, entry)
        return _for_viewer(viewer, entry, self._rendered[audience])


def render_entry(viewer: Member, entry: Event) -> str:
    return _for_viewer(viewer, entry, _render(viewer, entry))


def _render(viewer: Member, entry: Event) -> str:
    context = {
        "entry": entry,
        "seq": str(entry.seq),
        "chips": [change for change in entry.recorded if change.shown],
        "viewer_is_onlooker": viewer.is_onlooker,
        "read_only": viewer.is_onlooker or viewer.campaign.archived,
        "master": viewer.campaign.game.master,
    }
    return render_to_string([f"log/kinds/{entry.kind}.html", "log/entry.html"], context).strip()


def _for_viewer(viewer: Member, entry: Event, markup: str) -> str:
    """An entry looks the same to every member, so it is drawn once, and some then lose its Undo button."""
    parts = markup.split(_UNDO_SLOT)
    return "".join(parts if log.may_undo(viewer, entry) else parts[::2])
