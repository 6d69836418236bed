"""Log entries as HTML. One looks the same to every member, so it is drawn once, and some then lose its Undo button."""

from django.template.loader import render_to_string

from campaigns.models import Event, Member
from campaigns.selectors import log

# Marks where the button goes. Nothing that people type can look like it, once escaped.
_UNDO_SLOT = "<!--undo-->"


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
    parts = markup.split(_UNDO_SLOT)
    return "".join(parts if log.may_undo(viewer, entry) else parts[::2])
