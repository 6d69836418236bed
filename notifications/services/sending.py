"""Sending one message through Apprise, and learning how it went. Import this only when there is one to send.

Apprise reports only success or failure, and some of its plugins sleep through a rate limit while others ignore it. So
its requests pass through `_request`, which sees each answer. Nothing else in Tenplus uses `requests`.
"""

import math
import time
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests
from apprise import NotifyFormat
from apprise.conversion import convert_between
from django.utils.http import parse_http_date_safe

from common.errors import Invalid
from notifications.rules.outcome import Outcome
from notifications.rules.services import Service
from notifications.services import addresses


@dataclass
class _Exchange:
    service: Service
    # Of the last answer, or None if there was none.
    status: int | None = None
    wait: float = 0


class _Halt(Exception):
    """Not one of the errors that a plugin catches, so it tries nothing more."""


_exchange: ContextVar[_Exchange | None] = ContextVar("exchange", default=None)
_plain_request = requests.Session.request


def send(address: str, *, title: str, text: str) -> Outcome:
    try:
        plugin, exchange = addresses.plugin_for(address), _Exchange(addresses.service_of(address))
    except Invalid as refusal:
        return Outcome(refusal.message)
    # Converted here, since Telegram's plugin would take plain text for HTML.
    body_format = plugin.resolve_format(NotifyFormat.TEXT)
    body = convert_between(NotifyFormat.TEXT, body_format, text)  # type: ignore[no-untyped-call]
    title = "" if exchange.service.is_chat else title
    token = _exchange.set(exchange)
    try:
        if plugin.notify(body=body, title=title, body_format=body_format, body_passthrough=False):
            return Outcome(wait=exchange.wait)
    except _Halt:
        pass
    finally:
        _exchange.reset(token)
    return Outcome.of_failure(exchange.service, exchange.status, exchange.wait)


def _request(session: requests.Session, method: str, url: str, **options: Any) -> requests.Response:
    exchange = _exchange.get()
    if exchange is None:
        return _plain_request(session, method, url, **options)
    exchange.status, hosts, target = None, exchange.service.hosts, urlsplit(url)
    if hosts and not (target.scheme == "https" and target.netloc in hosts):
        raise _Halt
    # With no `auth` at all, `requests` would send what the server's own .netrc holds.
    options |= {"allow_redirects": False, "auth": options.get("auth") or (lambda request: request)}
    response = _plain_request(session, method, url, **options)
    exchange.status, exchange.wait = response.status_code, _wait_asked_for(response)
    if response.status_code == 429 or response.is_redirect:
        raise _Halt
    return response


def _wait_asked_for(response: requests.Response) -> float:
    headers = response.headers
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    asked = headers.get("Retry-After") or (headers.get("X-RateLimit-Reset-After", "") if is_spent else "")
    if date := parse_http_date_safe(asked):
        return date - time.time()
    try:
        return float(asked) if math.isfinite(float(asked)) else 0
    except ValueError:
        return 0


requests.Session.request = _request  # type: ignore[method-assign, assignment]
