"""From nothing to a running server: the socket, the settings that depend on it, the database and the workers."""

import contextlib
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any

import click
import django
import segno
import uvicorn
from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection
from uvicorn.supervisors import Multiprocess

from tenplus import assets, network
from tenplus.hosting import database
from tenplus.hosting.errors import HostingError

_ALL_INTERFACES = {"0.0.0.0", "::"}
# The settings that `serve` works out. A worker is a new interpreter, which has to be given them.
_WORKER_SETTINGS = ("ALLOWED_HOSTS", "LAN_URL", "MIDDLEWARE", "STATIC_ROOT", "STORAGES")


def serve(
    *,
    host: str | None = None,
    port: int,
    lan: bool = False,
    workers: int = 1,
    set_up: Callable[[str], list[socket.socket]] | None = None,
) -> None:
    """Serve until told to stop.

    `set_up` is called with the server's address once the database is ready, and returns more sockets to serve.
    """
    _check_workers(workers)
    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    address = network.url("127.0.0.1" if host in _ALL_INTERFACES else host, port)
    lan_urls = _allow_hosts(host, port, lan)
    _prepare()
    listeners = [listener, *(set_up(address) if set_up else ())]
    connection.close()

    # SIGINT is set too, because a shell starts a background job with it ignored.
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        click.echo(f"Tenplus is at {address}/")
        click.echo(f"Its data is in {settings.DATA_DIR}. Press Ctrl-C to stop.")
        if lan:
            _print_for_phones(lan_urls)
        _run(listeners, workers)


def _check_workers(workers: int) -> None:
    if workers > 1 and "sqlite" in settings.DATABASES["default"]["ENGINE"]:
        raise HostingError(
            "Several workers need PostgreSQL: SQLite has one writer, and can't tell one worker of another's rolls. "
            "Set TENPLUS_DATABASE_URL."
        )


def _listen(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, port)
    except OSError as error:
        reason = os.strerror(error.errno) if (error.errno or 0) > 0 else error.strerror  # type: ignore[arg-type]
        raise HostingError(f"Can't listen on {host} port {port}: {reason}.") from error


def _allow_hosts(host: str, port: int, lan: bool) -> list[str]:
    """Allow the names that this socket can be reached by, and return its addresses on the local network."""
    addresses = [host] if lan else []
    if host in _ALL_INTERFACES:
        addresses = network.lan_addresses()
    lan_urls = [network.url(address, port) for address in addresses]
    # On a local network, a laptop has whatever name its router or mDNS gives it.
    any_name = lan or (host in _ALL_INTERFACES and not settings.PUBLIC_URL)
    settings.ALLOWED_HOSTS = ["*"] if any_name else [*settings.ALLOWED_HOSTS, host, *addresses]
    settings.LAN_URL = next(iter(lan_urls), "")
    return lan_urls


def _prepare() -> None:
    if not settings.DEBUG:
        assets.configure()
    django.setup()
    database.migrate()
    BaseCommand().check()
    if not settings.DEBUG:
        assets.collect()


def _run(listeners: list[socket.socket], workers: int) -> None:
    from tenplus import server  # needs the models

    options = {"factory": True, "lifespan": "on", "workers": workers}
    if workers == 1:
        uvicorn.Server(server.configuration(server.Application, **options)).run(listeners)
    else:
        start_worker = partial(_start_worker, {name: getattr(settings, name) for name in _WORKER_SETTINGS})
        Multiprocess(server.configuration(start_worker, **options), listeners).run()


def _start_worker(parents_settings: dict[str, Any]) -> Any:
    """Return a worker's ASGI application."""
    for name, value in parents_settings.items():
        setattr(settings, name, value)
    django.setup()
    from tenplus import server

    Thread(target=_stop_with, args=[multiprocessing.parent_process()], name="parent", daemon=True).start()
    return server.Application()


def _stop_with(parent: BaseProcess) -> None:
    """A parent that is killed can't stop its workers, and they would keep the port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def _print_for_phones(urls: list[str]) -> None:
    if not urls:
        click.echo("This machine seems to be on no network, so phones can't reach it.")
        return
    click.echo(f"Phones on this network can open {' or '.join(f'{url}/' for url in urls)}")
    can_draw_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(f"{urls[0]}/", micro=False).terminal(compact=can_draw_blocks)
    sys.stdout.flush()
