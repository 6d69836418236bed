"""Run a command with TENPLUS_TEST_DATABASE_URL set to a throw-away PostgreSQL cluster."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tests.support.system import apt_install, free_port, is_root


def find_programs():
    """The folder that holds initdb, pg_ctl and postgres. Debian keeps it off the PATH."""
    candidates = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: float(path.parent.name))
    if initdb := shutil.which("initdb"):
        candidates.insert(0, Path(initdb).resolve().parent)
    return next((folder for folder in reversed(candidates) if (folder / "postgres").exists()), None)


@dataclass
class Cluster:
    url: str
    start: Callable[[], None]
    crash: Callable[[], None]


@contextmanager
def cluster(programs, *, durable=False):
    with tempfile.TemporaryDirectory(prefix="tenplus-postgres-") as folder:
        # PostgreSQL refuses to run as root.
        user = "nobody" if is_root() else None
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, check=True, user=user, cwd=folder, stdout=subprocess.DEVNULL)

        port = free_port()
        run("initdb", "--username=tenplus", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        options = f"-p {port} -k {folder} -c listen_addresses=127.0.0.1 -c fsync={'on' if durable else 'off'}"
        made = Cluster(
            f"postgres://tenplus@127.0.0.1:{port}/postgres",
            start=partial(run, "pg_ctl", "start", "--wait", "--log", f"{folder}/log", "--options", options),
            crash=partial(run, "pg_ctl", "stop", "--mode=immediate"),
        )
        made.start()
        try:
            yield made
        finally:
            if Path(folder, "data/postmaster.pid").exists():
                made.crash()


def main(command):
    in_ci = bool(os.environ.get("CI"))
    if in_ci and not find_programs():
        apt_install("postgresql")
    programs = find_programs()
    if programs is None:
        print("PostgreSQL is not installed, so the tests on PostgreSQL were SKIPPED.", file=sys.stderr)
        return int(in_ci)
    with cluster(programs) as running:
        print("On PostgreSQL:", flush=True)
        return subprocess.run(command, env={**os.environ, "TENPLUS_TEST_DATABASE_URL": running.url}).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
