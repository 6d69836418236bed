"""The ways into a campaign: your list, a new one, an invite."""

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.api.base import address_of
from campaigns.models import Campaign, User
from campaigns.selectors import campaigns as selectors
from campaigns.selectors.access import Caller
from campaigns.selectors.games import games_of
from campaigns.services import attempts, campaigns, members
from campaigns.views.base import user_of
from campaigns.views.forms import CampaignForm, CodeForm, JoinForm
from campaigns.views.once import acts_once
from common.errors import NotFound


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET if "code" in request.GET else None)
    if form.is_valid():
        try:
            _invited_to(request, form.cleaned_data["code"])
            return redirect("join", selectors.read_invite_code(form.cleaned_data["code"]))
        except NotFound as error:
            form.add_error("code", error.detail)
    if not request.user.is_authenticated:
        return render(request, "campaigns/welcome.html", {"form": form, "open": settings.SIGNUP == "open"})
    user = user_of(request)
    context = {
        "form": form,
        "seats": Caller(user).seats.order_by("campaign__archived", "id"),
        "why_not_host": selectors.why_not_host(user),
    }
    return render(request, "campaigns/home.html", context)


@acts_once
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    games = games_of(Caller(user_of(request)))
    form = CampaignForm(request.POST or None, initial={"game": request.GET.get("game", games[0].key)})
    if form.is_valid():
        with form.reporting():
            seat = campaigns.create_campaign(user=user_of(request), **form.cleaned_data)
            return redirect("table", seat.campaign_id)
    return render(request, "campaigns/new.html", {"form": form, "games": games})


@require_safe
@login_required
def import_campaign(request: HttpRequest) -> HttpResponse:
    return render(request, "campaigns/import.html", {"why_not_host": selectors.why_not_host(user_of(request))})


@acts_once
def join(request: HttpRequest, code: str) -> HttpResponse:
    campaign, known = _invited_to(request, code), _known(request)
    if known and Caller(known).seats.filter(campaign=campaign).exists():
        return redirect("table", campaign.pk)
    members.require_joinable(campaign)
    form = JoinForm(request.POST or None, initial={"name": known.name if known else ""})
    if form.is_valid():
        with form.reporting():
            details = {"address": address_of(request), "code": code, **form.cleaned_data}
            if known:
                members.join(user=known, **details)
            else:
                login(request, members.join_as_new_guest(**details).user)
            return redirect("table", campaign.pk)
    return render(request, "campaigns/join.html", {"form": form, "invited_to": campaign, "game": campaign.game})


def _known(request: HttpRequest) -> User | None:
    return user_of(request) if request.user.is_authenticated else None


def _invited_to(request: HttpRequest, code: str) -> Campaign:
    with attempts.trying_invite(address_of(request), _known(request), code):
        return selectors.invited_to(code)
