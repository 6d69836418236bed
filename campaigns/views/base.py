"""What every page does first: know the caller, and find what the address names."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.api.base import is_htmx as is_htmx
from campaigns.api.rate_limit import check_rate_limit
from campaigns.live.pages import Page, Version, keep_drawings, layout_of
from campaigns.live.reads import Reads
from campaigns.live.regions import Renderer
from campaigns.models import Member, User
from campaigns.selectors.access import Caller, Finder, onlooker
from campaigns.selectors.log import LAST_SEQ
from campaigns.viewing import find_for
from common.errors import NotFound
from common.words import read_number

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
                return view(request, *find_for(request, find, Caller(user_of(request)), id), **route)
            if is_htmx(request):
                return HttpResponse("You have been signed out. Reload the page to sign in.", status=401)
            return redirect_to_login(request.get_full_path())

        return respond

    return decorate


def show(request: HttpRequest, viewer: Member, template: str, **context: Any) -> HttpResponse:
    """Render a drawer, or a page of a campaign that doesn't follow the stream."""
    campaign = viewer.campaign
    return render(request, template, {"viewer": viewer, "campaign": campaign, "game": campaign.game, **context})


def show_live(
    request: HttpRequest,
    seat: Member,
    template: str,
    *,
    reads: Reads | None = None,
    public: bool = False,
    **context: Any,
) -> HttpResponse:
    """Render a page whose regions the stream keeps up to date, and its log if it has `entries`.

    A `public` one is drawn for an onlooker, whoever opened it.
    """
    reads = reads or Reads(seat.campaign_id)
    member = seat if seat.is_spectator and reads.members else reads.member(seat.pk)
    if member is None:
        raise NotFound
    viewer = onlooker(reads.campaign) if public else member
    member.viewed_by = seat.viewed_by
    # Its stream is about to mark them as here.
    reads.here = [each for each in reads.members if (each == viewer and not each.viewed_by) or each in reads.here]
    live, renderer = Page(layout_of(viewer), has_log="entries" in context), Renderer(reads, viewer, {})
    response = show(request, viewer, template, live=live, inner_regions=live.addresses, **context)
    response.content = renderer.fill(response.text, live.addresses)
    keep_drawings(member.pk, Version.of(reads), renderer.used)
    return response


def seq_in(parameters: QueryDict, name: str) -> int | None:
    number = read_number(parameters.get(name, ""))
    return number if number is not None and 0 <= number <= LAST_SEQ else None
