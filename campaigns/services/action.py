"""The one way to write: lock the campaign, change rows, and log what changed, in one transaction."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar, cast

from django.db import connection, transaction
from django.db.models import F, QuerySet

from campaigns.models import Campaign, CampaignRow, Event, Member, Row, Visibility, values
from campaigns.models.base import MayBeSecret
from campaigns.rules.change import Change, Shown, searchable
from campaigns.services import hooks
from common.errors import Code, Conflict, Invalid, NotFound

C = TypeVar("C", bound=CampaignRow)

# Called with a campaign's id once a write to it has been committed.
commit_listeners: list[Callable[[str], None]] = []

# SQLite has one writer, and makes the others poll. Queueing here is fairer and quicker.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def notify(campaign_id: str) -> None:
    for listener in commit_listeners:
        transaction.on_commit(partial(listener, campaign_id))


def notify_unlogged(campaign_id: str) -> None:
    """Tell listeners of a change that writes no entry, such as a changed seal or a revoked token."""
    Campaign.objects.filter(pk=campaign_id).update(unlogged_writes=F("unlogged_writes") + 1)
    notify(campaign_id)


def lock(campaign_id: str) -> Campaign:
    try:
        return Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)
    except Campaign.DoesNotExist:
        raise NotFound from None


def _lock_seat(member: Member) -> Member:
    """Reread a member with their campaign, locked. Every writer locks the campaign first, so it is named first."""
    seats = Member.objects.select_related("campaign").select_for_update(no_key=True, of=("campaign", "self"))
    try:
        return seats.get(pk=member.pk, removed=False)
    except Member.DoesNotExist:
        raise NotFound from None


@contextmanager
def act(actor: Member, *, even_if_archived: bool = False) -> Iterator["Action"]:
    with writing():
        action = Action(_lock_seat(actor))
        campaign = action.campaign
        if campaign.archived and not even_if_archived:
            raise Conflict(f"{campaign} is archived, so nothing in it can change.", code=Code.ARCHIVED)
        yield action
        action.finish()
        if action.entries:
            campaign.save(update_fields=["seq"])
            notify(campaign.pk)
    # The caller's copy goes on to render the response.
    actor.campaign = campaign


def require_room(model: type[CampaignRow], campaign: Campaign) -> None:
    counting = {"removed": False} if hasattr(model, "removed") else {}
    if model.most and model._default_manager.filter(campaign=campaign, **counting).count() >= model.most:
        things = model._meta.verbose_name_plural
        raise Conflict(f"A campaign holds at most {model.most:,} {things}.", code=Code.LIMIT_REACHED)


@dataclass
class _Draft:
    """What has happened since the last entry was written."""

    changes: list[Change] = field(default_factory=list)
    builds_on: set[int] = field(default_factory=set)
    relies_on: set[tuple[str, str]] = field(default_factory=set)


class Action:
    """One thing that a person did. Changes collect until `log` writes them into an entry."""

    def __init__(self, actor: Member) -> None:
        self.actor = actor
        self.campaign = actor.campaign
        self.game = self.campaign.game
        # Set to file entries under a session other than the one in progress.
        self.filed_under: str | None = None
        # Steps that write entries of their own, and so wait until the action's own are written.
        self.afterwards: list[Callable[[], None]] = []
        self.entries: list[Event] = []
        # Within `in_secret`, the id of the character whose secret this is.
        self.secret_of = ""
        # One object per row, so that no step works from a stale copy of what another changed.
        self._rows: dict[str, Row] = {self.campaign.pk: self.campaign, actor.pk: actor}
        self._draft = _Draft()
        self._first_seq: int | None = None
        self._final = ""
        self._signed = True

    # Reading, under the lock

    def all(self, queryset: QuerySet[C]) -> list[C]:
        """The campaign's rows that match."""
        return self.adopt(queryset.filter(campaign_id=self.campaign.pk))

    def adopt(self, rows: Iterable[C]) -> list[C]:
        """The same, for rows that have just been read."""
        found = [row for row in rows if row.campaign_id == self.campaign.pk]
        for row in found:
            row.campaign = self.campaign
        return [cast(C, self._rows.setdefault(row.pk, row)) for row in found]

    def first(self, queryset: QuerySet[C]) -> C | None:
        return next(iter(self.all(queryset)), None)

    def find(self, model: type[C], row_id: str | None) -> C | None:
        if not row_id:
            return None
        known = self._rows.get(row_id)
        if isinstance(known, model):
            return known
        return next(iter(self.adopt(model._default_manager.filter(pk=row_id).order_by())), None)

    def get(self, model: type[C], row_id: str, *, field: str = "") -> C:
        """A missing row is bad input if it was named in a `field`, and otherwise not found."""
        if row := self.find(model, row_id):
            return row
        if field:
            raise Invalid(field, f"This campaign has no such {model._meta.verbose_name}.")
        raise NotFound

    def fresh(self, row: C) -> C:
        """The current state of a row that was read before the lock was taken."""
        return self.get(type(row), row.pk)

    # Changing

    def set(self, row: Row, name: str, value: Any, shown: Shown | None = None) -> None:
        """Change one field, or one key of a JSON field (`stats.cool`)."""
        old, new = values.read(row, name), values.plain(value)
        if old != new:
            values.write(row, name, new)
            self.record(row, name, old, new, shown)

    def add(self, row: C, shown: Shown | None = None) -> C:
        require_room(type(row), self.campaign)
        self.store(row)
        self.record(row, "", None, values.snapshot(row), shown)
        return row

    def remove(self, row: Row, shown: Shown | None = None) -> None:
        self.record(row, "", values.snapshot(row), None, shown)
        self._delete(row)

    def store(self, row: C) -> C:
        """Save a row without recording it: for one that means nothing until a recorded change."""
        row.campaign = self.campaign
        if self.secret_of and isinstance(row, MayBeSecret):
            row.secret_of = self.secret_of
        row.save(force_insert=True)
        self._rows[row.pk] = row
        return row

    def record(self, row: Row, name: str, old: Any, new: Any, shown: Shown | None = None) -> None:
        slot = "" if name else row.slot
        self._draft.changes.append(
            Change(
                values.label_of(type(row)),
                row.pk,
                name,
                old,
                new,
                row.subject_key,
                shown,
                slot=slot,
                links=values.links(row),
            ).unquoted()
        )

    def build_on(self, seq: int) -> None:
        """Keep the entry with this seq from being undone while the next one stands."""
        self._draft.builds_on.add(seq)

    def rely_on(self, row: Row, name: str = "") -> None:
        """The same, for whichever entry last set this field, or made this row."""
        self._draft.relies_on.add((row.pk, name) if name else (row.slot or row.pk, ""))

    @contextmanager
    def outcome(self) -> Iterator[list[Change]]:
        """Mark the changes made within as a roll's outcome, and collect them in the list yielded."""
        given: list[Change] = []
        start = len(self._draft.changes)
        yield given
        given.extend(replace(change, outcome=True) for change in self._draft.changes[start:])
        self._draft.changes[start:] = given

    @contextmanager
    def derived(self) -> Iterator[None]:
        """Mark the changes made within as worked out from others. After an undo, a hook must work them out again."""
        start = len(self._draft.changes)
        yield
        self._draft.changes[start:] = [replace(change, derived=True) for change in self._draft.changes[start:]]

    @contextmanager
    def unlisted(self) -> Iterator[None]:
        """Keep the log from listing the changes made within. That a long text has changed is still said."""
        start = len(self._draft.changes)
        yield
        made = self._draft.changes[start:]
        self._draft.changes[start:] = [each if each.is_long_text else replace(each, shown=None) for each in made]

    # Playing changes backwards

    def is_intact(self, change: Change) -> bool:
        return values.is_intact(change, self._row_of(change))

    def reverse(self, change: Change) -> None:
        if change.derived:
            return
        row = self._row_of(change)
        if row is None:
            self.store(values.restored(values.model_of(change), change.old))
        elif change.field:
            values.write(row, change.field, change.old)
        else:
            self._delete(row)
        self._draft.changes.append(change.inverse())

    def _row_of(self, change: Change) -> Row | None:
        return self._rows.get(change.row) or self.find(values.model_of(change), change.row)

    def _delete(self, row: Row) -> None:
        type(row)._default_manager.filter(pk=row.pk).delete()
        self._rows.pop(row.pk, None)

    # Logging

    @property
    def next_seq(self) -> int:
        return self.campaign.seq + 1

    @property
    def session_id(self) -> str | None:
        return self.filed_under or self.campaign.session_id

    @property
    def has_unlogged_changes(self) -> bool:
        return bool(self._draft.changes)

    @contextmanager
    def in_secret(self, character_id: str) -> Iterator[None]:
        """Keep the entries, prompts and rolls made within for one character's player and the MCs. No id, no secret."""
        outer, self.secret_of = self.secret_of, character_id
        yield
        self.secret_of = outer

    def openly(self) -> AbstractContextManager[None]:
        """For what follows from a public sheet, and so is no secret even when a secret roll led to it."""
        return self.in_secret("")

    @contextmanager
    def apart(self, *, signed: bool = True) -> Iterator[None]:
        """Log what happens within as an action of its own. Unsigned, it is one that no person did."""
        outer = self._draft, self._first_seq, self._final, self._signed
        self._draft, self._first_seq, self._final, self._signed = _Draft(), None, "", signed
        with self.openly():
            yield
        self._require_logged()
        self._draft, self._first_seq, self._final, self._signed = outer

    def finish(self) -> None:
        """Run the steps that waited for the action's own entries, and then the hooks."""
        self._run_afterwards()
        for hook in hooks.before_commit:
            hook(self)
            self._run_afterwards()

    def _run_afterwards(self) -> None:
        while self.afterwards:
            self.afterwards.pop(0)()
        self._require_logged()

    def _require_logged(self) -> None:
        if self.has_unlogged_changes:
            raise RuntimeError("An action changed something without logging it.")

    def log(
        self,
        kind: str,
        text: str,
        *,
        about: Iterable[str | None] = (),
        data: dict[str, Any] | None = None,
        secret: bool = False,
        readers: Iterable[str] = (),
        whisper: bool = False,
        amends: Iterable[int] = (),
        final: str = "",
    ) -> Event:
        """Write an entry with the changes so far. The first of `about` is its main subject.

        A `secret` entry, or a `whisper`, is for the MCs and for the members whose ids are in `readers`.
        """
        if self.secret_of and not secret:
            secret, readers = True, self._in_on_secret()
        draft, self._draft = self._draft, _Draft()
        subjects = [subject for subject in about if subject]
        changes = [_without_name(change, subjects[:1]) for change in draft.changes]
        subjects += [change.subject for change in changes if change.subject]
        self.campaign.seq += 1
        self._first_seq = self._first_seq or self.campaign.seq
        # Once part of an action can't be undone, neither can what follows from it.
        self._final = final or self._final
        entry = self.store(
            Event(
                seq=self.campaign.seq,
                action=self._first_seq,
                kind=kind,
                session_id=self.session_id,
                member=self.actor if self._signed else None,
                actor=self.actor.name if self._signed else "",
                visibility=Visibility.WHISPER if whisper else Visibility.MC if secret else Visibility.TABLE,
                readers=" ".join(sorted(set(readers))),
                text=text,
                search_text=searchable(text, changes),
                data=data or {},
                about=" ".join(dict.fromkeys(subjects)),
                changes=[change.dump() for change in changes],
                builds_on=sorted(draft.builds_on),
                relies_on=sorted(draft.relies_on),
                amends=sorted(set(amends)),
                final=self._final,
            )
        )
        self.entries.append(entry)
        return entry

    def _in_on_secret(self) -> list[str]:
        players = (find(self, self.secret_of) for find in hooks.player_of)
        return [each for each in (*players, None if self.actor.is_mc else self.actor.pk) if each]

    def log_if_changed(self, kind: str, text: str, **details: Any) -> None:
        if self.has_unlogged_changes:
            self.log(kind, text, **details)

    def add_to_last_entry(self) -> None:
        """Write the changes so far into the action's last entry: for what follows by itself and needs no sentence."""
        if not self.has_unlogged_changes:
            return
        draft, self._draft = self._draft, _Draft()
        entry = ([each for each in self.entries if each.action == self._first_seq] or self.entries)[-1]
        entry.changes = [*entry.changes, *(change.dump() for change in draft.changes)]
        entry.builds_on = sorted({*entry.builds_on, *draft.builds_on})
        entry.save(update_fields=["changes", "builds_on"])

    def log_edit(
        self, subject: CampaignRow, *, also_about: Iterable[str] = (), secret: bool = False, readers: Iterable[str] = ()
    ) -> None:
        """Log changes made by hand, if there were any, as a sentence that lists them."""
        changes = (_without_name(change, [subject.pk]) for change in self._draft.changes)
        listing = "; ".join(str(change.shown) for change in changes if change.shown)
        about = [subject.pk, *also_about]
        self.log_if_changed(
            "edit", f"{self.actor} edits {subject}: {listing}.", about=about, secret=secret, readers=readers
        )


def _without_name(change: Change, main_subject: list[str]) -> Change:
    if change.shown and change.subject in main_subject:
        return replace(change, shown=change.shown._replace(who=""))
    return change
