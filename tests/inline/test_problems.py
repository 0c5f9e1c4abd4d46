"""Whatever holds work up is in `health().problems`, until it is over."""

import asyncio
import contextlib
import sqlite3

import pytest

from retinue import Limiter, Limits, Policy, RetryAfter, Workers, agent, conversation
from retinue.client.app import deployment_of
from retinue.protocol.client_commands import DrainAll
from retinue.supervisor import problems
from tests.support import Screen, until


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(problems, "HEARTBEAT_S", 0.02)
    monkeypatch.setattr(problems, "_PATIENCE_S", 0.06)


async def problem(app, words):
    """Nothing announces a problem, so this asks until there is one with these words."""
    while not (found := [each for each in (await app.health()).problems if words in each]):
        await asyncio.sleep(0.01)
    return found[0]


async def until_clear(app):
    while (await app.health()).problems:
        await asyncio.sleep(0.01)


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


async def test_a_store_that_does_not_answer(open_app, store):
    async with open_app(waiter) as app:
        with contextlib.closing(sqlite3.connect(store, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            starting = asyncio.ensure_future(app.start(waiter))
            await problem(app, "The store has not answered")
        await starting
        await until_clear(app)


async def test_no_worker(open_app):
    @agent(on="gpu")
    async def trainer(ctx):
        pass

    async with open_app(trainer, workers={"default": Workers(1), "gpu": Workers(1)}) as app:
        await app.scale(0, "gpu")
        await app.start(trainer)
        assert "scaled to 0" in await problem(app, "wait for a worker: 1 in the group 'gpu'")
        await app.scale(1, "gpu")
        await until_clear(app)


async def test_workers_that_all_drain(open_app, checkpoints, clock):
    @agent
    async def work(ctx):
        await checkpoints.step(ctx, "long")

    async with open_app(work, workers=1) as app:
        run = await app.start(work)
        await checkpoints.reached("long")
        await deployment_of(app).connection.submit(DrainAll())  # As an upgrade begins.
        await problem(app, "Every worker is draining")
        checkpoints.open("long")
        clock.skip(60)
        await run
        await until_clear(app)


async def test_a_blocked_session(open_app):
    async with open_app(waiter) as app:
        await app.start(waiter, id="run")
        await until(app, "started")
    async with open_app() as app:
        await problem(app, "The session run is blocked (unknown_agent)")
        await app.session("run").stop()
        assert (await app.health()).problems == []


@pytest.mark.parametrize("cause", ["RetryAfter", "slots", "this minute"])
async def test_a_limiter_that_lets_nothing_through(open_app, checkpoints, clock, cause):
    pauses = [RetryAfter(600)] * (cause == "RetryAfter")

    def call():
        if pauses:
            raise pauses.pop()

    @agent
    async def work(ctx):
        if cause == "slots":
            await checkpoints.step(ctx, "held", limiter="llm")
        await ctx.step(call, limiter="llm")

    limiter = Limiter(slots=1, per_minute=1 if cause == "this minute" else None)
    async with open_app(work, policy=Policy(limits=Limits(limiters={"llm": limiter}))) as app:
        runs = [await app.start(work) for _ in range(2)]
        assert "at the limiter 'llm'" in await problem(app, cause)
        checkpoints.open("held")
        clock.skip(601)
        await asyncio.gather(*runs)
        assert (await app.health()).problems == []


async def test_the_limit_on_runs(open_app):
    async with open_app(waiter, policy=Policy(limits=Limits(max_runs=1))) as app:
        run = await app.start(waiter)
        await problem(app, "raise Limits.max_runs")
        await run.stop()
        await until_clear(app)


async def test_output_and_a_prompt_with_no_surface(open_app, clock):
    @conversation
    async def chat(ctx, turn):
        await ctx.say("one moment")
        await ctx.approve("go on", timeout=3600)

    async with open_app(chat) as app:
        await app.route("dm", principal="ann").send("hello")
        await until(app, "gate_opened")
        await problem(app, "Output waits on the route 'dm'")
        await problem(app, "No surface has shown the prompt")
        async with app.surface(Screen()):
            await until_clear(app)


async def test_work_that_only_waits_for_what_it_asked_for_is_no_problem(open_app, clock):
    @agent
    async def talker(ctx):
        await ctx.say("to nobody")
        await ctx.sleep(3600)

    async with open_app(talker, waiter) as app:
        await app.start(talker)
        await until(app, "said")
        clock.skip(60)
        await app.start(waiter)
        assert (await app.health()).problems == []
