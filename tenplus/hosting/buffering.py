"""a2wsgi, with each request and response buffered so that none of its threads waits for a slow client."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from a2wsgi import WSGIMiddleware
from django.conf import settings

from campaigns import disk
from campaigns.live.wrapper import Message, Receive, Send, send_refusal
from campaigns.views.errors import EARLY_REFUSAL
from common.errors import Code, Refusal, TooMany
from common.lengths import MEGABYTE
from tenplus.hosting.body_limits import check_body_size

# Anything larger goes to a temporary file.
REQUEST_IN_MEMORY = 64 * 1024
RESPONSE_IN_MEMORY = 512 * 1024
# Bodies are read before anyone is known to be signed in, so together they must not fill the disk.
ALL_UPLOADS = 2000 * MEGABYTE
STALL_SECONDS = 60
_CHUNK_SIZE = 64 * 1024


@dataclass
class Buffers:
    request: IO[bytes]
    response: IO[bytes]
    request_size: int = 0
    # Why the body was not read. Django sends the refusal, as a page or as JSON.
    refusal: Refusal | None = None


class BufferedWSGI:
    def __init__(self, application: Any, threads: int) -> None:
        self._application = application
        self._a2wsgi: Any = WSGIMiddleware(self._run, workers=threads)
        self._bytes_held = 0

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        with _spool(REQUEST_IN_MEMORY) as request, _spool(RESPONSE_IN_MEMORY) as response:
            buffers = Buffers(request, response)
            try:
                await self._read_body(scope, receive, buffers)
                await self._respond(scope, receive, send, buffers)
            except ConnectionAbortedError:
                return
            finally:
                self._bytes_held -= buffers.request_size

    async def _read_body(self, scope: Any, receive: Receive, buffers: Buffers) -> None:
        try:
            check_body_size(scope["path"], int(dict(scope["headers"]).get(b"content-length", 0)))
            more = True
            while more:
                chunk, more = await _next_chunk(receive)
                buffers.request_size += len(chunk)
                self._bytes_held += len(chunk)
                check_body_size(scope["path"], buffers.request_size)
                if buffers.request_size > REQUEST_IN_MEMORY and self._bytes_held > ALL_UPLOADS:
                    raise TooMany("This server is taking in too many files. Try again in a minute.", wait=60)
                buffers.request.write(chunk)
            buffers.request.seek(0)
        except Refusal as refusal:
            buffers.refusal = refusal
        except OSError as error:
            if not disk.explains(error):
                raise
            buffers.refusal = disk.DiskFull()

    async def _respond(self, scope: Any, receive: Receive, send: Send, buffers: Buffers) -> None:
        messages: asyncio.Queue[Message] = asyncio.Queue()
        try:
            await self._a2wsgi({**scope, "buffers": buffers}, receive, messages.put)
        except OSError as error:
            if not disk.explains(error):
                raise
            await send_refusal(disk.DiskFull(), [], send)
        else:
            # The first has the status and headers. The body is in its buffer.
            await send(messages.get_nowait())
            await _send_body(buffers.response, send)

    def _run(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        """Call the application, in one of a2wsgi's threads."""
        buffers: Buffers = environ["asgi.scope"]["buffers"]
        environ["wsgi.input"] = buffers.request
        environ[EARLY_REFUSAL] = buffers.refusal
        # Django reads only as much as is declared, so a chunked body is presented as a plain one.
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        environ["CONTENT_LENGTH"] = "0" if buffers.refusal else str(buffers.request_size)
        if "CONTENT_TYPE" in environ:
            environ["CONTENT_TYPE"] = _without_charset(environ["CONTENT_TYPE"])
        with closing(self._application(environ, start_response)) as chunks:
            for chunk in chunks:
                buffers.response.write(chunk)
        buffers.response.flush()
        return ()


@contextmanager
def _spool(in_memory: int) -> Iterator[IO[bytes]]:
    # In the data folder, because the system's temporary folder is often memory.
    file = SpooledTemporaryFile(in_memory, dir=str(settings.DATA_DIR))  # noqa: SIM115
    try:
        yield file
    finally:
        # Closing tries again to write what a full disk refused, though nobody will read it.
        with suppress(OSError):
            file.close()


async def _next_chunk(receive: Receive) -> tuple[bytes, bool]:
    try:
        async with asyncio.timeout(STALL_SECONDS):
            message = await receive()
    except TimeoutError as error:
        raise Refusal("The body stopped arriving.", code=Code.MALFORMED) from error
    if message["type"] == "http.disconnect":
        raise ConnectionAbortedError
    return message.get("body", b""), message.get("more_body", False)


async def _send_body(file: IO[bytes], send: Send) -> None:
    size = file.tell()
    file.seek(0)
    while size - file.tell() > _CHUNK_SIZE:
        await send({"type": "http.response.body", "body": file.read(_CHUNK_SIZE), "more_body": True})
        # Sending to a quick client never suspends, so give other requests a turn.
        await asyncio.sleep(0)
    await send({"type": "http.response.body", "body": file.read()})


def _without_charset(content_type: str) -> str:
    """Before any middleware runs, Django decodes the query string with whichever codec is named, even `hex`."""
    media_type, *parameters = content_type.split(";")
    return ";".join([media_type, *(each for each in parameters if each.strip().lower().startswith("boundary="))])
