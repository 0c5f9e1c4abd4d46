"""The time from a `kill -9` to new progress, on an empty store and on one with a long history."""

import asyncio
import os
import signal
import sqlite3
import sys
import time
from contextlib import closing

from benchmarks.measuring import ROUNDS, check, hand_back
from retinue import Context, Restart, Retinue, agent

STORE = "recovery.db"
HISTORY = 1_000_000


@agent(restart=Restart(max_restarts=100))
async def echo(ctx: Context, _: None) -> None:
    while True:
        await ctx.say((await ctx.receive()).payload)


@agent
async def finished(ctx: Context) -> int:
    return await ctx.step(int)


def add_history() -> None:
    """Copy one finished run, with its tree, journal and events, until there are a million."""
    copies = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {HISTORY})"
    own = {"id": "'old' || i", "session_id": "'old' || i", "root_id": "'old' || i"}
    own |= {"tree_id": "'old' || i", "seq": "-(seq + 10 * i)"}
    tables = {"sessions": "id", "trees": "root_id", "journal": "session_id", "events": "session_id"}
    with closing(sqlite3.connect(STORE)) as database, database:
        database.execute("PRAGMA cache_size = -1000000")
        for table, key in tables.items():
            columns = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(own.get(name, name) for name in columns)
            database.execute(
                f"{copies} INSERT INTO {table} SELECT {values} FROM n, {table} "
                f"WHERE {key} = 'first'"
            )
        check(database.execute("SELECT count(*) FROM sessions").fetchone(), (HISTORY + 1,))


async def seconds_to_progress(app: Retinue, victim: str) -> float:
    shown: asyncio.Queue = asyncio.Queue()
    async with app.surface(shown.put):
        run = await app.start(echo, None)
        await run.send("before")
        check((await shown.get()).text, "before")
        health = await app.health()
        [pid] = [
            each.pid for each in (health.workers if victim == "worker" else [health.supervisor])
        ]
        began = time.perf_counter()
        os.kill(pid, signal.SIGKILL)
        await run.send("after")
        check((await shown.get()).text, "after")
        taken = time.perf_counter() - began
        await run.stop()
    return taken


async def main(store: str) -> None:
    if store == "full":
        async with Retinue([finished], store=STORE, runtime="inline") as app:
            await app.run(finished, id="first")
        add_history()
    # With one worker, its sessions must wait for its replacement, which is the worst case.
    async with Retinue([echo], store=STORE, workers=1, log_level="ERROR") as app:
        samples = {
            f"{victim} {store}": [await seconds_to_progress(app, victim) for _ in range(ROUNDS)]
            for victim in ("worker", "supervisor")
        }
    hand_back(samples)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
