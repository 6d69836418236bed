"""Keeps open streams up to date without a thread or a database connection for each."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from django.db import Error, InterfaceError, OperationalError, close_old_connections

from campaigns.live.feed import Feed, Listener
from campaigns.live.heartbeat import check_in
from campaigns.live.subscription import Subscription

T = TypeVar("T")

HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Stream:
    listener: Listener
    needs_update: bool = True
    needs_heartbeat: bool = False
    # Set while it has sent all that it was given. It gets its next chunk here, or None to end.
    next_chunk: "asyncio.Future[bytes | None] | None" = None

    @property
    def is_ready(self) -> bool:
        return self.next_chunk is not None and not self.next_chunk.done()

    def give(self, chunk: bytes | None) -> None:
        if self.next_chunk and self.is_ready:
            self.next_chunk.set_result(chunk)


class Room:
    """One campaign's streams. Those that are ready are updated together, and a stalled one is passed over."""

    def __init__(self, campaign_id: str, threads: ThreadPoolExecutor) -> None:
        self.streams: list[Stream] = []
        self._feed = Feed(campaign_id)
        self._threads = threads
        self._serving: asyncio.Task[None] | None = None

    def add(self, stream: Stream) -> None:
        self.streams.append(stream)
        self._feed.listeners.append(stream.listener)

    def remove(self, stream: Stream) -> None:
        self.streams.remove(stream)
        self._feed.listeners.remove(stream.listener)

    def notify(self) -> None:
        for stream in self.streams:
            stream.needs_update = True
        self.serve()

    def serve(self) -> None:
        is_wanted = any(each.is_ready and (each.needs_update or each.needs_heartbeat) for each in self.streams)
        if is_wanted and (self._serving is None or self._serving.done()):
            self._serving = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while streams := [each for each in self.streams if each.is_ready and each.needs_update]:
            await self._update(streams)
        for stream in self.streams:
            if stream.is_ready and stream.needs_heartbeat:
                stream.needs_heartbeat = False
                stream.give(stream.listener.heartbeat())

    async def _update(self, streams: list[Stream]) -> None:
        for stream in streams:
            stream.needs_update = False
        chunks: Iterable[bytes | None] = [None] * len(streams)
        try:
            chunks = await _in_thread(self._threads, partial(self._feed.update, [each.listener for each in streams]))
        except (OperationalError, InterfaceError):
            # The streams stay open while the database is down, and the update is tried again.
            await asyncio.sleep(RETRY_SECONDS)
            chunks = [b""] * len(streams)
            self.notify()
        except Exception:
            logger.exception("A campaign's streams failed.")
        for stream, chunk in zip(streams, chunks, strict=True):
            stream.needs_update |= stream.listener.sent.is_behind
            if chunk != b"":
                stream.give(chunk)


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._threads = ThreadPoolExecutor(max_workers=2, thread_name_prefix="stream")
        self._loop: asyncio.AbstractEventLoop | None = None
        self._heartbeats: asyncio.Task[None] | None = None
        self._closed = False

    def notify(self, campaign_id: str) -> None:
        """Update a campaign's streams. Safe to call from any thread."""
        if self._loop and (room := self._rooms.get(campaign_id)):
            self._loop.call_soon_threadsafe(room.notify)

    def notify_all(self) -> None:
        """The same for every campaign, when notifications may have been missed."""
        for campaign_id in list(self._rooms):
            self.notify(campaign_id)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self._closed = True
        for room in self._rooms.values():
            for stream in room.streams:
                stream.give(None)

    async def follow(self, subscription: Subscription) -> AsyncGenerator[bytes, None]:
        """Yield the listener's frames until they lose their seat, token or session, or the hub closes."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self._heartbeats = self._loop.create_task(self._keep_beating())
        campaign_id, stream = subscription.campaign, Stream(Listener(subscription))
        room = self._rooms.setdefault(campaign_id, Room(campaign_id, self._threads))
        room.add(stream)
        try:
            while not self._closed:
                stream.next_chunk = self._loop.create_future()
                room.serve()
                if (chunk := await stream.next_chunk) is None:
                    return
                yield chunk
        finally:
            room.remove(stream)
            if not room.streams:
                del self._rooms[campaign_id]

    async def beat(self) -> None:
        """Keep connections and presence alive, and notice any write whose notification didn't come."""
        rooms = dict(self._rooms)
        subscriptions = [stream.listener.subscription for room in rooms.values() for stream in room.streams]
        versions = None
        try:
            versions = await _in_thread(self._threads, partial(check_in, subscriptions))
        except Error as error:
            logger.warning("Streams can't check for missed writes: %s", error)
        for campaign_id, room in rooms.items():
            for stream in room.streams:
                stream.needs_heartbeat = True
                if versions is not None and stream.listener.sent.version != versions.get(campaign_id):
                    stream.needs_update = True
            room.serve()
            # A request that arrives now shouldn't wait for every table.
            await asyncio.sleep(0)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self.beat()


def _in_thread(threads: ThreadPoolExecutor, work: Callable[[], T]) -> asyncio.Future[T]:
    def run() -> T:
        try:
            return work()
        finally:
            close_old_connections()

    return asyncio.get_running_loop().run_in_executor(threads, run)
