"""What the demo needs of the browser and the system that it runs on."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.support.demo import Demo
from tests.support.server import eventually

pytestmark = pytest.mark.once


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Demo(tmp_path_factory.mktemp("demo")) as demo:
        yield demo.start()


@pytest.mark.slow
def test_one_browser_takes_two_seats_with_no_host_name_to_resolve(demo):
    with httpx.Client(trust_env=False, follow_redirects=True) as browser:
        browser.get(f"{demo.url}/demo/")
        csrf = browser.cookies["tenplus_csrf"]
        tables = [browser.get(demo.link(f"Salt Flats: {name}")).url for name in ("Ana", "Mara")]
        assert {table.host for table in tables} == {"127.0.0.1"}
        # Only the MC has the invite.
        assert [browser.get(f"{table}invite/").status_code for table in tables] == [403, 200]
        assert browser.cookies["tenplus_csrf"] == csrf


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.slow
def test_between_requests_no_file_is_open_in_the_folder_that_it_will_delete(demo):
    folder = re.search(r"Its data is in (.+)\. Press", demo.output.read_text(encoding="utf-8"))[1]

    def has_none_open():
        with suppress(FileNotFoundError):
            return not any(folder in str(each.readlink()) for each in Path(f"/proc/{demo.process.pid}/fd").iterdir())

    with httpx.Client(trust_env=False, follow_redirects=True) as browser:
        table = browser.get(demo.link("Salt Flats: Ben")).url
        with browser.stream("GET", table.copy_with(path=f"/api/v1{table.path}stream/")) as stream:
            assert stream.status_code == 200
    eventually(has_none_open)
