"""Each measure yields one reading per line of the report, and is run three times."""

import asyncio
import json
import re
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, closing
from functools import cached_property
from statistics import mean, median, quantiles
from typing import Any, NamedTuple
from urllib.parse import urljoin

from bench import browsers, long_campaigns, timing
from bench.play import Sitting, api_screens, floor_screens
from bench.tables import SEATS, Person, Table, starting_campaign
from bench.timing import Cost, cost_of
from bench.wire import Connection, request

RUNS = 3
_ROLL = json.dumps({"move": "under-fire"}).encode()
_FLOOR_ROLL = request("POST", "/roll/1/", {"Authorization": "Bearer floor"}, _ROLL)
_PLAYING_SECONDS = 40


class Reading(NamedTuple):
    name: str
    target: str
    value: float
    # What it is divided by, if it is a ratio.
    baseline: float | None = None
    unit: str = "ms"


class Rig:
    """A running Tenplus and a running floor, on the same kind of database."""

    def __init__(self, server: Any, floor: Any, table_count: int) -> None:
        self.server, self.floor, self.table_count = server, floor, table_count
        self.people = [Person(server.url, f"person{number}") for number in range(SEATS)]
        self._start = starting_campaign(self.people[0])

    def new_table(self, export: bytes = b"") -> Table:
        return Table(self.server.port, self.people, export or self._start)

    @cached_property
    def many_tables(self) -> list[Table]:
        return [self.new_table() for _ in range(self.table_count)]

    @cached_property
    def played(self) -> dict[str, Any]:
        return long_campaigns.play(self.new_table())

    @cached_property
    def short_and_long(self) -> list[Table]:
        return [self.new_table(long_campaigns.repeated(self.played, times)) for times in (1, 100)]


def _ms(seconds: list[float]) -> float:
    return 1000 * median(seconds)


def _processor_ms(costs: Sequence[Cost]) -> float:
    return 1000 * mean(cost.processor for cost in costs)


def _until_right_ms(costs: Sequence[Cost]) -> float:
    return _ms([cost.until_right for cost in costs])


async def _floor_costs(rig: Rig, rolls: int) -> list[Cost]:
    with closing(await floor_screens(rig.floor.port)) as screens, closing(await Connection.to(rig.floor.port)) as link:
        return [await cost_of(rig.floor.process.pid, screens, link, _FLOOR_ROLL) for _ in range(rolls + 3)][3:]


async def roll(rig: Rig) -> AsyncIterator[Reading]:
    pid, by_api, costs = rig.server.process.pid, rig.new_table(), defaultdict[str, list[Cost]](list)
    api_roll = request("POST", f"/api/v1/characters/{by_api.characters[0]}/rolls/", by_api.players[0].as_program, _ROLL)
    with closing(await Sitting(rig.new_table(), 1).open()) as sitting, closing(await api_screens(by_api)) as programs:
        for _ in range(8):
            costs["floor"] += await _floor_costs(rig, 25)
            with closing(await Connection.to(rig.server.port)) as link:
                costs["api"] += [await cost_of(pid, programs, link, api_roll) for _ in range(15)]
                for _ in range(15):
                    action = sitting.roll()
                    costs["form"].append(await cost_of(pid, sitting, link, *action.leading_up, heard=False))
                    costs["roll"].append(await cost_of(pid, sitting, link, action.message))
                    # Most prompts are answered before the next roll.
                    while sitting.random.random() < 0.8 and (answer := await sitting.answer(link)):
                        costs["answer"].append(await cost_of(pid, sitting, link, answer.message))
        await sitting.check()
    floor = _processor_ms(costs["floor"])
    yield Reading(
        "processor time for a roll, with six pages open", "≤ 12× the floor", _processor_ms(costs["roll"]), floor
    )
    yield Reading("the same for an answer to a prompt", "", _processor_ms(costs["answer"]), floor)
    yield Reading("the same for opening the roll form", "", _processor_ms(costs["form"]), floor)
    yield Reading("the same for a roll by the API, with six API streams", "≤ 5×", _processor_ms(costs["api"]), floor)
    wait = _until_right_ms(costs["floor"])
    yield Reading("a roll, until all six screens are right", "", _until_right_ms(costs["roll"]), wait)
    yield Reading("a roll by the API, until six streams have it", "≤ 5×", _until_right_ms(costs["api"]), wait)


async def chromium(rig: Rig) -> AsyncIterator[Reading]:
    floor = await _floor_costs(rig, 100)
    costs = await asyncio.to_thread(browsers.roll_costs, rig.server.process.pid, rig.new_table(), 20)
    floor += await _floor_costs(rig, 100)
    yield Reading("processor time for a roll, in six Chromium pages", "≤ 12×", 1000 * mean(costs), _processor_ms(floor))


async def tables(rig: Rig) -> AsyncIterator[Reading]:
    pids, name = timing.family(rig.server.process.pid), f"{rig.table_count} tables"
    with ExitStack() as stack:
        sittings = [
            stack.enter_context(closing(await Sitting(each, n).open())) for n, each in enumerate(rig.many_tables)
        ]
        for _ in range(RUNS):
            before, start = timing.processor_seconds(pids), time.perf_counter()
            waits = await timing.play_at_once(sittings, _PLAYING_SECONDS)
            busy = (timing.processor_seconds(pids) - before) / (time.perf_counter() - start)
            yield Reading(f"{name}: 95% of screens are right within", "≤ 1,000 ms", 1000 * quantiles(waits, n=20)[-1])
            yield Reading(f"{name}: processor time", "", 100 * busy, unit="% of a core")
            yield Reading(f"{name}: memory", "", timing.status(pids, "VmRSS") * 1024 / 1e6, unit="MB")
            yield Reading(f"{name}: threads", "not one each", timing.status(pids, "Threads"), unit="")
        for sitting in sittings[:5]:
            await sitting.check()


