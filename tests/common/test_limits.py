from datetime import timedelta

import pytest
from django.core.cache.backends.locmem import LocMemCache
from django.test import Client
from django.utils import timezone

from campaigns.api import rate_limit
from campaigns.models import AttemptCount, Receipt
from campaigns.models.base import id_at
from campaigns.services import accounts, housekeeping
from common.errors import TooMany

pytestmark = pytest.mark.database

PASSWORD = "a long password"


def sign_in(username, password, address="192.0.2.1"):
    return Client(REMOTE_ADDR=address).post("/sign-in/", {"username": username, "password": password})


def test_wrong_passwords_lock_out_one_name_at_one_address_for_a_while(db):
    for name in ("mara", "ana"):
        accounts.add_user(username=name, password=PASSWORD)
    assert {sign_in("Mara ", f"guess {n}").status_code for n in range(10)} == {200}

    refused = sign_in("mara", PASSWORD)
    assert (refused.status_code, 0 < int(refused["Retry-After"]) <= 900) == (429, True)
    assert "Too many wrong passwords. Try again in 15 minutes." in refused.text
    assert sign_in("ana", PASSWORD).status_code == sign_in("mara", PASSWORD, "192.0.2.2").status_code == 302

    AttemptCount.objects.update(until=timezone.now())
    assert sign_in("mara", "one more guess").status_code == 200
    assert sign_in("mara", PASSWORD).status_code == 302


def test_guessing_at_many_names_is_limited_by_network(db):
    statuses = [sign_in(f"name{n}", "guess", f"2001:db8::{n:x}").status_code for n in range(101)]
    assert statuses == [200] * 100 + [429]


def test_sign_ups_are_limited_by_address(db):
    statuses = [Client().post("/sign-up/", {"username": f"u{n}", "password": PASSWORD}).status_code for n in range(21)]
    assert statuses == [302] * 20 + [429]


@pytest.mark.parametrize("key", [{}, {"Idempotency_Key": "same"}])
def test_one_person_guessing_invites_is_stopped_and_the_table_is_not(mc, outsider, key):
    code = mc.get("./")["invite_code"]
    statuses = [outsider.request("POST", "campaigns/join/", {"code": f"X{n}"}, **key).status_code for n in range(21)]
    assert statuses == [404] * 20 + [429]
    assert outsider.request("POST", "campaigns/join/", {"code": code}).json()["code"] == "too-many"
    assert Client().post(f"/join/{code}/", {"name": "Dez"}).status_code == 302


def test_an_old_link_counts_once_however_many_open_it_and_new_guesses_each_count(db):
    assert {Client().get("/join/OLDLINK/").status_code for _ in range(70)} == {404}
    guesses = [Client().get(f"/?code=X{n}" if n % 2 else f"/join/X{n}/").status_code for n in range(60)]
    assert guesses.index(429) == 59


def test_requests_past_the_limit_are_refused_but_pause_never_is(ana, ben, monkeypatch, settings):
    monkeypatch.setattr(rate_limit.Throttle, "rate", "3/day")
    monkeypatch.setattr(rate_limit.Throttle, "cache", LocMemCache("test", {}))
    assert [ana.request("GET", "./").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert ana.browser.get(f"/campaigns/{ana.campaign}/").status_code == 429
    assert ana.request("POST", "./pause/").status_code == ben.request("GET", "./").status_code == 200
    settings.RATE_LIMITS = False
    assert ana.request("GET", "./").status_code == 200


def test_a_burst_of_1000_requests_and_then_50_a_second_is_allowed_and_no_more(monkeypatch):
    def request_at(second):
        monkeypatch.setattr(rate_limit.Throttle, "timer", lambda _: second)
        rate_limit.check_rate_limit("busy-program")

    for second in [0] * 1000 + [number / 50 for number in range(1, 3051)]:
        request_at(second)
    for _ in range(1000):
        request_at(61)
    with pytest.raises(TooMany) as refused:
        request_at(61)
    assert refused.value.wait == 1


def test_housekeeping_forgets_only_what_is_old(ana):
    ana.request("POST", "./notes/", {"text": "New"}, Idempotency_Key="new")
    long_ago = timezone.now() - timedelta(days=31)
    Receipt.objects.create(id=id_at(int(long_ago.timestamp() * 1e6)), user=ana.user, key="old")
    AttemptCount.objects.bulk_create(
        [AttemptCount(key="old", until=long_ago), AttemptCount(key="new", until=long_ago + timedelta(days=32))]
    )
    housekeeping.tidy()
    assert [row.key for model in (Receipt, AttemptCount) for row in model.objects.all()] == ["new", "new"]
