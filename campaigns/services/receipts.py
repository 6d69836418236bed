"""Doing a request once, however often it is sent."""

import json
from collections.abc import Callable
from typing import Any

from django.db import IntegrityError

from campaigns.models import Receipt, User
from campaigns.services.action import writing
from common.errors import Code, Conflict, Refusal

# `once` or `once_slowly`.
Receipts = Callable[..., Any]


def once(*, user: User, key: str, fingerprint: str, work: Callable[[], Any], campaign: str = "") -> Any:
    """Return what `work` returns, or what it returned when this user first sent this key.

    The receipt shares the work's transaction, so a refusal leaves none.
    """
    try:
        with writing():
            if not (earlier := _receipt(user, key)):
                result = work()
                body = json.dumps(result)
                Receipt.objects.create(user=user, key=key, fingerprint=fingerprint, body=body, campaign=campaign)
                return result
    except (IntegrityError, Refusal):
        # A duplicate that arrived at the same moment may have got there first.
        if not (earlier := _receipt(user, key)):
            raise
    return _replay(earlier, fingerprint)


def once_slowly(*, user: User, key: str, fingerprint: str, work: Callable[[], Any], campaign: str = "") -> Any:
    """The same, for work that takes many transactions and itself sees to it that a duplicate does no harm."""
    if earlier := _receipt(user, key):
        return _replay(earlier, fingerprint)
    result = work()
    return once(user=user, key=key, fingerprint=fingerprint, work=lambda: result, campaign=campaign)


def _receipt(user: User, key: str) -> Receipt | None:
    return Receipt.objects.filter(user=user, key=key).first()


def _replay(receipt: Receipt, fingerprint: str) -> Any:
    if receipt.fingerprint != fingerprint:
        raise Conflict(
            "An earlier, different request with this Idempotency-Key already went through.", code=Code.KEY_REUSED
        )
    return json.loads(receipt.body)
