"""What a table does before play begins: the Hx round, and the MC's view of who is ready."""

from typing import Any

from campaigns.live.reads import Reads, shared
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from characters.models import Character, Hx
from characters.selectors import hx_round
from characters.selectors.readiness import readiness
from characters.selectors.repertoire import from_rows
from tenplus.pages import reading
from tenplus.pages import topics as t


@shared
def _in_hx_round(reads: Reads) -> list[Character]:
    party, rows = reading.active(reads), reading.rows(reads)
    if len(party) < 2 or reads.campaign.archived:
        return []
    return [each for each in party if hx_round.is_due(from_rows(each, rows).rulebook, each, rows.of(Hx))]


@region("hx-rounds", "table/hx_rounds.html", depends_on={t.HX})
def hx_rounds(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"due": [each for each in _in_hx_round(reads) if each.player_id == viewer.pk]}


# Two regions, so that a new prompt doesn't have the Hx and the playbooks read again.
@region("gathering", "table/gathering.html", Audience.TABLE, depends_on={t.HX})
def gathering(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"in_hx_round": " ".join(each.pk for each in _in_hx_round(reads))}


@region("readiness", "table/readiness.html", Audience.TABLE, depends_on={t.PROMPTS, t.WHO_IS_HERE})
def who_is_ready(reads: Reads, viewer: Member, in_hx_round: str) -> dict[str, Any]:
    return {"people": readiness(reads.members, reading.active(reads), in_hx_round.split(), reading.prompts(reads))}
