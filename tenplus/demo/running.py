"""`tenplus demo`: the real server, on a folder that is thrown away. Django is not yet set up when this is imported."""

import os
import socket
import tempfile

import click
from django.conf import settings

from tenplus.hosting import serving


def run_demo(port: int) -> None:
    with tempfile.TemporaryDirectory(prefix="tenplus-demo-") as folder:
        _configure(folder)
        serving.serve(port=port, set_up=_set_up)


def _configure(folder: str) -> None:
    # No setting may lead it to real data, since anyone can sit in any of its seats.
    for name in [name for name in os.environ if name.startswith("TENPLUS_") and name != "TENPLUS_DEBUG"]:
        del os.environ[name]
    os.environ["TENPLUS_DATA_DIR"] = folder
    settings.NOTIFY = "off"
    settings.ROOT_URLCONF = "tenplus.demo.urls"
    settings.MIDDLEWARE = ["tenplus.demo.cookies.SessionPerPortMiddleware", *settings.MIDDLEWARE]
    settings.SESSION_EXPIRE_AT_BROWSER_CLOSE = True
    # Each thread closes the database after use, because Windows won't delete a folder that has an open file.
    settings.DATABASES["default"]["CONN_MAX_AGE"] = 0


def _set_up(address: str) -> list[socket.socket]:
    from tenplus.demo import seats

    seats.play()
    listeners = seats.listen()
    click.echo(f"Open {address}/demo/ to pick a seat, or go straight to one:\n")
    for seat in seats.seats():
        who = f"{seat.member.campaign}: {seat.member} ({seat.part})"
        click.echo(f"  {who:32}{seat.link}")
    click.echo()
    return listeners
