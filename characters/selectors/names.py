"""Names for NPCs who are needed at once."""

import hashlib
from itertools import count, islice

from campaigns.models import Member
from characters.models import Character
from characters.selectors.cast import visible_cast
from common.lengths import NAME_LENGTH
from common.words import folded
from games.desk import desk_of


def spare_names(viewer: Member, wanted: int) -> list[str]:
    """The next of the game's names that nobody whom the viewer can see has. Once all are taken, they get numbers.

    Each member goes through the list in an order of their own, which stays the same, so a form can say which is next.
    """
    characters = Character.objects.filter(campaign_id=viewer.campaign_id).order_by().values_list("name", flat=True)
    taken = {folded(name) for name in characters.union(visible_cast(viewer).order_by().values_list("name"))}
    names = sorted(
        set(desk_of(viewer.campaign.game).names),
        key=lambda name: hashlib.sha256(f"{viewer.pk} {name}".encode()).digest(),
    )
    every = (_numbered(name, number) for number in count(1) for name in names)
    return list(islice((name for name in every if folded(name) not in taken), wanted))


def _numbered(name: str, number: int) -> str:
    ending = f" {number}" if number > 1 else ""
    return name[: NAME_LENGTH - len(ending)] + ending
