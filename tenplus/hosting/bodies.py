"""Taking in a request's body on the event loop, however slowly it comes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.urls import Resolver404, resolve

from campaigns.api.uploads import ENVELOPE, MEGABYTE
from campaigns.errors import Code, Refusal, TooLarge, TooMany
from campaigns.live.wrapper import Receive

IN_MEMORY = 64 * 1024
# Bodies are taken in before anyone is known to be signed in, so together they must not fill the disk.
ON_DISK = 2000 * MEGABYTE
STALL_SECONDS = 60


class ClientLeft(Exception):
    pass


@dataclass
class Body:
    file: IO[bytes]
    size: int = 0
    # Why it was not taken in.
    refusal: Refusal | None = None


def spool() -> IO[bytes]:
    # In the data folder, because the system's temporary folder is often memory.
    return SpooledTemporaryFile(IN_MEMORY, dir=str(settings.DATA_DIR))


class Intake:
    def __init__(self) -> None:
        self._held = 0

    @asynccontextmanager
    async def body(self, scope: Any, receive: Receive) -> AsyncIterator[Body]:
        with spool() as file:
            body = Body(file)
            try:
                try:
                    await self._fill(body, scope, receive)
                except Refusal as refusal:
                    body.refusal = refusal
                file.seek(0)
                yield body
            finally:
                self._held -= body.size

    async def _fill(self, body: Body, scope: Any, receive: Receive) -> None:
        _check_size(scope["path"], int(dict(scope["headers"]).get(b"content-length", 0)))
        more = True
        while more:
            chunk, more = await _next_chunk(receive)
            body.size += len(chunk)
            self._held += len(chunk)
            _check_size(scope["path"], body.size)
            if body.size > IN_MEMORY and self._held > ON_DISK:
                raise TooMany("This server is taking in too many files. Try again in a minute.", wait=60)
            body.file.write(chunk)


async def _next_chunk(receive: Receive) -> tuple[bytes, bool]:
    try:
        async with asyncio.timeout(STALL_SECONDS):
            message = await receive()
    except TimeoutError as error:
        raise Refusal("The body stopped arriving.", code=Code.MALFORMED) from error
    if message["type"] == "http.disconnect":
        raise ClientLeft
    return message.get("body", b""), message.get("more_body", False)


def _check_size(path: str, size: int) -> None:
    if size <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return
    megabytes = _megabytes_allowed(path)
    if megabytes is None:
        raise TooLarge("The body is larger than this server accepts.")
    if size > megabytes * MEGABYTE + ENVELOPE:
        raise TooLarge(f"That file is over the limit of {megabytes} MB.")


def _megabytes_allowed(path: str) -> int | None:
    """The limit of a route that takes a file."""
    try:
        view_class = getattr(resolve(path).func, "view_class", None)
    except Resolver404:
        return None
    return getattr(view_class, "megabytes", None)
