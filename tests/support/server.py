"""A real `tenplus serve` on loopback, with a data folder and a database of its own."""

import atexit
import os
import secrets
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

import httpx
import psycopg

from tests.support.system import free_port

CLUSTER = os.environ.get("TENPLUS_TEST_DATABASE_URL")
_FROM_THE_CHECKOUT = (sys.executable, "-m", "tenplus")
# Without saved bytecode, every process would compile the project again.
_NOT_INHERITED = ("TENPLUS_", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
# Every client would otherwise read the system's certificates for itself.
_TLS = ssl.create_default_context()


class Server:
    def __init__(self, folder, program=_FROM_THE_CHECKOUT, *, migrated=True, **settings):
        """To save time, it starts from a copy of a migrated database unless told otherwise."""
        (folder / "data").mkdir(parents=True, exist_ok=True)
        self.folder, self.program, self.port = folder, list(program), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.output = folder / "output.txt"
        self.process = None
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)},
            "TENPLUS_DATA_DIR": str(folder / "data"),
            "PYTHONIOENCODING": "utf-8",
            **settings,
        }
        is_ours = program == _FROM_THE_CHECKOUT
        if is_ours:
            (folder / "data/static").symlink_to(_shared_folder("static"))
        if "TENPLUS_DATABASE_URL" not in settings:
            self._make_database(_template() if migrated and is_ours else None)

    def _make_database(self, template):
        if CLUSTER:
            name = f"server_{secrets.token_hex(6)}"
            original = template.database_url.rpartition("/")[2] if template else "template1"
            with psycopg.connect(CLUSTER, autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name} TEMPLATE {original}")
            self.environment["TENPLUS_DATABASE_URL"] = f"{CLUSTER.rpartition('/')[0]}/{name}"
        elif template:
            shutil.copy(template.folder / "data/tenplus.sqlite3", self.folder / "data")

    @property
    def database_url(self):
        return self.environment.get("TENPLUS_DATABASE_URL") or f"sqlite:///{self.folder}/data/tenplus.sqlite3"

    def command(self, *arguments, stdin=""):
        command = [*self.program, *arguments]
        return subprocess.run(
            command, env=self.environment, cwd=self.folder, input=stdin, capture_output=True, text=True, timeout=60
        )

    def succeed(self, *arguments):
        done = self.command(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def complaint(self, *arguments, stdin="", **settings):
        """The one line with which a command fails."""
        before, self.environment = self.environment, {**self.environment, **settings}
        done = self.command(*arguments, stdin=stdin)
        self.environment = before
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
        return done.stderr

    def start(self, *options):
        return self.launch(*options).wait_until_healthy()

    def launch(self, *options):
        return self.run_in_background("serve", *options)

    def run_in_background(self, verb, *options):
        with self.output.open("ab") as output:
            command = [*self.program, verb, "--port", str(self.port), *options]
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=output, stderr=output
            )
        return self

    def wait_until_healthy(self):
        def is_healthy():
            assert self.process.poll() is None, self.output.read_text()
            return self.is_listening() and client.get("/healthz").is_success

        with self.http_client() as client:
            eventually(is_healthy)
        return self

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            try:
                self.process.wait(timeout=20)
            finally:
                self.process.kill()

    def client(self, username):
        """An API client for a new account."""
        assert self.command("user", "add", username, "--password-stdin", stdin="a long password\n").returncode == 0
        return self.client_with(self.command("token", "create", username).stdout.strip())

    def client_with(self, token):
        headers = {"Authorization": f"Bearer {token}"}
        return self.http_client("/api/v1/", headers=headers)

    def http_client(self, path="", **options):
        return httpx.Client(base_url=self.url + path, timeout=30, trust_env=False, verify=_TLS, **options)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
        assert "Traceback" not in (said := self.output.read_text() if self.output.exists() else ""), said


def eventually(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    raise AssertionError("It never came true.")


@cache
def _shared_folder(name):
    folder = Path(tempfile.mkdtemp(prefix=f"tenplus-{name}-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def _template():
    server = Server(_shared_folder("template"), migrated=False)
    server.succeed("manage", "migrate")
    return server
