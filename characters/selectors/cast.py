from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.selectors.access import shown_to
from campaigns.selectors.secrets import secret_texts
from characters.models import CastMember, Debility, Injury
from characters.selectors.access import controls
from characters.selectors.sheets import Slot, injury_slots
from games.format.base import Value
from games.rules.fields import Filled

D = TypeVar("D", Injury, Debility)


@dataclass(frozen=True)
class Card:
    """A cast member, as one viewer may see it."""

    member: CastMember
    may_edit: bool
    # None for anyone but the MCs.
    mc_notes: str | None
    # Only a machine has these.
    injuries: list[Injury]
    debilities: list[Debility]
    # All of the game's fields for the cast, touched or not.
    values: dict[str, Value]

    @property
    def pk(self) -> str:
        return self.member.pk

    @property
    def slots(self) -> list[Slot]:
        return injury_slots(self.injuries)


def visible_cast(viewer: Member) -> QuerySet[CastMember]:
    return shown_to(viewer, CastMember).filter(removed=False)


def cards(viewer: Member, **filters: object) -> list[Card]:
    return cards_of(viewer, list(visible_cast(viewer).filter(**filters).select_related("owner")))


def cards_of(viewer: Member, members: Sequence[CastMember]) -> list[Card]:
    machines = [member for member in members if member.is_machine]
    return as_cards(
        viewer, members, Injury.objects.filter(machine__in=machines), Debility.objects.filter(machine__in=machines)
    )


def as_cards(
    viewer: Member, members: Sequence[CastMember], injuries: Iterable[Injury], debilities: Iterable[Debility]
) -> list[Card]:
    """For members that the viewer may see."""
    notes = secret_texts(member.pk for member in members if viewer.is_mc)
    broken, faulty = _by_machine(injuries), _by_machine(debilities)
    fields = viewer.campaign.game.cast_fields
    return [
        Card(
            each,
            controls(viewer, each),
            notes.get(each.pk),
            broken[each.pk],
            faulty[each.pk],
            Filled(fields, each.values).values,
        )
        for each in members
    ]


def _by_machine(rows: Iterable[D]) -> defaultdict[str | None, list[D]]:
    found = defaultdict(list)
    for row in rows:
        found[row.machine_id].append(row)
    return found
