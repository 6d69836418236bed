"""The pages beside the table, each of which is one region."""

from typing import Any

from django.http import QueryDict

from campaigns.api.log import EventsQuery
from campaigns.live.reads import Reads
from campaigns.live.regions import region
from campaigns.models import Member
from campaigns.selectors import campaigns, games, log, notebook
from campaigns.selectors.access import shown_to
from campaigns.selectors.order import in_order
from campaigns.views.base import seq_in
from campaigns.views.invite import invitation
from characters.models import Faction, Threat
from characters.selectors import rulebook, threats
from characters.selectors.cast import cards
from characters.selectors.debts import faction_cards
from common.errors import NotFound, Refusal
from games.rules.dice import tiers_in_use
from pictures.selectors import images
from tenplus.pages import reading
from tenplus.pages import topics as t
from tenplus.review import charts
from tenplus.review.recap import recap

HISTORY_PAGE_SIZE = 100
# The kinds of entry that are worth filtering by.
_KINDS = {
    "roll": "Rolls and moves",
    "revision": "Revised rolls",
    "answer": "Choices and answers",
    "note": "Notes",
    "dice": "Free dice",
    "harm": "Harm",
    "heal": "Healing",
    "hold": "Hold spent",
    "hx": "Hx",
    "experience": "Experience",
    "debt": "Debt",
    "gig": "Gigs",
    "special": "Specials",
    "battle": "Battles",
    "reveal": "Revealed spends",
    "clock": "Clocks",
    "cast": "The cast",
    "picture": "Pictures",
    "edit": "Edits by hand",
    "undo": "Undoing",
}


@region("cast", "cast/cast.html", depends_on={t.CAST, t.DEBT, t.HARM, t.HX, t.PRIVATE_NOTES})
def cast(reads: Reads, viewer: Member) -> dict[str, Any]:
    sheets = [reading.sheet(reads, viewer, each.pk) for each in reading.active(reads)]
    factions = faction_cards(viewer, reading.rows(reads).of(Faction))
    return {"cast": in_order(viewer, "npcs", cards(viewer)), "factions": factions, "sheets": sheets}


@region("prep", "prep/prep.html", depends_on={t.CLOCKS, t.PICTURES, t.PREP, t.PRIVATE_NOTES})
def prep(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {
        "has_threats": shown_to(viewer, Threat).exists(),
        "clocks": [clock for clock in threats.clocks(viewer) if clock.threat is None],
        "members": reads.members,
        "pages": in_order(viewer, "pages", notebook.pages(viewer)),
        "images": images.stored(reads.campaign.pk).in_bulk(),
        "boundaries": notebook.boundaries(viewer),
    }


@region("settings", "campaigns/settings_form.html", depends_on={t.WHO_IS_HERE})
def settings(reads: Reads, viewer: Member, origin: str) -> dict[str, Any]:
    campaign, mcs = reads.campaign, [member for member in reads.members if member.is_mc]
    return {
        "may_manage": viewer.is_mc and not campaign.archived,
        "only_mc": mcs[0] if len(mcs) == 1 else None,
        "members": Member.objects.filter(campaign=campaign, removed=False).select_related("user"),
        "here": reads.here,
        "party": reading.party(reads),
        "invite": invitation(origin, viewer),
        "versions": games.versions_for(viewer) if viewer.is_mc else None,
    }


@region("sessions", "review/session_list.html")
def sessions(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"sessions": campaigns.sessions(viewer)[::-1], "party": reading.party(reads)}


@region("recap", "review/recap_body.html", depends_on={*t.ANY_CHANGE, t.PRIVATE_NOTES, t.STARS})
def session_recap(reads: Reads, viewer: Member, session_id: str) -> dict[str, Any]:
    by_number = {each.number: each for each in campaigns.sessions(viewer)}
    session = next((each for each in by_number.values() if each.pk == session_id), None)
    if session is None:
        raise NotFound
    found = recap(viewer, session)
    return {
        "session": session,
        "recap": found,
        "mc_notes": campaigns.rendered_session_notes(viewer, session),
        "earlier": by_number.get(session.number - 1),
        "later": by_number.get(session.number + 1),
        "shares": charts.shares(found.tallies),
        "results": charts.results(reads.campaign.game, found.tallies),
        "dice": charts.dice(reads.campaign.game, found.dice),
    }


@region("history", "review/history_body.html", depends_on={t.LOG, t.STARS})
def history(reads: Reads, viewer: Member, query_string: str) -> dict[str, Any]:
    parameters, game = QueryDict(query_string), reads.campaign.game
    query = EventsQuery(data=parameters.dict())
    if not query.is_valid():
        raise Refusal(f"The log can’t be filtered by that {next(iter(query.errors))}.")
    filters = dict(query.validated_data)
    after, before = filters.pop("after", 0), seq_in(parameters, "before")
    return {
        "found": log.stretch(log.search(viewer, **filters), HISTORY_PAGE_SIZE, after=after, before=before),
        "parameters": parameters,
        "last_seq": log.LAST_SEQ,
        "filters": filters,
        "is_filtered": any(filters.values()),
        "party": reading.party(reads),
        "sessions": campaigns.sessions(viewer),
        "moves": rulebook.titles(reads.campaign).items(),
        "tiers": tiers_in_use(game),
        "kinds": [(kind, label) for kind, label in _KINDS.items() if kind not in game.lacks.entries],
    }
