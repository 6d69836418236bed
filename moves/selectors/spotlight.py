from collections.abc import Sequence

from campaigns.models import Member
from campaigns.selectors import log
from characters.models import Character

# "A while" is long enough for each of the others to have had this many moves.
_MOVES_EACH = 3


def left_out(viewer: Member, party: Sequence[Character]) -> set[str]:
    """The ids of those who haven't had a move for a while in the session that is going on."""
    a_while = _MOVES_EACH * max(2, len(party) - 1)
    if len(party) < 2 or viewer.campaign.session_id is None:
        return set()
    rolls = log.visible(viewer).filter(session=viewer.campaign.session_id, kind="roll", undone_by="")
    # A roll is about its roller first.
    latest = [about.partition(" ")[0] for about in rolls.reverse().values_list("about", flat=True)[:a_while]]
    return {character.pk for character in party} - set(latest) if len(latest) == a_while else set()
