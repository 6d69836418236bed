from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple, TypeVar

from django.db.models import Q

from campaigns.models import Campaign, CampaignRow, Member, Order
from campaigns.selectors.campaigns import members
from campaigns.selectors.order import by_orders
from campaigns.selectors.rows import Rows
from campaigns.selectors.secrets import secret_texts
from characters.models import (
    CastMember,
    Character,
    Counter,
    CustomMove,
    DataPoint,
    Debility,
    Debt,
    Faction,
    Gear,
    Hold,
    Hx,
    Improvement,
    Injury,
    Insight,
    Playbook,
    Rewording,
)
from characters.rules import sheet as sheet_rules
from characters.rules.injuries import SEVERITIES, slots_each
from characters.selectors.access import controls, is_in_on_secret
from characters.selectors.hx_round import round_of
from characters.selectors.repertoire import Repertoire, from_rows
from characters.selectors.values import fields_of, marks_of, values_of
from games.format.base import Value

R = TypeVar("R", bound=CampaignRow)

# The tables that sheets list.
TABLES = (
    CastMember,
    Counter,
    CustomMove,
    DataPoint,
    Debility,
    Debt,
    Faction,
    Gear,
    Hold,
    Hx,
    Improvement,
    Injury,
    Insight,
    Order,
    Playbook,
    Rewording,
)


class HxLine(NamedTuple):
    other: Character
    value: int

    @property
    def near_reset(self) -> bool:
        return self.value in (sheet_rules.HX.least, sheet_rules.HX.most)


class DebtLine(NamedTuple):
    faction: Faction
    value: int
    promised: str


class Slot(NamedTuple):
    severity: str
    injury: Injury | None

    @property
    def row(self) -> Injury | str:
        return self.injury or self.severity


def _own_rows(model: type[R]) -> "cached_property[list[R]]":
    whose = attrgetter("character_id")
    return cached_property(lambda sheet: [row for row in sheet.rows.of(model) if whose(row) == sheet.character.pk])


@dataclass(eq=False)
class Sheet:
    """A character with all that is on their sheet, as one viewer may see it. Each list is read when first used."""

    viewer: Member
    character: Character
    party: Sequence[Character]
    rows: Rows

    _debt_rows = _own_rows(Debt)
    _hold_rows = _own_rows(Hold)
    _gear_rows = _own_rows(Gear)
    _hx_rows = _own_rows(Hx)
    _insight_rows = _own_rows(Insight)
    _move_rows = _own_rows(CustomMove)
    counters = _own_rows(Counter)
    data_points = _own_rows(DataPoint)
    debilities = _own_rows(Debility)
    improvements = _own_rows(Improvement)
    injuries = _own_rows(Injury)

    @cached_property
    def repertoire(self) -> Repertoire:
        return from_rows(self.character, self.rows).as_seen_by(self.viewer)

    @property
    def custom_moves(self) -> list[CustomMove]:
        return [row for row in self._move_rows if self.may_edit or not row.is_secret]

    @property
    def holds(self) -> list[Hold]:
        return [hold_as_seen_by(self.viewer, hold, self.party) for hold in self._hold_rows]

    @property
    def insights(self) -> list[Insight]:
        return [row for row in self._insight_rows if is_in_on_secret(self.viewer, row, self.party)]

    @cached_property
    def gear(self) -> list[Gear]:
        return by_orders(self.rows.of(Order), self.character.gear_list, self._gear_rows)

    @property
    def values(self) -> dict[str, Value]:
        values = values_of(self.character)
        if self.viewer.is_spectator:
            values |= {key: "" for key, field in fields_of(self.character).items() if field.long}
        return values

    @property
    def notes(self) -> str:
        return "" if self.viewer.is_spectator else self.character.notes

    @property
    def holds_over_them(self) -> list[Hold]:
        """Other characters' hold that this one may pay off."""
        on_them = (each for each in self.rows.of(Hold) if each.subject_character == self.character.pk)
        return [each for each in on_them if each.rules.subject_may_spend and not each.secret_of]

    @property
    def owned(self) -> list[CastMember]:
        return [member for member in self.rows.of(CastMember) if member.owner_id == self.character.pk]

    @property
    def may_edit(self) -> bool:
        return controls(self.viewer, self.character)

    @cached_property
    def private_notes(self) -> str | None:
        """None for anyone but their player and the MCs."""
        return secret_texts([self.character.pk])[self.character.pk] if self.may_edit else None

    @cached_property
    def hx(self) -> list[HxLine]:
        return hx_lines(self.character, self.party, self._hx_rows)

    @property
    def has_hx_round_to_play(self) -> bool:
        return not self.character.hx_round_played and round_of(self.repertoire.rulebook, self.character) is not None

    @cached_property
    def debts(self) -> list[DebtLine]:
        debts = {debt.faction_id: debt for debt in self._debt_rows}
        owed = ((faction, debts.get(faction.pk, Debt())) for faction in self.rows.of(Faction))
        return [DebtLine(faction, debt.value, debt.promised if debt.value else "") for faction, debt in owed]

    @property
    def slots(self) -> list[Slot]:
        return injury_slots(self.injuries, self.character.toughness)

    @property
    def worst_injuries(self) -> list[str]:
        return worst_first(self.injuries)

    @property
    def skill_cost(self) -> int:
        return sheet_rules.skill_cost(self.repertoire.count)

    @property
    def must_buy_skills(self) -> bool:
        free = self.character.campaign.game.free_moves
        return free is not None and self.repertoire.count >= free

    @property
    def marks_to_improve(self) -> int:
        return max(1, self.character.campaign.game.marks_to_improve - marks_of(self.character))


