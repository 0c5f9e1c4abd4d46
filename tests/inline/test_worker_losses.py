"""Code that keeps costing its worker fails in the end, and costs its neighbours little."""

import asyncio
import contextlib
import time
from collections import Counter

import pytest

from retinue import (
    Limiter,
    Limits,
    OutcomeUnknown,
    Policy,
    Restart,
    StartFailed,
    agent,
    conversation,
    current,
)
from retinue.actors.worker.worker import Worker
from retinue.supervisor import liveness, worker_problems
from tests.inline.test_supervision import crash  # noqa: F401
from tests.problems import problem
from tests.support import events_of, reach, until

SLOWLY = Restart(max_restarts=2, within=60, backoff=0)
ONE_SLOT = Policy(limits=Limits(limiters={"one": Limiter(slots=1)}, park_after=0))


@pytest.fixture
def crash_slowly(crash, clock):  # noqa: F811
    async def crash_slowly():
        clock.skip(61)
        await crash()

    return crash_slowly


async def worker_id():
    return current()._turn._host._host.id


@pytest.mark.parametrize("shape", ["plain", "limiter", "beside a timer", "once", "once in a loop"])
async def test_a_step_that_crashes_more_slowly_than_the_window_still_fails(
    open_app, crash_slowly, shape
):
    async def tick(ctx):
        while True:
            await ctx.sleep(0.001)

    async def parse():
        await asyncio.sleep(0.02)
        await crash_slowly()

    when = "failure" if shape == "once" else "crash"

    @agent(restart=SLOWLY.model_copy(update={"when": when}))
    async def parser(ctx):
        await ctx.step(int)
        if shape == "beside a timer":
            await asyncio.gather(tick(ctx), ctx.step(parse))
        while shape == "once in a loop":
            with contextlib.suppress(OutcomeUnknown):
                await ctx.step(parse, once=True)
        await ctx.step(parse, once=shape == "once", limiter="one" if shape == "limiter" else None)

    async with open_app(parser, policy=ONE_SLOT) as app:
        end = await (await app.start(parser)).completion()
        assert (end.status, end.reason) == ("failed", "restart_limit")
        assert "3 times in a row" in end.error
        assert "Its process died" in end.error
        assert len(await events_of(app, "worker_lost")) == 3


@pytest.mark.parametrize("shape", ["steps", "loop"])
async def test_slow_crashes_with_progress_in_between_never_add_up(open_app, crash_slowly, shape):
    tries = Counter()

    async def work(number):
        tries[number] += 1
        if tries[number] <= 2:
            await crash_slowly()

    @agent(restart=SLOWLY.model_copy(update={"when": "always" if shape == "loop" else "crash"}))
    async def steady(ctx):
        if shape == "loop":
            ctx.state["turns"] = turns = ctx.state.get("turns", 0) + 1
            await ctx.step(work, turns)
            if turns == 4:
                raise ValueError("enough")
            return
        for number in range(4):
            await ctx.step(work, number)

    async with open_app(steady) as app:
        run = await app.start(steady)
        await until(app, "restarted", run.id, count=8)
        if shape != "loop":
            assert (await run.completion()).status == "completed"


async def test_a_crash_is_followed_by_its_backoff_even_if_a_notice_wakes_the_session(
    open_app,
    crash,  # noqa: F811
):
    tries = []

    async def work():
        tries.append(time.time())
        if len(tries) == 1:
            await asyncio.sleep(0.02)  # For `receive` to be waiting.
            await crash()

    @agent(restart=Restart(backoff=0.4))
    async def watcher(ctx):
        await ctx.exec(["sleep", "60"], background=True)
        await asyncio.gather(ctx.receive(), ctx.step(work))

    async with open_app(watcher) as app:
        await app.run(watcher)
    assert tries[1] - tries[0] >= 0.2


async def test_a_conversations_next_turn_starts_with_no_crashes(open_app, crash_slowly):
    tries = Counter()

    async def work(text):
        tries[text] += 1
        if tries[text] <= 2:
            await crash_slowly()
        return text

    @conversation(restart=SLOWLY)
    async def chat(ctx, turn):
        return await ctx.step(work, turn.text)

    async with open_app(chat) as app:
        route = app.route("dm", principal="ann")
        assert [await route.ask(text) for text in ("one", "two")] == ["one", "two"]


async def test_the_count_of_crashes_outlasts_a_reopening(open_app, crash_slowly, checkpoints):
    crashes = []

    async def parse():
        if len(crashes) == 2 and not checkpoints.count("reopen"):
            await asyncio.to_thread(reach, checkpoints.address, "reopen")
        crashes.append(True)
        await crash_slowly()

    @agent(restart=SLOWLY)
    async def parser(ctx):
        await ctx.step(parse)

    async with open_app(parser) as app:
        await app.start(parser, id="run")
        await checkpoints.reached("reopen")
    async with open_app(parser) as app:
        assert (await app.session("run").completion()).reason == "restart_limit"
    assert len(crashes) == 3


