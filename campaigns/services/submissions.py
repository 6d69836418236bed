"""Acting once on a plain form that a double tap has sent twice."""

import time
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from campaigns.models import Submission, User
from campaigns.services import receipts
from campaigns.services.action import writing
from common.errors import Conflict

# How long a second copy of a form counts as the same tap.
REPEATS_WITHIN = timedelta(minutes=1)
# One that is unfinished after this long belonged to a server that stopped.
_ABANDONED = timedelta(seconds=15)
_POLL_SECONDS = 0.05


def finished(key: str) -> Submission | None:
    recent = Submission.objects.filter(pk=key, at__gt=timezone.now() - REPEATS_WITHIN)
    return recent.exclude(location="").select_related("user").first()


def claim(key: str) -> Submission | None:
    """Return the earlier copy's result, waiting for it if need be. With none, the caller must `finish` or `release`.

    No transaction covers the work, since hashing a password would hold up every table on SQLite.
    """
    while not (earlier := finished(key)):
        copy = _count_copy(key)
        if copy == 1:
            return None
        _wait(key, copy)
    return earlier


def _count_copy(key: str) -> int:
    now = timezone.now()
    with writing():
        Submission.objects.filter(pk=key, at__lte=now - REPEATS_WITHIN).delete()
        Submission.objects.filter(pk=key, location="", at__lte=now - _ABANDONED).delete()
        submission, _ = Submission.objects.select_for_update().get_or_create(pk=key)
        submission.copies += 1
        submission.save(update_fields=["copies"])
    return submission.copies


def _wait(key: str, copy: int) -> None:
    """Wait while the first copy acts. A browser reads only the response to its last, so no other keeps a thread."""
    unfinished = Submission.objects.filter(pk=key, location="")
    while acting := unfinished.filter(at__gt=timezone.now() - _ABANDONED).first():
        if acting.copies > copy:
            raise Conflict("That form was sent more than once, and is being dealt with. Go back and reload the page.")
        time.sleep(_POLL_SECONDS)


def finish(key: str, *, signed_in: User | None, location: str) -> None:
    with writing():
        Submission.objects.filter(pk=key).update(user=signed_in, location=location, at=timezone.now())


def release(key: str) -> None:
    """Forget a form that was refused, so that it can be sent again."""
    with writing():
        Submission.objects.filter(pk=key, location="").delete()


def forget_sign_ins(user: User) -> None:
    """Keep a copy of any form that signed this user in from doing so again."""
    with writing():
        Submission.objects.filter(user=user).delete()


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

    made_at = receipts.once(user=user, key=key, fingerprint="secret", work=work)
    return secret if timezone.now().timestamp() - made_at < REPEATS_WITHIN.total_seconds() else ""
