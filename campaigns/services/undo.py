"""Taking an action back, by playing its recorded changes in reverse."""

from contextlib import closing
from itertools import groupby

from django.db.models import QuerySet

from campaigns.errors import Code, Conflict, Forbidden
from campaigns.models import Event, Member, Visibility
from campaigns.rules.change import Change, Footprint
from campaigns.rules.words import shortened
from campaigns.selectors import log
from campaigns.services.action import Action, act


def undo(*, actor: Member, seq: int) -> Event:
    """Undo the whole action that the entry belongs to, and return the entry that says so."""
    with act(actor) as action:
        chosen = log.entry(action.actor, seq)
        if not log.may_undo(action.actor, chosen):
            raise Forbidden(f"You can undo only what you did yourself. Ask the {action.game.master}.")
        entries = action.all(Event.objects.filter(seq__gte=chosen.action, action=chosen.action))
        _check_undoable(action, entries)
        return _take_back(action, entries, chosen)


def consequences(action: Action, changes: list[Change], after: int) -> list[list[Event]]:
    """The standing actions after a seq that depend on these changes, directly or not, oldest first."""
    found: list[list[Event]] = []
    for _, group in groupby(_standing(action, after), key=lambda entry: entry.action):
        entries = list(group)
        seqs = {entry.seq for earlier in found for entry in earlier}
        if any(_depends(entry, seqs, Footprint.of(changes)) for entry in entries):
            found.append(entries)
            changes = changes + _changes(entries)
    return found


def undo_all(action: Action, actions: list[list[Event]]) -> None:
    for entries in reversed(actions):
        with action.apart():
            _take_back(action, entries, entries[0])


def _check_undoable(action: Action, entries: list[Event]) -> None:
    for entry in entries:
        if entry.undone:
            raise Conflict(f"{entry.undone_by} has already undone that.")
        if entry.final:
            raise Conflict(f"That can’t be undone. {entry.final}")
    seqs, footprint = {entry.seq for entry in entries}, Footprint.of(_changes(entries))
    # Closed here, because on PostgreSQL a cursor must not outlive the transaction that a refusal rolls back.
    with closing(_standing(action, max(seqs)).reverse().iterator()) as newest_first:  # type: ignore[type-var]
        blocker = next((later for later in newest_first if _depends(later, seqs, footprint)), None)
    if blocker:
        seen = log.may_see(action.actor, blocker)
        name = f"“{shortened(blocker.text, 120)}”" if seen else f"which only the {action.game.master} can see"
        advice = "It can’t be undone, so correct this by hand." if blocker.final else "Undo that first."
        raise Conflict(
            f"A later entry depends on this one: #{blocker.seq}, {name}. {advice}",
            code=Code.UNDO_BLOCKED,
            errors={"event": [str(blocker.seq)]},
        )


def _standing(action: Action, after: int) -> QuerySet[Event]:
    return Event.objects.filter(campaign=action.campaign, seq__gt=after, undone_by="").exclude(kind="undo")


def _changes(entries: list[Event]) -> list[Change]:
    return [change for entry in entries for change in entry.recorded]


def _depends(later: Event, seqs: set[int], footprint: Footprint) -> bool:
    return (
        not seqs.isdisjoint(later.builds_on)
        or not footprint.touched.isdisjoint(map(tuple, later.relies_on))
        or footprint.overlaps(Footprint.of(later.recorded, [*later.about.split(), later.session_id or ""]))
    )


def _take_back(action: Action, entries: list[Event], chosen: Event) -> Event:
    """An action can have both public and MC-only entries, and the undoing of each has the same audience."""
    written: dict[int, Event] = {}
    for _, group in groupby(reversed(entries), key=lambda entry: entry.visibility):
        run = list(group)[::-1]
        for change in reversed(_changes(run)):
            action.reverse(change)
        seqs = [entry.seq for entry in run]
        Event.objects.filter(campaign=action.campaign, seq__in=seqs).update(undone_by=action.actor.name)
        written |= dict.fromkeys(seqs, _log(action, run, chosen if chosen.seq in seqs else run[0]))
    return written[chosen.seq]


def _log(action: Action, undone: list[Event], named: Event) -> Event:
    seqs = [entry.seq for entry in undone]
    return action.log(
        "undo",
        f"{action.actor} undoes #{named.seq}: {shortened(named.text, 120)}",
        about=[subject for entry in undone for subject in entry.about.split()],
        data={"event": named.seq, "events": seqs},
        secret=named.visibility == Visibility.MC,
        confidant_id=named.confidant_id,
        amends=[*seqs, *(seq for entry in undone for seq in entry.amends)],
        final="Do the thing again instead.",
    )
