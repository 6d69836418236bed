import secrets
import socket

import httpx
import psycopg
import pytest

from tests.support.server import CLUSTER


@pytest.mark.slow
def test_a_token_from_the_command_line_reads_the_characters(server):
    server.command("user", "add", "Mara", "--password-stdin", stdin="a long password\n")
    token = server.command("token", "create", "mara", "--read-only").stdout
    assert token.count("\n") == 1
    reader = server.start().client_with(token.strip())
    assert reader.get("characters/").json() == {"results": [], "next": None}
    assert reader.post("campaigns/", json={"name": "X", "game": "apocalypse-world"}).status_code == 403
    assert f"{server.url}/" in server.output.read_text()


@pytest.mark.slow
def test_a_mistake_gets_one_clear_line(server):
    complaint = server.complaint
    assert "no account called zed" in complaint("token", "create", "zed")
    assert "too short" in complaint("user", "add", "zed", "--password-stdin", stdin="abc\n")
    assert "TENPLUS_SIGNUP must be open or invite" in complaint("user", "add", "zed", TENPLUS_SIGNUP="maybe")
    assert "TENPLUS_DATABASE_URL" in complaint("user", "add", "zed", TENPLUS_DATABASE_URL="mysql://x/y")
    assert "TENPLUS_DATABASE_URL" in complaint("backup", "x", TENPLUS_DATABASE_URL="postgres://127.0.0.1:port/x")
    assert "TENPLUS_PUBLIC_URL" in complaint("manage", "help", TENPLUS_PUBLIC_URL="https://[oops")
    assert "TENPLUS_RATE_LIMITS must be on or off" in complaint("manage", "check", TENPLUS_RATE_LIMITS="some")
    assert "TENPLUS_TRUSTED_PROXIES" in complaint("restore", "x", TENPLUS_TRUSTED_PROXIES="nginx")
    assert "need PostgreSQL" in complaint("serve", "--workers", "2", TENPLUS_DATABASE_URL="")
    with socket.create_server(("127.0.0.1", server.port)):
        assert "already in use" in complaint("serve", "--port", str(server.port))


@pytest.mark.parametrize("command", ["serve --port 0", "user add zed", "backup x", "manage migrate"])
@pytest.mark.slow
def test_a_database_that_cant_be_reached_gets_one_clear_line(server, command):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://tenplus@127.0.0.1:{deaf.getsockname()[1]}/tenplus"
        assert "Connection refused" in server.complaint(*command.split(), TENPLUS_DATABASE_URL=url)


def test_manage_runs_django_commands_and_debug_is_off(server):
    script = "from django.conf import settings; print(settings.DEBUG, settings.PASSWORD_HASHERS[0])"
    said = server.command("manage", "shell", "-v", "0", "-c", script).stdout
    assert said.strip() == "False django.contrib.auth.hashers.Argon2PasswordHasher"


@pytest.mark.parametrize(("options", "status"), [((), 400), (("--lan", "--host", "127.0.0.1"), 200)])
@pytest.mark.slow
def test_only_with_lan_does_it_answer_to_other_names_and_print_a_qr_code(server, options, status):
    server.start(*options)
    assert httpx.get(server.url, headers={"Host": "laptop.local"}, trust_env=False).status_code == status
    assert ("█" in server.output.read_text(encoding="utf-8")) == bool(options)


@pytest.mark.skipif(not CLUSTER, reason="needs PostgreSQL")
@pytest.mark.slow
def test_a_database_that_is_not_utf_8_is_refused_but_can_be_backed_up(server):
    name = f"ascii_{secrets.token_hex(6)}"
    with psycopg.connect(CLUSTER, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING SQL_ASCII TEMPLATE template0")
    server.environment["TENPLUS_DATABASE_URL"] = f"{CLUSTER.rpartition('/')[0]}/{name}"
    assert "encoding is SQL_ASCII, and Tenplus needs UTF8" in server.complaint("serve", "--port", "0")
    server.succeed("backup", "ascii.backup")
    assert "needs UTF8" in server.complaint("restore", "ascii.backup")
