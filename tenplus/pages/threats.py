"""Threats, with their map, on the page of prep."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import region
from campaigns.models import Member
from characters.selectors.first_session import suggestions
from characters.selectors.threats import threat_cards
from tenplus.pages import topics as t


@region("threats", "prep/threats.html", depends_on={t.CAST, t.CLOCKS, t.PREP, t.PRIVATE_NOTES})
def threats(reads: Reads, viewer: Member) -> dict[str, Any]:
    cards = threat_cards(viewer)
    wanted = suggestions(viewer, cards) if viewer.is_mc else []
    return {
        "threat_cards": cards,
        "kinds": dict.fromkeys(card.threat.kind for card in cards),
        "suggestions": wanted,
        "done": sum(each.is_done for each in wanted),
    }
