from campaigns.models import Event, Member
from campaigns.selectors import log


def alerts(viewer: Member, entry: Event) -> bool:
    """Whether it is whispered to the viewer or names them, and still stands."""
    return viewer.pk in entry.mentions and not entry.undone and log.may_see(viewer, entry)


def is_author(viewer: Member, entry: Event) -> bool:
    return entry.member_id == viewer.pk
