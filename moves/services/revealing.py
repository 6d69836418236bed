"""Showing the table a roll that was made in secret."""

from campaigns.models import Event, Member, Row, Visibility, values
from campaigns.models.base import MayBeSecret
from campaigns.selectors.access import require_mc
from campaigns.services.action import Action, act
from common.errors import Conflict
from common.words import sentences
from moves.models import Roll
from moves.selectors.rolls import revisions
from moves.services.revisions import weigh_in


def reveal(*, actor: Member, roll: Roll) -> Roll:
    """With its revisions, and the prompts and hold that they gave. What was answered in secret stays secret."""
    with act(actor) as action:
        require_mc(action.actor)
        roll = action.fresh(roll)
        if not roll.secret_of:
            raise Conflict(f"The table can already see {roll}.")
        if not roll.standing:
            raise Conflict(f"{roll} has been undone.")
        entries = [*action.all(Event.objects.filter(seq=roll.seq)), *action.adopt(revisions(roll))]
        for entry in entries:
            _bring_into_view(action, entry)
        action.set(roll, "secret_of", "")
        weigh_in(action, roll)
        action.log(
            "revealed-roll",
            sentences(f"{action.actor} reveals #{roll.seq}.", *(entry.text for entry in entries)),
            about=entries[0].about.split(),
            data={"event": roll.seq},
            amends=[entry.seq for entry in entries],
        )
    return roll


def _bring_into_view(action: Action, entry: Event) -> None:
    action.set(entry, "visibility", Visibility.TABLE)
    # If this is undone, open pages have to be told to drop the entry again.
    entry.data = {**entry.data, "revealed": True}
    entry.save(update_fields=["data"])
    for change in entry.recorded:
        # An imported entry's changes have no rows.
        row: Row | None = action.find(values.model_of(change), change.row) if change.row else None
        if row and isinstance(row, MayBeSecret):
            action.set(row, "secret_of", "")
