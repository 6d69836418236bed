"""A campaign on a real server that has the clients `mc` and `ana`."""

import json
from contextlib import contextmanager


class Game:
    def __init__(self, server):
        self.mc, self.ana = server.mc, server.ana
        campaign = self.mc.post("campaigns/", json={"name": "Salt Flats", "game": "apocalypse-world"}).json()
        self.path = f"campaigns/{campaign['id']}/"
        self.member = self.ana.post("campaigns/join/", json={"code": campaign["invite_code"]}).json()["member"]

    def note(self, text, **more):
        return self.mc.post(f"{self.path}notes/", json={"text": text, **more}).json()

    @contextmanager
    def listening(self, client, query="", **headers):
        with client.stream("GET", f"{self.path}stream/{query}", headers=headers) as response:
            assert response.headers["Content-Type"] == "text/event-stream"
            yield (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))
