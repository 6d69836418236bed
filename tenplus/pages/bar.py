"""The top bar and the banners, which every live page has."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from tenplus.pages.topics import WHO_IS_HERE


@region("banners", "parts/banners.html", Audience.ROLE)
@region("title", "parts/bar_title.html", Audience.TABLE)
def campaign_alone(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {}


@region("presence", "parts/presence.html", Audience.TABLE, depends_on={WHO_IS_HERE})
@region("here-now", "table/here_now.html", Audience.TABLE, depends_on={WHO_IS_HERE})
def presence(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"here": reads.here}
