from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from campaigns.models import Campaign, Member
from campaigns.selectors.access import campaign_as_mc
from campaigns.selectors.campaigns import invite_code
from campaigns.views.base import page, show


@dataclass(frozen=True)
class Invitation:
    code: str
    link: str

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"

    @property
    def is_local(self) -> bool:
        return _is_loopback(self.link)

    @property
    def qr_svg(self) -> str:
        code = segno.make(self.link, micro=False)
        return str(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr", title="QR code"))


def invitation(request: HttpRequest, viewer: Member) -> Invitation | None:
    code = invite_code(viewer)
    if code is None:
        return None
    origin = request.build_absolute_uri("/").rstrip("/")
    # The MC may well be at localhost, which is no use to a phone.
    origin = settings.PUBLIC_URL or (settings.LAN_URL if _is_loopback(origin) else "") or origin
    return Invitation(code, origin + reverse("join", args=[code]))


@page(campaign_as_mc)
def invite_drawer(request: HttpRequest, viewer: Member, campaign: Campaign) -> HttpResponse:
    return show(request, viewer, "campaigns/invite_drawer.html", invite=invitation(request, viewer))


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    return host in {"localhost", "::1"} or host.startswith("127.") or host.endswith(".localhost")
