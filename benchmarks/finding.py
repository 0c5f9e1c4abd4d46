"""Finding the same thousand sessions in a store of their own, and among a million others."""

import asyncio
import contextlib
import io
import os
import sqlite3
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from benchmarks.measuring import check, hand_back
from retinue import Context, Retinue, Turn, agent, conversation
from retinue.cli.base.sources import Source
from retinue.cli.stories.explanation import explain
from retinue.client.api.client import backend_of
from retinue.gateway import Gateway, Token

OTHERS = 1_000_000
STRETCHES = 10  # The thousand come in so many lots, with the others in between.
PAGE = 50
CALLS = 40
OPERATOR = "the-operators-secret"
ACME = Token("acmes-secret", principal="acme", routes=["acme:*"], agents=["*"])

Calls = dict[str, Callable[[], Awaitable[Any]]]


@agent
async def item(ctx: Context, number: int) -> float:
    await ctx.charge(tokens=10)
    return 1 / (number % 10)


@agent
async def batch(ctx: Context) -> None:
    [each async for each in ctx.map(item, range(99), label=lambda n: f"group {n % 10}")]


@agent
async def other(ctx: Context) -> None:
    await ctx.charge(tokens=1)
    await ctx.say("done")


@conversation
async def echo(ctx: Context, turn: Turn) -> str:
    return turn.text


@contextlib.asynccontextmanager
async def opened(store: str) -> AsyncIterator[tuple[Retinue, Retinue, Retinue]]:
    """The app, and over HTTP the operator and a tenant."""
    async with (
        Retinue([item, batch, other, echo], store=store, runtime="inline") as app,
        Gateway(app, token=OPERATOR, tokens=[ACME]).serving(port=0) as url,
        Retinue.connect(url=url, token=OPERATOR) as operator,
        Retinue.connect(url=url, token=ACME.secret) as acme,
    ):
        yield app, operator, acme


def copy_other(store: str, first: int, count: int) -> None:
    """Copy the run "other", with its tree, events, tag, charge and line."""
    with contextlib.closing(sqlite3.connect(store)) as database, database:
        database.execute("PRAGMA cache_size = -1000000")
        [(seq, now)] = database.execute("SELECT max(seq, event_seq), time FROM meta")
        [(own_seq,)] = database.execute("SELECT seq FROM sessions WHERE id = 'other'")
        spread = f"printf('%08x%08x', (i + {first}) * 2654435761 % 4294967296, i + {first})"
        changed = dict.fromkeys(["id", "session_id", "root_id"], f"'s_' || {spread}")
        changed |= dict.fromkeys(["created_at", "time"], repr(now))
        changed |= {"tree_id": f"'t_' || {spread}", "seq": f"{seq} + 20 * i + seq % 20"}
        changed |= {"about": f"about || {spread}"}
        copies = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {count})"
        for table, where in {
            "sessions": "id = 'other'",
            "trees": "root_id = 'other'",
            "events": "session_id = 'other'",
            "tags": f"seq = {own_seq}",
            "charges": "root_id = 'other'",
            "lines": "route = 'other' AND session_id = 'other'",
        }.items():
            own = changed | {"id": changed["tree_id"]} if table == "trees" else changed
            names = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(own.get(name, name) for name in names)
            database.execute(f"CREATE TEMP TABLE original AS SELECT * FROM {table} WHERE {where}")
            database.execute(f"{copies} INSERT INTO {table} SELECT {values} FROM n, original")
            database.execute("DROP TABLE original")
        database.execute("UPDATE meta SET seq = ?1, event_seq = ?1", [seq + 20 * (count + 1)])


async def make_store(store: str, others: int) -> float:
    """Returns the time at which the last lot began."""
    for lot in range(STRETCHES):
        async with opened(store) as (app, _, acme):
            await app.run(other, id="other", reply_to="other", tags={"team": "other"})
            began = time.time()
            await acme.run("batch", id=f"lot{lot}", reply_to="acme:runs", tags={"team": "acme"})
            for number in range(5):
                await acme.route("acme:chat", principal="acme").ask("hi", id=f"hi{lot}-{number}")
        if others:
            copy_other(store, lot * others // STRETCHES, others // STRETCHES)
    os.sync()
    return began


def calls_of(app: Retinue, operator: Retinue, acme: Retinue, since: float) -> Calls:
    async def page(client: Retinue, **filters: Any) -> None:
        check(len(await client.sessions(limit=PAGE, **filters)), PAGE)

    async def explained(id: str) -> None:
        with contextlib.redirect_stdout(io.StringIO()):
            await explain(Source(backend_of(app)), id, in_json=False)

    failed = {"status": ["failed", "timed_out"], "newest_first": True}
    return {
        "agent": lambda: page(operator, agent="item", newest_first=True),
        "label": lambda: page(operator, label="group 3"),
        "tag": lambda: page(operator, tags={"team": "acme"}, newest_first=True),
        "root": lambda: page(operator, root_id="lot5"),
        "time": lambda: page(operator, since=since),
        "mix": lambda: page(operator, agent="item", tags={"team": "acme"}, **failed),
        "tenant": lambda: page(acme, newest_first=True),
        "tenant mix": lambda: page(acme, agent="item", **failed),
        "usage": lambda: operator.usage("day"),
        "tenant usage": lambda: acme.usage("agent", root_id="lot5"),
        "transcript": lambda: acme.route("acme:chat", principal="acme").transcript(limit=PAGE),
        "explain session": lambda: explained("lot0"),
        "explain message": lambda: explained("hi0-0"),
    }


async def main() -> None:
    times = {"large.db": await make_store("large.db", OTHERS)}
    times["small.db"] = await make_store("small.db", 0)
    async with opened("large.db") as large, opened("small.db") as small:
        both = calls_of(*large, times["large.db"]), calls_of(*small, times["small.db"])
        ratios = {}
        for name in both[0]:
            taken: tuple[list[float], ...] = [], []
            for _ in range(CALLS):  # In turns, so that a busy moment slows both.
                for calls, samples in zip(both, taken, strict=True):
                    await asyncio.sleep(0.02)  # Within the tenant's rate.
                    began = time.perf_counter()
                    await calls[name]()
                    samples.append(time.perf_counter() - began)
            ratios[f"finding {name}"] = [statistics.median(taken[0]) / statistics.median(taken[1])]
    hand_back(ratios)


if __name__ == "__main__":
    asyncio.run(main())
