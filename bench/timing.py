"""The stopwatch work: processor time for one action at a time, many tables at once, and plain requests."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bench.play import Screens, Sitting
from bench.wire import Connection

# For whatever the server still does once the screens are right, so that it is counted.
_SETTLE_SECONDS = 0.003
ACTING_EVERY = 10


class Cost(NamedTuple):
    processor: float
    until_right: float


def family(pid: int) -> list[int]:
    """A process and its workers."""
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [pid, *map(int, children)]


def processor_seconds(pids: Sequence[int]) -> float:
    """User and system time of all their threads. Linux numbers a process's clock in this way."""
    return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)


def status(pids: Sequence[int], name: str) -> int:
    """A figure that Linux keeps for each process, such as `Threads`, added up."""
    lines = (line.split() for pid in pids for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return sum(int(line[1]) for line in lines if line[0] == f"{name}:")


async def cost_of(pid: int, screens: Screens, connection: Connection, *messages: bytes, heard: bool = True) -> Cost:
    """Of requests that the screens hear of, or else of those that they don't."""
    before, waits = processor_seconds([pid]), [0.0]
    for message in messages:
        if heard:
            waits = await screens.act(connection, message)
        else:
            await connection.send(message)
    await asyncio.sleep(_SETTLE_SECONDS)
    return Cost(processor_seconds([pid]) - before, max(waits))


async def play_at_once(sittings: Sequence[Sitting], seconds: int) -> list[float]:
    """Each table acts on a timetable that no delay moves. Return how late each screen was, after each action."""
    start, waits = time.perf_counter(), list[float]()

    async def play(sitting: Sitting) -> None:
        first = sitting.random.uniform(0, ACTING_EVERY)
        for due in (start + first + offset for offset in range(0, seconds, ACTING_EVERY)):
            await asyncio.sleep(due - time.perf_counter())
            with closing(await Connection.to(sitting.port)) as connection:
                action = await sitting.anything(connection)
                for message in action.leading_up:
                    await connection.send(message)
                late = time.perf_counter() - due
                waits.extend(late + wait for wait in await sitting.act(connection, action.message))

    await asyncio.gather(*map(play, sittings))
    return waits


async def in_turn(port: int, messages: Sequence[bytes], times: int) -> list[list[float]]:
    """The seconds that each of several requests takes, sent one after another again and again."""
    taken = [list[float]() for _ in messages]
    with closing(await Connection.to(port)) as connection:
        for _ in range(times):
            for message, its in zip(messages, taken, strict=True):
                start = time.perf_counter()
                await connection.send(message)
                its.append(time.perf_counter() - start)
    return taken
