"""What every page does first: know the caller, and find what the address names."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.api.base import is_htmx as is_htmx
from campaigns.api.rate_limit import check_rate_limit
from campaigns.models import Member, User
from campaigns.rules.words import read_number
from campaigns.selectors.access import Caller, Finder
from campaigns.selectors.campaigns import is_here, members
from campaigns.selectors.log import LAST_SEQ

T = TypeVar("T")
View = Callable[..., HttpResponse]


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def page(find: Finder[T]) -> Callable[[View], View]:
    """Make a GET view that receives the viewer's seat and the thing that the route's `id` names."""

    def decorate(view: View) -> View:
        @require_safe
        @never_cache
        @wraps(view)
        def respond(request: HttpRequest, id: str, **route: Any) -> HttpResponse:
            if request.user.is_authenticated:
                check_rate_limit(request.user.pk)
                return view(request, *find(Caller(user_of(request)), id), **route)
            if is_htmx(request):
                return HttpResponse("You have been signed out. Reload the page to sign in.", status=401)
            return redirect_to_login(request.get_full_path())

        return respond

    return decorate


def show(request: HttpRequest, viewer: Member, template: str, **context: Any) -> HttpResponse:
    """Render a page of a campaign. Asked by htmx, a page gives only the parts that change."""
    campaign = viewer.campaign
    frame = "live_parts.html" if is_htmx(request) else "campaign.html"
    context = {"viewer": viewer, "campaign": campaign, "game": campaign.game, "frame": frame, **context}
    return render(request, template, context)


def show_live(request: HttpRequest, viewer: Member, template: str, **context: Any) -> HttpResponse:
    """Render a page that follows the stream, with who is here in its top bar."""
    seated = members(viewer.campaign_id)
    here = [member for member in seated if member == viewer or is_here(member)]
    return show(request, viewer, template, members=seated, here=here, **context)


def seq_parameter(request: HttpRequest, name: str) -> int | None:
    number = read_number(request.GET.get(name, ""))
    return number if number is not None and 0 <= number <= LAST_SEQ else None
