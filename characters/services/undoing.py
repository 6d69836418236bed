"""A player can't change by undo a sheet that has passed out of their hands."""

from campaigns.models import Event
from campaigns.selectors import log
from campaigns.services.action import Action
from characters.models import CastMember, Character
from characters.selectors.access import controls, played_by
from common.errors import Forbidden


def require_still_theirs(action: Action, entries: list[Event]) -> None:
    about = {subject for entry in entries for subject in entry.about.split()}
    theirs = played_by(action.actor)
    # The first hand-over since then says who played the character at the time.
    players_then = {
        change.row: change.old
        for change in reversed(log.changes_since(entries[0], kind="character"))
        if change.field == "player_id"
    }
    lost = {row for row, player in players_then.items() if player == action.actor.pk} - theirs
    sheets: list[Character | CastMember] = [*action.all(Character.objects.filter(pk__in=about & lost))]
    # What their own character did to one of the cast is theirs to undo, but an edit of its card is its owner's.
    if about.isdisjoint(theirs):
        changed = {change.subject for entry in entries for change in entry.recorded}
        sheets += [
            each for each in action.all(CastMember.objects.filter(pk__in=changed)) if not controls(action.actor, each)
        ]
    if sheets:
        raise Forbidden(f"That changed a sheet that is no longer yours. Ask the {action.game.master}.")
