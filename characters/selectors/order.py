"""The lists that can be put in order, as they now stand."""

from collections.abc import Callable, Iterable

from campaigns.models import CampaignRow, Member
from campaigns.selectors import notebook
from campaigns.selectors.access import shown_to
from campaigns.selectors.order import in_order
from characters.models import Character, Gear, Threat
from characters.selectors.cast import visible_cast

_ROWS: dict[str, Callable[[Member], Iterable[CampaignRow]]] = {
    "npcs": visible_cast,
    "threats": lambda viewer: shown_to(viewer, Threat),
    "pages": notebook.pages,
}
NOUNS = {"npcs": "the cast", "threats": "the threats", "pages": "the pages of notes"}


def rows_in_order(viewer: Member, of: str) -> list[CampaignRow]:
    return in_order(viewer, of, _ROWS[of](viewer))


def gear_in_order(viewer: Member, character: Character) -> list[Gear]:
    return in_order(viewer, character.gear_list, Gear.objects.filter(character=character))
