"""What runs beside another request doesn't wait for it needlessly."""

from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest
from django.db import connection

from campaigns.models import Member
from campaigns.services import members, submissions
from campaigns.services.action import act
from common.errors import Conflict
from tests.support.table import AW, Table

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.database]


def on_own_connection(work, *arguments):
    try:
        return work(*arguments)
    finally:
        connection.close()


def test_only_the_last_copy_of_a_form_waits_for_the_first():
    assert submissions.claim("form") is None
    with ThreadPoolExecutor(3) as pool:
        ending = as_completed([pool.submit(on_own_connection, submissions.claim, "form") for _ in range(3)])
        assert [type(next(ending).exception()) for _ in range(2)] == [Conflict, Conflict]
        submissions.finish("form", signed_in=None, location="/done/")
        assert next(ending).result().location == "/done/"


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer, and no locks on rows.")
def test_the_heartbeat_passes_over_a_member_who_is_acting():
    table = Table(AW, ["Keeler", "Bish", "Marie"])
    mc, ana = table.mc.member, table.players[0].member
    Member.objects.update(seen_at=None)
    with ThreadPoolExecutor(1) as pool, act(Member.objects.get(pk=mc)):
        pool.submit(on_own_connection, members.mark_here, [mc, ana]).result(timeout=30)
    assert [member.pk for member in Member.objects.exclude(seen_at=None)] == [ana]
