"""What one server process runs. Django stays synchronous in a small thread pool, and sockets live on the event loop."""

import asyncio
import gc
import logging
import time
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection

from campaigns.live.hub import Hub
from campaigns.live.postgres import Relay
from campaigns.live.wrapper import App, Receive, Send, StreamingWrapper
from campaigns.services import housekeeping
from campaigns.services.action import commit_listeners
from notifications.services.outbox import Outbox
from tenplus import assets, network
from tenplus.hosting import protocol
from tenplus.hosting.buffering import BufferedWSGI

THREADS = 4
STREAMS = 5000
HOUSEKEEPING_SECONDS = 600
# Every thread can have a connection, so a wait means that the database is down. The pool's retries back off without
# end, so it is told to give up early and start afresh with the next request.
POOL = {"min_size": 1, "max_size": 8, "timeout": 3, "reconnect_timeout": 2}

logger = logging.getLogger(__name__)


def use_a_pool() -> None:
    """Only a server pools. A command connects directly, so that a failure is reported at once with its cause."""
    if connection.vendor == "postgresql":
        connection.settings_dict["OPTIONS"]["pool"] = POOL


def tune_garbage_collection() -> None:
    # What is loaded by now, and is not garbage, stays for good, so no later collection need look at it.
    gc.collect()
    gc.freeze()
    # Python's own threshold would collect several times in each request.
    gc.set_threshold(20_000)


def to_asgi(wsgi_application: Any) -> App:
    return BufferedWSGI(wsgi_application, THREADS)


def configuration(application: Any, **options: Any) -> uvicorn.Config:
    defaults: dict[str, Any] = {
        "interface": "asgi3",
        "http": protocol.Protocol,
        "lifespan": "off",
        "ws": "none",
        "log_level": "warning",
        "access_log": False,
        "server_header": False,
        "forwarded_allow_ips": settings.TRUSTED_PROXIES,
        "timeout_graceful_shutdown": protocol.GRACE_SECONDS + 2,
        # On a busy machine, a new worker can take longer to start than uvicorn's 5 seconds.
        "timeout_worker_healthcheck": 30,
    }
    return uvicorn.Config(application, **defaults | options)


class Application:
    """Django, the streams, and the background work that starts and stops with them."""

    def __init__(self) -> None:
        use_a_pool()
        self._hub = Hub()
        commit_listeners.append(self._hub.notify)
        self._outbox = None if settings.NOTIFY == "off" else Outbox()
        self._relay = None
        if connection.vendor == "postgresql":
            self._relay = Relay(self._hub)
            commit_listeners.append(self._relay.notify)
        # A quarter of the files are kept for everything that isn't a stream.
        streams = min(STREAMS, network.allow_open_files(2 * STREAMS) * 3 // 4)
        self._http = StreamingWrapper(to_asgi(assets.in_front_of(get_wsgi_application())), self._hub, streams)

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
        else:
            await self._http(scope, receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        if self._relay:
            self._relay.start()
        if self._outbox:
            self._outbox.start()
        Thread(target=_run_housekeeping, name="housekeeping", daemon=True).start()
        closing = asyncio.create_task(self._end_streams_on_stopping())
        tune_garbage_collection()
        await send({"type": "lifespan.startup.complete"})

        await receive()
        closing.cancel()
        if self._outbox:
            await asyncio.to_thread(self._outbox.stop)
        if self._relay:
            self._relay.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _end_streams_on_stopping(self) -> None:
        await protocol.stopping.wait()
        self._hub.close()


def _run_housekeeping() -> None:
    while True:
        time.sleep(HOUSEKEEPING_SECONDS)
        try:
            housekeeping.tidy()
        except DatabaseError as error:
            logger.warning("Housekeeping will try again later: %s", error)
        finally:
            connection.close()
