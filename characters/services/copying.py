"""Copying cast members and threats to another campaign that the same person runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from campaigns.models import CampaignRow, Member, values
from campaigns.selectors.access import require_mc
from campaigns.selectors.secrets import secret_texts
from campaigns.services import notes
from campaigns.services.action import Action, act
from characters.models import CastMember, Clock, Threat, ThreatLink, ThreatMember
from characters.rules.harm import FULL_CLOCK
from characters.selectors.order import rows_in_order
from characters.selectors.threats import ThreatCard, threat_cards
from characters.services import hooks
from common.errors import Invalid
from common.words import counted, listed
from games.format.game import Game

R = TypeVar("R", bound=CampaignRow)

# How many the log names before it only counts them.
_MOST_NAMED = 8


@dataclass(frozen=True)
class Copies:
    # The campaign that they are in.
    pk: str
    npcs: list[str]
    threats: list[str]


def copy(*, source: Member, target: Member, npcs: Sequence[str] = (), threats: Sequence[str] = ()) -> Copies:
    """A threat brings its cast and its clocks. Every copy is hidden, and nothing in the source changes."""
    require_mc(source)
    cards = [card for card in threat_cards(source) if card.pk in threats]
    wanted = {*npcs, *(member.pk for card in cards for member in card.members)}
    cast = [each for each in rows_in_order(source, "npcs") if isinstance(each, CastMember) and each.pk in wanted]
    _check(npcs, threats, cast, cards)
    secrets = secret_texts([*wanted, *threats])
    with act(target) as action:
        require_mc(action.actor)
        if cards:
            action.game.require("threats")
        members = {each.pk: _copy_member(action, each, source.campaign.game) for each in cast}
        made = {card.pk: action.add(_copy_of(card.threat)) for card in cards}
        for card in cards:
            _copy_ties(action, card, made, members)
        rows: dict[str, CampaignRow] = {**made, **members}
        for original, row in rows.items():
            notes.store_secret(action, row, secrets[original])
        names = listed(map(str, rows.values())) if len(rows) <= _MOST_NAMED else counted(len(rows), "card")
        text = f"{action.actor} copies {names} from {source.campaign}."
        action.log("threat" if made else "cast", text, secret=True)
    return Copies(action.campaign.pk, [each.pk for each in members.values()], [each.pk for each in made.values()])


def _check(npcs: Sequence[str], threats: Sequence[str], cast: list[CastMember], cards: list[ThreatCard]) -> None:
    if not (npcs or threats):
        raise Invalid("npcs", "Choose something to copy.")
    if set(npcs) - {each.pk for each in cast}:
        raise Invalid("npcs", "This campaign has no such cast member.")
    if set(threats) - {card.pk for card in cards}:
        raise Invalid("threats", "This campaign has no such threat.")


def _copy_of(row: R, **changed: Any) -> R:
    fields = {name: value for name, value in values.snapshot(row).items() if name not in ("id", "campaign_id")}
    return values.restored(type(row), fields | {"shown": False} | changed)


def _copy_member(action: Action, member: CastMember, game: Game) -> CastMember:
    """It is nobody's, and unhurt. It keeps the values of the fields that both games have."""
    shared = {field.key for field in game.cast_fields if field in action.game.cast_fields}
    kept = {key: value for key, value in member.values.items() if key in shared}
    card = _copy_of(member, owner_id=None, crew=False, block="", harm=0, finished=False, values=kept)
    for hook in hooks.before_copying:
        hook(action, card)
    return action.add(card)


def _copy_ties(action: Action, card: ThreatCard, threats: dict[str, Threat], members: dict[str, CastMember]) -> None:
    threat = threats[card.pk]
    for member in card.members:
        action.add(ThreatMember(threat=threat, member=members[member.pk]))
    for other in card.links:
        # A link is on the cards at both of its ends.
        if other.pk in threats and other.pk > card.pk:
            action.add(ThreatLink.between(threat, threats[other.pk]))
    for clock in card.clocks:
        action.add(_copy_clock(clock, threat, action.game))


def _copy_clock(clock: Clock, threat: Threat, game: Game) -> Clock:
    segments = FULL_CLOCK if game.counts_down else clock.segments
    filled = clock.filled_out_of(segments)
    return _copy_of(clock, threat_id=threat.pk, segments=segments, filled=filled, labels=clock.labels[:segments])
