"""Doing a request once, however often it is sent."""

import json
from collections.abc import Callable
from typing import Any

from django.db import IntegrityError
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaigns.errors import Code, Conflict, Refusal
from campaigns.models import Receipt, User
from campaigns.services.action import writing
from campaigns.services.submissions import REPEATS_WITHIN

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


def secret_once(*, user: User, nonce: str, purpose: str, store: Callable[[str], object]) -> str:
    """Make one secret for a form however often it is sent. Return it to a double tap, and nothing to a later reload.

    The secret is worked out from the form's nonce, which is not stored, so the database alone can't give it away.
    """
    form = f"{user.pk} {purpose} {nonce}"
    secret = urlsafe_base64_encode(salted_hmac("secret", form, algorithm="sha256").digest())
    key = salted_hmac("receipt", form, algorithm="sha256").hexdigest()

    def work() -> float:
        store(secret)
        return timezone.now().timestamp()

    made_at = once(user=user, key=key, fingerprint="secret", work=work)
    return secret if timezone.now().timestamp() - made_at < REPEATS_WITHIN.total_seconds() else ""


def _receipt(user: User, key: str) -> Receipt | None:
    return Receipt.objects.filter(user=user, key=key).first()


def _replay(receipt: Receipt, fingerprint: str) -> Any:
    if receipt.fingerprint != fingerprint:
        raise Conflict(
            "An earlier, different request with this Idempotency-Key already went through.", code=Code.KEY_REUSED
        )
    return json.loads(receipt.body)
