"""Taking an action back, by playing its recorded changes in reverse."""

from dataclasses import replace
from itertools import groupby

from campaigns.models import Event, Member, Role, Visibility
from campaigns.rules.change import Change, Footprint
from campaigns.selectors import dependents, log
from campaigns.services import hooks
from campaigns.services.action import Action, act
from common.errors import Code, Conflict, Forbidden
from common.words import shortened


def look_ahead(viewer: Member, seq: int) -> dependents.Search:
    """Search the later entries with no lock held, since there may be very many, and so leave `undo` only the newest."""
    chosen = log.entry(viewer, seq)
    if chosen.undone or chosen.final or not log.may_undo(viewer, chosen):
        return dependents.Search()
    return dependents.search(log.whole_action(chosen), up_to=viewer.campaign.seq)


def undo(*, actor: Member, seq: int, searched: dependents.Search | None = None) -> Event:
    """Undo the whole action that the entry belongs to, and return the entry that says so."""
    with act(actor) as action:
        chosen = log.entry(action.actor, seq)
        entries = action.adopt(log.whole_action(chosen))
        if not action.actor.is_mc:
            _check_entitled(action, chosen, entries)
        _check_undoable(entries)
        _check_unblocked(action, dependents.search(entries, up_to=action.campaign.seq, resuming=searched))
        return _take_back(action, entries, chosen)


def consequences(action: Action, changes: list[Change], after: int) -> list[list[Event]]:
    """The standing actions after a seq that depend on these changes, directly or not, oldest first."""
    found: list[list[Event]] = []
    later = dependents.not_undone(action.campaign.pk).filter(seq__gt=after)
    for _, group in groupby(later, key=lambda entry: entry.action):
        entries = list(group)
        seqs = {entry.seq for earlier in found for entry in earlier}
        if any(dependents.depends(entry, seqs, Footprint.of(changes)) for entry in entries):
            found.append(entries)
            changes = changes + _changes(entries)
    return found


def undo_all(action: Action, actions: list[list[Event]]) -> None:
    for entries in reversed(actions):
        with action.apart():
            _take_back(action, entries, entries[0])


def _check_entitled(action: Action, chosen: Event, entries: list[Event]) -> None:
    """A player undoes only what they did, and could still do."""
    player, master = action.actor, action.game.master
    if not log.may_undo(player, chosen):
        raise Forbidden(f"You can undo only what you did yourself. Ask the {master}.")
    since = [change for change in log.changes_since(chosen, kind="member") if change.row == player.pk]
    if any(change.field == "removed" for change in since):
        raise Forbidden(f"You did that before you left the table. Ask the {master}.")
    if next((change.old for change in since if change.field == "role"), player.role) == Role.MC:
        raise Forbidden(f"You did that as a co-{master}. Ask the {master}.")
    for hook in hooks.before_undo:
        hook(action, entries)


def _check_undoable(entries: list[Event]) -> None:
    for entry in entries:
        if entry.undone:
            raise Conflict(f"{entry.undone_by} has already undone that.")
        if entry.final:
            raise Conflict(f"That can’t be undone. {entry.final}")


def _check_unblocked(action: Action, search: dependents.Search) -> None:
    if blocker := search.newest:
        seen = log.may_see(action.actor, blocker)
        quote = shortened(blocker.text, 120).removesuffix(".")
        name = f"“{quote}”" if seen else f"which only the {action.game.master} can see"
        advice = "It can’t be undone, so correct this by hand." if blocker.final else "Undo that first."
        raise Conflict(
            f"A later entry depends on this one: #{blocker.seq}, {name}. {advice}",
            code=Code.UNDO_BLOCKED,
            errors={"event": [str(blocker.seq)]},
        )


def _changes(entries: list[Event]) -> list[Change]:
    return [change for entry in entries for change in entry.recorded]


def _take_back(action: Action, entries: list[Event], chosen: Event) -> Event:
    """An action can have both public and secret entries, and the undoing of each has the same audience."""
    written: dict[int, Event] = {}
    for _, group in groupby(reversed(entries), key=lambda entry: (entry.visibility, entry.readers)):
        run = list(group)[::-1]
        withdrawn = action.actor.is_mc and _shows_something(run)
        for change in reversed(_changes(run)):
            action.reverse(replace(change, shown=None) if withdrawn else change)
        seqs = [entry.seq for entry in run]
        Event.objects.filter(campaign=action.campaign, seq__in=seqs).update(undone_by=action.actor.name)
        named = chosen if chosen.seq in seqs else run[0]
        written |= dict.fromkeys(seqs, _log(action, run, named, quote=not withdrawn))
        if withdrawn:
            _withdraw(run)
    return written[chosen.seq]


def _shows_something(run: list[Event]) -> bool:
    is_seen = not run[0].is_secret or bool(run[0].readers)
    return is_seen and any(change.reveals for change in _changes(run))


def _withdraw(entries: list[Event]) -> None:
    """What was shown by accident is hidden again, so the entries that name it leave the players' log."""
    for entry in entries:
        entry.withdraw()
        entry.save(update_fields=["visibility", "readers", "data"])


def _log(action: Action, undone: list[Event], named: Event, *, quote: bool) -> Event:
    seqs = [entry.seq for entry in undone]
    # Whoever takes a post back doesn't want it said a second time.
    ending = f": {shortened(named.text, 120)}" if quote and named.kind != "note" else "."
    return action.log(
        "undo",
        f"{action.actor} undoes #{named.seq}{ending}",
        about=[subject for entry in undone for subject in entry.about.split()],
        data={"event": named.seq, "events": seqs},
        secret=named.is_secret,
        readers=named.reader_ids,
        whisper=named.visibility == Visibility.WHISPER,
        amends=[*seqs, *(seq for entry in undone for seq in entry.amends)],
        final="Do the thing again instead.",
    )
