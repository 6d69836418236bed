from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from characters.selectors.chapters import chapters
from characters.selectors.rulebook import Rulebook


@region("rulebook", "rulebook/chapters.html", Audience.ROLE)
def rulebook(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {
        "may_manage": viewer.is_mc and not reads.campaign.archived,
        "chapters": chapters(Rulebook.read(reads.campaign), with_hidden=viewer.is_mc),
    }
