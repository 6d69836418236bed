"""Installed outside the checkout, it serves with its games, styles and scripts."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.pictures.support import halves, saved
from tests.support.server import Server

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.packaging


def run(*command, cwd=None):
    done = subprocess.run([str(part) for part in command], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_project(folder):
    """A repository of the files as they are now, committed or not."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Tests", "-c", "user.email=tests@example.invalid", "commit", "-m", "Copy", cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_installs_and_serves(tmp_path, source):
    project = copy_of_the_project(tmp_path / "project")
    requirement = f"git+{project.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", project)
        [requirement] = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", requirement)
    shutil.rmtree(project)

    with Server(tmp_path, program=[tmp_path / "venv/bin/tenplus"]) as server:
        api = server.client("Mara")
        server.start()
        campaign = api.post("campaigns/", json={"name": "Salt Flats", "game": "apocalypse-world"}).json()
        games = {game["key"] for game in api.get("games/").json()["results"]}
        assert games == {"apocalypse-world", "apocalypse-world-2e", "uncharted-worlds"}
        # Pictures are decoded by another process, which must find the installed package too.
        api.post(f"campaigns/{campaign['id']}/images/", files={"file": saved(halves())}).raise_for_status()
        with httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True) as browser:
            invite = f"/join/{campaign['invite_code']}/"
            browser.get(invite)
            table = browser.post(invite, data={"name": "Ana", "csrfmiddlewaretoken": browser.cookies["tenplus_csrf"]})
            files = re.findall(r'"(/static/[^"]+)"', table.text + browser.get("/api/v1/docs/").text)
            assert {Path(file).suffix for file in files} == {".css", ".js", ".png", ".svg"}
            for file in files:
                assert "immutable" in browser.get(file).raise_for_status().headers["Cache-Control"]
