from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery, prefetch_related_objects

from battles.models import Battle, Round, Seal, Spender, Stage
from battles.selectors.battlefield import Battlefield, with_sources
from campaigns.models import Campaign, Event, Member
from campaigns.selectors.access import any_row, guarded, require_mc
from campaigns.selectors.rows import Rows
from characters.models import Character
from characters.selectors import sheets
from common.errors import Forbidden

any_battle = any_row(Battle)
battle_as_mc = guarded(any_battle, require_mc)


@dataclass(frozen=True)
class SpenderView:
    """A spender, as one viewer may see it."""

    spender: Spender
    # None unless it has been revealed, or this viewer sealed it.
    spend: list[dict[str, Any]] | None
    may_seal: bool


@dataclass(frozen=True)
class RoundView:
    round: Round
    spenders: list[SpenderView]
    # The side that had a free point in it.
    free_point: str


@dataclass(frozen=True)
class BattleView:
    """A battle, as one viewer may see it."""

    battlefield: Battlefield
    rounds: list[Round]
    # Those of every round, oldest first.
    spenders: list[SpenderView]

    @property
    def battle(self) -> Battle:
        return self.battlefield.battle

    @property
    def current(self) -> list[SpenderView]:
        """The spenders of this round's latest phase."""
        spenders = [seen for seen in self.spenders if seen.spender.round == self.battle.round]
        return [seen for seen in spenders if seen.spender.stage == spenders[-1].spender.stage]

    @property
    def exchanges(self) -> list[RoundView]:
        return [self.round_view(each) for each in self.rounds if each.exchanged]

    def round_view(self, round: Round) -> RoundView:
        # A win by 1 that can be defied is followed by another round only if it was.
        defied = (each.winner for each in self.rounds if each.number == round.number - 1 and each.margin == 1)
        free_point = next(defied, "") if self.battlefield.fight.defiable else ""
        return RoundView(round, [seen for seen in self.spenders if seen.spender.round == round.number], free_point)

    @property
    def is_blind(self) -> bool:
        return self.battle.stage in (Stage.DRIVING, Stage.SPENDING)


def why_not_sealer(member: Member, character: Character | None) -> str:
    """Not even the MC seals for a character who has a player."""
    if character and character.player_id:
        return "" if character.player_id == member.pk else f"Only {character}’s own player can seal their spend."
    return "" if member.is_mc else f"Only the {member.campaign.game.master} can seal that spend."


def require_sealer(member: Member, character: Character | None) -> None:
    if reason := why_not_sealer(member, character):
        raise Forbidden(reason)


def all_battles(viewer: Member) -> QuerySet[Battle]:
    return Battle.objects.filter(campaign_id=viewer.campaign_id)


def on_the_table(campaign: Campaign) -> list[Battle]:
    """Those that are going on, newest first, and the last one if it ended in this session."""
    battles = Battle.objects.filter(campaign=campaign)
    ending = Event.objects.filter(campaign=campaign, seq=OuterRef("ended_seq"), session=campaign.session_id or "")
    is_last = Q(pk=Subquery(battles.reverse().values("pk")[:1]))
    return list(battles.filter(Q(ended_seq=None) | is_last & Exists(ending)).reverse())


def view(viewer: Member, battle_id: str) -> BattleView:
    return views(viewer, list(all_battles(viewer).filter(pk=battle_id)))[0]


def views(
    viewer: Member, battles: Sequence[Battle], party: Sequence[Character] | None = None, rows: Rows | None = None
) -> list[BattleView]:
    """What is the same for every viewer is read once for each `Battle` object, however many look at it."""
    if not battles:
        return []
    sealer = Subquery(Seal.objects.filter(spender=OuterRef("pk")).values("member"))
    spenders = Prefetch("spender_rows", Spender.objects.annotate(sealer=sealer))
    prefetch_related_objects(battles, Prefetch("combatant_rows", with_sources()), "round_rows", spenders)
    party = list(Character.objects.filter(campaign_id=viewer.campaign_id)) if party is None else party
    characters, rows = {each.pk: each for each in party}, rows or sheets.rows(viewer.campaign)
    for character in party:
        character.campaign = viewer.campaign
    sealers = {each.pk: vars(each)["sealer"] for battle in battles for each in battle.spender_rows.all()}
    sealed = [spender for spender, member in sealers.items() if member == viewer.pk and not viewer.viewed_by]
    own = dict(Seal.objects.filter(spender__in=sealed, member=viewer.pk).values_list("spender", "spend"))

    def spender_view(spender: Spender) -> SpenderView:
        is_theirs = not why_not_sealer(viewer, characters.get(spender.character_id or ""))
        is_open = spender.revealed is None and (not spender.is_sealed or spender.pk in sealed)
        return SpenderView(
            spender, own.get(spender.pk) if spender.revealed is None else spender.revealed, is_theirs and is_open
        )

    found = []
    for battle in battles:
        battle.campaign = viewer.campaign
        rounds = list(battle.round_rows.all())
        present = next((each for each in rounds if each.number == battle.round), None)
        combatants = list(battle.combatant_rows.all())
        for combatant in combatants:
            combatant.character = characters.get(combatant.character_id or "")
        battlefield = Battlefield(battle, combatants, present, characters, rows)
        found.append(BattleView(battlefield, rounds, [spender_view(spender) for spender in battle.spender_rows.all()]))
    return found


def turns_awaited(viewer: Member, battles: Sequence[BattleView]) -> int:
    """How many rolls, seals and openings the viewer is holding up."""
    spenders = (seen for each in battles if each.is_blind for seen in each.current)
    openings = sum(each.battle.stage == Stage.SETUP for each in battles) if viewer.is_mc else 0
    return openings + sum(seen.may_seal and not seen.spender.is_sealed for seen in spenders)
