"""pydantic-ai's own suite for durable engines, on a real store."""

import asyncio
import contextlib
import itertools
import sqlite3

import pytest
from pydantic_ai.durable_exec.conformance import DurableEngineSuite, EngineRun

import retinue
from retinue import Retinue
from retinue.integrations import Bridge
from retinue.llm._durability import Durability, Run, journaled

STEPS = "SELECT position, call, kind FROM journal WHERE call LIKE 'step %' ORDER BY position"


class Engine:
    """A run is left just before it completes. Recovery opens a copy of its store."""

    name = "Retinue"

    def __init__(self, folder):
        self._stores = (folder / f"{n}.db" for n in itertools.count())
        self._runs = {}

    def durability(self):
        return Durability()

    async def run(self, agent, prompt):
        return await self._run(next(self._stores), agent, prompt)

    async def recover(self, run, *, after=None):
        store = next(self._stores)
        with connect(run.id) as original, connect(store) as copy:
            original.backup(copy)
            if after is not None:
                ends = [at for at, _, kind in copy.execute(STEPS) if kind == "value"]
                copy.execute("DELETE FROM journal WHERE position > ?", [ends[after - 1]])
                copy.execute("UPDATE sessions SET position = ?, heard = 0", [ends[after - 1] + 1])
        return await self._run(store, *self._runs[run.id])

    async def _run(self, store, agent, prompt):
        outputs = asyncio.Queue()

        @retinue.agent
        async def workflow(ctx):
            try:
                with journaled(Run(ctx, Bridge(ctx, spans=False))):
                    outputs.put_nowait((await agent.run(prompt)).output)
            except Exception as error:
                outputs.put_nowait(error)
            await ctx.receive()

        async with Retinue([workflow], store=store, runtime="inline") as app:
            await app.start(workflow, id="run")
            output = await outputs.get()
        with connect(store) as database:
            steps = database.execute(STEPS).fetchall()
        self._runs[str(store)] = agent, prompt
        units, failed = ([c for _, c, kind in steps if kind == k] for k in ("value", "error"))
        assert units, f"Nothing was journaled, and the run gave {output!r}."
        return EngineRun(str(store), output, units=units, failed=failed)


def connect(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


class TestRetinue(DurableEngineSuite):
    @pytest.fixture
    def anyio_backend(self):
        return "asyncio"

    @pytest.fixture
    def engine(self, tmp_path):
        return Engine(tmp_path)
