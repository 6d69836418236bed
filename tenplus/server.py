"""Django stays synchronous in a small thread pool; only the open streams live on the event loop."""

import socket

import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from campaigns.live.hub import Hub
from campaigns.live.wrapper import StreamingWrapper
from campaigns.services.action import doorbells

THREADS = 4


class Server(uvicorn.Server):
    def __init__(self) -> None:
        self.hub = Hub()
        doorbells.append(self.hub.ring)
        django = WSGIMiddleware(get_wsgi_application(), workers=THREADS)  # type: ignore[arg-type]
        super().__init__(
            uvicorn.Config(
                StreamingWrapper(django, self.hub),
                interface="asgi3",
                lifespan="off",
                ws="none",
                log_level="warning",
                access_log=False,
                server_header=False,
                timeout_graceful_shutdown=3,
            )
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for answers to finish, and a stream never would.
        self.hub.close()
        await super().shutdown(sockets)
