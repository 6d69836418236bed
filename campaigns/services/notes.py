"""Long texts: refusing an edit that would overwrite someone else's, and storing private notes."""

from collections.abc import Mapping

from campaigns.models import CampaignRow, SecretText
from campaigns.selectors.secrets import secret_texts
from campaigns.services.action import Action
from common.errors import Code, Conflict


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
