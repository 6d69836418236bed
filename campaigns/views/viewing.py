"""Getting into the MC's view as a player, and keeping it read-only."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from rest_framework.permissions import SAFE_METHODS

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.campaigns import players
from campaigns.viewing import ADDRESS, VIEWED_MEMBER, links_as
from campaigns.views.base import page, show
from campaigns.views.errors import refuse
from common.errors import Code


class ViewAsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        address = ADDRESS.fullmatch(request.path_info)
        if address is None:
            return self.get_response(request)
        request.path_info, request.META[VIEWED_MEMBER] = address["rest"], address["member"]
        if request.method not in SAFE_METHODS:
            return refuse(request, 403, Code.READ_ONLY, "You are viewing as a player, so you can’t change anything.")
        with links_as(address["member"]):
            return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Any, args: Any, route: dict[str, str]) -> HttpResponse | None:
        """A link out of the campaign leads out of the view."""
        if VIEWED_MEMBER in request.META and "id" not in route:
            return HttpResponseRedirect(request.get_full_path_info())
        return None


@page(campaign_as_mc)
def choose_player(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "campaigns/view_as_drawer.html", players=players(viewer))
