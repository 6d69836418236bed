"""Keeps open streams up to date without a thread or a database connection for each.

Listeners pull. Each has only a cursor and no queue, so a stalled one holds up nobody and grows nothing.
"""

import asyncio
import json
import logging
from collections.abc import AsyncGenerator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from django.db import DatabaseError, close_old_connections

from campaigns.live.frames import BATCH_SIZE, Batch, frame
from campaigns.live.subscription import Subscription
from campaigns.services.members import mark_here

T = TypeVar("T")

HEARTBEAT_SECONDS = 15

logger = logging.getLogger(__name__)


class Room:
    """The listeners to one campaign."""

    def __init__(self) -> None:
        self.listeners: list[Subscription] = []
        self.bell = asyncio.Event()
        # Reads in progress, by cursor: all who wake at the same place share one.
        self.reads: dict[int, asyncio.Future[Batch]] = {}

    def ring(self) -> None:
        self.bell.set()
        self.bell, self.reads = asyncio.Event(), {}


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._readers = ThreadPoolExecutor(max_workers=2, thread_name_prefix="stream")
        self._loop: asyncio.AbstractEventLoop | None = None
        self._heart: asyncio.Task[None] | None = None
        self._beats = 0
        self._closed = False

    def ring(self, campaign_id: str) -> None:
        """Wake a campaign's listeners. Safe to call from any thread."""
        if self._loop and (room := self._rooms.get(campaign_id)):
            self._loop.call_soon_threadsafe(room.ring)

    def close(self) -> None:
        """End every stream, so that the server can stop."""
        self._closed = True
        for room in self._rooms.values():
            room.ring()

    async def follow(self, listener: Subscription) -> AsyncGenerator[bytes, None]:
        """Yield the listener's frames until they lose their seat or token, or the hub closes."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self._heart = self._loop.create_task(self._beat())
        room = self._rooms.setdefault(listener.campaign, Room())
        room.listeners.append(listener)
        # A read that began before this listener came knows nothing of them.
        room.reads = {}
        try:
            cursor, beat, here = listener.after, self._beats, None
            while not self._closed:
                bell = room.bell
                batch = await self._read(room, listener.campaign, cursor)
                viewer = batch.members.get(listener.member)
                if viewer is None or (listener.token and listener.token not in batch.tokens):
                    return
                chunk = listener.frames(batch, viewer)
                if listener.html and batch.entries and not chunk:
                    # An entry that they can't see may still change their page, as hiding an NPC does.
                    chunk = frame("now", event="redraw")
                cursor = batch.entries[-1].seq if batch.entries else cursor
                if listener.html and (batch.here != here or beat != self._beats):
                    here = batch.here
                    chunk += frame(json.dumps(here), event="here")
                elif beat != self._beats:
                    chunk += b": heartbeat\n\n"
                beat = self._beats
                if chunk:
                    yield chunk
                if len(batch.entries) < BATCH_SIZE:
                    await bell.wait()
        except DatabaseError as error:
            logger.warning("A stream ended, and its client will reconnect: %s", error)
        finally:
            room.listeners.remove(listener)
            if not room.listeners:
                del self._rooms[listener.campaign]

    async def _read(self, room: Room, campaign_id: str, after: int) -> Batch:
        reads = room.reads
        if after not in reads:
            tokens = {listener.token for listener in room.listeners if listener.token}
            reads[after] = self._in_thread(partial(Batch.read, campaign_id, after, tokens))
            reads[after].add_done_callback(lambda _: reads.pop(after))
        # One listener hanging up must not cancel the read for the others.
        return await asyncio.shield(reads[after])

    async def _beat(self) -> None:
        """Keep connections and presence alive, and notice what another process has written."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self._beats += 1
            pages = {each.member for room in self._rooms.values() for each in room.listeners if each.html}
            try:
                if pages:
                    await self._in_thread(partial(mark_here, pages))
            except DatabaseError as error:
                logger.warning("Presence could not be saved: %s", error)
            for room in self._rooms.values():
                room.ring()

    def _in_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        def run() -> T:
            try:
                return work()
            finally:
                close_old_connections()

        return asyncio.get_running_loop().run_in_executor(self._readers, run)
