"""Django stays synchronous in a small thread pool; only the clients' sockets live on the event loop."""

import asyncio
import gc
import logging
import os
import socket
import time
from threading import Thread
from typing import Any

import uvicorn
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection

from campaigns.live.hub import Hub
from campaigns.live.postgres import Relay
from campaigns.live.wrapper import App, StreamingWrapper
from campaigns.services import housekeeping
from campaigns.services.action import commit_listeners
from tenplus import assets, network
from tenplus.hosting.gateway import Gateway

THREADS = 4
STREAMS = 5000
GRACE_SECONDS = 3
TIDY_SECONDS = 600
# Every thread can have a connection, so a wait means that the database is away. The pool's retries back off without
# end, so it is told to give up early and start afresh with the next request.
POOL = {"min_size": 1, "max_size": 8, "timeout": 3, "reconnect_timeout": 2}

logger = logging.getLogger(__name__)


def use_a_pool() -> None:
    """Only a server pools. A command connects directly, and so hears at once why it can't."""
    if connection.vendor == "postgresql":
        connection.settings_dict["OPTIONS"]["pool"] = POOL


def configuration(application: App, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_level="warning",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        timeout_graceful_shutdown=GRACE_SECONDS + 2,
        **options,
    )


class Server(uvicorn.Server):
    def __init__(self, parent: int | None = None) -> None:
        """A worker is given its `parent`'s process id, and stops if that process goes."""
        self.parent = parent
        self.hub = Hub()
        commit_listeners.append(self.hub.notify)
        use_a_pool()
        self.relay = None
        if connection.vendor == "postgresql":
            self.relay = Relay(self.hub)
            commit_listeners.append(self.relay.notify)
        # A quarter of the files are kept for everything that isn't a stream.
        streams = min(STREAMS, network.allow_open_files(2 * STREAMS) * 3 // 4)
        django = Gateway(assets.in_front_of(get_wsgi_application()), THREADS)
        super().__init__(configuration(StreamingWrapper(django, self.hub, streams)))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self.relay:
            self.relay.start()
        Thread(target=_keep_house, name="housekeeping", daemon=True).start()
        # What is loaded by now, and is not garbage, stays for good, so no later collection need look at it.
        gc.collect()
        gc.freeze()
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        is_orphan = self.parent is not None and os.getppid() != self.parent
        return is_orphan or await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for answers to finish. A stream never would, nor would an answer to a stalled client.
        self.hub.close()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._drop_clients)
        await super().shutdown(sockets)
        if self.relay:
            self.relay.stop()

    def _drop_clients(self) -> None:
        for client in list(self.server_state.connections):
            client.transport.abort()


def _keep_house() -> None:
    while True:
        time.sleep(TIDY_SECONDS)
        try:
            housekeeping.tidy()
        except DatabaseError as error:
            logger.warning("Housekeeping will try again later: %s", error)
        finally:
            connection.close()
