"""Uvicorn's HTTP connection, with the two limits that it lacks: on the size of headers, and on delaying a shutdown."""

import asyncio
import json

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from common.errors import Code, error_body

HEADER_KILOBYTES = 64
GRACE_SECONDS = 3

# Set when uvicorn asks the open connections to finish. ASGI's own shutdown event comes only after they have.
stopping = asyncio.Event()

_REFUSAL = json.dumps(error_body(Code.TOO_LARGE, f"The address and headers are over {HEADER_KILOBYTES} KB.")).encode()
_HEADERS_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\n"
    b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close\r\n\r\n%s" % (len(_REFUSAL), _REFUSAL)
)


class Protocol(HttpToolsProtocol):
    # Bytes received since the last complete set of headers or piece of body. The parser holds them all in memory.
    _unparsed = 0

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            room = HEADER_KILOBYTES * 1024 - self._unparsed
            if not room:
                self.transport.write(_HEADERS_TOO_LARGE)
                self.transport.close()
                return
            piece, data = data[:room], data[room:]
            self._unparsed += len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unparsed = 0
        super().on_message_complete()

    def shutdown(self) -> None:
        stopping.set()
        super().shutdown()
        # Uvicorn waits for each response to finish, which one to a stalled client never would.
        self.loop.call_later(GRACE_SECONDS, self.transport.abort)
