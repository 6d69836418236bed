"""The crew's ships."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.models import Member
from characters.models import Cargo, Character, Injury
from characters.rules import ships as rules
from characters.rules.ships import Section
from characters.selectors import sheets
from characters.selectors.cast import Card, cards


class SectionLine(NamedTuple):
    section: Section
    breakages: list[Injury]


@dataclass(frozen=True)
class Ship:
    card: Card
    sections: list[Section]
    cargo: list[Cargo]

    @property
    def lines(self) -> list[SectionLine]:
        placed = [(rules.section_of(each.note, self.sections), each) for each in self.card.injuries]
        return [SectionLine(section, [each for place, each in placed if place == section]) for section in self.sections]


def ships(viewer: Member, party: Sequence[Character] | None = None) -> list[Ship]:
    found = cards(viewer, kind="ship", crew=True)
    cargo, shared = list(Cargo.objects.filter(machine__in=[each.member for each in found])), sections(viewer, party)
    return [Ship(card, shared, [each for each in cargo if each.machine_id == card.member.pk]) for card in found]


def sections(viewer: Member, party: Sequence[Character] | None = None) -> list[Section]:
    """Those of the crew's ship, with a workspace for each character who is in play."""
    active = (each for each in (sheets.party(viewer) if party is None else party) if each.is_active)
    return rules.sections(viewer.campaign.game.ship_sections, ((each.name, each.workspace) for each in active))
