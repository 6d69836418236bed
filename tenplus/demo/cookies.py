"""In the demo each person has a port, and each port a session cookie, so that one browser can be all of them."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse


class SessionPerPortMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        usual, ours = settings.SESSION_COOKIE_NAME, f"tenplus_demo_{request.get_port()}"
        if ours in request.COOKIES:
            request.COOKIES[usual] = request.COOKIES[ours]
        response = self.get_response(request)
        if cookie := response.cookies.get(usual):
            cookie.set(ours, cookie.value, cookie.coded_value)
        return response
