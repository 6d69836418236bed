"""Log entries as HTML. One is drawn once for all members, and each then loses the buttons that are not for them."""

from collections.abc import Callable

from django.template.loader import render_to_string

from campaigns.models import Event, Member
from campaigns.selectors import log, posts

# A pair of these goes round a button that is only for some. Nothing that people type can look like one, once escaped.
_SLOTS: dict[str, Callable[[Member, Event], bool]] = {
    "<!--undo-->": log.may_undo,
    "<!--mc-->": lambda viewer, entry: viewer.is_mc,
    "<!--author-->": posts.is_author,
    "<!--reader-->": lambda viewer, entry: not posts.is_author(viewer, entry),
}


def render_entry(viewer: Member, entry: Event) -> str:
    return for_viewer(viewer, entry, render_for_anyone(viewer, entry))


def render_for_anyone(viewer: Member, entry: Event) -> str:
    """For every member or, if the viewer is one, for every onlooker."""
    context = {
        "entry": entry,
        "seq": str(entry.seq),
        "chips": [change for change in entry.recorded if change.shown],
        "viewer_is_onlooker": viewer.is_onlooker,
        "read_only": viewer.is_onlooker or viewer.campaign.archived,
        "game": viewer.campaign.game_at(entry.seq),
        "master": viewer.campaign.game.master,
    }
    return render_to_string([f"log/kinds/{entry.kind}.html", "log/entry.html"], context).strip()


def for_viewer(viewer: Member, entry: Event, markup: str) -> str:
    for slot, is_for in _SLOTS.items():
        parts = markup.split(slot)
        markup = "".join(parts if is_for(viewer, entry) else parts[::2])
    return markup
