"""A log entry as programs read it."""

from typing import Any

from campaigns.models import Event
from campaigns.rules.change import Change


def as_json(entry: Event) -> dict[str, Any]:
    changes = [_change_as_json(change) for change in entry.recorded if change.shown]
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
