from dataclasses import dataclass

from campaigns.models import Member
from campaigns.selectors.access import any_row, guarded, require_mc, require_shown, shown_to
from campaigns.selectors.secrets import secret_texts
from characters.models import Clock, Threat

seen_threat = guarded(any_row(Threat), require_shown)
threat_as_mc = guarded(seen_threat, require_mc)
seen_clock = guarded(any_row(Clock), require_shown)
clock_as_mc = guarded(seen_clock, require_mc)


@dataclass(frozen=True)
class ThreatCard:
    """A threat, as one viewer may see it."""

    threat: Threat
    clocks: list[Clock]
    # None for anyone but the MCs.
    mc_notes: str | None


def clocks(viewer: Member, **filters: object) -> list[Clock]:
    """To a player, the clock of a hidden threat belongs to none."""
    found = list(shown_to(viewer, Clock).filter(**filters).select_related("threat"))
    for clock in found:
        clock.campaign = viewer.campaign
        if clock.threat and not (viewer.is_mc or clock.threat.shown):
            clock.threat = None
    return found


def threat_cards(viewer: Member, **filters: object) -> list[ThreatCard]:
    threats, ticking = list(shown_to(viewer, Threat).filter(**filters)), clocks(viewer)
    notes = secret_texts(threat.pk for threat in threats if viewer.is_mc)
    return [
        ThreatCard(threat, [clock for clock in ticking if clock.threat_id == threat.pk], notes.get(threat.pk))
        for threat in threats
    ]
