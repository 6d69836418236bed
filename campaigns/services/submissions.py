"""Acting once on a plain form that a double tap has sent twice."""

import time
from datetime import timedelta

from django.utils import timezone

from campaigns.models import Submission, User
from campaigns.services.action import writing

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
        now = timezone.now()
        with writing():
            Submission.objects.filter(pk=key, at__lte=now - REPEATS_WITHIN).delete()
            Submission.objects.filter(pk=key, location="", at__lte=now - _ABANDONED).delete()
            _, is_first = Submission.objects.get_or_create(pk=key)
        if is_first:
            return None
        time.sleep(_POLL_SECONDS)
    return earlier


def finish(key: str, *, user: User | None, location: str) -> None:
    with writing():
        Submission.objects.filter(pk=key).update(user=user, location=location, at=timezone.now())


def release(key: str) -> None:
    """Forget a form that was refused, so that it can be sent again."""
    with writing():
        Submission.objects.filter(pk=key, location="").delete()
