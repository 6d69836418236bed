"""Limits on signing in, signing up and guessing invites, kept in the database so that they hold across workers.

A whole table often shares one address. So only failures count, and one person meets their own limit long before
the address meets its. None of this may run in a transaction that a refusal would roll back.
"""

import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaigns.models import AttemptCount, User
from campaigns.selectors.campaigns import read_invite_code
from campaigns.services.action import writing
from common.errors import NotFound, TooMany
from common.words import as_username, counted

WINDOW = timedelta(minutes=15)


@dataclass(frozen=True)
class Limit:
    what: str
    whose: str
    most: int

    @property
    def key(self) -> str:
        return salted_hmac(self.what, self.whose, algorithm="sha256").hexdigest()


def on_signing_in(address: str, username: str) -> list[Limit]:
    place, name = _network(address), as_username(username)
    whose = {f"{name} at {place}": 10, f"at {place}": 100, f"{name} anywhere": 200}
    return [Limit("wrong passwords", each, most) for each, most in whose.items()]


def on_signing_up(address: str) -> list[Limit]:
    return [Limit("sign-ups", _network(address), 20)]


def on_joining_as_guest(address: str) -> list[Limit]:
    return [Limit("new guests", _network(address), 100)]


def address_digest(address: str, campaign_id: str) -> str:
    """The same for all who join one campaign from one address, and no use for following them to another."""
    return salted_hmac("guests", f"{campaign_id} from {_network(address)}", algorithm="sha256").hexdigest()


@contextmanager
def trying_invite(address: str, user: User | None, code: str) -> Iterator[None]:
    """Count the code if the work within doesn't find it. An old link that a whole table opens counts once."""
    place = _network(address)
    limits = [Limit("wrong invite codes", place, 60), *([Limit("wrong invite codes", user.pk, 20)] if user else [])]
    check(limits)
    try:
        yield
    except NotFound:
        this_code = [Limit("one code", f"{read_invite_code(code)} at {place}", 1)]
        if not _reached(this_code):
            count([*limits, *this_code])
        raise


def check(limits: list[Limit]) -> None:
    if reached := _reached(limits):
        limit, attempts = max(reached, key=lambda pair: pair[1].until)
        seconds = math.ceil((attempts.until - timezone.now()).total_seconds())
        raise TooMany(
            f"Too many {limit.what}. Try again in {counted(math.ceil(seconds / 60), 'minute')}.", wait=seconds
        )


def count(limits: list[Limit]) -> None:
    if not settings.RATE_LIMITS:
        return
    now, keys = timezone.now(), sorted(limit.key for limit in limits)
    with writing():
        AttemptCount.objects.bulk_create([AttemptCount(key=key, until=now) for key in keys], ignore_conflicts=True)
        # Locked in order, so that two requests never each wait for the other.
        for key in keys:
            AttemptCount.objects.filter(pk=key, until__lte=now).update(count=0, until=now + WINDOW)
            AttemptCount.objects.filter(pk=key).update(count=F("count") + 1)


def _reached(limits: list[Limit]) -> list[tuple[Limit, AttemptCount]]:
    if not settings.RATE_LIMITS:
        return []
    by_key = {limit.key: limit for limit in limits}
    running = AttemptCount.objects.filter(pk__in=by_key, until__gt=timezone.now())
    return [(by_key[attempts.key], attempts) for attempts in running if attempts.count >= by_key[attempts.key].most]


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))
