"""The spectators' part of Settings, and the party as the overlay shows it."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from campaigns.selectors import spectators
from tenplus.pages.play import tv_party

region("overlay-party", "spectators/party.html")(tv_party)


@region("spectators", "spectators/settings.html", Audience.ROLE)
def settings(reads: Reads, viewer: Member) -> dict[str, Any]:
    found = spectators.of_campaign(reads.campaign)
    return {"spectators": found if viewer.is_mc else [], "count": len(found)}
