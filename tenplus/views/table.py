"""The one page for play."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import any_campaign
from campaigns.selectors.campaigns import last_session
from campaigns.views.base import is_htmx, page, show_live
from campaigns.views.invite import invitation, origin_of
from campaigns.views.log import latest_stars, log_page
from characters.models import Character
from characters.selectors import sheets
from characters.selectors.access import controls
from characters.selectors.cast import cards
from characters.selectors.threats import clocks
from moves.selectors.markers import markers
from moves.selectors.menu import menu
from moves.selectors.offers import offers
from moves.selectors.spotlight import left_out
from tenplus.views.waiting import awaited


@page(any_campaign)
def table(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    party = sheets.party(viewer)
    shown, playing = _in_view(request, viewer, party)
    in_view = [character for character in party if character in (shown, playing)]
    loaded = {sheet.character: sheet for sheet in sheets.sheets(viewer, party, in_view)}
    played = loaded[playing] if playing else None
    active = [character for character in party if character.is_active]
    context: dict[str, object] = {
        "party": active,
        "left_out": left_out(viewer, active),
        "clocks": clocks(viewer),
        "retired": [character for character in party if not character.is_active],
        "sheet": loaded[shown] if shown else None,
        "playing": played,
        "menu": menu(viewer, playing) if playing else None,
        **awaited(viewer, party),
        "offers": offers(viewer, party, played),
        "stars": latest_stars(viewer),
        "markers": markers(viewer),
    }
    if viewer.is_mc and not playing:
        context["cast"] = cards(viewer, finished=False)
        context["invite"] = None if party else invitation(origin_of(request), viewer)
        context["last_session"] = None if campaign.session_id else last_session(viewer)
    elif playing:
        context["cast"] = [
            card for card in cards(viewer, shown=True) if card.member.crew or card.member.owner == playing
        ]
    if not is_htmx(request):
        context |= log_page(viewer, campaign.seq)
        # Coming to the table renews the cookie, which for a guest is the only key.
        request.session.modified = True
    return show_live(request, viewer, "table/page.html", **context)


def _in_view(
    request: HttpRequest, viewer: Member, party: Sequence[Character]
) -> tuple[Character | None, Character | None]:
    """Whose sheet is showing, and whose moves. Reading another's sheet leaves a player their own moves."""
    by_id = {character.pk: character for character in party}
    shown = by_id.get(request.GET.get("sheet", ""))
    own = [] if viewer.is_mc else [character for character in party if character.player_id == viewer.pk]
    candidates = [shown, by_id.get(request.GET.get("as", "")), *own]
    playing = next((each for each in candidates if each and each.is_active and controls(viewer, each)), None)
    return shown or playing or next(iter(own), None), playing
