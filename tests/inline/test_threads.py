"""Blocking steps wait for a thread, and threads that hang hold nobody up."""

import asyncio
import contextlib
import threading
from collections import Counter

import pytest

from retinue import Limits, Policy, Retry, agent, current
from retinue.actors.steps import threads
from tests.problems import no_problem, problem
from tests.support import events_of, until


@pytest.fixture
def system(monkeypatch):
    """Refuses steps more threads than `room`, as a limit on processes does."""

    class System:
        room = 0

    start = threading.Thread.start

    def start_within_room(thread):
        if thread.name == "retinue-step":
            if system.room <= 0:
                raise RuntimeError("can't start new thread")
            system.room -= 1
        start(thread)

    system = System()
    monkeypatch.setattr(threading.Thread, "start", start_within_room)
    monkeypatch.setattr(threads, "_LONG_WAIT_S", 0)
    return system


@pytest.fixture
def upstream():
    """What a step without a socket timeout waits for. It answers when the test is over."""
    answered = threading.Event()
    yield answered
    answered.set()


@pytest.mark.parametrize("retry", [None, Retry(initial=0.001)], ids=["plain", "retried"])
async def test_steps_share_the_threads_that_the_system_allows_and_run_once(open_app, system, retry):
    paid = Counter()

    def pay(number):
        paid[number] += 1

    @agent
    async def payer(ctx):
        await asyncio.gather(*(ctx.step(pay, n, once=True, retry=retry) for n in range(60)))

    system.room = 2
    async with open_app(payer) as app:
        await app.run(payer)
    assert paid == Counter(range(60))


async def test_steps_and_commands_with_no_thread_at_all_wait_and_say_why(open_app, system):
    @agent
    async def both(ctx):
        number, process = await asyncio.gather(ctx.step(int), ctx.exec(["echo", "hello"]))
        return [number, process.stdout]

    async with open_app(both, workers=1) as app:
        run = await app.start(both)
        assert "limit on processes" in await problem(app, "2 steps wait for a thread")
        system.room = 2
        assert await run == [0, "hello\n"]
        await no_problem(app)


async def test_a_step_that_timed_out_while_it_waited_for_a_thread_never_runs(open_app, system):
    ran = []

    @agent
    async def impatient(ctx):
        with pytest.raises(TimeoutError):
            await ctx.step(ran.append, "late", timeout=0.01)

    @agent
    async def next_in_line(ctx):
        await ctx.step(ran.append, "next")

    async with open_app(impatient, next_in_line, workers=1) as app:
        await app.run(impatient)
        system.room = 1
        await app.run(next_in_line)
    assert ran == ["next"]


def hanging_agents(upstream):
    async def hang_until_timeout(ctx):
        with contextlib.suppress(TimeoutError):
            await ctx.step(upstream.wait, timeout=0.2)

    @agent
    async def hanger(ctx, count: int):
        await asyncio.gather(*(hang_until_timeout(ctx) for _ in range(count)))

    @agent
    async def innocent(ctx):
        return await ctx.step(lambda: current()._turn._host._host.id)

    return hanger, innocent


async def test_threads_of_steps_that_timed_out_leave_room_for_others(open_app, upstream):
    hanger, innocent = hanging_agents(upstream)
    async with open_app(hanger, innocent, workers=1) as app:
        before = await app.run(innocent)
        for _ in range(2):
            await app.run(hanger, threads.MAX_THREADS // 2 + 8)
        assert await app.run(innocent) == before


@pytest.mark.parametrize(("limit", "stall_limit"), [("MAX_ABANDONED", 60), ("MAX_STUCK", 1)])
async def test_a_worker_with_too_many_hung_threads_is_replaced_and_cuts_no_step(
    open_app, upstream, checkpoints, monkeypatch, logs, limit, stall_limit
):
    @agent
    async def payer(ctx):
        return await checkpoints.step(ctx, "pay", once=True)

    monkeypatch.setattr(threads, limit, 3)
    hanger, innocent = hanging_agents(upstream)
    policy = Policy(limits=Limits(stall_limit=stall_limit))
    async with open_app(hanger, innocent, payer, workers=1, policy=policy) as app:
        before, paying = await app.run(innocent), await app.start(payer)
        visit = await checkpoints.reached("pay")
        await app.run(hanger, 3)
        assert (await until(app, "worker_draining")).data["id"] == before
        assert await app.run(innocent) != before
        visit.release("paid")
        assert await paying == "paid"
        assert await events_of(app, "restarted") == []
    assert any("3 of its threads still run" in each["message"] for each in logs)


async def test_no_more_steps_run_at_once_than_the_limit_when_hung_threads_come_back(
    open_app, upstream, checkpoints, monkeypatch
):
    @agent
    async def crowd(ctx):
        await asyncio.gather(*(checkpoints.step(ctx, "work") for _ in range(4)))

    monkeypatch.setattr(threads, "MAX_THREADS", 2)
    monkeypatch.setattr(threads, "_LONG_WAIT_S", 0.5)
    hanger, _ = hanging_agents(upstream)
    async with open_app(hanger, crowd, workers=1) as app:
        await app.run(hanger, 2)
        run = await app.start(crowd)
        await checkpoints.reached("work")
        upstream.set()
        assert "add workers" in await problem(app, "2 steps wait for a thread")
        assert checkpoints.count("work") == 2
        checkpoints.open("work")
        await run
