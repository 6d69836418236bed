"""The pages for people's games."""

from django.contrib.auth.decorators import login_required
from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views import View
from django.views.decorators.http import require_safe

from campaigns.api.game_files import read_upload
from campaigns.api.rate_limit import check_rate_limit
from campaigns.models import Campaign, Member
from campaigns.selectors import games as selectors
from campaigns.selectors.access import Caller, campaign_as_mc
from campaigns.selectors.campaigns import why_not_host
from campaigns.services.campaigns import require_host
from campaigns.views.base import page, show, user_of
from common.errors import Refusal
from common.words import read_number
from games import limits, schema
from tenplus.library.impact import Impact


@require_safe
@login_required
def games(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    found = selectors.games_of(Caller(user))
    published = [each for each in found if each.is_mine and each.key == request.GET.get("published")]
    context = {
        "groups": [
            ("Just published", published),
            ("Yours", [each for each in found if each.is_mine and each not in published]),
            ("From your campaigns", [each for each in found if each.version and not each.is_mine]),
            ("Built in", [each for each in found if not each.version]),
        ],
        "behind": selectors.campaigns_behind(user, found),
        "in_play": selectors.keys_in_play(user),
        "why_not_host": why_not_host(user),
    }
    return render(request, "games/page.html", context)


class ImportGame(LoginRequiredMixin, View):
    """The page posts a file here for its preview, and to the API to keep it."""

    megabytes = limits.FILE_MEGABYTES

    def get(self, request: HttpRequest) -> HttpResponse:
        user, key = user_of(request), request.GET.get("version_of")
        context = {
            "replaced": selectors.own_game(Caller(user), key) if key else None,
            "why_not_host": why_not_host(user),
            "megabytes": self.megabytes,
        }
        return render(request, "games/import.html", context)

    def post(self, request: HttpRequest) -> HttpResponse:
        check_rate_limit(user_of(request).pk)
        require_host(user_of(request))
        try:
            reading = read_upload(request.FILES.get("file"), request.POST.get("text", ""))
        except Refusal as error:
            faults = [fault for each in error.errors.values() for fault in each] or [error.detail]
            return render(request, "games/faults.html", {"faults": faults}, status=error.status)
        return render(request, "games/preview.html", {"reading": reading, "game": reading.game})


@page(campaign_as_mc)
def switch(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    """`to` is a game's key and, after a colon, a version's number."""
    key, _, number = request.GET.get("to", campaign.game_key).partition(":")
    to = selectors.find_game(Caller(viewer.user), key, read_number(number))
    impact = Impact.of(viewer, to.game)
    changes = {"goes": "What goes", "changes": "What changes", "comes": "What is new"}
    affected = impact.affected
    groups = [(title, [each for each in affected if each.difference.change == name]) for name, title in changes.items()]
    return show(request, viewer, "games/switch_drawer.html", to=to, groups=groups, ends=impact.ends)


@require_safe
def json_schema(request: HttpRequest) -> HttpResponse:
    return HttpResponse(schema.as_text(), "application/schema+json")


urlpatterns = [
    path("games/", games, name="games"),
    path("games/import/", ImportGame.as_view(), name="import-game"),
    path("games/schema.json", json_schema, name="game-schema"),
    path("campaigns/<slug:id>/game/", switch, name="switch-game"),
]
