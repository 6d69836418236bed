"""The pages that a spectator's link opens."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.models import Member
from campaigns.selectors import log
from campaigns.views.base import show_live
from campaigns.views.spectators import spectator_page
from tenplus.views.table import TV_ENTRIES

# The overlay holds entries of every kind and shows only the rolls, so chat must not soon push those out.
OVERLAY_ENTRIES = 40


@spectator_page()
def tv(request: HttpRequest, seat: Member, secret: str) -> HttpResponse:
    return _show(request, seat, "spectators/tv.html", secret, TV_ENTRIES)


@spectator_page(gone="spectators/overlay_gone.html")
def overlay(request: HttpRequest, seat: Member, secret: str) -> HttpResponse:
    return _show(request, seat, "spectators/overlay.html", secret, OVERLAY_ENTRIES)


def _show(request: HttpRequest, seat: Member, template: str, secret: str, count: int) -> HttpResponse:
    entries = log.latest(seat, up_to=seat.campaign.seq, count=count)
    return show_live(request, seat, template, public=True, entries=entries, most_entries=count, secret=secret)


urlpatterns = [
    path("watch/<slug:secret>/", tv, name="watch"),
    path("watch/<slug:secret>/overlay/", overlay, name="overlay"),
]