def hold_as_seen_by(viewer: Member, hold: Hold, party: Sequence[Character]) -> Hold:
    """Everyone sees how much there is, but not what a secret move's hold can buy."""
    if not hold.has_secret_options or is_in_on_secret(viewer, hold, party):
        return hold
    seen = copy(hold)
    seen.terms, seen.only = {}, []
    return seen


def rows(campaign: Campaign, character: Character | None = None) -> Rows:
    """What is on every sheet now, or on one."""
    # Any card with a portrait is among them, for the faces in the log.
    cast = Q(owner=character) if character else ~Q(owner=None, crew=False, portrait="")
    only: dict[type[CampaignRow], Q] = {
        CastMember: Q(removed=False, shown=True) & cast,
        Faction: Q(removed=False),
        Hold: Q(amount__gt=0),
        Insight: Q(session=campaign.session_id or ""),
    }
    if character:
        shared = (CastMember, CustomMove, Faction, Order, Playbook, Rewording)
        own = (model for model in TABLES if model not in shared)
        only |= {model: only.get(model, Q()) & Q(character=character) for model in own}
        only[CustomMove] = Q(character=character) | Q(character=None)
    return Rows(campaign, only)


def everyone(campaign: Campaign, members: Sequence[Member]) -> list[Character]:
    """Every character of the campaign, the retired included. Their players are among these members."""
    characters, players = list(Character.objects.filter(campaign=campaign)), {each.pk: each for each in members}
    for character in characters:
        character.campaign = campaign
        if character.player_id in players:
            character.player = players[character.player_id]
    return characters


def party(viewer: Member) -> list[Character]:
    return everyone(viewer.campaign, members(viewer.campaign_id))


def in_play(viewer: Member, but: Character | None = None) -> list[Character]:
    return [each for each in party(viewer) if each.is_active and each != but]


def all_sheets(viewer: Member) -> list[Sheet]:
    """In a number of queries that doesn't depend on how many."""
    characters, lists = party(viewer), rows(viewer.campaign)
    found = [Sheet(viewer, character, characters, lists) for character in characters]
    private = secret_texts(each.character.pk for each in found if each.may_edit)
    for each in found:
        each.private_notes = private.get(each.character.pk)
    return found


def sheet(viewer: Member, character_id: str) -> Sheet:
    characters = party(viewer)
    [character] = [each for each in characters if each.pk == character_id]
    return Sheet(viewer, character, characters, rows(viewer.campaign, character))


def hx_lines(character: Character, party: Sequence[Character], held: Sequence[Hx] | None = None) -> list[HxLine]:
    if "hx" in character.campaign.game.lacks.fields:
        return []
    values = {row.other_id: row.value for row in (character.hx_rows.all() if held is None else held)}
    others = (other for other in party if other != character and (other.is_active or values.get(other.pk)))
    return [HxLine(other, values.get(other.pk, 0)) for other in others]


def weapons(character: Character) -> list[Gear]:
    """The most harmful first."""
    return list(Gear.objects.filter(character=character, harm__isnull=False).order_by("-harm", "id"))


def worst_first(injuries: Sequence[Injury]) -> list[str]:
    return sorted((injury.severity for injury in injuries), key=SEVERITIES.index, reverse=True)


def injury_slots(held: Sequence[Injury], tough: bool = False) -> list[Slot]:
    slots = []
    for severity in SEVERITIES:
        filled = [Slot(severity, injury) for injury in held if injury.severity == severity]
        slots += filled + [Slot(severity, None)] * (slots_each(tough) - len(filled))
    return slots
