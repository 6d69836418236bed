"""Stars in the log, and the long texts kept on sheets."""

from collections.abc import Mapping

from campaigns.models import CampaignRow, Event, Member, SecretText
from campaigns.selectors import log
from campaigns.selectors.secrets import secret_texts
from campaigns.services.action import Action, act, notify
from common.errors import Code, Conflict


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


def check_unchanged(name: str, current: str, new: str, previous: Mapping[str, str]) -> None:
    """Refuse to overwrite a text that is no longer the one its editor started from."""
    if current not in (previous.get(name, current), new):
        raise Conflict(
            "Someone else changed this text while you were writing. Save again to replace theirs.",
            code=Code.EDIT_CONFLICT,
            errors={name: [current]},
        )


def store_secret(action: Action, row: CampaignRow, text: str) -> None:
    """Private notes are stored outside the recorded changes, so that the log never holds them."""
    SecretText.objects.update_or_create(id=row.pk, campaign=action.campaign, defaults={"text": text})


def edit_secret(
    action: Action, row: CampaignRow, name: str, text: str, previous: Mapping[str, str], *, says: str, secret: bool
) -> None:
    current = secret_texts([row.pk])[row.pk]
    check_unchanged(name, current, text, previous)
    if text != current:
        store_secret(action, row, text)
        # Apart, so that other fields edited with it can still be undone.
        with action.apart():
            action.log("edit", says, about=[row.pk], secret=secret, final="The log keeps no copy of private notes.")


def edit_mc_notes(action: Action, row: CampaignRow, text: str | None, previous: Mapping[str, str]) -> None:
    if text is not None:
        says = f"{action.actor} changes the {action.game.master}’s notes on {row}."
        edit_secret(action, row, "mc_notes", text, previous, says=says, secret=True)
