"""The cast of every test, who play through the real API."""

import json
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import HttpResponse
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import is_valid_path

from campaigns.services import accounts
from tests.support.stored import nothing_changes, our_models

AW, UW = "apocalypse-world", "uncharted-worlds"
AW_2E = "apocalypse-world-2e"
PICTURES = Path(__file__).parents[1] / "pictures/files"


class PictureForm(dict):
    """A body that is sent as a multipart form. Its `file` names one of `PICTURES`."""

    def encoded(self):
        name = self["file"]
        return encode_multipart(BOUNDARY, self | {"file": SimpleUploadedFile(name, (PICTURES / name).read_bytes())})


def dice_for(total):
    return [total // 2, total - total // 2]


def everything_stored():
    return {model: list(model.objects.order_by("pk").values()) for model in our_models()}


def read_whole(response):
    """A download as an ordinary answer."""
    if not response.streaming:
        return response
    whole = HttpResponse(response.getvalue(), status=response.status_code, headers=response.headers)
    whole.json = lambda: json.loads(whole.content)
    return whole


def text_of(response):
    """For checking what an answer leaves out, since an error leaves out everything."""
    assert response.status_code == 200, response.content.decode()
    return response.content.decode()


class Person:
    def __init__(self, name):
        self.name = name
        self.user = accounts.add_user(username=name, password=None)
        self.token = accounts.create_token(user=self.user, name="tests")
        self.campaign = self.member = None
        self._client = Client()

    def __getstate__(self):
        """A client that has been used can't be pickled, and holds nothing that a copy needs."""
        return {**vars(self), "_client": Client()}

    def address(self, path):
        """A path that starts with ./ is within this person's campaign."""
        return f"/api/v1/campaigns/{self.campaign}/{path[2:]}" if path.startswith("./") else f"/api/v1/{path}"

    def request(self, method, path, body=None, *, token=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if isinstance(body, PictureForm):
            body, headers["Content-Type"] = body.encoded(), MULTIPART_CONTENT
        data = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        headers["Authorization"] = f"Bearer {token or self.token}"
        content_type = headers.pop("Content-Type", "application/json")
        return read_whole(self._client.generic(method, self.address(path), data, content_type, headers=headers))

    def succeed(self, method, path, body=None):
        response = self.request(method, path, body)
        assert response.status_code < 300, response.content.decode()
        return response.json() if response.content else None

    def get(self, path):
        answer = self.succeed("GET", path)
        return answer["results"] if answer.keys() == {"results", "next"} else answer

    def post(self, path, /, **body):
        return self.succeed("POST", path, body)

    def patch(self, path, /, **body):
        return self.succeed("PATCH", path, body)

    def delete(self, path):
        return self.succeed("DELETE", path)

    def send_file(self, path, file, name="game.toml"):
        """`file` is bytes, text or a document."""
        content = file if isinstance(file, bytes) else (file if isinstance(file, str) else json.dumps(file)).encode()
        body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile(name, content)})
        return self.request("POST", path, body, Content_Type=MULTIPART_CONTENT)

    def add_picture(self, **fields):
        return self.succeed("POST", "./images/", PictureForm(file="map.png", **fields))["id"]

    def upload(self, file, as_version_of=None):
        response = self.send_file(f"games/{as_version_of}/versions/" if as_version_of else "games/import/", file)
        assert response.status_code == 201, response.content.decode()
        return response.json()

    def is_refused(self, status, path, /, *, method="POST", **body):
        """Return the reason, having checked that nothing at all has changed."""
        # A route that has been renamed would pass for a 404.
        assert is_valid_path(self.address(path).partition("?")[0]), f"There is no route for {path}."
        with nothing_changes():
            response = self.request(method, path, body)
            assert response.status_code == status, response.content.decode()
        return response.json()["detail"]

    @property
    def browser(self):
        client = Client()
        client.force_login(self.user)
        return client

    @property
    def log(self):
        entries, page = [], "./events/"
        while page:
            answer = self.succeed("GET", page)
            entries += answer["results"]
            page = answer["next"] and answer["next"].partition("/api/v1/")[2]
        return entries

    @property
    def latest(self):
        return self.log[-1]

    def undo(self, seq=None):
        return self.post(f"./events/{seq or self.latest['seq']}/undo/")

    def create(self, name, **fields):
        return Character(self, self.post("./characters/", name=name, **fields)["id"], name)


