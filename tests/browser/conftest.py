from dataclasses import dataclass

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import DESKTOP, PHONE, Person
from tests.support.chromium import find_chromium
from tests.support.seeding import Visitor, new_character
from tests.support.server import Server

expect.set_options(timeout=15_000)

# A made-up name for loopback. Unlike 127.0.0.1 it is not a secure origin, so it behaves as a LAN address does.
LAN_NAME = "table.test"


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


# Not for the whole run, because Playwright keeps an event loop running that Django's ORM would object to.
@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        rules = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[rules, "--no-proxy-server"])
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Every test's people come from one address, so the limits on an address are off."""
    with Server(tmp_path_factory.mktemp("browser"), TENPLUS_RATE_LIMITS="off") as server:
        server.options = ("--lan", "--host", "127.0.0.1")
        yield server.start(*server.options)


@dataclass
class Room:
    mc: Person
    ana: Person
    ben: Person
    username: str
    server: Server

    @property
    def everyone(self):
        return self.mc, self.ana, self.ben

    def gather(self, game, *characters, in_session=False):
        """Open the table with a character each, given as (name, playbook) or (name,). None of it is clicked through.

        Afterwards each person's `api` makes requests as them, and `path` is the campaign's within the API.
        """
        for person in self.everyone:
            person.api = Visitor(self.server)
        mc = self.mc.api
        mc.submit("/sign-up/", username=self.username, password="a long password")
        [rules] = (each for each in mc.call("GET", "games/")["results"] if each["name"] == game)
        campaign = mc.call("POST", "campaigns/", name="Salt Flats", game=rules["key"])
        self.path = f"campaigns/{campaign['id']}/"
        if in_session:
            mc.call("POST", f"{self.path}sessions/")
        pages = [f"/{self.path}"]
        for player, name, character in zip((self.ana, self.ben), ("Ana", "Ben"), characters, strict=True):
            player.api.submit(f"/join/{campaign['invite_code']}/", name=name)
            player.character = player.api.call("POST", f"{self.path}characters/", **new_character(rules, *character))
            pages.append(f"/{self.path}?sheet={player.character['id']}")
        for prompt in mc.call("GET", f"{self.path}prompts/")["results"]:
            mc.call("POST", f"prompts/{prompt['id']}/dismiss/")
        for person, page in zip(self.everyone, pages, strict=True):
            person.api.hand_cookies_to(person, lan_url(self.server))
            person.page.goto(page, wait_until="commit")
        for person in self.everyone:
            person.wait_until_live()
        return self


def lan_url(server):
    return f"http://{LAN_NAME}:{server.port}"


@pytest.fixture
def room(chromium, server):
    """The MC on a laptop and two phones, over plain HTTP. None of them may log a console error."""
    server.accounts = getattr(server, "accounts", 0) + 1
    people = (Person(chromium, lan_url(server), size) for size in (DESKTOP, PHONE, PHONE))
    room = Room(*people, f"Mara{server.accounts}", server)
    yield room
    errors = [error for person in room.everyone for error in person.unexpected_errors()]
    for person in room.everyone:
        person.context.close()
    assert errors == []


@pytest.fixture
def cy(chromium, server):
    """A third player, whose phone is in the light theme."""
    cy = Person(chromium, lan_url(server), PHONE, color_scheme="light")
    yield cy
    cy.context.close()
    assert cy.unexpected_errors() == []


@pytest.fixture
def flats(room):
    """Apocalypse World, with Keeler and Bish in a session that has nothing waiting."""
    return room.gather("Apocalypse World", ("Keeler", "Gunlugger"), ("Bish", "Angel"), in_session=True)
