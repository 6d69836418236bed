"""The `tenplus` command. Modules that need the models are imported once Django is set up."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click
import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from campaigns import disk
from common.errors import Refusal, first_line
from common.lengths import MEGABYTE
from common.words import counted, listed
from games import files, limits, schema
from games.loader import BadGame
from tenplus import config
from tenplus.demo.running import run_demo
from tenplus.hosting import database, serving
from tenplus.hosting.backup import back_up
from tenplus.hosting.errors import HostingError
from tenplus.hosting.restore import restore


@contextlib.contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (HostingError, ImproperlyConfigured, Refusal) as error:
        raise click.ClickException(str(error)) from error
    except DatabaseError as error:
        raise click.ClickException(f"The database can't be used: {first_line(error)}") from error
    except OSError as error:
        if not disk.explains(error):
            raise
        raise click.ClickException("The disk is full.") from error


@contextlib.contextmanager
def _file_errors(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostingError(f"{failure}: {error.strerror}.") from error


def _prepare() -> None:
    django.setup()
    database.migrate()


def manage_django(arguments: Sequence[str]) -> None:
    main(["manage", *arguments], prog_name="tenplus")


@click.group()
@click.version_option(package_name="tenplus")
@click.pass_context
def main(context: click.Context) -> None:
    """Character sheets and a campaign manager for Apocalypse World and Uncharted Worlds."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tenplus.settings"
    context.with_resource(_one_line_errors())


@main.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on this network in, and print a QR code for them.")
@click.option("--workers", type=click.IntRange(min=1), default=1, help="How many processes serve, on PostgreSQL.")
def serve(host: str | None, port: int, lan: bool, workers: int) -> None:
    """Set up the data folder, bring the database up to date, and serve."""
    serving.serve(host=host, port=port, lan=lan, workers=workers)


@main.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def demo(port: int) -> None:
    """Serve a played-in campaign of each game, on a database that is thrown away afterwards."""
    run_demo(port)


@main.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
def write_backup(file: Path) -> None:
    """Write all of the server's data to a file. It may be serving."""
    django.setup()
    with _file_errors(f"Can't write {file}"):
        rows = back_up(file)
    click.echo(f"Wrote {rows:,} rows and the secret key to {file}. Keep it private.")


@main.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
def restore_backup(file: Path) -> None:
    """Load a backup into an empty database."""
    django.setup()
    with _file_errors(f"Can't restore {file}"):
        secret_key = restore(file)
    click.echo(f"Restored {file}. If a server is running, restart it.")
    if os.environ.get("TENPLUS_SECRET_KEY", "") not in {"", secret_key}:
        click.echo(
            "TENPLUS_SECRET_KEY is not the backup's key, so everyone will be signed out, guests for good. "
            f"Unset it, or set it to what is in {config.secret_key_file(settings.DATA_DIR)}.",
            err=True,
        )


@main.group()
def game() -> None:
    """Work with game files."""


@game.command("check")
@click.argument("file", type=click.Path(path_type=Path))
def check_game(file: Path) -> None:
    """Say what is wrong with a game file, and where. It needs no database."""
    with _file_errors(f"Can't read {file}"), file.open("rb") as opened:
        content = opened.read(limits.FILE_MEGABYTES * MEGABYTE + 1)
    try:
        reading = files.read(content, file.name)
    except BadGame as error:
        for fault in str(error).splitlines():
            click.echo(f"{file}: {fault}", err=True)
        sys.exit(1)
    found = reading.game
    sizes = [counted(len(getattr(found, f"{noun}s")), noun) for noun in ("stat", "field", "move", "playbook")]
    click.echo(f"{found.name} can be imported. It has {listed(sizes)}.")
    for note in reading.notes:
        click.echo(f"- {note}")


@game.command("schema")
def print_game_schema() -> None:
    """Print the JSON Schema of a game file."""
    click.echo(schema.as_text(), nl=False)


@main.group()
def user() -> None:
    """Manage accounts."""


@user.command("add")
@click.argument("username")
@click.option("--password-stdin", is_flag=True, help="Read the password from standard input.")
def add_user(username: str, password_stdin: bool) -> None:
    """Add an account that may run campaigns."""
    _prepare()
    from campaigns.services import accounts

    password = None
    if password_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    elif sys.stdin.isatty():
        password = click.prompt("Password", hide_input=True, confirmation_prompt=True)
    added = accounts.add_user(username=username, password=password, trusted=True)
    note = "" if password else f" It has no password yet: `tenplus manage changepassword {added.username}`."
    click.echo(f"Added {added.username}.{note}")


@main.group()
def token() -> None:
    """Manage API tokens."""


@token.command("create")
@click.argument("username")
@click.option("--read-only", is_flag=True, help="The token can read, and change nothing.")
def create_token(username: str, read_only: bool) -> None:
    """Print a new API token for an account."""
    _prepare()
    from campaigns.models import User
    from campaigns.services import accounts

    try:
        owner = User.objects.get_by_natural_key(username)
    except User.DoesNotExist as error:
        raise click.ClickException(f"There is no account called {username}.") from error
    click.echo(accounts.create_token(user=owner, name="Command line", read_only=read_only))


@main.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def manage(arguments: tuple[str, ...]) -> None:
    """Run any Django command."""
    # First, because Django would pass over a malformed setting for some commands.
    django.setup()
    execute_from_command_line(["tenplus manage", *arguments])
