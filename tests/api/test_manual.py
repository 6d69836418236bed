"""docs/api.md, whose examples are run as they stand against a real server."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from campaigns.api.log import EventsQuery
from common.errors import Code
from tests.support.server import Server

pytestmark = pytest.mark.slow

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)


# Unpacking fails if the page gains an example that nothing runs.
CURL_PARTY, CURL_ROLL, CURL_STREAM, CURL_COPY = (["sh", "-ec", block] for block in blocks("sh"))
_PREAMBLE, *_SCRIPTS = blocks("python")
# -S leaves only the standard library.
PYTHON_PARTY, PYTHON_ROLL, PYTHON_STREAM = ([sys.executable, "-S", "-c", _PREAMBLE + script] for script in _SCRIPTS)


class Reader:
    """Someone with a campaign and a character, who has set the variables that the page names."""

    def __init__(self, server, api):
        self.api, self.folder = api, server.folder
        self.campaign = api.post("campaigns/", json={"name": "Salt Flats", "game": "apocalypse-world"}).json()["id"]
        sheet = {"name": "Keeler", "stats": {"hard": 2}, "harm": 1}
        self.environment = {
            "PATH": os.environ["PATH"],
            "PYTHONIOENCODING": "utf-8",
            "API": f"{server.url}/api/v1",
            "TOKEN": api.headers["Authorization"].removeprefix("Bearer "),
            "CAMPAIGN": self.campaign,
            "CHARACTER": api.post(f"campaigns/{self.campaign}/characters/", json=sheet).json()["id"],
        }

    def run(self, command):
        return subprocess.check_output(command, env=self.environment, cwd=self.folder, encoding="utf-8", timeout=60)

    @contextmanager
    def following(self, command):
        """The lines of a command that never ends by itself."""
        options = {"env": self.environment, "stdout": subprocess.PIPE, "encoding": "utf-8", "start_new_session": True}
        with subprocess.Popen(command, **options) as process:
            deadline = threading.Timer(60, os.killpg, [process.pid, signal.SIGTERM])
            deadline.start()
            try:
                yield process.stdout
            finally:
                deadline.cancel()
                os.killpg(process.pid, signal.SIGTERM)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("manual")) as server, server.start().client("mara") as api:
        yield Reader(server, api)


def test_reading_the_party(reader):
    assert [each["name"] for each in json.loads(reader.run(CURL_PARTY))["results"]] == ["Keeler"]
    assert reader.run(PYTHON_PARTY) == "Keeler: hard +2, 1 harm\n"


def test_making_a_roll(reader):
    roll = json.loads(reader.run(CURL_ROLL))
    assert (roll["move"], roll["total"], roll["tier"]) == ("go-aggro", 9, "7-9")
    assert reader.run(PYTHON_ROLL) == f"9 (7-9): {roll['result']}\n"


@pytest.mark.parametrize(
    ("command", "first", "note"),
    [(CURL_STREAM, "id: 1\n", 'data: {{"seq": {seq}, "kind": "note"'), (PYTHON_STREAM, "1 ", "{seq} Thursday\n")],
    ids=["curl", "Python"],
)
def test_following_the_stream_gives_the_past_and_then_what_happens(reader, command, first, note):
    with reader.following(command) as lines:
        assert any(line.startswith(first) for line in lines)
        seq = reader.api.post(f"campaigns/{reader.campaign}/notes/", json={"text": "Thursday"}).json()["seq"]
        assert any(line.startswith(note.format(seq=seq)) for line in lines)


def test_exporting_and_importing(reader):
    copy = json.loads(reader.run(CURL_COPY))["id"]
    assert copy != reader.campaign
    assert [each["name"] for each in reader.api.get(f"campaigns/{copy}/characters/").json()["results"]] == ["Keeler"]


def test_it_lists_every_error_code():
    assert [code for code in Code if f"`{code}`" not in MANUAL] == []


def test_it_lists_every_filter_of_the_log():
    filters = MANUAL.partition("| filter |")[2].partition("\n\n")[0]
    assert [name for name in EventsQuery().fields if f"`{name}" not in filters] == []
