"""The workloads on DBOS, set up to be as fast as it can: blocking calls, and SQLite's WAL."""

import asyncio
import functools
import os
import sqlite3
import sys

from dbos import DBOS

from benchmarks.measuring import POSTGRES_URL, hand_back, rounds


@DBOS.step()
def same(number: int) -> int:
    return number


@DBOS.workflow()
def child(number: int) -> int:
    return number


@DBOS.workflow()
def fanout(count: int) -> list[int]:
    children = [DBOS.start_workflow(child, number) for number in range(count)]
    return [each.get_result() for each in children]


@DBOS.workflow()
def steps(count: int) -> list[int]:
    return list(map(same, range(count)))


@DBOS.workflow()
def roundtrip(count: int) -> list[int]:
    return list(map(child, range(count)))


def run(name: str, parents: int, each: int) -> list[list[int]]:
    parent = {"fanout": fanout, "steps": steps, "roundtrip": roundtrip}[name]
    started = [DBOS.start_workflow(parent, each) for _ in range(parents)]
    return [handle.get_result() for handle in started]


def main(names: list[str]) -> None:
    database = sqlite3.connect("dbos.db")
    database.execute("PRAGMA journal_mode = WAL")  # The file keeps its mode.
    database.close()
    url = os.environ.get(POSTGRES_URL, "sqlite:///dbos.db")
    DBOS(config={"name": "bench", "system_database_url": url, "log_level": "ERROR"})
    DBOS.launch()
    try:
        in_thread = functools.partial(asyncio.to_thread, run)
        samples = {name: asyncio.run(rounds(name, in_thread, count=3)) for name in names}
    finally:
        DBOS.destroy()
    hand_back(samples)


if __name__ == "__main__":
    main(sys.argv[1:])
