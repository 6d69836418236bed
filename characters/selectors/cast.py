from dataclasses import dataclass

from django.db.models import Prefetch, Q, QuerySet, prefetch_related_objects

from campaigns.models import Member
from campaigns.selectors.access import shown_to
from campaigns.selectors.secrets import secret_texts
from characters.models import CastMember, Debility, Injury
from characters.selectors.access import controls
from characters.selectors.sheets import Slot, injury_slots


@dataclass(frozen=True)
class Card:
    """A cast member, as one viewer may see it."""

    member: CastMember
    may_edit: bool
    # None for anyone but the MCs.
    mc_notes: str | None

    @property
    def slots(self) -> list[Slot]:
        return injury_slots(list(self.member.injury_rows.all()))


def visible_cast(viewer: Member) -> QuerySet[CastMember]:
    return shown_to(viewer, CastMember).filter(removed=False)


def cards(viewer: Member, *conditions: Q, **filters: object) -> list[Card]:
    members = list(visible_cast(viewer).filter(*conditions, **filters).select_related("owner"))
    # Only a machine can have these, so without one there is nothing to ask for.
    has_machine = any(member.is_machine for member in members)
    prefetch_related_objects(
        members,
        Prefetch("injury_rows", Injury.objects.all() if has_machine else Injury.objects.none()),
        Prefetch("debility_rows", Debility.objects.all() if has_machine else Debility.objects.none()),
    )
    notes = secret_texts(member.pk for member in members if viewer.is_mc)
    return [Card(member, controls(viewer, member), notes.get(member.pk)) for member in members]
