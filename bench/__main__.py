"""Run the measures on each database, and print a table of them."""

import asyncio
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import click
import psycopg

from bench.measures import MEASURES, RUNS, Reading, Rig
from tenplus.network import allow_open_files
from tests.support.postgres import cluster, find_programs
from tests.support.server import Server

_DATABASES = ("sqlite", "postgresql")


@contextmanager
def rig(database: str, workers: int, tables: int) -> Iterator[Rig]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tenplus-bench-")))
        postgres = stack.enter_context(cluster(find_programs(), durable=True)) if database == "postgresql" else None

        def start(name: str, program: str, *options: str) -> Server:
            url = _new_database(postgres.url, name) if postgres else f"sqlite:///{folder}/{name}.sqlite3"
            settings = {"TENPLUS_DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "tenplus.settings"}
            # Six people roll for every table, far faster than one person is allowed to.
            server = Server(folder / name, [sys.executable, "-m", program], TENPLUS_RATE_LIMITS="off", **settings)
            return stack.enter_context(server).start(*options)

        yield Rig(start("tenplus", "tenplus", "--workers", str(workers)), start("floor", "bench.floor"), tables)


def _new_database(url: str, name: str) -> str:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{url.rpartition('/')[0]}/{name}"


async def measure(on: Rig, name: str) -> list[list[Reading]]:
    runs = defaultdict[str, list[Reading]](list)
    # A measure that is slow to set up makes all of its runs at once.
    while min(map(len, runs.values()), default=0) < RUNS:
        async for reading in MEASURES[name](on):
            runs[reading.name].append(reading)
    return list(runs.values())


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def row(runs: Sequence[Reading]) -> str:
    first, value = runs[0], figure(median(each.value for each in runs))
    if first.baseline is None:
        lowest, *_, highest = map(figure, sorted(each.value for each in runs))
        return f"| {first.name} | {first.target} | {value} {first.unit} | ({lowest} to {highest}) |"
    baseline = median(each.baseline or 0 for each in runs)
    least, middle, most = sorted(each.value / (each.baseline or 0) for each in runs)
    ratio = f"**{middle:.2f}×** ({least:.2f} to {most:.2f})"
    return f"| {first.name} | {first.target} | {value} against {baseline:.3g} {first.unit} | {ratio} |"


@click.command()
@click.option("--database", "databases", type=click.Choice(_DATABASES), multiple=True, default=_DATABASES)
@click.option("--workers", default=1, help="More than one needs PostgreSQL, and is for `tables` alone.")
@click.option("--tables", default=150, help="How many play at once.")
@click.argument("names", type=click.Choice(list(MEASURES)), nargs=-1)
def main(databases: Sequence[str], workers: int, tables: int, names: Sequence[str]) -> None:
    """Run the named measures, or all of them."""
    allow_open_files(1000 + 10 * tables)
    for database in databases:
        if database == "postgresql" and find_programs() is None:
            raise click.ClickException("PostgreSQL is not installed.")
        click.echo(f"\n| on {database} | target | measured | ratio (spread) |\n|---|---|---|---|")
        with rig(database, workers, tables) as running:
            for name in names or MEASURES:
                for runs in asyncio.run(measure(running, name)):
                    click.echo(row(runs))


main()
