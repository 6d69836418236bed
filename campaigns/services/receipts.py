"""Doing a request once, however often it is sent."""

import json
from collections.abc import Callable
from typing import Any

from campaigns.errors import Code, Conflict
from campaigns.models import Receipt, User
from campaigns.services.action import writing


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
        elif receipt.fingerprint != fingerprint:
            raise Conflict(
                "An earlier, different request with this Idempotency-Key already went through.", code=Code.KEY_REUSED
            )
    return json.loads(receipt.body)
