from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.selectors.access import shown_to
from campaigns.selectors.secrets import secret_texts
from characters.models import CastMember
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


def cards(viewer: Member, **filters: object) -> list[Card]:
    cast = visible_cast(viewer).filter(**filters)
    members = list(cast.select_related("owner").prefetch_related("injury_rows", "debility_rows"))
    notes = secret_texts(member.pk for member in members if viewer.is_mc)
    return [Card(member, controls(viewer, member), notes.get(member.pk)) for member in members]
