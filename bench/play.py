"""Six open pages at a table, and what people do there."""

import asyncio
import itertools
import json
import random
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from bench.tables import SEATS, Person, Table
from bench.wire import Connection, Stream, request
from tests.support.pages import OpenPage

MOVES = ("under-fire", "go-aggro", "read-a-sitch", "open-brain", "manipulate")
# Out of ten actions. With no prompt open, an answer becomes a roll.
_MIX = {"roll": 4, "answer": 3, "edit": 1, "chat": 2}

_keys = itertools.count()


class Action(NamedTuple):
    message: bytes
    # What the page asks for first: a roll's form, and its sum.
    leading_up: Sequence[bytes] = ()


class Screens:
    """Somewhere to act, and the streams that hear of it."""

    def __init__(self, port: int, streams: list[Stream]) -> None:
        self.port, self.streams = port, streams

    async def act(self, connection: Connection, message: bytes) -> list[float]:
        """The seconds until each screen has the result."""
        start = time.perf_counter()
        await connection.send(message)
        return [await stream.next_update() - start for stream in self.streams]

    def close(self) -> None:
        for stream in self.streams:
            stream.close()


async def floor_screens(port: int) -> Screens:
    return Screens(port, [await Stream.open(port, request("GET", "/stream/1/", {})) for _ in range(SEATS)])


async def api_screens(table: Table) -> Screens:
    messages = (request("GET", f"/api/v1/{table.path}stream/", each.as_program) for each in table.people)
    return Screens(table.port, [await Stream.open(table.port, message) for message in messages])


class Sitting(Screens):
    """Everyone has the table page open."""

    def __init__(self, table: Table, seed: int) -> None:
        super().__init__(table.port, [])
        self.table, self.random = table, random.Random(seed)
        self._pages: list[Any] = []

    async def open(self) -> "Sitting":
        for person in self.table.people:
            page = await asyncio.to_thread(OpenPage, person.browser, f"/{self.table.path}")
            self._pages.append(page)
            self.streams.append(await Stream.open(self.port, request("GET", page.stream_url, person.as_browser)))
        return self

    async def check(self) -> None:
        """Fail unless each page, with all that it was sent, is the same as a fresh one."""
        for page, stream in zip(self._pages, self.streams, strict=True):
            while stream.chunks:
                page.take(stream.chunks.pop(0))
            await asyncio.to_thread(page.same_as_fresh)

    def _from_page(self, person: Person, method: str, path: str, **body: Any) -> bytes:
        headers = {**person.as_browser, "HX-Request": "true", "Idempotency-Key": str(next(_keys))}
        return request(method, path, headers, json.dumps(body).encode() if body else b"")

    def _anyone(self) -> tuple[Person, str]:
        return self.random.choice(list(zip(self.table.players, self.table.characters, strict=True)))

    def roll(self) -> Action:
        """Two of the five moves mark experience, and most results raise a prompt."""
        (player, character), move = self._anyone(), self.random.choice(MOVES)
        form = f"/characters/{character}/roll/{move}/"
        return Action(
            self._from_page(
                player, "POST", f"/api/v1/characters/{character}/rolls/", move=move, target_name="Rolfball"
            ),
            [self._from_page(player, "GET", path) for path in (form, f"{form}?sum")],
        )

    async def answer(self, connection: Connection) -> Action | None:
        """To the oldest open prompt, from the page of whoever it asks."""
        asking = request("GET", f"/api/v1/{self.table.path}prompts/", self.table.mc.as_program)
        prompts = json.loads(await connection.send(asking))["results"]
        if not prompts:
            return None
        players = dict(zip(self.table.characters, self.table.players, strict=True))
        person, path = (
            players.get(prompts[0]["character"], self.table.mc),
            f"/api/v1/prompts/{prompts[0]['id']}/answer/",
        )
        return Action(self._from_page(person, "POST", path, **answer_to(prompts[0])))

    async def anything(self, connection: Connection) -> Action:
        [kind] = self.random.choices(list(_MIX), list(_MIX.values()))
        player, character = self._anyone()
        if kind == "chat":
            return Action(
                self._from_page(player, "POST", f"/api/v1/{self.table.path}notes/", text="The wind picks up.")
            )
        if kind == "edit":
            edit: Any = self.random.choice([{"barter": 5 + next(_keys) % 900}, {"notes": f"Owes {next(_keys)}."}])
            return Action(self._from_page(player, "PATCH", f"/api/v1/characters/{character}/", **edit))
        return (kind == "answer" and await self.answer(connection)) or self.roll()


def answer_to(prompt: dict[str, Any]) -> dict[str, Any]:
    """From its last options, which ask least of the sheet. Nobody starts a battle, since nobody would play it out."""
    keys = [option["key"] for option in reversed(prompt["options"]) if option["key"] not in ("fight-back", "run")]
    return {"choices": keys[: prompt["min"]], "text": "So it goes"}
