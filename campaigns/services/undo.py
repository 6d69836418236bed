"""Taking an action back, by playing its recorded changes in reverse."""

from itertools import groupby

from campaigns.errors import Code, Conflict, Forbidden
from campaigns.models import Event, Member, Visibility
from campaigns.rules.change import Footprint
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
        written: dict[int, Event] = {}
        # An action can have both public and MC-only entries, and the undoing of each has the same audience.
        for _, run in groupby(reversed(entries), key=lambda entry: entry.visibility):
            undone = list(run)
            written |= dict.fromkeys((entry.seq for entry in undone), _take_back(action, undone, chosen))
    return written[seq]


def _check_undoable(action: Action, entries: list[Event]) -> None:
    for entry in entries:
        if entry.undone:
            raise Conflict(f"{entry.undone_by} has already undone that.")
        if entry.final:
            raise Conflict(f"That can’t be undone. {entry.final}")
    if blocker := _latest_blocker(action, entries):
        seen = log.may_see(action.actor, blocker)
        name = f"“{shortened(blocker.text, 120)}”" if seen else f"which only the {action.game.master} can see"
        advice = "It can’t be undone, so correct this by hand." if blocker.final else "Undo that first."
        raise Conflict(
            f"A later entry depends on this one: #{blocker.seq}, {name}. {advice}",
            code=Code.UNDO_BLOCKED,
            errors={"event": [str(blocker.seq)]},
        )


def _latest_blocker(action: Action, entries: list[Event]) -> Event | None:
    seqs = {entry.seq for entry in entries}
    footprint = Footprint.of([change for entry in entries for change in entry.recorded])
    standing = Event.objects.filter(campaign=action.campaign, seq__gt=max(seqs), undone_by="")
    for later in standing.exclude(kind="undo").order_by("-seq").iterator():
        mentions = [*later.about.split(), later.session_id or ""]
        if seqs.intersection(later.builds_on) or footprint.overlaps(Footprint.of(later.recorded, mentions)):
            return later
    return None


def _take_back(action: Action, newest_first: list[Event], chosen: Event) -> Event:
    for entry in newest_first:
        for change in reversed(entry.recorded):
            action.reverse(change)
    seqs = sorted(entry.seq for entry in newest_first)
    Event.objects.filter(campaign=action.campaign, seq__in=seqs).update(undone_by=action.actor.name)
    named = chosen if chosen.seq in seqs else newest_first[-1]
    return action.log(
        "undo",
        f"{action.actor} undoes #{named.seq}: {shortened(named.text, 120)}",
        about=[subject for entry in reversed(newest_first) for subject in entry.about.split()],
        data={"event": named.seq, "events": seqs},
        secret=named.visibility == Visibility.MC,
        confidant_id=named.confidant_id,
        amends=[*seqs, *(seq for entry in newest_first for seq in entry.amends)],
        final="Do the thing again instead.",
    )
