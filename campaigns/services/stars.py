"""Stars in the log, and drawing an entry again after a star or a correction."""

from campaigns.models import Event, Member
from campaigns.selectors import log
from campaigns.services.action import Action, act, notify


def star(*, actor: Member, seq: int, starred: bool) -> Event:
    """Mark a moment for the whole table to remember. It is no part of play, so it writes no entry."""
    with act(actor) as action:
        entry = log.entry(action.actor, seq)
        entry.starred = starred
        save_and_redraw(action, entry, ["starred"])
    return entry


def save_and_redraw(action: Action, entry: Event, fields: list[str]) -> None:
    """Change an entry without writing another, and have the open pages draw it again."""
    action.campaign.star_changes += 1
    action.campaign.save(update_fields=["star_changes"])
    entry.star_change = action.campaign.star_changes
    entry.save(update_fields=[*fields, "star_change"])
    notify(entry.campaign_id)
