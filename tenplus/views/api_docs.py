"""The API's schema, and Swagger UI to read it and try requests in."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator


@cache
def _schema() -> dict[str, Any]:
    return dict(SchemaGenerator().get_schema(public=True))  # type: ignore[no-untyped-call]


class CachedGenerator(SchemaGenerator):
    """Working the schema out takes a second or so, and anyone may ask for it."""

    def get_schema(self, request: Any = None, public: bool = False) -> dict[str, Any]:
        return _schema()


@require_safe
@never_cache
def docs(request: HttpRequest) -> HttpResponse:
    # drf-spectacular's own page has an inline style, which the Content-Security-Policy refuses.
    return render(request, "api_docs.html")
