"""Whom a post can name, and whom it can be spoken as."""

from collections.abc import Sequence

from campaigns.models import Member
from campaigns.rules.names import Names
from characters.models import CastMember, Character
from characters.selectors.cast import visible_cast


def names_at_table(members: Sequence[Member], party: Sequence[Character], master: str) -> Names:
    """A character's name stands for their player."""
    named = [(each.name, each.pk) for each in members]
    named += [(each.name, each.player_id) for each in party if each.is_active and each.player_id]
    mcs = [each.pk for each in members if each.is_mc]
    return Names(named, roles=dict.fromkeys([master, "MC", "GM"], mcs))


def speaking_cast(viewer: Member) -> list[CastMember]:
    """Those that an MC is offered to speak as."""
    if not viewer.is_mc:
        return []
    return list(visible_cast(viewer).filter(kind__in=["npc", "gang"], finished=False).only("name", "shown"))
