"""Threats, with their map, on the page of prep."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import region
from campaigns.models import Member
from campaigns.selectors.campaigns import sessions
from characters.selectors.first_session import suggestions
from characters.selectors.threats import threat_cards
from tenplus.pages import topics as t

# After so many, an MC who has any threats is no longer told what a first session should leave.
_FIRST_SESSIONS = 2


@region("threats", "prep/threats.html", depends_on={t.CAST, t.CLOCKS, t.PREP, t.PRIVATE_NOTES})
def threats(reads: Reads, viewer: Member) -> dict[str, Any]:
    cards = threat_cards(viewer)
    is_starting = viewer.is_mc and (not cards or len(sessions(viewer)) <= _FIRST_SESSIONS)
    wanted = suggestions(viewer, cards) if is_starting else []
    return {
        "threat_cards": cards,
        "kinds": dict.fromkeys(card.threat.kind for card in cards),
        "suggestions": wanted,
        "done": sum(each.is_done for each in wanted),
    }
