"""An HTTP client that does next to nothing, since it shares two cores with the server."""

import asyncio
import re
import time
from collections.abc import Mapping

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def request(method: str, path: str, headers: Mapping[str, str], body: bytes = b"") -> bytes:
    if body:
        headers = {**headers, "Content-Length": str(len(body)), "Content-Type": "application/json"}
    lines = [f"{method} {path} HTTP/1.1", "Host: 127.0.0.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def send(self, message: bytes) -> bytes:
        """Return the answer's body."""
        if length := _LENGTH.search(await self.start(message)):
            return await self.reader.readexactly(int(length[1]))
        body = b""
        while chunk := await self.chunk():
            body += chunk
        return body

    async def start(self, message: bytes) -> bytes:
        self.writer.write(message)
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{message[:80]!r} got {head[:12].decode()}: {await self.reader.read(400)!r}")
        return head

    async def chunk(self) -> bytes:
        size = int(await self.reader.readline(), 16)
        return (await self.reader.readexactly(size + 2))[:-2]

    def close(self) -> None:
        self.writer.close()


class Stream:
    """An update comes as one chunk, with an action's entries and all the regions that it changed."""

    def __init__(self, connection: Connection) -> None:
        self.chunks: list[bytes] = []
        self._connection = connection
        self._updates: asyncio.Queue[float] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, port: int, message: bytes) -> "Stream":
        connection = await Connection.to(port)
        await connection.start(message)
        return cls(connection)

    async def _read(self) -> None:
        while chunk := await self._connection.chunk():
            self.chunks.append(chunk)
            if chunk.startswith(b"id: ") or b"\nid: " in chunk:
                self._updates.put_nowait(time.perf_counter())

    async def next_update(self) -> float:
        """When the next chunk with an entry in it had come whole."""
        return await asyncio.wait_for(self._updates.get(), 60)

    def close(self) -> None:
        self._reading.cancel()
        self._connection.close()
