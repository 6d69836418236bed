"""A stand-in for another service, on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "a-secret-that-is-long-enough"


class Listener:
    """It gives each of its `answers`, a status and headers, in turn, and then takes everything."""

    def __init__(self, port=0):
        self.requests, self.taken, self.answers = [], [], []
        self.reply = b""
        # While this is clear, it keeps whoever calls waiting.
        self.answering = threading.Event()
        self.answering.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", port), self._handler())
        self.port = self._server.server_port
        self.address = f"json://127.0.0.1:{self.port}/{SECRET}"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    @property
    def messages(self):
        return [body.get("message") or body["content"] for body in self.taken]

    def close(self):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def _handler(self):
        listener = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                listener.requests.append((self.path, self.headers, body))
                listener.answering.wait()
                status, headers = listener.answers.pop(0) if listener.answers else (200, {})
                if status == 200 and body.startswith(b"{"):
                    listener.taken.append(json.loads(body))
                self.send_response(status)
                for name, value in {**headers, "Content-Length": str(len(listener.reply))}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(listener.reply)

            do_GET = do_PUT = do_POST  # noqa: N815

            def log_message(self, *_):
                pass

        return Handler
