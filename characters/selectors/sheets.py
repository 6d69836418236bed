from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Prefetch, prefetch_related_objects

from campaigns.models import Member
from campaigns.selectors.secrets import secret_texts
from characters.models import CastMember, Character, Debt, Faction, Gear, Hold, Injury, Insight
from characters.rules import injuries
from characters.rules import sheet as sheet_rules
from characters.selectors.access import controls
from characters.selectors.debts import factions


class HxLine(NamedTuple):
    other: Character
    value: int

    @property
    def near_reset(self) -> bool:
        return self.value in sheet_rules.HX


class DebtLine(NamedTuple):
    faction: Faction
    value: int
    promised: str


class Slot(NamedTuple):
    severity: str
    injury: Injury | None


@dataclass(frozen=True)
class Sheet:
    """A character with all that is on their sheet, as one viewer may see it."""

    character: Character
    may_edit: bool
    # None for anyone but their player and the MCs.
    private_notes: str | None
    hx: list[HxLine]
    debts: list[DebtLine]

    @property
    def slots(self) -> list[Slot]:
        return injury_slots(list(self.character.injury_rows.all()), self.character.toughness)

    @property
    def skill_cost(self) -> int:
        return sheet_rules.skill_cost(len(self.character.custom_moves.all()))

    @property
    def must_buy_skills(self) -> bool:
        has_the_free_ones = len(self.character.custom_moves.all()) >= sheet_rules.FIRST_SKILLS
        return has_the_free_ones and "skills" in self.character.campaign.game.features

    @property
    def marks_to_improve(self) -> int:
        return sheet_rules.MARKS_PER_IMPROVEMENT - self.character.experience


def party(viewer: Member) -> list[Character]:
    """Every character of the campaign, the retired included."""
    characters = list(Character.objects.filter(campaign_id=viewer.campaign_id).select_related("player"))
    prefetch_related_objects(characters, "injury_rows")
    for character in characters:
        character.campaign = viewer.campaign
    return characters


def sheets(viewer: Member, everyone: Sequence[Character], only: Sequence[Character]) -> list[Sheet]:
    """The sheets of `only`, some of the `party`, in a number of queries that doesn't depend on how many."""
    current = Insight.objects.filter(session_id=viewer.campaign.session_id or "")
    prefetch_related_objects(
        only,
        *(f"{model}_rows" for model in ("counter", "datapoint", "debility", "debt", "gear", "hx", "improvement")),
        "custom_moves",
        Prefetch("hold_rows", Hold.objects.filter(amount__gt=0)),
        Prefetch("insight_rows", current),
        Prefetch("owned", CastMember.objects.filter(removed=False, shown=True)),
    )
    private = secret_texts(character.pk for character in only if controls(viewer, character))
    creditors = factions(viewer)
    return [
        Sheet(
            character=character,
            may_edit=character.pk in private,
            private_notes=private.get(character.pk),
            hx=hx_lines(character, everyone),
            debts=_debt_lines(character, creditors),
        )
        for character in only
    ]


def all_sheets(viewer: Member) -> list[Sheet]:
    everyone = party(viewer)
    return sheets(viewer, everyone, everyone)


def sheet(viewer: Member, character_id: str) -> Sheet:
    everyone = party(viewer)
    return sheets(viewer, everyone, [each for each in everyone if each.pk == character_id])[0]


def hx_lines(character: Character, everyone: Sequence[Character]) -> list[HxLine]:
    if "hx" not in character.campaign.game.features:
        return []
    values = {row.other_id: row.value for row in character.hx_rows.all()}
    others = (other for other in everyone if other != character and (other.is_active or values.get(other.pk)))
    return [HxLine(other, values.get(other.pk, 0)) for other in others]


def weapons(character: Character) -> list[Gear]:
    """The most harmful first."""
    return list(Gear.objects.filter(character=character, harm__isnull=False).order_by("-harm", "id"))


def injury_slots(held: Sequence[Injury], tough: bool = False) -> list[Slot]:
    slots = []
    for severity in injuries.SEVERITIES:
        filled = [Slot(severity, injury) for injury in held if injury.severity == severity]
        slots += filled + [Slot(severity, None)] * (injuries.slots_each(tough) - len(filled))
    return slots


def _debt_lines(character: Character, creditors: Sequence[Faction]) -> list[DebtLine]:
    debts = {debt.faction_id: debt for debt in character.debt_rows.all()}
    owed = ((faction, debts.get(faction.pk, Debt())) for faction in creditors)
    return [DebtLine(faction, debt.value, debt.promised if debt.value else "") for faction, debt in owed]
