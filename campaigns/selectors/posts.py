from campaigns.models import Event, Member
from campaigns.selectors import log
from common.errors import Forbidden


def alerts(viewer: Member, entry: Event) -> bool:
    """Whether it is whispered to the viewer or names them, and still stands."""
    return viewer.pk in entry.mentions and not entry.undone and log.may_see(viewer, entry)


def is_author(viewer: Member, entry: Event) -> bool:
    return entry.member_id == viewer.pk


def own_note(viewer: Member, seq: int) -> Event:
    entry = log.entry(viewer, seq)
    if entry.kind != "note" or not is_author(viewer, entry):
        raise Forbidden("You can correct only your own posts.")
    return entry
