"""A log entry as programs read it."""

from dataclasses import replace
from typing import Any

from campaigns.models import Event, values
from campaigns.rules.change import Change


def readable_changes(entry: Event, *, for_mc: bool) -> list[Change]:
    """The changes that an entry shows. What has been deleted from a long text is for the MCs alone."""
    shown = (change for change in entry.recorded if change.shown)
    return [_for_players(change) if change.is_long_text and not for_mc else change for change in shown]


def _for_players(change: Change) -> Change:
    return replace(change, old=None, new=change.new if _is_present_text(change) else None)


def _is_present_text(change: Change) -> bool:
    """Whether players can read the same text on its row now. An imported change has no row."""
    if not change.row:
        return False
    model = values.model_of(change)
    in_view = {name: value for name, value in (("shown", True), ("removed", False)) if hasattr(model, name)}
    row = model.objects.filter(pk=change.row, **in_view).first()
    return row is not None and values.read(row, change.field) == change.new


def as_json(entry: Event, *, for_mc: bool = False, for_spectator: bool = False) -> dict[str, Any]:
    changes = [
        _change_as_json(replace(change, new=None) if for_spectator and change.is_sheet_note else change)
        for change in readable_changes(entry, for_mc=for_mc)
    ]
    marks = {"undone_by": entry.undone_by, "starred": entry.starred}
    return {
        "seq": entry.seq,
        "kind": entry.kind,
        "at": entry.at.isoformat().replace("+00:00", "Z"),
        "actor": entry.actor or None,
        "session": entry.session_id,
        "text": entry.text,
        "visibility": entry.visibility,
        "undone": entry.undone,
        "data": {**entry.data, "changes": changes, **{name: mark for name, mark in marks.items() if mark}},
    }


def _change_as_json(change: Change) -> dict[str, Any]:
    assert change.shown
    kind = change.model.partition(".")[2]
    old, new = (change.old, change.new) if change.field else (change.shown.old or None, change.shown.new or None)
    return {
        "subject": change.subject,
        "object": kind,
        "field": change.field or None,
        "old": old,
        "new": new,
        "text": str(change.shown),
    }
