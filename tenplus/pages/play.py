"""The table page's columns: a sheet or the party, and the moves or the MC's desk."""

from typing import Any

from campaigns.live.reads import Reads
from campaigns.live.regions import Audience, region
from campaigns.models import Member, Order
from campaigns.selectors.campaigns import last_session
from campaigns.selectors.order import by_orders
from campaigns.views.invite import invitation
from characters.models import CastMember, Clock, Debility, Hold, Injury
from characters.selectors.access import controls
from characters.selectors.cast import as_cards, cards_of
from moves.models import Marker
from moves.selectors.markers import listed_for
from moves.selectors.menu import menu
from tenplus.pages import reading
from tenplus.pages import topics as t
from tenplus.pages.waiting import help_in_play


@region("side", "table/side.html")
def side(reads: Reads, viewer: Member, shown_id: str, playing_id: str) -> dict[str, Any]:
    shown, playing = reading.in_view(reads, viewer, shown_id, playing_id)
    return {
        "shown": shown,
        "editable": shown and controls(viewer, shown) and not reads.campaign.archived,
        "playing": playing,
        "party": reading.active(reads),
        "retired": [each for each in reading.party(reads) if not each.is_active],
    }


@region("play", "table/play.html")
def play(reads: Reads, viewer: Member, shown_id: str, playing_id: str, origin: str) -> dict[str, Any]:
    context = side(reads, viewer, shown_id, playing_id)
    if viewer.is_mc and not context["playing"]:
        context["invite"] = None if reading.party(reads) else invitation(origin, viewer)
        context["last_session"] = None if reads.campaign.session_id else last_session(viewer)
    return context


@region(
    "moves",
    "table/move_cards.html",
    depends_on={t.HELP},
    depends_on_own={t.COUNTERS, t.GEAR, t.MODIFIERS, t.STATS, t.VALUES},
)
def moves(reads: Reads, viewer: Member, character_id: str) -> dict[str, Any]:
    return {"menu": menu(reading.sheet(reads, viewer, character_id), help_in_play(reads))}


_ON_CAST_CARDS = {t.CAST, t.HARM, t.PRIVATE_NOTES}


@region("own-cast", "table/own_cast.html", depends_on=_ON_CAST_CARDS)
def own_cast(reads: Reads, viewer: Member, character_id: str) -> dict[str, Any]:
    rows = reading.rows(reads)
    members = [each for each in rows.of(CastMember) if each.crew or each.owner_id == character_id]
    for member in members:
        member.owner = reading.character(reads, member.owner_id) if member.owner_id else None
    return {"cast": as_cards(viewer, members, rows.of(Injury), rows.of(Debility))}


@region("desk-cast", "table/desk_cast.html", depends_on=_ON_CAST_CARDS)
def desk_cast(reads: Reads, viewer: Member) -> dict[str, Any]:
    cast = cards_of(viewer, reading.cast_in_play(reads, viewer))
    return {"cast": by_orders(reading.rows(reads).of(Order), "npcs", cast)}


@region("clocks", "table/clocks.html", Audience.ROLE, depends_on={t.CLOCKS})
def clocks(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"clocks": [clock for clock in reading.rows(reads).of(Clock) if viewer.is_mc or clock.shown]}


@region("mc-holds", "table/mc_holds.html", Audience.ROLE, depends_on={t.HOLD})
def mc_holds(reads: Reads, viewer: Member) -> dict[str, Any]:
    in_play = {each.pk: each for each in reading.active(reads)} if viewer.is_mc else {}
    holds = [each for each in reading.rows(reads).of(Hold) if each.for_mc and each.character_id in in_play]
    return {"held": [(in_play[each.character_id], each) for each in holds], "editable": not reads.campaign.archived}


@region("markers", "table/markers.html", Audience.ROLE, depends_on={t.MARKERS})
def markers(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"markers": listed_for(viewer, reading.rows(reads).of(Marker))}


@region("tv-party", "table/tv_party.html")
def tv_party(reads: Reads, viewer: Member) -> dict[str, Any]:
    return {"party": reading.active(reads)}
