"""A store with a million finished sessions, against one with a single page of them."""

import asyncio
import os
import sqlite3
import statistics
import time
from collections import defaultdict
from contextlib import closing

from benchmarks.measuring import check, hand_back, milliseconds
from retinue import Context, Retinue, agent
from retinue.runtimes import local

HISTORY = 1_000_000
PAGE = 100
OPENINGS = 5
CALLS = 300
SETTLING_S = 2  # Ray starts spare processes for a while after an opening.


@agent
async def finished(ctx: Context) -> int:
    return await ctx.step(int)


async def make_store(path: str, sessions: int) -> None:
    """Copy one finished run, with its tree, journal and events, so many times."""
    async with Retinue([finished], store=path, runtime="inline") as app:
        await app.run(finished, id="first")
    copies = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {sessions})"
    spread = f"printf('%08x%08x', i * {2**32 // (sessions + 1)}, i)"  # As random ids are.
    own = dict.fromkeys(["id", "session_id", "root_id"], f"'s_' || {spread}")
    own |= {"tree_id": f"'t_' || {spread}", "seq": "seq + 10 * i"}
    tables = {"sessions": "id", "trees": "root_id", "journal": "session_id", "events": "session_id"}
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -1000000")
        for table, key in tables.items():
            columns = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            of_table = own | {"id": own["tree_id"]} if table == "trees" else own
            values = ", ".join(of_table.get(name, name) for name in columns)
            database.execute(
                f"{copies} INSERT INTO {table} SELECT {values} FROM n, {table} "
                f"WHERE {key} = 'first'"
            )
        database.execute("UPDATE meta SET seq = ?1, event_seq = ?1", [10 * (sessions + 1)])
        check(database.execute("SELECT count(*) FROM sessions").fetchone(), (sessions + 1,))


async def one_opening(store: str, sessions: int) -> dict[str, float]:
    middle = f"s_{sessions // 2 * (2**32 // (sessions + 1)):08x}{sessions // 2:08x}"

    async def page(app: Retinue) -> int:
        return len(await app.sessions(after=middle, limit=PAGE))

    began = time.perf_counter()
    async with Retinue([finished], store=store) as app:
        opening = time.perf_counter() - began
        await asyncio.sleep(SETTLING_S)
        runs = [await milliseconds(app.run(finished), 0) for _ in range(CALLS)]
        pages = [await milliseconds(page(app), PAGE) for _ in range(CALLS)]
    return {"start": opening, "run": statistics.median(runs), "page": statistics.median(pages)}


async def main() -> None:
    stores = {"full.db": HISTORY, "empty.db": 2 * PAGE}
    for store in stores.items():
        await make_store(*store)
    os.sync()  # Or the disk would still be writing them.
    ratios = defaultdict(list)
    with local.cluster():  # One Ray for all, so that its start hides nothing.
        for _ in range(OPENINGS):
            full, empty = [await one_opening(*store) for store in stores.items()]
            for name in full:
                ratios[f"history {name}"].append(full[name] / empty[name])
    hand_back(ratios)


if __name__ == "__main__":
    asyncio.run(main())
