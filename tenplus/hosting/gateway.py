"""Runs Django for an ASGI server, so that none of its threads ever waits for a client.

A thread is given a request only once all of it has come, and leaves its answer in a spool for the event loop to send.
"""

import asyncio
import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import IO, Any

from a2wsgi.wsgi import build_environ

from campaigns.live.wrapper import Receive, Send, until_disconnect
from campaigns.views.errors import EARLY_REFUSAL
from tenplus.hosting.bodies import IN_MEMORY, Body, ClientLeft, Intake, spool

WSGIApp = Callable[[Any, Any], Any]


class Answer:
    """A response, written by one of Django's threads and read by the event loop."""

    def __init__(self, file: IO[bytes]) -> None:
        self.head: dict[str, Any] = {}
        # Set when the thread finishes, and as a long response grows.
        self.progress = asyncio.Event()
        self.abandoned = False
        self._loop = asyncio.get_running_loop()
        self._file = file
        self._lock = threading.Lock()
        self._written = self._read = 0

    def produce(self, application: WSGIApp, environ: dict[str, Any]) -> None:
        with closing(application(environ, self._start)) as chunks:
            for chunk in chunks:
                with self._lock:
                    if self.abandoned:
                        return
                    self._file.seek(0, os.SEEK_END)
                    self._written += self._file.write(chunk)
                if self._written > IN_MEMORY and not self.progress.is_set():
                    self._loop.call_soon_threadsafe(self.progress.set)

    def _start(self, status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        self.head = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}

    @property
    def has_unread(self) -> bool:
        return self._read < self._written

    def read(self) -> bytes:
        with self._lock:
            self._file.seek(self._read)
            chunk = self._file.read(IN_MEMORY)
        self._read += len(chunk)
        return chunk

    def abandon(self) -> None:
        with self._lock:
            self.abandoned = True
        self.progress.set()


class Gateway:
    def __init__(self, application: WSGIApp, threads: int) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="django")
        self._intake = Intake()

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        with suppress(ClientLeft), spool() as file:
            async with self._intake.body(scope, receive) as body:
                answer = Answer(file)
                loop = asyncio.get_running_loop()
                work = loop.run_in_executor(self._threads, answer.produce, self._application, _environ(scope, body))
                work.add_done_callback(lambda _: answer.progress.set())
                try:
                    await _deliver(answer, work, receive, send)
                finally:
                    answer.abandon()


def _environ(scope: Any, body: Body) -> dict[str, Any]:
    environ: dict[str, Any] = dict(build_environ(scope, body.file))  # type: ignore[arg-type]
    # Django reads only as much as is declared, so a chunked body is presented as a plain one.
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    environ["CONTENT_LENGTH"] = "0" if body.refusal else str(body.size)
    environ[EARLY_REFUSAL] = body.refusal
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = _without_charset(environ["CONTENT_TYPE"])
    return environ


def _without_charset(content_type: str) -> str:
    """Before any middleware runs, Django decodes the query string with whichever codec is named, even `hex`."""
    media_type, *parameters = content_type.split(";")
    return ";".join([media_type, *(each for each in parameters if each.strip().lower().startswith("boundary="))])


async def _deliver(answer: Answer, work: asyncio.Future[None], receive: Receive, send: Send) -> None:
    await answer.progress.wait()
    if work.done():
        work.result()
    await send(answer.head)
    if await _send_some(answer, work, send):
        return
    hang_up = asyncio.create_task(until_disconnect(receive))
    hang_up.add_done_callback(lambda _: answer.abandon())
    try:
        while not answer.abandoned and not await _send_some(answer, work, send):
            # Sending to a quick client never yields, and others are waiting.
            await asyncio.sleep(0)
    finally:
        hang_up.cancel()


async def _send_some(answer: Answer, work: asyncio.Future[None], send: Send) -> bool:
    """Return whether the response is now complete."""
    answer.progress.clear()
    if not (answer.has_unread or work.done()):
        await answer.progress.wait()
    if finished := work.done():
        # A response that failed part way must not look whole.
        work.result()
    chunk = answer.read()
    complete = finished and not answer.has_unread and not answer.abandoned
    await send({"type": "http.response.body", "body": chunk, "more_body": not complete})
    return complete
