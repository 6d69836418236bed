"""The ASGI layer that keeps a stream going once its view has returned."""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, aclosing, contextmanager
from typing import Any

from django.conf import settings

from campaigns.disk import DiskFull
from campaigns.live.hub import Hub
from campaigns.live.subscription import HANDOVER_HEADER, Subscription
from common.errors import TooMany, error_body

Message = Any
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Receive, Send], Awaitable[None]]

STREAMS_PER_MEMBER = 50
STREAMS_PER_USER = 250

_HANDOVER = HANDOVER_HEADER.encode()
_DROPPED_HEADERS = {_HANDOVER, b"content-length", b"content-encoding"}


class StreamLimits:
    """Counts this process's open streams."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._open = 0
        # Only an account with a stream open has an entry, which counts them by member.
        self._by_user: defaultdict[str, Counter[str]] = defaultdict(Counter)

    @contextmanager
    def hold(self, user_id: str, member_id: str) -> Iterator[None]:
        self._check(self._by_user.get(user_id, Counter()), member_id)
        self._open += 1
        self._by_user[user_id][member_id] += 1
        try:
            yield
        finally:
            self._open -= 1
            self._by_user[user_id][member_id] -= 1
            if not self._by_user[user_id].total():
                del self._by_user[user_id]

    def _check(self, theirs: Counter[str], member_id: str) -> None:
        if settings.RATE_LIMITS and theirs[member_id] >= STREAMS_PER_MEMBER:
            raise TooMany(f"You have {STREAMS_PER_MEMBER} streams open to this campaign. Close one first.", wait=5)
        if settings.RATE_LIMITS and theirs.total() >= STREAMS_PER_USER:
            raise TooMany(f"Your account has {STREAMS_PER_USER} streams open. Close one first.", wait=5)
        if self._open >= self._capacity:
            raise TooMany("This server has all the streams that it can hold. Try again shortly.", wait=5)


class StreamingWrapper:
    def __init__(self, app: App, hub: Hub, capacity: int) -> None:
        self.app = app
        self.hub = hub
        self.limits = StreamLimits(capacity)

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        subscription: Subscription | None = None
        headers: list[tuple[bytes, bytes]] = []

        async def hold_open(message: Message) -> None:
            nonlocal subscription, headers
            if message["type"] != "http.response.start":
                message["more_body"] = bool(subscription or message.get("more_body"))
            elif handover := dict(message["headers"]).get(_HANDOVER):
                message["headers"] = headers = [pair for pair in message["headers"] if pair[0] not in _DROPPED_HEADERS]
                if scope["method"] == "GET":
                    subscription = Subscription(**json.loads(handover))
                    held.enter_context(self.limits.hold(subscription.user, subscription.member))
            await send(message)

        with ExitStack() as held:
            try:
                await self.app(scope, receive, hold_open)
            except TooMany as refusal:
                await send_refusal(refusal, headers, send)
            else:
                if subscription:
                    await self._stream(subscription, receive, send)

    async def _stream(self, subscription: Subscription, receive: Receive, send: Send) -> None:
        async with asyncio.TaskGroup() as tasks:
            relay = tasks.create_task(self._relay(subscription, send))
            hang_up = tasks.create_task(_until_disconnect(receive))
            relay.add_done_callback(lambda _: hang_up.cancel())
            hang_up.add_done_callback(lambda _: relay.cancel())

    async def _relay(self, subscription: Subscription, send: Send) -> None:
        async with aclosing(self.hub.follow(subscription)) as chunks:
            async for chunk in chunks:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body", "body": b""})


async def send_refusal(refusal: TooMany | DiskFull, view_headers: list[tuple[bytes, bytes]], send: Send) -> None:
    """Answer in place of the view, keeping its other headers, such as those that let another origin read this."""
    headers = [pair for pair in view_headers if pair[0] != b"content-type"]
    headers += [(b"content-type", b"application/json"), (b"retry-after", b"%d" % refusal.wait)]
    body = json.dumps(error_body(refusal.code, refusal.detail))
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body.encode()})


async def _until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
