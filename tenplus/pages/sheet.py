"""A character's sheet, a region to each section, and the short forms of it."""

from functools import partial
from typing import Any

from campaigns.live.reads import Reads, shared
from campaigns.live.regions import Audience, region
from campaigns.models import Member
from campaigns.selectors.access import onlooker
from moves.selectors.offers import spendable_points
from moves.selectors.spotlight import left_out
from tenplus.pages import reading
from tenplus.pages import topics as t

# What each section shows of its own character.
_SECTIONS = {
    "advancement": {t.EXPERIENCE},
    "debts": {t.DEBT},
    "experience": {t.EXPERIENCE, t.VALUES},
    "gear": {t.GEAR},
    "harm": {t.HARM},
    "hx": {t.HX},
    "in_hand": {t.COUNTERS, t.GEAR, t.HOLD, t.MODIFIERS},
    "injuries": {t.HARM},
    "notes": {t.PRIVATE_NOTES, t.TEXTS},
    "playbook": {t.GEAR},
    "stats": {t.STATS, t.VALUES},
}


@region("vitals", "table/vitals.html", Audience.TABLE, depends_on_own={t.EXPERIENCE, t.GEAR, t.HARM, t.VALUES})
@region("holds", "table/holds.html", depends_on={t.HOLD}, depends_on_own={t.MODIFIERS})
def one_sheet(reads: Reads, viewer: Member, character_id: str) -> dict[str, Any]:
    sheet = reading.sheet(reads, viewer, character_id)
    editable = sheet.may_edit and not reads.campaign.archived
    return {"sheet": sheet, "character": sheet.character, "editable": editable, "of": character_id}


def section(name: str, reads: Reads, viewer: Member, character_id: str) -> dict[str, Any]:
    return {**one_sheet(reads, viewer, character_id), "section": name}


for _name, _topics in _SECTIONS.items():
    region(f"sheet-{_name}", "characters/section.html", depends_on_own=_topics)(partial(section, _name))
region("sheet-owned", "characters/section.html", depends_on={t.CAST}, depends_on_own={t.VALUES})(
    partial(section, "owned")
)


@region("sheet-data_points", "characters/section.html", depends_on=t.ANY_CHANGE)
def data_points(reads: Reads, viewer: Member, character_id: str) -> dict[str, Any]:
    context = section("data_points", reads, viewer, character_id)
    rolls = [roll for roll in reading.open_rolls(reads) if roll.character_id == character_id and context["editable"]]
    return {**context, "spendable": [(roll, spendable_points(roll, context["sheet"])) for roll in rolls]}


_SUMMARY = {t.EXPERIENCE, t.GEAR, t.HARM, t.STATS, t.VALUES}


@region("party-card", "table/party_card.html", depends_on={t.WHO_IS_HERE}, depends_on_own=_SUMMARY)
@region("tv-card", "table/tv_card.html", depends_on={t.WHO_IS_HERE}, depends_on_own=_SUMMARY)
@region("person", "table/person.html", depends_on={t.WHO_IS_HERE}, depends_on_own={t.HARM})
def card(reads: Reads, viewer: Member, character_id: str, playing_id: str = "") -> dict[str, Any]:
    return {**one_sheet(reads, viewer, character_id), "here": reads.here, "playing_id": playing_id}


@shared
def _left_out(reads: Reads) -> set[str]:
    return left_out(onlooker(reads.campaign), reading.active(reads))


@region("left-out", "table/left_out.html", Audience.TABLE, depends_on={t.ROLLS})
def left_out_mark(reads: Reads, viewer: Member, character_id: str) -> dict[str, Any]:
    return {"of": character_id, "is_left_out": character_id in _left_out(reads)}


@region("newcomers", "characters/new/newcomers.html", Audience.TABLE)
def newcomers(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"party": reading.active(reads), "makers": [each for each in reads.members if each.making_playbook]}
