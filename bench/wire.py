"""An HTTP client that does next to nothing, since it shares two cores with the server."""

import asyncio
import re
import time
from collections.abc import Mapping

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(method: str, path: str, headers: Mapping[str, str], body: bytes = b"") -> bytes:
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *(f"{name}: {value}" for name, value in headers.items())]
    lines += [f"Content-Length: {len(body)}", "Content-Type: application/json"] * bool(body)
    return "\r\n".join([*lines, "", ""]).encode() + body


class Line:
    """One connection, kept alive."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def to(cls, port: int) -> "Line":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def send(self, message: bytes) -> bytes:
        self.writer.write(message)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        body = await self.reader.readexactly(int(length[1])) if length else await self.reader.readuntil(b"0\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"The server answered {head[:12].decode()}: {body[:300]!r}")
        return body

    def close(self) -> None:
        self.writer.close()


class Listener(asyncio.Protocol):
    """Counts the entries that a stream has brought, and when the last one came."""

    def __init__(self, message: bytes) -> None:
        self.message = message
        self.heard, self.heard_at = 0, 0.0
        self.news = asyncio.Event()
        self.is_open = False

    @classmethod
    async def to(cls, port: int, message: bytes) -> "Listener":
        _, listener = await asyncio.get_running_loop().create_connection(lambda: cls(message), "127.0.0.1", port)
        await listener.news.wait()
        if not listener.is_open:
            raise RuntimeError("The stream was refused.")
        return listener

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        transport.write(self.message)

    def data_received(self, data: bytes) -> None:
        self.is_open = self.is_open or data.startswith(b"HTTP/1.1 200")
        if entries := data.count(b"\nid: "):
            self.heard, self.heard_at = self.heard + entries, time.perf_counter()
        self.news.set()

    async def until(self, count: int) -> float:
        while self.heard < count:
            self.news.clear()
            await self.news.wait()
        return self.heard_at

    def close(self) -> None:
        self.transport.close()
