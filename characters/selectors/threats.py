from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db.models import QuerySet

from campaigns.models import Member
from campaigns.selectors.access import any_row, guarded, require_mc, require_shown, shown_to
from campaigns.selectors.order import in_order
from campaigns.selectors.secrets import secret_texts
from characters.models import CastMember, Clock, Threat, ThreatLink, ThreatMember
from characters.selectors.cast import visible_cast
from games.desk import desk_of
from games.format.desk import ThreatLists

seen_threat = guarded(any_row(Threat), require_shown)
threat_as_mc = guarded(seen_threat, require_mc)
seen_clock = guarded(any_row(Clock), require_shown)
clock_as_mc = guarded(seen_clock, require_mc)


@dataclass(frozen=True)
class ThreatCard:
    """A threat, as one viewer may see it."""

    threat: Threat
    # These two are None for anyone but the MCs.
    mc_notes: str | None
    moves: list[str] | None
    clocks: list[Clock] = field(default_factory=list)
    members: list[CastMember] = field(default_factory=list)
    links: list[Threat] = field(default_factory=list)

    @property
    def pk(self) -> str:
        return self.threat.pk


def clocks(viewer: Member, **filters: object) -> list[Clock]:
    """To a player, the clock of a hidden threat belongs to none."""
    found = list(shown_to(viewer, Clock).filter(**filters).select_related("threat"))
    for clock in found:
        clock.campaign = viewer.campaign
        if clock.threat and not (viewer.is_mc or clock.threat.shown):
            clock.threat = None
    return found


def visible_members(viewer: Member) -> QuerySet[ThreatMember]:
    return ThreatMember.objects.filter(threat__in=shown_to(viewer, Threat), member__in=visible_cast(viewer))


def visible_links(viewer: Member) -> QuerySet[ThreatLink]:
    return ThreatLink.objects.filter(threat__in=shown_to(viewer, Threat), other__in=shown_to(viewer, Threat))


def threat_cards(viewer: Member, **filters: object) -> list[ThreatCard]:
    threats = in_order(viewer, "threats", shown_to(viewer, Threat).filter(**filters))
    notes = secret_texts(threat.pk for threat in threats if viewer.is_mc)
    cards = {
        threat.pk: ThreatCard(threat, notes.get(threat.pk), threat.moves if viewer.is_mc else None)
        for threat in threats
    }
    for clock in clocks(viewer):
        if card := cards.get(clock.threat_id or ""):
            card.clocks.append(clock)
    for row in visible_members(viewer).select_related("member").order_by("member"):
        if card := cards.get(row.threat_id):
            card.members.append(row.member)
    for link in visible_links(viewer).select_related("threat", "other"):
        for one, another in ((link.threat, link.other), (link.other, link.threat)):
            if card := cards.get(one.pk):
                card.links.append(another)
    return list(cards.values())


def threats_in_play(viewer: Member, facing: str | None = None) -> list[tuple[ThreatCard, Sequence[str]]]:
    """For an MC: each with its moves, or else those of its kind. Any whose cast includes `facing` come first."""
    lists = desk_of(viewer.campaign.game).threats
    cards = sorted(threat_cards(viewer, in_play=True), key=lambda card: all(each.pk != facing for each in card.members))
    return [(card, card.moves or lists.get(card.threat.kind, ThreatLists()).moves) for card in cards]
