"""Making a spectator's link, and what every page behind one does first."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.api.rate_limit import check_rate_limit
from campaigns.models import Member
from campaigns.selectors import spectators as selectors
from campaigns.selectors.access import Caller, campaign_as_mc
from campaigns.services import spectators
from campaigns.services.submissions import secret_once
from campaigns.views.base import View, user_of
from campaigns.views.forms import NameField, SecretForm
from campaigns.views.invite import SharedLink, origin_of
from campaigns.views.log import open_page_stream


class SpectatorForm(SecretForm):
    name = NameField(label="Who or what is it for?", required=False, help_text="To tell it from others in Settings.")


@never_cache
@login_required
def new_spectator(request: HttpRequest, id: str) -> HttpResponse:
    user = user_of(request)
    viewer, campaign = campaign_as_mc(Caller(user), id)
    form, secret = SpectatorForm(request.POST or None), ""
    if form.is_valid():
        with form.reporting():
            name = form.cleaned_data["name"]
            secret = secret_once(
                user=user,
                nonce=form.cleaned_data["nonce"],
                purpose=f"spectator {campaign.pk}",
                store=lambda secret: spectators.create(actor=viewer, secret=secret, name=name),
            )
            form = SpectatorForm()
    context = {"form": form, "campaign": campaign, "game": campaign.game}
    if secret:
        origin, credentials = origin_of(request), spectators.Credentials.of(secret)
        context |= {
            "link": SharedLink(origin + reverse("watch", args=[credentials.link])),
            "overlay_url": origin + reverse("overlay", args=[credentials.link]),
            "token": credentials.token,
        }
    return render(request, "spectators/new.html", context)


def spectator_page(gone: str = "spectators/gone.html") -> Callable[[View], View]:
    """Make a GET view that receives the seat and the secret of the link in its route. `gone` is for a dead link."""

    def decorate(view: View) -> View:
        @require_safe
        @never_cache
        @wraps(view)
        def respond(request: HttpRequest, secret: str) -> HttpResponse:
            seat = selectors.seat_by_link(secret)
            if seat is None:
                return render(request, gone, status=404)
            check_rate_limit(seat.pk)
            response = view(request, seat, secret)
            response["Referrer-Policy"] = "no-referrer"
            response["X-Robots-Tag"] = "noindex"
            cookie = selectors.cookie_name(seat.campaign_id)
            response.set_cookie(cookie, secret, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")
            return response

        return respond

    return decorate


@spectator_page()
def stream(request: HttpRequest, seat: Member, secret: str) -> HttpResponse:
    return open_page_stream(request, seat, public=True)
