"""The hub and its wrapper, driven without a server."""

import asyncio
from contextlib import aclosing

import pytest

from campaigns.live import hub as hub_module
from campaigns.live.frames import Batch
from campaigns.live.hub import Hub
from campaigns.live.pulse import Pulse
from campaigns.live.subscription import Subscription
from campaigns.models import Event, Member, Token
from campaigns.services import accounts


@pytest.fixture
def reads(monkeypatch):
    """Stands in for the database, in which nothing happens. Lists the campaigns read."""
    campaigns = []

    def read(campaign_id, after, token_ids):
        campaigns.append(campaign_id)
        return Batch([], {}, {name: Member(pk=name) for name in ("ana", "ben")}, set())

    monkeypatch.setattr(Batch, "read", read)
    monkeypatch.setattr(hub_module, "close_old_connections", lambda: None)
    return campaigns


def test_a_heartbeat_reads_only_the_tables_with_news_and_a_stalled_listener_reads_nothing(reads, monkeypatch):
    monkeypatch.setattr(Pulse, "take", lambda subscriptions: Pulse(latest={"ana": 0, "ben": 1}))

    async def scenario():
        hub = Hub()
        async with (
            aclosing(hub.follow(Subscription("quiet", "ana", None, 0, False))) as quiet,
            aclosing(hub.follow(Subscription("busy", "ben", None, 0, False))) as busy,
        ):
            for expected in (["busy", "quiet"], ["busy", "busy", "quiet"]):
                waiting = asyncio.gather(anext(quiet), anext(busy))
                while len(reads) < len(expected):
                    await asyncio.sleep(0.01)
                await hub.beat()
                assert await waiting == [b": heartbeat\n\n"] * 2
                assert sorted(reads) == expected
            # Now nobody takes what they yield.
            before = len(reads)
            for _ in range(100):
                hub.notify_all()
                await asyncio.sleep(0)
            assert len(reads) == before

    asyncio.run(asyncio.wait_for(scenario(), 30))


def test_the_pulse_sees_new_entries_lost_seats_lost_tokens_and_arrivals(table, django_assert_num_queries):
    member = Member.objects.select_related("campaign").earliest("pk")
    campaign, seq = member.campaign_id, member.campaign.seq
    program, page = (Subscription(campaign, member.pk, None, 0, html) for html in (False, True))
    revoked, removed = (
        Subscription(campaign, member.pk, "gone", 0, False),
        Subscription(campaign, "gone", None, 0, False),
    )
    with django_assert_num_queries(2):
        Pulse.take([program, revoked] * 100)
    pulse = Pulse.take([program, page, revoked, removed])
    assert not pulse.has_news(program, seq, None)
    assert not pulse.has_news(page, seq, {member.pk})
    assert pulse.has_news(program, seq - 1, None)
    assert pulse.has_news(page, seq, set())
    assert pulse.has_news(revoked, seq, None)
    assert pulse.has_news(removed, seq, None)


def test_new_entries_follow_a_batch_with_no_query_unless_seats_or_tokens_may_have_changed(mc, ana, ben):
    def follows(*steps):
        batch = Batch.read(mc.campaign, mc.get("./")["seq"], set())
        for step in steps:
            step()
        return batch.followed_by([Event.objects.latest("seq")]) is not None

    def note():
        mc.post("./notes/", text="Hello")

    token = Token.objects.get(user=ben.user).pk
    assert follows(note)
    assert not follows(note, note)
    assert not follows(mc.undo)
    assert not follows(lambda: mc.delete(f"members/{ana.member}/"))
    assert not follows(lambda: accounts.revoke_token(user=ben.user, token_id=token), note)
