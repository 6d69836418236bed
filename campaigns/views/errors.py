"""Failures, in the form that whoever asked can read: a page, a line for htmx, or the API's JSON."""

from collections.abc import Callable

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from campaigns.errors import Code, Refusal
from campaigns.views.base import is_htmx

_TITLES = {400: "That didn’t make sense", 403: "Not yours to do", 404: "Nothing here", 409: "Not just now"}


def refuse(request: HttpRequest, status: int, code: Code, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "detail": detail, "errors": {}}, status=status)
    if is_htmx(request):
        return HttpResponse(detail, status=status, content_type="text/plain; charset=utf-8")
    return render(request, "error.html", {"title": _TITLES[status], "detail": detail}, status=status)


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refuse(request, error.status, error.code, error.detail) if isinstance(error, Refusal) else None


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
    # Rendered without the request, since the database may be what failed.
    context = {"title": "Something broke", "detail": "The fault is the server’s, and it has been logged."}
    return HttpResponse(render_to_string("error.html", context), status=500)
