"""Doing a request once, however often it is sent."""

import json
from collections.abc import Callable
from typing import Any

from campaigns.errors import Code, Conflict
from campaigns.models import Receipt, User
from campaigns.services.action import writing

# `once` or `once_slowly`.
Receipts = Callable[..., Any]


def once(*, user: User, key: str, fingerprint: str, work: Callable[[], Any]) -> Any:
    """Return what `work` returns, or what it returned when this user first sent this key.

    The receipt shares the work's transaction: a refusal leaves none, and a duplicate that
    arrives meanwhile waits on the unique constraint and then finds it.
    """
    with writing():
        receipt, is_new = Receipt.objects.get_or_create(user=user, key=key, defaults={"fingerprint": fingerprint})
        if is_new:
            receipt.body = json.dumps(work())
            receipt.save(update_fields=["body"])
    return _replay(receipt, fingerprint)


def once_slowly(*, user: User, key: str, fingerprint: str, work: Callable[[], Any]) -> Any:
    """The same, for work that takes many transactions and itself refuses to run twice at a time."""
    if receipt := Receipt.objects.filter(user=user, key=key).first():
        return _replay(receipt, fingerprint)
    result = work()
    return once(user=user, key=key, fingerprint=fingerprint, work=lambda: result)


def _replay(receipt: Receipt, fingerprint: str) -> Any:
    if receipt.fingerprint != fingerprint:
        raise Conflict(
            "An earlier, different request with this Idempotency-Key already went through.", code=Code.KEY_REUSED
        )
    return json.loads(receipt.body)
