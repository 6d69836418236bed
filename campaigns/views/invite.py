from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.api.base import address_of
from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.campaigns import invite_code
from campaigns.views.base import page, show


@dataclass(frozen=True)
class SharedLink:
    """An address to hand to someone else."""

    url: str

    @property
    def is_local(self) -> bool:
        return _is_loopback(urlsplit(self.url).hostname)

    @property
    def qr_svg(self) -> str:
        code = segno.make(self.url, micro=False)
        return str(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr", title="QR code"))


@dataclass(frozen=True)
class Invitation:
    code: str
    link: SharedLink

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"


def origin_of(request: HttpRequest) -> str:
    """The server's address, for links that other people will open."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL
    origin = request.build_absolute_uri("/").rstrip("/")
    # Localhost is no use to a phone, so give this machine's address on the network. If the request came from outside
    # all the same, the server is in a container or behind a tunnel, and its own address is no use either.
    if settings.LAN_URL and _is_loopback(urlsplit(origin).hostname) and _is_loopback(address_of(request)):
        return str(settings.LAN_URL)
    return origin


def invitation(origin: str, viewer: Member) -> Invitation | None:
    code = invite_code(viewer)
    return None if code is None else Invitation(code, SharedLink(origin + reverse("join", args=[code])))


@page(campaign_as_mc)
def invite_drawer(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "campaigns/invite_drawer.html", invite=invitation(origin_of(request), viewer))


def _is_loopback(host: str | None) -> bool:
    return host is not None and (host in {"localhost", "::1"} or host.startswith("127.") or host.endswith(".localhost"))
