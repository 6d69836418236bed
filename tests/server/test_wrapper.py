"""The limits on open streams, driven without a server."""

import asyncio
import json
from collections import Counter
from dataclasses import dataclass

import pytest

from campaigns.live import wrapper
from campaigns.live.subscription import HANDOVER_HEADER
from campaigns.live.wrapper import STREAMS_PER_MEMBER, STREAMS_PER_USER, StreamingWrapper


@dataclass
class Subscription:
    user: str
    member: str


class QuietHub:
    async def follow(self, subscription):
        yield await asyncio.Queue().get()


async def view(scope, receive, send):
    headers = [(HANDOVER_HEADER.encode(), json.dumps(scope["subscription"]).encode())]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": b""})


class Streams:
    def __init__(self, runner, capacity):
        self.runner, self.opened = runner, []
        self.wrapper = StreamingWrapper(view, QuietHub(), capacity)

    def open(self, user, campaign="flats"):
        """Return "open", or why it was refused."""
        return self.runner.run(self._open({"user": user, "member": f"{user} in {campaign}"}))

    async def _open(self, subscription):
        incoming, sent = asyncio.Queue(), asyncio.Queue()
        scope = {"method": "GET", "subscription": subscription}
        self.opened.append((incoming, asyncio.create_task(self.wrapper(scope, incoming.get, sent.put))))
        head, body = await sent.get(), await sent.get()
        if head["status"] == 200:
            return "open"
        error = json.loads(body["body"])
        assert (head["status"], error["code"]) == (429, "too-many")
        return error["detail"]

    def close_the_first(self):
        incoming, stream = self.opened.pop(0)
        incoming.put_nowait({"type": "http.disconnect"})
        self.runner.get_loop().run_until_complete(stream)


@pytest.fixture
def streams(monkeypatch):
    monkeypatch.setattr(wrapper, "Subscription", Subscription)
    with asyncio.Runner() as runner:
        yield Streams(runner, capacity=STREAMS_PER_USER + 1)


def test_a_member_past_their_limit_is_refused_until_one_closes(streams):
    assert {streams.open("ana") for _ in range(STREAMS_PER_MEMBER)} == {"open"}
    assert "open to this campaign" in streams.open("ana")
    assert streams.open("ana", "haul") == streams.open("ben") == "open"
    streams.close_the_first()
    assert streams.open("ana") == "open"


def test_one_account_leaves_room_for_others_however_many_campaigns_it_has(streams):
    outcomes = Counter(streams.open("ana", campaign) for campaign in range(STREAMS_PER_USER + 10))
    assert outcomes == {"open": STREAMS_PER_USER, "Your account has 250 streams open. Close one first.": 10}
    assert streams.open("ben") == "open"
    assert "all the streams that it can hold" in streams.open("cy")
    streams.close_the_first()
    assert streams.open("ana") == "open"
