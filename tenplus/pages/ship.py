from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from characters.selectors.ships import ships
from tenplus.pages import reading
from tenplus.pages import topics as t


@region("ship", "ship/ships.html", Audience.ROLE, depends_on={t.CARGO, t.CAST, t.HARM, t.TEXTS})
def ship(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"ships": ships(viewer, reading.party(reads)), "editable": not reads.campaign.archived}
