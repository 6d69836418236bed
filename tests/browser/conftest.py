from dataclasses import dataclass

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, PHONE, Person
from tests.support.chromium import find_chromium
from tests.support.server import Server

expect.set_options(timeout=15_000)

# A made-up name for loopback. Unlike 127.0.0.1 it is not a secure origin, so it behaves as a LAN address does.
LAN_NAME = "table.test"


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


# By module, because Playwright keeps an event loop running that Django's ORM would object to.
@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[rules, "--no-proxy-server"])
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser")) as server:
        server.options = ("--lan", "--host", "127.0.0.1")
        yield server.start(*server.options)


@dataclass
class Room:
    mc: Person
    ana: Person
    ben: Person
    username: str

    @property
    def everyone(self):
        return self.mc, self.ana, self.ben

    def gather(self, game, *characters, in_session=False):
        """From sign-up to a character each, given as (name, playbook) or (name,)."""
        self.mc.sign_up(self.username)
        link = self.mc.create_campaign("Salt Flats", game)
        if in_session:
            self.mc.press("Start session")
            expect(self.mc.entry("Session 1 begins")).to_be_visible()
        for player, name, character in zip((self.ana, self.ben), ("Ana", "Ben"), characters, strict=True):
            player.join(link, name)
            player.create_character(*character)
        return self


@pytest.fixture
def room(chromium, server):
    """The MC on a laptop and two phones, over plain HTTP. None of them may log a console error."""
    url = f"http://{LAN_NAME}:{server.port}"
    server.accounts = getattr(server, "accounts", 0) + 1
    room = Room(*(Person(chromium, url, size) for size in (DESKTOP, PHONE, PHONE)), f"Mara{server.accounts}")
    yield room
    errors = [error for person in room.everyone for error in person.unexpected_errors()]
    for person in room.everyone:
        person.context.close()
    assert errors == []


@pytest.fixture
def cy(chromium, server):
    """A third player, whose phone is in the light theme."""
    cy = Person(chromium, f"http://{LAN_NAME}:{server.port}", PHONE, color_scheme="light")
    yield cy
    cy.context.close()
    assert cy.unexpected_errors() == []


@pytest.fixture
def flats(room):
    """Apocalypse World, with Keeler and Bish in a session that has nothing waiting."""
    return room.gather("Apocalypse World", ("Keeler", "Gunlugger"), ("Bish", "Angel"), in_session=True)
