"""With no room left, everything that fails says why. No test here fills a real disk."""

import asyncio
import errno
import json
import math
import shutil
import sqlite3
from types import SimpleNamespace

import psycopg
import pytest
from django.core.wsgi import get_wsgi_application
from django.db import connection

from campaigns import disk
from tenplus.hosting import buffering
from tenplus.server import to_asgi


def sqlite_full():
    """SQLite's own error, from a database that may not grow."""
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA max_page_count = 1")
    database.execute("CREATE TABLE more (pages)")


def postgres_full():
    raise psycopg.errors.DiskFull("could not extend file")


@pytest.fixture(autouse=True)
def forgetting(monkeypatch):
    monkeypatch.setattr(disk, "_database_full_at", -math.inf)


@pytest.fixture
def full_database(ana):
    def refuse_writes(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE")):
            with connection.wrap_database_errors:
                (sqlite_full if connection.vendor == "sqlite" else postgres_full)()
        return execute(sql, *arguments)

    return lambda: connection.execute_wrapper(refuse_writes)


def test_a_write_says_so_and_so_does_the_health_check_for_a_while(ana, full_database, client, monkeypatch):
    assert client.get("/healthz").status_code == 200
    with full_database():
        refused = ana.request("POST", "./notes/", {"text": "Hello"})
        assert ana.request("GET", "./").status_code == 200
    assert (refused.status_code, refused.json()["code"], refused["Retry-After"]) == (503, "unavailable", "30")
    assert "disk is full" in refused.json()["detail"]
    health = client.get("/healthz")
    assert (health.status_code, health.text) == (503, "The disk is full.\n")
    monkeypatch.setattr(disk, "REMEMBER_SECONDS", 0)
    assert client.get("/healthz").status_code == 200


def test_a_page_that_cant_renew_its_session_says_so(ana, full_database):
    browser = ana.browser
    with full_database():
        page = browser.get(f"/campaigns/{ana.campaign}/")
    assert (page.status_code, "disk is full" in page.text) == (503, True)


def test_the_health_check_says_so_before_any_write_has_failed(db, client, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
    health = client.get("/healthz")
    assert (health.status_code, health.text) == (503, "The disk is full.\n")


@pytest.mark.parametrize(("method", "size"), [("POST", 100_000), ("GET", 0)], ids=["request", "response"])
def test_a_body_too_long_to_keep_in_memory_says_so(monkeypatch, method, size):
    def no_space(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", no_space)
    monkeypatch.setattr(buffering, "RESPONSE_IN_MEMORY", 10 if method == "GET" else 1000)
    scope = {"type": "http", "http_version": "1.1", "method": method, "path": "/api/v1/nothing/"}
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": b" " * size})
    application = to_asgi(get_wsgi_application())
    asyncio.run(application(scope | {"query_string": b"", "headers": []}, incoming.get, sent.put))
    assert sent.get_nowait()["status"] == 503
    assert "disk is full" in json.loads(sent.get_nowait()["body"])["detail"]
