"""Keeps open streams up to date without a thread or a database connection for each.

Listeners pull. Each has only a cursor and no queue, so a stalled one holds up nobody and grows nothing.
"""

import asyncio
import json
import logging
from collections.abc import AsyncGenerator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from django.db import Error, InterfaceError, OperationalError, close_old_connections

from campaigns.live.frames import BATCH_SIZE, Batch, frame
from campaigns.live.pulse import Pulse
from campaigns.live.subscription import Subscription
from campaigns.models import Event

T = TypeVar("T")

HEARTBEAT_SECONDS = 15
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class Listener:
    subscription: Subscription
    cursor: int
    # Who they were last told has a page open.
    here: set[str] | None = None
    unlogged_writes: int = 0
    must_read: bool = True
    owed_heartbeat: bool = False

    def advance(self, batch: Batch) -> bytes | None:
        """Return what to send them, or None if they have lost their seat or token."""
        subscription = self.subscription
        viewer = batch.members.get(subscription.member)
        if viewer is None or (subscription.token and subscription.token not in batch.tokens):
            return None
        chunk = subscription.frames(batch, viewer)
        if batch.entries:
            self.cursor = batch.entries[-1].seq
            self.must_read |= len(batch.entries) == BATCH_SIZE
        if (
            subscription.html
            and not chunk
            and (batch.entries or viewer.campaign.unlogged_writes != self.unlogged_writes)
        ):
            # A star changes their page, and so may an entry that they can't see, as when an NPC is hidden.
            chunk = frame("now", event="redraw")
        if subscription.html:
            self.unlogged_writes = viewer.campaign.unlogged_writes
        if subscription.html and batch.here not in (None, self.here):
            self.here = batch.here
            chunk += self.heartbeat()
        return chunk

    def heartbeat(self) -> bytes:
        # A page's script can't see a comment.
        return b": heartbeat\n\n" if self.here is None else frame(json.dumps(sorted(self.here)), event="here")


class Room:
    """The listeners to one campaign."""

    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self.bell = asyncio.Event()
        # Reads in progress, by cursor: all who wake at the same place share one.
        self.reads: dict[int, asyncio.Future[Batch]] = {}
        # The latest batch, for as long as its members and tokens are known to be current.
        self.known: Batch | None = None

    def forget(self) -> None:
        self.reads, self.known = {}, None

    def notify(self, entries: Sequence[Event] = ()) -> None:
        following = self.known and self.known.followed_by(entries)
        self.forget()
        if following:
            self.known = following
            self.reads[entries[0].seq - 1] = ready = asyncio.Future[Batch]()
            ready.set_result(following)
        for listener in self.listeners:
            listener.must_read = True
        self.wake()

    def beat(self, pulse: Pulse | None) -> None:
        for listener in self.listeners:
            listener.owed_heartbeat = True
        if pulse and any(pulse.has_news(each.subscription, each.cursor, each.here) for each in self.listeners):
            self.notify()
        else:
            self.wake()

    def wake(self) -> None:
        self.bell.set()
        self.bell = asyncio.Event()


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._readers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="stream")
        self._loop: asyncio.AbstractEventLoop | None = None
        self._heart: asyncio.Task[None] | None = None
        self._closed = False

    def notify(self, campaign_id: str, entries: Sequence[Event] = ()) -> None:
        """Wake a campaign's listeners. Safe to call from any thread."""
        if self._loop and (room := self._rooms.get(campaign_id)):
            self._loop.call_soon_threadsafe(room.notify, entries)

    def notify_all(self) -> None:
        """The same for every campaign, when doorbells may have been missed."""
        for campaign_id in list(self._rooms):
            self.notify(campaign_id)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self._closed = True
        for room in self._rooms.values():
            room.wake()

    async def follow(self, subscription: Subscription) -> AsyncGenerator[bytes, None]:
        """Yield the listener's frames until they lose their seat or token, or the hub closes."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self._heart = self._loop.create_task(self._keep_beating())
        listener = Listener(subscription, subscription.after)
        room = self._rooms.setdefault(subscription.campaign, Room())
        room.listeners.append(listener)
        # A read that began before this listener came knows nothing of them.
        room.forget()
        try:
            while not self._closed:
                if listener.owed_heartbeat:
                    listener.owed_heartbeat = False
                    yield listener.heartbeat()
                elif not listener.must_read:
                    await room.bell.wait()
                elif (chunk := await self._catch_up(room, listener)) is None:
                    return
                elif chunk:
                    yield chunk
        finally:
            room.listeners.remove(listener)
            if not room.listeners:
                del self._rooms[subscription.campaign]

    async def beat(self) -> None:
        """Keep connections and presence alive, and notice any write whose doorbell didn't come."""
        rooms = list(self._rooms.values())
        subscriptions = [listener.subscription for room in rooms for listener in room.listeners]
        pulse = None
        try:
            pulse = await self._in_thread(partial(Pulse.take, subscriptions))
        except Error as error:
            logger.warning("Streams can't check for news: %s", error)
        for room in rooms:
            room.beat(pulse)
            # A request that arrives now shouldn't wait for every table.
            await asyncio.sleep(0)

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self.beat()

    async def _catch_up(self, room: Room, listener: Listener) -> bytes | None:
        listener.must_read = False
        try:
            return listener.advance(await self._read(room, listener.subscription.campaign, listener.cursor))
        except (OperationalError, InterfaceError):
            # The stream outlasts the database's absence.
            listener.must_read = True
            await asyncio.sleep(RETRY_SECONDS)
            return b""

    async def _read(self, room: Room, campaign_id: str, after: int) -> Batch:
        reads = room.reads
        if after not in reads:
            tokens = {each.subscription.token for each in room.listeners if each.subscription.token}
            reads[after] = self._in_thread(partial(Batch.read, campaign_id, after, tokens))
            reads[after].add_done_callback(lambda _: reads.pop(after))
        # One listener hanging up must not cancel the read for the others.
        batch = await asyncio.shield(reads[after])
        if reads is room.reads and (room.known is None or batch.up_to > room.known.up_to):
            room.known = batch
        return batch

    def _in_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        def run() -> T:
            try:
                return work()
            finally:
                close_old_connections()

        return asyncio.get_running_loop().run_in_executor(self._readers, run)
