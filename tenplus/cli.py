"""The `tenplus` command. Modules that need the models are imported once Django is set up."""

import contextlib
import os
import sys
from collections.abc import Iterator, Sequence

import click
import django
import segno
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line
from django.db import OperationalError, connections

from campaigns.errors import Refusal
from tenplus import network

_EVERYWHERE = {"0.0.0.0", "::"}


@contextlib.contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (ImproperlyConfigured, Refusal) as error:
        raise click.ClickException(str(error)) from error
    except OperationalError as error:
        raise click.ClickException(f"The database can't be used: {str(error).splitlines()[0]}") from error


def _prepare() -> None:
    django.setup()
    call_command("migrate", interactive=False, verbosity=0, skip_checks=False)


def _use_our_settings() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tenplus.settings"


def manage_django(arguments: Sequence[str]) -> None:
    _use_our_settings()
    execute_from_command_line(["tenplus manage", *arguments])


@click.group()
@click.version_option(package_name="tenplus")
@click.pass_context
def main(context: click.Context) -> None:
    """Character sheets and a campaign manager for Apocalypse World and Uncharted Worlds."""
    _use_our_settings()
    context.with_resource(_one_line_errors())


@main.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on this network in, and print a QR code for them.")
def serve(host: str | None, port: int, lan: bool) -> None:
    """Set up the data folder, bring the database up to date, and serve."""
    from tenplus import assets

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    try:
        listener = network.listen(host, port)
    except OSError as error:
        reason = os.strerror(error.errno) if (error.errno or 0) > 0 else error.strerror  # type: ignore[arg-type]
        raise click.ClickException(f"Can't listen on {host} port {port}: {reason}.") from error
    port = listener.getsockname()[1]
    addresses = network.lan_addresses() if host in _EVERYWHERE else [host] * lan
    lan_urls = [network.url(address, port) for address in addresses]
    # A room reaches a laptop by whatever name its router or mDNS gives it.
    any_name = lan or (host in _EVERYWHERE and not settings.PUBLIC_URL)
    settings.ALLOWED_HOSTS = ["*"] if any_name else [*settings.ALLOWED_HOSTS, host, *addresses]
    settings.LAN_URL = next(iter(lan_urls), "")
    if not settings.DEBUG:
        assets.configure()
    _prepare()
    if not settings.DEBUG:
        assets.collect()
    connections.close_all()

    from tenplus.server import Server

    server = Server()
    click.echo(f"Tenplus is at {network.url('127.0.0.1' if host in _EVERYWHERE else host, port)}/")
    click.echo(f"Its data is in {settings.DATA_DIR}. Press Ctrl-C to stop.")
    if lan:
        _print_for_phones(lan_urls)
    with contextlib.suppress(KeyboardInterrupt):
        server.run([listener])


def _print_for_phones(urls: list[str]) -> None:
    if not urls:
        click.echo("This machine seems to be on no network, so phones can't reach it.")
        return
    click.echo(f"Phones on this network can open {' or '.join(f'{url}/' for url in urls)}")
    can_draw_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make(f"{urls[0]}/", micro=False).terminal(compact=can_draw_blocks)
    sys.stdout.flush()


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
    manage_django(arguments)
