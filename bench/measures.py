"""Each measure yields one reading per line of the report, and is run three times."""

import re
import time
from collections.abc import AsyncIterator
from functools import cached_property
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any, NamedTuple
from urllib.parse import urljoin

import psycopg

from bench import long_campaigns, timing
from bench.tables import SEATS, Person, Table, floor_table
from bench.wire import request

# Longer than the streams' heartbeat, so that its cost is in the figure.
_IDLE_SECONDS = 16


class Reading(NamedTuple):
    name: str
    target: str
    value: float
    # What it is divided by, if it is a ratio.
    baseline: float | None = None
    unit: str = "ms"


class Rig:
    """A running Tenplus and a running floor, on the same kind of database."""

    def __init__(self, server: Any, floor: Any) -> None:
        self.server, self.floor = server, floor
        self.people = [Person(server.url, f"person{number}") for number in range(SEATS)]
        self._tables: list[Table] = []

    def tables(self, count: int) -> list[Table]:
        self._tables += [Table(self.server.port, self.people) for _ in range(count - len(self._tables))]
        return self._tables[:count]

    @cached_property
    def played(self) -> dict[str, Any]:
        return long_campaigns.play(Table(self.server.port, self.people))

    def imported(self, file: bytes) -> dict[str, Any]:
        answer = self.people[0].api.post(
            "campaigns/import/", content=file, headers={"Content-Type": "application/json"}
        )
        return dict(answer.raise_for_status().json())

    @cached_property
    def short_and_long(self) -> list[Table]:
        files = (long_campaigns.repeated(self.played, times) for times in (1, 100))
        return [Table(self.server.port, self.people, self.imported(file)) for file in files]


def _ms(seconds: list[float]) -> float:
    return 1000 * median(seconds)


async def latency(rig: Rig) -> AsyncIterator[Reading]:
    [table] = rig.tables(1)
    targets = floor_table(rig.floor.port, 1), table.by_api, table.by_browser
    floor, api, browser = taken = [list[float]() for _ in targets]
    for _ in range(6):
        for target, its in zip(targets, taken, strict=True):
            its += (await timing.latencies(target, rolls=60))[10:]
    yield Reading("a roll, until the last of six listeners has it", "≤ 3× the floor", _ms(api), _ms(floor))
    yield Reading("the same from a browser's form, rendered", "≤ 4× the floor", _ms(browser), _ms(floor))


async def throughput(rig: Rig) -> AsyncIterator[Reading]:
    floors, tables = [floor_table(rig.floor.port, n + 1) for n in range(16)], [each.by_api for each in rig.tables(16)]
    turns = [[await timing.rolls_per_second(targets, 2) for targets in (tables, floors)] for _ in range(3)]
    ours, floor = map(median, zip(*turns, strict=True))
    yield Reading("rolls a second, 16 tables at once", "≥ 0.33× the floor", ours, floor, "/s")


async def idle(rig: Rig) -> AsyncIterator[Reading]:
    table, *others = rig.tables(201)

    async def percentile_95() -> float:
        return 1000 * quantiles(await timing.latencies(table.by_api, seconds=_IDLE_SECONDS), n=20)[-1]

    alone = await percentile_95()
    async with timing.listening([other.by_browser for other in others]):
        yield Reading("a roll's 95th percentile, 1,200 streams idle", "≤ 1.5× none", await percentile_95(), alone)
        status = dict(re.findall(r"(\w+):\s+(\d+)", Path(f"/proc/{rig.server.process.pid}/status").read_text()))
        yield Reading("memory, with those streams", "< 150 MB", int(status["VmRSS"]) * 1024 / 1e6, unit="MB")
        yield Reading("threads, with those streams", "not one each", int(status["Threads"]), unit="")
        if rig.server.database_url.startswith("postgres"):
            with psycopg.connect(rig.server.database_url) as database:
                others_here = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
                connections = database.execute(others_here).rowcount - 1
            yield Reading("database connections, with those streams", "not one each", connections, unit="")


async def length(rig: Rig) -> AsyncIterator[Reading]:
    def requests(table: Table) -> dict[str, bytes]:
        player, halfway = table.roller, table.mc.get(table.path)["seq"] // 2
        return {
            "the table page, for a player": request("GET", f"/{table.path}", player.as_browser),
            "the table page, for the MC": request("GET", f"/{table.path}", table.mc.as_browser),
            "a character's GET": request("GET", f"/api/v1/{table.characters[1]}", player.as_program),
            "a page of the log": request("GET", f"/api/v1/{table.path}events/?after={halfway}", player.as_program),
            "a roll": table.by_api.roll(),
        }

    short, long = map(requests, rig.short_and_long)
    for name in short:
        at_long, at_short = map(_ms, await timing.in_turn(rig.server.port, [long[name], short[name]], 40))
        yield Reading(f"{name}, at 100,000 entries", "≤ 1.3× at 1,000", at_long, at_short)


async def transfer(rig: Rig) -> AsyncIterator[Reading]:
    api, taken = rig.people[0].api, []
    # Small ones on both sides of the large, because a machine's speed drifts in the minute that this takes.
    for times in (10, 10, 100, 10, 10):
        file = long_campaigns.repeated(rig.played, times)
        start = time.perf_counter()
        campaign = rig.imported(file)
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
        answer = table.roller.browser.get(path := waiting.pop(), headers={"Accept-Encoding": "gzip"}).raise_for_status()
        sizes[path] = answer.num_bytes_downloaded
        if path.startswith("/static/") and "immutable" not in answer.headers["Cache-Control"]:
            raise RuntimeError(f"{path} is not cached for good.")
        named = [] if path.endswith(".woff2") else re.findall(r'"((?:/static|\.\.?)/[^"]+\.\w+)"', answer.text)
        waiting += {urljoin(path, each) for each in named} - sizes.keys() - set(waiting)
    yield Reading("the table page's first load, compressed", "< 150 KB", sum(sizes.values()) / 1000, unit="KB")


MEASURES = {each.__name__: each for each in (latency, throughput, idle, length, weight, transfer)}
