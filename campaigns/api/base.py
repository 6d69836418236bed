"""What every route does around its service: find, check, parse, do once, and respond.

The pages' forms post to these same routes, so that nothing can be done one way and not the other.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, wraps
from typing import Any, Generic, TypeVar, cast

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.errors import ErrorSerializer
from campaigns.api.fields import Body, Query
from campaigns.api.rate_limit import check_rate_limit
from campaigns.api.uploads import UploadBody
from campaigns.models import Member, Spectator, Token, User
from campaigns.selectors.access import Caller, Finder
from campaigns.selectors.spectators import watched_campaign
from campaigns.services.receipts import Receipts, once
from campaigns.viewing import find_for
from common.errors import Code, Forbidden, Invalid, Refusal

T = TypeVar("T")

_IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location=OpenApiParameter.HEADER,
    description="Sending the same key again returns the first success and does nothing more.",
)
_viewer: ContextVar[Member | None] = ContextVar("viewer")


class ResponseBody(serializers.Serializer[Any]):
    """A response body."""

    @property
    def context(self) -> dict[str, Any]:
        """`viewer` is the member who asked."""
        return {"viewer": _viewer.get(None)}

    @classmethod
    def load(cls, viewer: Member, result: Any) -> Any:
        """Turn what a handler returned into what the fields read."""
        return result


@dataclass(frozen=True)
class Listing:
    """Some of a list's items, and the address of the next ones."""

    results: Sequence[Any]
    next: str | None = None


@dataclass
class Call(Generic[T]):
    request: Request
    caller: Caller
    place: tuple[Member, T] | None
    takes: type[Body] | type[Query] | None
    # What the operation's `prepare` returned.
    prepared: Any = None

    def read(self, shape: type[Body] | type[Query]) -> dict[str, Any]:
        data = self.request.query_params.dict() if issubclass(shape, Query) else self.request.data
        return dict(_shared(shape).run_validation(data))

    @property
    def member(self) -> Member:
        assert self.place
        return self.place[0]

    @property
    def found(self) -> T:
        assert self.place
        return self.place[1]

    @cached_property
    def input(self) -> dict[str, Any]:
        assert self.takes
        return self.read(self.takes)


def operation(
    summary: str,
    *,
    find: Finder[Any] | None = None,
    takes: type[Body] | type[Query] | None = None,
    query: type[Query] | None = None,
    prepare: Callable[..., Any] | None = None,
    gives: type[ResponseBody] | None = None,
    many: bool = False,
    status: int = 200,
    responses: dict[Any, Any] | None = None,
    receipt: Receipts | None = once,
    anonymous: bool = False,
) -> Callable[[Callable[..., Any]], Callable[..., HttpResponseBase]]:
    """Declare a method of an `APIView`. `find` resolves the route's `id`, and the handler gets a `Call`.

    `query` is for a write that also has a query string. An `anonymous` one leaves no trace of who sent it.
    `prepare` takes what the handler takes, and does slow reading before any lock is held.
    """
    status = status if gives or responses else 204
    receipt = None if anonymous else receipt

    def decorate(handler: Callable[..., Any]) -> Callable[..., HttpResponseBase]:
        @wraps(handler)
        def respond(view: Any, request: Request, **route: Any) -> HttpResponseBase:
            caller = _caller(request, find)
            # The thread still holds the viewer of the last request that it served.
            _viewer.set(None)
            if not anonymous:
                check_rate_limit(caller.user.pk)
            place = find_for(request, find, caller, route.pop("id")) if find else None
            if handler.__name__ != "get" and caller.token and caller.token.read_only:
                raise Forbidden("This token is read-only.", code=Code.READ_ONLY)
            call = Call(request, caller, place, takes)
            if prepare:
                call.prepared = prepare(call, **route)

            def work() -> Any:
                result = handler(view, call, **route)
                return result if isinstance(result, HttpResponseBase) else _present(call, result, gives, many)

            body = work() if handler.__name__ == "get" else _write(call, work, receipt)
            return body if isinstance(body, HttpResponseBase) else Response(body, status)

        is_query = takes is not None and issubclass(takes, Query)
        parameters: list[Any] = [takes] if is_query else [query] if query else []
        if handler.__name__ == "post" and receipt:
            parameters.append(_IDEMPOTENCY_KEY)
        return extend_schema(
            summary=summary,
            request=None if is_query else takes,
            parameters=parameters,
            responses={**(responses or {status: _listing_of(gives) if many else gives}), "4XX": ErrorSerializer},
        )(respond)

    return decorate


def _caller(request: Request, find: Finder[Any] | None) -> Caller:
    user = cast(User, request.user)
    if not isinstance(request.auth, Spectator):
        return Caller(user, cast(Token | None, request.auth))
    if request.method not in SAFE_METHODS:
        raise Forbidden("A spectator’s token is read-only.", code=Code.READ_ONLY)
    if find is not watched_campaign:
        raise Forbidden("A spectator’s token reads only its campaign’s events, stream and characters.")
    return Caller(user, spectator=request.auth)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def serialize(gives: type[ResponseBody], viewer: Member, result: Any) -> Any:
    _viewer.set(viewer)
    return _shared(gives).to_representation(gives.load(viewer, result))


@cache
def _shared(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    """One instance serves every request, since making one copies all of its fields."""
    return serializer()


def _present(call: Call[Any], result: Any, gives: type[ResponseBody] | None, many: bool) -> Any:
    if gives is None:
        return None
    if is_htmx(call.request) and call.request.method != "GET":
        # A page gets the result by its stream, and needs no more than this.
        is_seat = isinstance(result, Member) and not call.place
        return {"id": result.campaign_id if is_seat else getattr(result, "pk", None)}
    _viewer.set(call.member if call.place else None)
    if many:
        listing = result if isinstance(result, Listing) else Listing(result)
        return {"results": [_shared(gives).to_representation(each) for each in listing.results], "next": listing.next}
    return serialize(gives, call.member, result) if call.place else _shared(gives).to_representation(result)


def _write(call: Call[Any], work: Callable[[], Any], receipt: Receipts | None) -> Any:
    request = call.request
    if "Transfer-Encoding" in request.headers:
        # Django would read it as empty, and the request would seem to succeed.
        raise Refusal("Send the body with a Content-Length, not in chunks.", code=Code.MALFORMED)
    # Read the body before any lock is taken.
    has_body = bool(request.data if call.takes and issubclass(call.takes, UploadBody) else request.body)
    key = request.headers.get("Idempotency-Key") if request.method == "POST" else None
    if not (key and receipt):
        return work()
    if len(key) > 255 or not key.isprintable():
        raise Invalid("Idempotency-Key", "Use up to 255 printable characters.")
    body = json.dumps(dict(cast(Any, request.data).items()) if has_body else {}, sort_keys=True, default=_digest)
    fingerprint = hashlib.sha256(f"{request.get_full_path()} {body}".encode()).hexdigest()
    campaign = call.member.campaign_id if call.place else ""
    return receipt(user=call.caller.user, key=key, fingerprint=fingerprint, work=work, campaign=campaign)


def _digest(upload: "UploadedFile[bytes]") -> str:
    digest = hashlib.sha256()
    for chunk in upload.chunks():
        digest.update(chunk)
    upload.seek(0)
    return digest.hexdigest()


@cache
def _listing_of(item: type[ResponseBody]) -> Any:
    fields = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    listing = type(f"{item.__name__.removesuffix('Serializer')}ListSerializer", (serializers.Serializer,), fields)
    return extend_schema_serializer(many=False)(listing)
