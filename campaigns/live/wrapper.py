"""The ASGI layer that keeps a stream going once its view has returned."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from typing import Any

from campaigns.live.hub import Hub
from campaigns.live.subscription import HANDOVER_HEADER, Subscription

Message = Any
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Any, Receive, Send], Awaitable[None]]

_HANDOVER = HANDOVER_HEADER.encode()
_DROPPED_HEADERS = {_HANDOVER, b"content-length", b"content-encoding"}


class StreamingWrapper:
    def __init__(self, app: App, hub: Hub) -> None:
        self.app = app
        self.hub = hub

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        subscription: Subscription | None = None

        async def hold_open(message: Message) -> None:
            nonlocal subscription
            if message["type"] == "http.response.start":
                if handover := dict(message["headers"]).get(_HANDOVER):
                    subscription = Subscription(**json.loads(handover))
                    message["headers"] = [pair for pair in message["headers"] if pair[0] not in _DROPPED_HEADERS]
            elif subscription and scope["method"] == "GET":
                message["more_body"] = True
            await send(message)

        await self.app(scope, receive, hold_open)
        if subscription and scope["method"] == "GET":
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


async def _until_disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