class Addressee:
    """Whoever prompts can be put to: a character, or with no id the MC."""

    id = None

    def __init__(self, player):
        self.player = player

    @property
    def prompts(self):
        return [prompt for prompt in self.player.get("./prompts/") if prompt["character"] == self.id]

    @property
    def asked(self):
        return [prompt["kind"] for prompt in self.prompts]

    def prompt(self, kind, about=""):
        matches = [prompt for prompt in self.prompts if prompt["kind"] == kind and about in prompt["text"]]
        assert matches, f"no {kind} prompt among {self.asked}"
        return matches[0]

    def options(self, kind, about=""):
        return [option["key"] for option in self.prompt(kind, about)["options"]]

    def answer(self, kind, *choices, about="", **body):
        return self.player.post(f"prompts/{self.prompt(kind, about)['id']}/answer/", choices=choices, **body)

    def cannot_answer(self, kind, *choices, **body):
        return self.player.is_refused(400, f"prompts/{self.prompt(kind)['id']}/answer/", choices=choices, **body)


class MC(Person, Addressee):
    def __init__(self, name):
        Person.__init__(self, name)
        Addressee.__init__(self, self)

    def dismiss(self, prompt):
        return self.post(f"prompts/{prompt['id']}/dismiss/")

    def start_session(self):
        return self.post("./sessions/")

    def end_session(self):
        return self.post(f"sessions/{self.get('./')['session']}/end/")

    def add_npc(self, name, **fields):
        return self.post("./npcs/", name=name, **{"shown": True, **fields})["id"]


class Character(Addressee):
    def __init__(self, player, id, name):
        super().__init__(player)
        self.id, self.name, self.path = id, name, f"characters/{id}/"

    def __getitem__(self, field):
        return self.player.get(self.path)[field]

    def set(self, **fields):
        return self.player.patch(self.path, **fields)

    def do(self, route, /, **body):
        return self.player.post(f"{self.path}{route}/", **body)

    def cannot(self, status, route, /, **body):
        return self.player.is_refused(status, f"{self.path}{route}/", **body)

    def roll(self, move, dice, **body):
        """`dice` is the two faces, or just what they add up to."""
        return self.do("rolls", move=move, dice=dice_for(dice) if isinstance(dice, int) else dice, **body)

    def reread(self, roll):
        return self.player.get(f"rolls/{roll['id']}/")

    def hx_with(self, other):
        return next(row["value"] for row in self["hx"] if row["character"] == other.id)

    def knows(self, other, value):
        self.set(hx=[{"character": other.id, "value": value}])

    def learn(self, name, **recipe):
        return self.player.post("./custom-moves/", character=self.id, name=name, **recipe)["key"]

    @property
    def injuries(self):
        return [injury["severity"] for injury in self["injuries"]]


class Table:
    """An MC and three players with a character each, all stats at 0, in a session with nothing waiting."""

    def __init__(self, game, names, file=None):
        """With a `file`, the MC uploads that game, and `game` only tells its people from another table's."""
        self.mc = MC(f"Mara-{game}")
        self.players = [Person(f"{name}-{game}") for name in ("Ana", "Ben", "Cy")]
        self.game = self.mc.upload(file)["key"] if file else game
        campaign = self.mc.post("campaigns/", name="Salt Flats", game=self.game)
        self.id = campaign["id"]
        for person in [self.mc, *self.players]:
            person.name = person.name.partition("-")[0]
            person.campaign, person.mc = self.id, self.mc
            person.member = person.post("campaigns/join/", code=campaign["invite_code"], name=person.name)["member"]
        self.mc.patch(f"members/{self.mc.member}/", name="Mara")
        self.mc.start_session()
        self.characters = [player.create(name) for player, name in zip(self.players, names, strict=True)]
        for prompt in self.mc.get("./prompts/"):
            self.mc.dismiss(prompt)
