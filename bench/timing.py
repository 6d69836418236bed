"""The stopwatch work: one roll at a time, many tables at once, and plain requests."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bench.tables import Target
from bench.wire import Line, Listener


@asynccontextmanager
async def listening(targets: Sequence[Target]) -> AsyncIterator[list[Listener]]:
    listeners = [await Listener.to(target.port, stream) for target in targets for stream in target.streams]
    try:
        yield listeners
    finally:
        for listener in listeners:
            listener.close()


async def latencies(target: Target, *, rolls: int = 10**9, seconds: float = 600) -> list[float]:
    """Seconds from each POST until the last listener has it. The next roll waits for both that and the answer."""
    async with listening([target]) as listeners:
        line, taken, stop = await Line.to(target.port), list[float](), time.perf_counter() + seconds
        while len(taken) < rolls and (start := time.perf_counter()) < stop:
            await line.send(target.roll())
            taken.append(max([await listener.until(len(taken) + 1) for listener in listeners]) - start)
        line.close()
    return taken


async def rolls_per_second(targets: Sequence[Target], seconds: float) -> float:
    """Each table rolls as fast as it is answered. The clock stops when every listener has every roll."""

    async def keep_rolling(target: Target, listeners: Sequence[Listener]) -> int:
        line, rolls = await Line.to(target.port), 0
        while time.perf_counter() < start + seconds:
            await line.send(target.roll())
            rolls += 1
        line.close()
        for listener in listeners:
            await listener.until(rolls)
        return rolls

    async with listening(targets) as listeners:
        each, start = len(targets[0].streams), time.perf_counter()
        tables = (keep_rolling(target, listeners[at * each :][:each]) for at, target in enumerate(targets))
        return sum(await asyncio.gather(*tables)) / (time.perf_counter() - start)


async def in_turn(port: int, messages: Sequence[bytes], times: int) -> list[list[float]]:
    """The seconds that each of several requests takes, sent one after another again and again."""
    line, taken = await Line.to(port), [list[float]() for _ in messages]
    for _ in range(times):
        for message, its in zip(messages, taken, strict=True):
            start = time.perf_counter()
            await line.send(message)
            its.append(time.perf_counter() - start)
    line.close()
    return taken
