"""The hub, driven without a server."""

import asyncio
from contextlib import aclosing

import pytest
from django.db import OperationalError

from campaigns.live import hub as hub_module
from campaigns.live.feed import Feed
from campaigns.live.heartbeat import check_in
from campaigns.live.hub import Hub
from campaigns.live.pages import Version
from campaigns.live.reads import Reads
from campaigns.live.subscription import Subscription

BEFORE, AFTER = (Version(seq, 0, 0, frozenset()) for seq in (1, 2))


@pytest.fixture
def updates(monkeypatch):
    """Stands in for the database. Lists the members updated, each time."""
    updated = []

    def update(feed, listeners):
        updated.append(sorted(listener.subscription.member for listener in listeners))
        for listener in listeners:
            listener.sent.version = BEFORE
        return [b"news"] * len(listeners)

    monkeypatch.setattr(Feed, "update", update)
    monkeypatch.setattr(hub_module, "close_old_connections", lambda: None)
    return updated


def follow(hub, campaign, member):
    return aclosing(hub.follow(Subscription(campaign, member, member, 0)))


def run(scenario):
    asyncio.run(asyncio.wait_for(scenario(Hub()), 30))


def test_a_heartbeat_updates_only_the_tables_that_have_missed_something(updates, monkeypatch):
    monkeypatch.setattr(hub_module, "check_in", lambda subscriptions: {"quiet": BEFORE, "busy": AFTER})

    async def scenario(hub):
        async with follow(hub, "quiet", "ana") as quiet, follow(hub, "busy", "ben") as busy:
            await asyncio.gather(anext(quiet), anext(busy))
            updates.clear()
            await hub.beat()
            assert await asyncio.gather(anext(quiet), anext(busy)) == [b": heartbeat\n\n", b"news"]
            assert updates == [["ben"]]

    run(scenario)


def test_a_stalled_listener_holds_up_nobody_and_is_updated_once_when_it_is_back(updates):
    async def scenario(hub):
        async with follow(hub, "flats", "ana") as ana, follow(hub, "flats", "ben") as ben:
            await asyncio.gather(anext(ana), anext(ben))
            for _ in range(3):
                hub.notify("flats")
                await anext(ana)
            await anext(ben)
            assert updates == [["ana", "ben"], ["ana"], ["ana"], ["ana"], ["ben"]]

    run(scenario)


def test_a_stream_outlasts_the_databases_absence(updates, monkeypatch):
    failures, update = [OperationalError()] * 2, Feed.update

    def flaky(feed, listeners):
        if failures:
            raise failures.pop()
        return update(feed, listeners)

    monkeypatch.setattr(Feed, "update", flaky)
    monkeypatch.setattr(hub_module, "RETRY_SECONDS", 0)

    async def scenario(hub):
        async with follow(hub, "flats", "ana") as ana:
            assert await anext(ana) == b"news"

    run(scenario)


def test_checking_in_sees_entries_and_arrivals_in_one_query_for_any_number(table, mc, django_assert_num_queries):
    program, page = (Subscription(table.id, mc.member, "", 0, html=html) for html in (False, True))
    with django_assert_num_queries(1):
        before = check_in([program] * 100)[table.id]
    assert before == Version.of(Reads(table.id))
    mc.post("./notes/", text="Hello")
    assert check_in([page])[table.id] == before._replace(seq=before.seq + 1, here={mc.member})
