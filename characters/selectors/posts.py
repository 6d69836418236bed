"""Whom a post can name."""

from collections.abc import Sequence

from campaigns.models import Member
from campaigns.rules.names import Names
from characters.models import Character


def names_at_table(members: Sequence[Member], party: Sequence[Character], master: str) -> Names:
    """A character's name stands for their player."""
    named = [(each.name, each.pk) for each in members]
    named += [(each.name, each.player_id) for each in party if each.is_active and each.player_id]
    mcs = [each.pk for each in members if each.is_mc]
    return Names(named, roles=dict.fromkeys([master, "MC", "GM"], mcs))
