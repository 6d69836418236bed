"""Six people, and the tables that they sit at, all made over HTTP."""

import itertools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx

from bench.wire import request

SEATS = 6
ROLL = json.dumps({"move": "under-fire"}).encode()

_keys = itertools.count()


@dataclass(frozen=True)
class Target:
    """Somewhere to roll, and the streams that will hear of it."""

    port: int
    roll: Callable[[], bytes]
    streams: list[bytes]


def floor_table(port: int, number: int) -> Target:
    message = request("POST", f"/roll/{number}/", {"Authorization": "Bearer floor"}, ROLL)
    return Target(port, lambda: message, [request("GET", f"/stream/{number}/", {})] * SEATS)


class Person:
    def __init__(self, url: str, name: str) -> None:
        self.browser = httpx.Client(base_url=url, trust_env=False, timeout=600)
        self._submit("/sign-up/", username=name, password="a long password")
        [token, *_] = re.findall(r"tenplus_[\w-]{40,}", self._submit("/account/tokens/", name="Bench", nonce=name))
        self.as_program = {"Authorization": f"Bearer {token}"}
        cookies = "; ".join(f"{name}={value}" for name, value in self.browser.cookies.items())
        self.as_browser = {"Cookie": cookies, "X-CSRFToken": self.browser.cookies["tenplus_csrf"]}
        self.api = httpx.Client(base_url=f"{url}/api/v1/", headers=self.as_program, trust_env=False, timeout=600)

    def _submit(self, path: str, **form: str) -> str:
        self.browser.get(path)
        return self.browser.post(path, data={**form, "csrfmiddlewaretoken": self.browser.cookies["tenplus_csrf"]}).text

    def get(self, path: str) -> Any:
        return self.api.get(path).raise_for_status().json()

    def post(self, path: str, /, **body: Any) -> Any:
        return self.api.post(path, json=body).raise_for_status().json()


class Table:
    """An MC and five players. The first player's rolls mark experience, and a weak hit raises a prompt."""

    def __init__(self, port: int, people: list[Person], campaign: dict[str, Any] | None = None) -> None:
        self.port, self.people = port, people
        self.mc, self.roller, *_ = people
        is_new = campaign is None
        campaign = campaign or self.mc.post("campaigns/", name="Bench", game="apocalypse-world")
        self.path = f"campaigns/{campaign['id']}/"
        members = [person.post("campaigns/join/", code=campaign["invite_code"])["member"] for person in people[1:]]
        if is_new:
            self.mc.post(f"{self.path}sessions/")
            for number, player in enumerate(people[1:]):
                player.post(f"{self.path}characters/", name=f"Player {number}", highlights=["cool", "hard"])
        self.characters = [f"characters/{each['id']}/" for each in self.mc.get(f"{self.path}characters/")["results"]]
        if not is_new:
            for character, member in zip(self.characters, members, strict=True):
                self.mc.post(f"{character}hand-over/", member=member)

    @property
    def by_api(self) -> Target:
        message = request("POST", f"/api/v1/{self.characters[0]}rolls/", self.roller.as_program, ROLL)
        streams = [request("GET", f"/api/v1/{self.path}stream/", person.as_program) for person in self.people]
        return Target(self.port, lambda: message, streams)

    @property
    def by_browser(self) -> Target:
        def roll() -> bytes:
            headers = {**self.roller.as_browser, "HX-Request": "true", "Idempotency-Key": str(next(_keys))}
            return request("POST", f"/api/v1/{self.characters[0]}rolls/", headers, ROLL)

        return Target(
            self.port, roll, [request("GET", f"/{self.path}stream/", each.as_browser) for each in self.people]
        )
