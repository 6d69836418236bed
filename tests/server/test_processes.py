"""Several processes on one database, and what is left when one of them dies."""

import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import islice

import httpx
import psycopg
import pytest

from tests.server.game import Game
from tests.support import postgres
from tests.support.server import CLUSTER, Server, eventually

pytestmark = pytest.mark.slow

on_postgres = pytest.mark.skipif(not CLUSTER, reason="needs PostgreSQL")


def seated(server):
    server.mc, server.ana = server.client("Mara"), server.client("Ana")
    return server


def through(server, client):
    return server.client_with(client.headers["Authorization"].removeprefix("Bearer "))


def workers_of(server):
    listed = subprocess.run(
        ["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"], capture_output=True, text=True
    )
    return {int(pid) for pid in listed.stdout.split()}


def whole_log(game):
    page = {"results": [], "next": f"{game.path}events/"}
    while page["next"]:
        page = game.mc.get(page["next"]).json()
        yield from page["results"]


def test_a_kill_in_mid_play_loses_nothing_acknowledged_and_leaves_nothing_half_done(tmp_path):
    with Server(tmp_path, TENPLUS_RATE_LIMITS="off") as server:
        game = Game(seated(server).start())
        sheets = [game.ana.post(f"{game.path}characters/", json={"name": name}).json()["id"] for name in "ABCD"]
        acknowledged = []

        def play(sheet, attempt):
            with suppress(httpx.TransportError):
                for number in range(2000):
                    name = f"item-{attempt}-{sheet}-{number}"
                    game.ana.post(f"characters/{sheet}/gear/", json={"name": name}).raise_for_status()
                    acknowledged.append(name)

        for attempt in (1, 2):
            with ThreadPoolExecutor(len(sheets)) as pool:
                players = [pool.submit(play, sheet, attempt) for sheet in sheets]
                eventually(lambda attempt=attempt: len(acknowledged) >= 30 * attempt)
                server.process.kill()
            for player in players:
                player.result()
            server.process.wait()
            server.start()

        log = list(whole_log(game))
        held = [item["name"] for sheet in sheets for item in game.ana.get(f"characters/{sheet}/").json()["gear"]]
        logged = [change["new"] for event in log for change in event["data"]["changes"] if change["object"] == "gear"]
        assert [event["seq"] for event in log] == list(range(1, game.mc.get(game.path).json()["seq"] + 1))
        assert set(acknowledged) <= set(held)
        assert sorted(logged) == sorted(held) == sorted(set(held))


def test_servers_that_start_together_on_an_empty_database_all_serve_it(tmp_path):
    with ExitStack() as stack:
        first = stack.enter_context(Server(tmp_path / "first", migrated=False))
        others = [
            stack.enter_context(Server(tmp_path / name, TENPLUS_DATABASE_URL=first.database_url)) for name in "ab"
        ]
        for server in [each.launch() for each in (first, *others)]:
            server.wait_until_healthy()
        mara = first.client("Mara")
        assert [through(server, mara).get("campaigns/").status_code for server in others] == [200, 200]


@on_postgres
@pytest.mark.database
def test_rolls_through_any_worker_or_server_are_heard_on_all_in_order(tmp_path):
    with (
        Server(tmp_path / "one", TENPLUS_RATE_LIMITS="off") as one,
        Server(tmp_path / "two", TENPLUS_RATE_LIMITS="off", TENPLUS_DATABASE_URL=one.database_url) as two,
        ExitStack() as streams,
    ):
        game = Game(seated(one).start("--workers", "2"))
        keeler = game.ana.post(f"{game.path}characters/", json={"name": "Keeler"}).json()["id"]
        clients = [game.ana, through(two.start(), game.ana)]
        start = game.mc.get(game.path).json()["seq"]
        listeners = [streams.enter_context(game.listening(client)) for client in clients * 3]

        def roll(number):
            body = {"move": "under-fire", "dice": [6, 6]}
            clients[number % 2].post(f"characters/{keeler}/rolls/", json=body).raise_for_status()

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(roll, range(20)))
        for heard in listeners:
            assert [event["seq"] for event in islice(heard, 20)] == list(range(start + 1, start + 21))
        with psycopg.connect(one.database_url) as database:
            query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query ^@ 'LISTEN'"
            assert database.execute(query).fetchone() == (3,)
        # A heartbeat would find the news in the end. Here there is none between one note and the next.
        with clients[1].stream("GET", f"{game.path}stream/") as response:
            lines = response.iter_lines()
            heartbeats = 0
            for _ in range(5):
                game.note("Ping")
                while not (line := next(lines)).startswith("data:"):
                    heartbeats += line == ": heartbeat"
            assert heartbeats < 5


@on_postgres
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_dead_worker_is_replaced_and_none_outlives_its_parent(server, ending):
    # With SIGINT ignored, as a shell starts a background job.
    server.program = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *server.program]
    server.start("--workers", "2")
    victim = min(eventually(lambda: len(workers := workers_of(server)) == 2 and workers))
    os.kill(victim, signal.SIGKILL)
    eventually(lambda: len(workers_of(server) - {victim}) == 2)
    server.wait_until_healthy().process.send_signal(ending)
    assert server.process.wait(timeout=30) == (-ending if ending == signal.SIGKILL else 0)
    # Any worker that lived on would hold the socket.
    eventually(lambda: not server.is_listening())


@on_postgres
def test_workers_have_the_static_files_and_host_names_that_their_parent_set_up(server):
    server.start("--workers", "2", "--lan", "--host", "127.0.0.1")
    with httpx.Client(base_url=server.url, headers={"Host": "laptop.local"}, trust_env=False) as browser:
        stylesheet = re.search(r'/static/[^"]+\.css', browser.get("/").raise_for_status().text)[0]
        assert "immutable" in browser.get(stylesheet).headers["Cache-Control"]


@on_postgres
def test_servers_and_their_streams_outlast_a_restart_of_postgres(tmp_path):
    with (
        postgres.cluster(postgres.find_programs()) as cluster,
        Server(tmp_path / "one", TENPLUS_DATABASE_URL=cluster.url) as one,
        Server(tmp_path / "two", TENPLUS_DATABASE_URL=cluster.url) as two,
    ):
        game = Game(seated(one).start())
        with game.listening(through(two.start(), game.ana)) as heard:
            assert game.note("Before") == next(heard)
            cluster.crash()
            refused = game.mc.get(game.path)
            assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
            cluster.start()
            one.wait_until_healthy()
            assert game.note("After") == next(heard)
        eventually(lambda: "PostgreSQL is back" in two.output.read_text())
