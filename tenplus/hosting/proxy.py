"""With an https public address, the server stands behind a proxy that speaks TLS for it."""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse


class PublicAddressMiddleware:
    """Take each request as made to the public address, so that a missing proxy header can't cause a redirect loop."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.public = urlsplit(settings.PUBLIC_URL)
        if self.public.scheme != "https":
            raise MiddlewareNotUsed

    def __call__(self, request: HttpRequest) -> HttpResponse:
        request.get_host()  # refuses a name that isn't ours, before it is replaced
        request.META["HTTP_HOST"] = self.public.netloc
        # The header needs no trusted source: forging `http` only gets the sender a redirect to HTTPS.
        request.META["wsgi.url_scheme"] = "http" if request.META.get("HTTP_X_FORWARDED_PROTO") == "http" else "https"
        return self.get_response(request)
