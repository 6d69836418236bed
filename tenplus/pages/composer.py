"""The parts of the log's box that follow the table: whom it can whisper to, and whom it can speak as."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import region
from campaigns.models import Member
from characters.models import Character
from tenplus.pages import reading
from tenplus.pages import topics as t


@region("post-readers", "table/post_readers.html")
def readers(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"people": [(each, _played_by(reads, each)) for each in reads.members if each != viewer]}


@region("post-speakers", "table/post_speakers.html", depends_on={t.CAST})
def speakers(reads: Reads, viewer: Member) -> dict[str, Any]:
    cast = reading.cast_in_play(reads, viewer) if viewer.is_mc else []
    return {"characters": _played_by(reads, viewer), "cast": [each for each in cast if each.kind in ("npc", "gang")]}


def _played_by(reads: Reads, member: Member) -> list[Character]:
    return [each for each in reading.active(reads) if each.player_id == member.pk]
