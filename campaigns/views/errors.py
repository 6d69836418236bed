"""Failures, in the form that the client can read: a page, a line for htmx, or the API's JSON."""

import logging
import sys
from collections.abc import Callable, Iterator

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from campaigns import disk
from campaigns.views.base import is_htmx
from common.errors import Code, Refusal, TooMany, error_body, first_line

# The key in `request.META` for a refusal that the server made before Django saw the request.
EARLY_REFUSAL = "tenplus.refusal"

_TITLES = {
    400: "That didn’t make sense",
    403: "Not yours to do",
    404: "Nothing here",
    409: "Not just now",
    413: "Too big",
    429: "Too much at once",
    500: "Something broke",
    503: "Back in a moment",
}

logger = logging.getLogger(__name__)


def refuse(request: HttpRequest, status: int, code: Code, detail: str) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return JsonResponse(error_body(code, detail), status=status)
    if is_htmx(request):
        return HttpResponse(detail, status=status, content_type="text/plain; charset=utf-8")
    context = {"title": _TITLES[status], "detail": detail}
    # A failure is drawn without the request, since the database may be what failed.
    return HttpResponse(render_to_string("error.html", context, request if status < 500 else None), status=status)


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = refuse(request, refusal.status, refusal.code, refusal.detail)
    if isinstance(refusal, TooMany | disk.DiskFull):
        response["Retry-After"] = refusal.wait
    return response


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(EARLY_REFUSAL):
            return refusal_response(request, refusal)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refusal) else outage_response(request, error)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = "The request could not be read."
    if isinstance(exception, DisallowedHost):
        detail = "This server doesn’t answer to that name. Its host can use --lan or set TENPLUS_PUBLIC_URL."
    return refuse(request, 400, Code.MALFORMED, detail)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, 403, Code.FORBIDDEN, "That form has expired. Go back, reload it and try again.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 404, Code.NOT_FOUND, "There is nothing at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    # A failure in a middleware comes straight here.
    if outage := outage_response(request, sys.exception()):
        return outage
    return refuse(request, 500, Code.SERVER_ERROR, "The fault is the server’s, and it has been logged.")


def outage_response(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    """The response to give if the disk or the database is behind this error."""
    causes = list(_chain(error))
    if any(map(disk.explains, causes)):
        logger.error("The disk is full, so a request was refused.")
        return refusal_response(request, disk.DiskFull())
    if failure := next((each for each in causes if isinstance(each, OperationalError | InterfaceError)), None):
        logger.warning("The database can't be used: %s", first_line(failure))
        response = refuse(request, 503, Code.UNAVAILABLE, "The database is not answering. Try again in a moment.")
        response["Retry-After"] = 2
        return response
    return None


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__