async def length(rig: Rig) -> AsyncIterator[Reading]:
    def requests(table: Table) -> dict[str, bytes]:
        player, halfway = table.players[0], table.mc.get(table.path)["seq"] // 2
        return {
            "the table page, for a player": request("GET", f"/{table.path}", player.as_browser),
            "the table page, for the MC": request("GET", f"/{table.path}", table.mc.as_browser),
            "a character's GET": request("GET", f"/api/v1/characters/{table.characters[1]}/", player.as_program),
            "a page of the log": request("GET", f"/api/v1/{table.path}events/?after={halfway}", player.as_program),
        }

    short, long = map(requests, rig.short_and_long)
    for name in short:
        at_long, at_short = map(_ms, await timing.in_turn(rig.server.port, [long[name], short[name]], 15))
        yield Reading(f"{name}, at 100,000 entries", "≤ 1.3× at 1,000", at_long, at_short)
    at_short, at_long = await _rolls_in_turn(rig, rig.short_and_long)
    yield Reading("a roll with six pages open, at 100,000 entries", "≤ 1.3× at 1,000", at_long, at_short)


async def search(rig: Rig) -> AsyncIterator[Reading]:
    """A word that is in none of the entries, or in few, has the database read them all."""
    table = rig.short_and_long[1]
    table.mc.post(f"{table.path}notes/", text="Émile’s convoy is late.")
    player, api = table.players[0], f"/api/v1/{table.path}search/"
    queries = {"a common word": "rolfball", "a rare word": "emiles", "words that no entry has": "rolfball+zeppelin"}
    requests = {
        f"{name}, for {who}": request("GET", f"{api}?q={words}", person.as_program)
        for name, words in queries.items()
        for who, person in (("a player", player), ("the MC", table.mc))
    }
    requests["a rare word, as a player's page"] = request("GET", f"/{table.path}search/?q=emiles", player.as_browser)
    for name, taken in zip(requests, await timing.in_turn(rig.server.port, list(requests.values()), 7), strict=True):
        yield Reading(f"search at 100,000 entries: {name}", "≤ 200 ms", _ms(taken))


async def uploaded(rig: Rig) -> AsyncIterator[Reading]:
    """The same campaign twice, once in an upload of its game."""
    built_in, moved = rig.new_table(), rig.new_table()
    game = moved.mc.api.get("games/apocalypse-world/export/").raise_for_status().content
    key = moved.mc.api.post("games/import/", files={"file": game}).raise_for_status().json()["key"]
    moved.mc.post(f"{moved.path}game/", game=key)
    usual, in_upload = await _rolls_in_turn(rig, [built_in, moved])
    yield Reading("a roll with six pages open, in an uploaded game", "the same as built in", in_upload, usual)


async def _rolls_in_turn(rig: Rig, tables: Sequence[Table]) -> list[float]:
    with ExitStack() as stack:
        costs = {stack.enter_context(closing(await Sitting(each, 1).open())): list[Cost]() for each in tables}
        link = stack.enter_context(closing(await Connection.to(rig.server.port)))
        for _ in range(30):
            for sitting, its in costs.items():
                its.append(await cost_of(rig.server.process.pid, sitting, link, sitting.roll().message))
    return [_processor_ms(each) for each in costs.values()]


async def transfer(rig: Rig) -> AsyncIterator[Reading]:
    api, taken = rig.people[0].api, []
    # Small ones on both sides of the large, because a machine's speed drifts in the minute that this takes.
    for times in (10, 10, 100, 10, 10):
        file = long_campaigns.repeated(rig.played, times)
        start = time.perf_counter()
        campaign = rig.people[0].import_campaign(file)
        loaded = time.perf_counter()
        size = len(api.get(f"campaigns/{campaign['id']}/export/").raise_for_status().content)
        taken.append((loaded - start, time.perf_counter() - loaded, size))
        api.post(f"campaigns/{campaign['id']}/delete/", json={"name": campaign["name"]}).raise_for_status()
    large_import, large_export, size = taken.pop(2)
    small_import, small_export, _ = map(mean, zip(*taken, strict=True))
    yield Reading("export, 100,000 entries", "≤ 12× 10,000", large_export, small_export, "s")
    yield Reading("import, 100,000 entries", "≤ 12× 10,000", large_import, small_import, "s")
    yield Reading("that export's size", "", size / 1e6, unit="MB")


async def weight(rig: Rig) -> AsyncIterator[Reading]:
    """The page and everything that it, its styles and its scripts name."""
    table = rig.short_and_long[0]
    waiting, sizes = [f"/{table.path}"], dict[str, int]()
    while waiting:
        answer = (
            table.players[0].browser.get(path := waiting.pop(), headers={"Accept-Encoding": "gzip"}).raise_for_status()
        )
        sizes[path] = answer.num_bytes_downloaded
        if path.startswith("/static/") and "immutable" not in answer.headers["Cache-Control"]:
            raise RuntimeError(f"{path} is not cached for good.")
        named = [] if path.endswith(".woff2") else re.findall(r'"((?:/static|\.\.?)/[^"]+\.\w+)"', answer.text)
        waiting += {urljoin(path, each) for each in named} - sizes.keys() - set(waiting)
    yield Reading("the table page's first load, compressed", "< 150 KB", sum(sizes.values()) / 1000, unit="KB")


MEASURES = {each.__name__: each for each in (roll, uploaded, chromium, tables, length, search, weight, transfer)}
