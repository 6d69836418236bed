"""Six people, and the tables that they sit at, all made over HTTP."""

import re
from typing import Any

import httpx

SEATS = 6
# Each with the moves that it picks.
_PLAYBOOKS = {
    "gunlugger": ["battle-hardened", "battlefield-instincts", "bloodcrazed"],
    "angel": ["sixth-sense", "healing-touch"],
    "brainer": ["casual-brain-receptivity", "deep-brain-scan"],
    "driver": ["daredevil", "collector"],
    "hardholder": [],
}


class Person:
    def __init__(self, url: str, name: str) -> None:
        self.browser = httpx.Client(base_url=url, trust_env=False, timeout=600)
        self._submit("/sign-up/", username=name, password="a long password")
        [token, *_] = re.findall(r"tenplus_[\w-]{40,}", self._submit("/account/tokens/", name="Bench", nonce=name))
        self.as_program = {"Authorization": f"Bearer {token}"}
        self.cookies = dict(self.browser.cookies)
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        self.as_browser = {"Cookie": cookies, "X-CSRFToken": self.browser.cookies["tenplus_csrf"]}
        self.api = httpx.Client(base_url=f"{url}/api/v1/", headers=self.as_program, trust_env=False, timeout=600)

    def _submit(self, path: str, **form: str) -> str:
        self.browser.get(path)
        return self.browser.post(path, data={**form, "csrfmiddlewaretoken": self.browser.cookies["tenplus_csrf"]}).text

    def get(self, path: str) -> Any:
        return self.api.get(path).raise_for_status().json()

    def post(self, path: str, /, **body: Any) -> Any:
        return self.api.post(path, json=body).raise_for_status().json()

    def import_campaign(self, export: bytes) -> Any:
        answer = self.api.post("campaigns/import/", content=export, headers={"Content-Type": "application/json"})
        return answer.raise_for_status().json()


class Table:
    """An MC and five players, in a copy of a campaign."""

    def __init__(self, port: int, people: list[Person], export: bytes) -> None:
        self.port, self.people = port, people
        self.mc, *self.players = people
        campaign = self.mc.import_campaign(export)
        self.path = f"campaigns/{campaign['id']}/"
        self.characters = [each["id"] for each in self.mc.get(f"{self.path}characters/")["results"]]
        for character, player in zip(self.characters, self.players, strict=True):
            member = player.post("campaigns/join/", code=campaign["invite_code"])["member"]
            self.mc.post(f"characters/{character}/hand-over/", member=member)


def starting_campaign(mc: Person) -> bytes:
    """The export of a session that has just begun, with five built characters, a cast and some clocks."""
    path = f"campaigns/{mc.post('campaigns/', name='Bench', game='apocalypse-world')['id']}/"
    mc.post(f"{path}sessions/")
    stats = {"cool": 1, "hard": 2, "hot": -1, "sharp": 1, "weird": 0}
    sheet = {"stats": stats, "highlights": ["cool", "hard"], "barter": 4, "look": "Dusty. " * 8, "notes": "Owed. " * 80}
    party = [
        mc.post(f"{path}characters/", name=name.title(), playbook=name, moves=moves, **sheet)["id"]
        for name, moves in _PLAYBOOKS.items()
    ]
    for character in party:
        hx = [{"character": other, "value": 1} for other in party if other != character]
        mc.api.patch(f"characters/{character}/", json={"hx": hx}).raise_for_status()
        for number in range(6):
            mc.post(f"characters/{character}/gear/", name=f"Gun {number}", harm=2, tags=["close", "loud"])
        mc.post(f"characters/{character}/counters/", name="Stock", value=3)
        for number in range(3):
            results = {"10+": {"text": "It goes well.", "hold": 1}, "7-9": {"text": "It goes."}}
            mc.post(f"{path}custom-moves/", character=character, name=f"Knack {number}", stat="hard", results=results)
        mc.post(f"{path}npcs/", name="Truck", kind="vehicle", owner=character, shown=True)
    for number in range(10):
        mc.post(f"{path}npcs/", name=f"Raider {number}", shown=number < 5, description="Lean and hungry.")
    for number in range(3):
        mc.post(f"{path}clocks/", name=f"Storm {number}", shown=number < 2)
    mc.post(f"{path}factions/", name="The water cult")
    return mc.api.get(f"{path}export/").raise_for_status().content
