"""A real `tenplus serve` on loopback, with a data folder and a database of its own."""

import os
import secrets
import signal
import subprocess
import sys
import time

import httpx
import psycopg

from tests.support.system import free_port


class Server:
    def __init__(self, folder, program=(sys.executable, "-m", "tenplus"), **settings):
        self.folder, self.program, self.port = folder, list(program), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.output = folder / "output.txt"
        self.process = None
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(("TENPLUS_", "DJANGO_"))},
            "TENPLUS_DATA_DIR": str(folder / "data"),
            "PYTHONIOENCODING": "utf-8",
            **_own_database(),
            **settings,
        }

    def command(self, *arguments, stdin=""):
        command = [*self.program, *arguments]
        return subprocess.run(
            command, env=self.environment, cwd=self.folder, input=stdin, capture_output=True, text=True, timeout=60
        )

    def start(self, *options):
        with self.output.open("ab") as output:
            command = [*self.program, "serve", "--port", str(self.port), *options]
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=output, stderr=output
            )
        for _ in range(600):
            assert self.process.poll() is None, self.output.read_text()
            try:
                httpx.get(f"{self.url}/healthz", timeout=30, trust_env=False).raise_for_status()
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        raise AssertionError("The server never answered.")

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
        return httpx.Client(base_url=f"{self.url}/api/v1/", headers=headers, timeout=30, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()
        assert "Traceback" not in (said := self.output.read_text() if self.output.exists() else ""), said


def _own_database():
    cluster = os.environ.get("TENPLUS_TEST_DATABASE_URL")
    if not cluster:
        return {}
    name = f"server_{secrets.token_hex(6)}"
    with psycopg.connect(cluster, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return {"TENPLUS_DATABASE_URL": f"{cluster.rpartition('/')[0]}/{name}"}