@pytest.mark.parametrize("limiter", [None, "one"])
async def test_a_killer_costs_one_shared_worker_once(open_app, checkpoints, crash, limiter):  # noqa: F811
    @agent
    async def payer(ctx):
        try:
            await checkpoints.step(ctx, "pay", once=True)
        except OutcomeUnknown:
            return "unknown"
        return "paid"

    @agent
    async def reader(ctx):
        await checkpoints.step(ctx, "read")

    @agent(restart=Restart(backoff=0))
    async def killer(ctx):
        await ctx.step(crash, limiter=limiter)

    async with open_app(payer, reader, killer, workers=2, policy=ONE_SLOT) as app:
        shared = {each.id for each in (await app.health()).workers}
        payers = [await app.start(payer) for _ in range(10)]
        readers = [await app.start(reader) for _ in range(20)]
        for name in ["pay"] * 10 + ["read"] * 20:
            await checkpoints.reached(name)
        assert (await (await app.start(killer)).completion()).reason == "restart_limit"
        checkpoints.open("pay")
        checkpoints.open("read")
        assert Counter([await each for each in payers]) == {"paid": 5, "unknown": 5}
        for each in readers:
            assert (await each, (await each.info()).restarts) == (None, 0)
        lost = [each.data["id"] for each in await events_of(app, "worker_lost")]
        assert len(shared.intersection(lost)) == 1
        assert len(shared & {each.id for each in (await app.health()).workers}) == 1


async def test_a_blamed_session_stays_off_the_shared_workers_for_ten_minutes(
    open_app,
    crash,  # noqa: F811
    clock,
):
    @conversation(restart=Restart(max_restarts=0))
    async def chat(ctx, turn):
        return await ctx.step(crash if turn.text == "crash" else worker_id)

    async with open_app(chat, workers=1, policy=ONE_SLOT) as app:
        ann, bob = (app.route(name, principal=name) for name in ("ann", "bob"))
        await ann.send("crash")
        await until(app, "turn_ended")
        assert await ann.ask("where") != await bob.ask("where")
        clock.skip(600)
        assert await ann.ask("where") == await bob.ask("where")


async def test_suspects_share_four_workers_even_after_a_reopening(open_app, checkpoints, crash):  # noqa: F811
    is_armed = [True]

    async def crash_once():
        if is_armed and is_armed.pop():
            await crash()

    @agent
    async def reader(ctx, crashes: bool):
        if crashes:
            await ctx.step(crash_once)
        await checkpoints.step(ctx, "read")

    async with open_app(reader, workers=1) as app:
        for _ in range(29):
            await app.start(reader, False)
            await checkpoints.reached("read")
        await app.start(reader, True)
        for _ in range(30):
            await checkpoints.reached("read")
    async with open_app(reader, workers=1) as app:
        for _ in range(30):
            await checkpoints.reached("read")
        assert sorted(each.sessions for each in (await app.health()).workers) == [0, 7, 7, 8, 8]


async def test_a_worker_that_cannot_start_is_a_problem_until_one_does(open_app, crash):  # noqa: F811
    is_down = False

    @contextlib.asynccontextmanager
    async def lifespan():
        if is_down:
            raise ConnectionError("the database is down")
        yield

    async def work():
        nonlocal is_down
        if not tries:
            tries.append(is_down := True)
            await crash(node=True)

    @agent
    async def job(ctx):
        await ctx.step(work)

    tries = []
    async with open_app(job, workers=1, lifespan=lifespan) as app:
        run = await app.start(job)
        assert "ConnectionError: the database is down" in await problem(app, "could not start")
        is_down = False
        await run
        assert (await app.health()).problems == []


async def test_a_worker_that_is_slow_to_start_is_a_problem_until_it_has(open_app, monkeypatch):
    may_start = asyncio.Event()

    @contextlib.asynccontextmanager
    async def lifespan():
        await may_start.wait()
        yield

    monkeypatch.setattr(worker_problems, "_SLOW_START_BEATS", 1)
    may_start.set()
    async with open_app(workers=1, lifespan=lifespan) as app:
        may_start.clear()
        await app.scale(2)
        assert "'default'" in await problem(app, "has not started")
        may_start.set()
        while len((health := await app.health()).workers) < 2:
            await asyncio.sleep(0.01)
        assert health.problems == []


async def test_workers_that_keep_dying_as_they_start_fail_the_opening(open_app, monkeypatch):
    async def die(worker, code):
        raise MemoryError("the model is too large")

    monkeypatch.setattr(Worker, "run", die)
    monkeypatch.setattr(liveness, "_DEATHS_AT_START", 2)
    with pytest.raises(StartFailed, match="the model is too large"):
        await open_app(workers=1).__aenter__()
