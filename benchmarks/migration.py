"""The first opening of a store of format 1 that has a million finished runs, which migrates it.

It uses the empty PostgreSQL database in BENCHMARK_POSTGRES_URL if that is set, and else SQLite.
"""

import asyncio
import os
import sqlite3
import time
from contextlib import closing
from typing import Any

import psycopg

from benchmarks.measuring import POSTGRES_URL, check, hand_back
from retinue import Context, Retinue, agent
from retinue.supervisor.store import migrations

SESSIONS = 1_000_000
TABLES = ("trees", "sessions", "journal", "events")
TOKENS = 100


@agent
async def finished(ctx: Context) -> int:
    await ctx.charge(tokens=TOKENS, usd=0.01)  # Spend is what the migration has most to do with.
    return await ctx.step(int)


async def one_run() -> dict[str, list[dict[str, Any]]]:
    async with Retinue([finished], store="one.db", runtime="inline") as app:
        await app.run(finished, id="first")
    with closing(sqlite3.connect("one.db")) as database:
        database.row_factory = sqlite3.Row
        return {t: [dict(row) for row in database.execute(f"SELECT * FROM {t}")] for t in TABLES}


def literal(value: Any) -> str:
    return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"


def fill(database: Any, run: dict[str, list[dict[str, Any]]], spread: str) -> None:
    """Copy the run's rows, with the columns that format 1 has. `spread` makes an id of `i`."""
    copies = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {SESSIONS})"
    own = dict.fromkeys(["id", "session_id", "root_id"], f"'s_' || {spread}")
    own["tree_id"] = f"'t_' || {spread}"
    for table, rows in run.items():
        columns = [each[0] for each in database.execute(f"SELECT * FROM {table}").description]
        for row in rows:
            values = {name: literal(row[name]) for name in columns} | own
            values["seq"] = f"{row.get('seq')} + 10 * i"
            if table == "trees":
                values["id"], values["route"] = own["tree_id"], f"'run:' || {own['root_id']}"
            listed = ", ".join(values[name] for name in columns)
            database.execute(f"{copies} INSERT INTO {table} SELECT {listed} FROM n")
    database.execute(migrations.FIRST_META.replace("?", "'default'"))
    database.execute(
        f"UPDATE meta SET seq = {10 * SESSIONS + 10}, event_seq = {10 * SESSIONS + 10}"
    )


def make_sqlite(path: str, run: dict[str, list[dict[str, Any]]]) -> None:
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            f"{migrations.scripts('sqlite')[0]}; PRAGMA application_id = 0x52544E55; "
            "PRAGMA user_version = 1; PRAGMA cache_size = -1000000"
        )
        with database:
            fill(database, run, f"printf('%08x%08x', i * 2654435761 % {2**32}, i)")
        database.execute("PRAGMA journal_mode = WAL")


def make_postgres(url: str, run: dict[str, list[dict[str, Any]]]) -> None:
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE SCHEMA retinue_default; SET search_path = retinue_default")
        database.execute("CREATE TABLE format AS SELECT 1 AS version")
        script: Any = migrations.scripts("postgres")[0]
        database.execute(script.replace("INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY"))
        fill(database, run, "left(md5(i::text), 16)")
        database.execute("VACUUM ANALYZE")  # As autovacuum has, in a store that grew over time.
        database.execute("CHECKPOINT")


async def main() -> None:
    url = os.environ.get(POSTGRES_URL)
    store = url or "format_1.db"
    (make_postgres if url else make_sqlite)(store, await one_run())
    os.sync()  # Or the disk would still be writing it.
    began = time.perf_counter()
    async with Retinue([finished], store=store, runtime="inline") as app:
        seconds = time.perf_counter() - began
        check((await app.usage())["finished"].tokens, TOKENS * SESSIONS)
        check(await app.run(finished), 0)
    hand_back({f"migration {'PostgreSQL' if url else 'SQLite'}": [seconds]})


if __name__ == "__main__":
    asyncio.run(main())
