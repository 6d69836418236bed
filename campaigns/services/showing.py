"""Things that the MC keeps hidden or shows. What happens to a hidden one is logged for the MC alone."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from campaigns.models import CampaignRow, values
from campaigns.rules.change import Shown
from campaigns.services import notes
from campaigns.services.action import Action
from common.words import displayed


@contextmanager
def editing(action: Action, row: CampaignRow, shown: bool | None, *, kind: str, title: str = "") -> Iterator[None]:
    """Log the changes made within. Hiding comes before them and showing after, so that they stay unseen."""
    if shown is False and values.read(row, "shown"):
        _set_shown(action, row, kind, f"{row} is hidden from the players.", shown=False)
    yield
    action.log_edit(row, **_audience(action, row))
    if shown and not values.read(row, "shown"):
        _set_shown(action, row, kind, f"{row} ({title or kind}) comes into view.", shown=True)


def _set_shown(action: Action, row: CampaignRow, kind: str, text: str, *, shown: bool) -> None:
    set_audience(action, row, "shown", shown)
    log(action, row, kind, text)


def set_audience(action: Action, row: CampaignRow, name: str, value: bool | str) -> None:
    # No undo may cross this, or it could put hidden words back into something that is shown.
    for field in row._meta.fields:
        action.rely_on(row, field.attname)
    action.set(row, name, value)


def set_fields(action: Action, row: CampaignRow, fields: Mapping[str, Any], previous: Mapping[str, str]) -> None:
    for name, value in fields.items():
        old = getattr(row, name)
        if isinstance(value, str):
            notes.check_unchanged(name, old, value, previous)
        action.set(row, name, value, Shown(name.replace("_", " ").capitalize(), displayed(old), displayed(value)))


def log(action: Action, row: CampaignRow, kind: str, text: str) -> None:
    action.log(kind, text, about=[row.pk], **_audience(action, row))


def _audience(action: Action, row: CampaignRow) -> dict[str, Any]:
    """Who may read an entry about the row. The entry relies on that staying so."""
    action.rely_on(row, "shown")
    if readers := getattr(row, "reader_ids", ()):
        action.rely_on(row, "readers")
    return {"secret": not values.read(row, "shown"), "readers": readers}
