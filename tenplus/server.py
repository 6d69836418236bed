"""Django stays synchronous in a small thread pool; only the clients' sockets live on the event loop."""

import asyncio
import os
import socket

import uvicorn
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection

from campaigns.live.hub import Hub
from campaigns.live.postgres import Intercom
from campaigns.live.wrapper import StreamingWrapper
from campaigns.services.action import doorbells
from tenplus import network
from tenplus.hosting.gateway import Gateway

THREADS = 4
STREAMS = 5000
GRACE_SECONDS = 3
# Every thread can have a connection, so a wait means that the database is away. The pool's retries back off without
# end, so it is told to give up early and start afresh with the next request.
POOL = {"min_size": 1, "max_size": 8, "timeout": 3, "reconnect_timeout": 2}


class Server(uvicorn.Server):
    def __init__(self, parent: int | None = None) -> None:
        """A worker is given its `parent`'s process id, and stops if that process goes."""
        self.parent = parent
        self.hub = Hub()
        doorbells.append(self.hub.ring)
        self.intercom = None
        if connection.vendor == "postgresql":
            # Only a server pools. A command connects directly, and so hears at once why it can't.
            connection.settings_dict["OPTIONS"]["pool"] = POOL
            self.intercom = Intercom(self.hub)
            doorbells.append(self.intercom.ring)
        # A quarter of the files are kept for everything that isn't a stream.
        streams = min(STREAMS, network.allow_open_files(2 * STREAMS) * 3 // 4)
        super().__init__(
            uvicorn.Config(
                StreamingWrapper(Gateway(get_wsgi_application(), THREADS), self.hub, streams),
                interface="asgi3",
                lifespan="off",
                ws="none",
                log_level="warning",
                access_log=False,
                server_header=False,
                forwarded_allow_ips=settings.TRUSTED_PROXIES,
                timeout_graceful_shutdown=GRACE_SECONDS + 2,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if self.intercom:
            self.intercom.start()
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        is_orphan = self.parent is not None and os.getppid() != self.parent
        return is_orphan or await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for answers to finish. A stream never would, nor would an answer to a stalled client.
        self.hub.close()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._drop_clients)
        await super().shutdown(sockets)
        if self.intercom:
            self.intercom.stop()

    def _drop_clients(self) -> None:
        for client in list(self.server_state.connections):
            client.transport.abort()
