"""Clients that dawdle, stall or send too much hold up nobody else."""

import json
import socket
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from itertools import islice

import pytest

from tenplus.server import THREADS
from tests.server.game import Game

pytestmark = pytest.mark.slow


@contextmanager
def request(server, client, line, *headers):
    """Send a request's head, from a socket with little room for the answer."""
    with socket.socket() as connection:
        connection.settimeout(30)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.connect(("127.0.0.1", server.port))
        method, path = line.split()
        head = [f"{method} /api/v1/{path} HTTP/1.1", "Host: 127.0.0.1", "Content-Type: application/json", *headers]
        connection.sendall("\r\n".join([*head, f"Authorization: {client.headers['Authorization']}", "", ""]).encode())
        yield connection


def answer_to(connection):
    response = HTTPResponse(connection)
    response.begin()
    return response


def test_stalled_uploads_hold_no_thread_and_may_finish_later(running, game):
    body = b'{"text": "At last"}'
    with ExitStack() as stack:
        head = (f"POST {game.path}notes/", f"Content-Length: {len(body)}")
        stalled = [stack.enter_context(request(running, game.mc, *head)) for _ in range(THREADS + 1)]
        for connection in stalled:
            connection.sendall(body[:5])
        assert game.note("Meanwhile")["seq"]
        stalled[0].sendall(body[5:])
        assert answer_to(stalled[0]).status == 201


@pytest.mark.parametrize(
    ("route", "size", "detail"),
    [("campaigns/", 2_700_000, "larger than"), ("campaigns/import/", 301_000_000, "300 MB")],
)
def test_too_large_a_body_is_refused_before_it_is_sent(running, route, size, detail):
    with request(running, running.mc, f"POST {route}", f"Content-Length: {size}") as connection:
        response = answer_to(connection)
        error = json.load(response)
    assert (response.status, error["code"]) == (413, "too-large")
    assert detail in error["detail"]


def test_a_chunked_body_is_read_up_to_its_routes_limit(game):
    def post(route, padding):
        chunks = iter([b'{"text": ', b" " * padding, b'"In pieces"}'])
        return game.mc.post(route, content=chunks, headers={"Content-Type": "application/json"}).status_code

    assert post(f"{game.path}notes/", 200_000) == 201
    assert post(f"{game.path}notes/", 3_000_000) == 413
    assert post("campaigns/import/", 3_000_000) == 400


def test_stalled_listeners_and_downloads_hold_up_nobody_and_miss_nothing(running):
    game = Game(running)
    with ExitStack() as stack:
        stalled = answer_to(stack.enter_context(request(running, game.ana, f"GET {game.path}stream/")))
        with game.listening(game.mc) as heard:
            # Several times what the sockets' buffers can take.
            seqs = [game.note("🎲" * 19_000)["seq"] for _ in range(60)]
            assert [event["seq"] for event in islice(heard, len(seqs))] == seqs
        export = f"GET {game.path}export/"
        downloads = [answer_to(stack.enter_context(request(running, game.mc, export))) for _ in range(THREADS + 1)]
        assert game.mc.get(game.path).status_code == 200
        assert json.dumps(json.load(downloads[0]), ensure_ascii=False).count("🎲" * 19_000) >= len(seqs)
        ids = (int(line[4:]) for line in stalled if line.startswith(b"id: "))
        assert list(islice(ids, len(seqs))) == seqs


@pytest.mark.parametrize(("kilobytes", "status"), [(60, 200), (65, 431)])
def test_headers_have_a_limit(running, kilobytes, status):
    with request(running, running.mc, "GET campaigns/", f"Padding: {'x' * kilobytes * 1024}") as connection:
        assert answer_to(connection).status == status


def test_a_header_that_never_ends_is_cut_off_even_after_a_chunked_body(running, game):
    with request(running, game.mc, f"POST {game.path}notes/", "Transfer-Encoding: chunked") as connection:
        connection.sendall(b"2\r\n{}\r\n0\r\nPadding: ")
        with pytest.raises(ConnectionError):
            connection.sendall(b"x" * 50_000_000)


def test_stopping_ends_streams_and_does_not_wait_for_a_stalled_upload(server):
    server.mc = server.ana = server.client("Mara")
    game = Game(server.start())
    with request(server, game.mc, f"POST {game.path}notes/", "Content-Length: 10"), game.listening(game.mc) as heard:
        server.stop()
        assert list(heard) == []
    assert server.process.returncode == 0
