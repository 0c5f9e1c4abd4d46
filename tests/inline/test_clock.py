"""Waits keep their lengths when the wall clock steps back, and no alarm stops the others."""

import asyncio

import pytest

from retinue import Limiter, Limits, Policy, Restart, Retinue, Retry, RetryAfter, agent, current
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.sessions import stops
from tests.support import Screen, events_of, until

HOUR = 3600


@agent
async def sleeper(ctx, seconds: float):
    await ctx.sleep(seconds)


@agent
async def on_asyncio(ctx):
    await asyncio.sleep(0.05)
    await asyncio.sleep(0.05)


@agent(timeout=0.05)
async def late(ctx):
    await ctx.receive()


@agent
async def retrier(ctx):
    tries = failed_once.setdefault(ctx.execution.id, [OSError("once"), RetryAfter(0.05)])

    def flaky():
        if tries:
            raise tries.pop()
        return current().key

    await ctx.step(flaky, retry=Retry(initial=0.05), limiter="one")


failed_once = {}


@agent(restart=Restart(when="failure", backoff=0.05))
async def restarter(ctx):
    assert ctx.execution.attempt > 1


@agent
async def asker(ctx, timeout: float):
    return (await ctx.approve("go on", timeout=timeout)).reason


async def waits(app, count):
    while (await app.health()).waits != count:
        await asyncio.sleep(0)


async def read_clock(app):
    await app.run(sleeper, 0)


@pytest.mark.parametrize("leap", [0, HOUR])
async def test_timers_that_are_set_after_a_step_back_ring(open_app, clock, leap):
    policy = Policy(limits=Limits(limiters={"one": Limiter(slots=1)}))
    agents = (on_asyncio, late, retrier, restarter)
    async with open_app(*agents, sleeper, policy=policy) as app:
        clock.skip(leap)
        await read_clock(app)
        clock.skip(-HOUR)
        ends = [await (await app.start(each)).completion() for each in agents]
        assert [end.status for end in ends] == ["completed", "timed_out", "completed", "completed"]
        [step] = await events_of(app, "clock_stepped_back")
        assert step.data["seconds"] == pytest.approx(HOUR, abs=30)


@pytest.mark.parametrize("reopened", ["never", "before the step", "after the step"])
async def test_pending_waits_keep_their_lengths(open_app, clock, reopened):
    async def start(app):
        await app.start(sleeper, 600, id="timer")
        await app.start(asker, 600, id="gate")
        await app.start(late, id="timeout", timeout=600)
        await app.route("dm", principal="ann").trust(600)
        await waits(app, 3)
        if reopened != "before the step":
            clock.skip(-HOUR)
            await read_clock(app)

    async def finish(app):
        clock.skip(500)
        await read_clock(app)
        assert ((await app.health()).waits, len(await app.grants())) == (3, 1)
        clock.skip(101)
        ends = [await app.session(id).completion() for id in ("timer", "gate", "timeout")]
        assert [end.result or end.status for end in ends] == [
            "completed",
            "approval_timeout",
            "timed_out",
        ]
        assert await app.grants() == []

    async with open_app(sleeper, asker, late) as app:
        await start(app)
        if reopened == "never":
            return await finish(app)
    if reopened == "before the step":
        clock.skip(-HOUR)
    async with open_app(sleeper, asker, late) as app:
        return await finish(app)


async def test_a_leap_forward_that_is_taken_back_brings_no_earlier_timer_closer(open_app, clock):
    async with open_app(sleeper) as app:
        before = await app.start(sleeper, 2 * HOUR)
        await waits(app, 1)
        clock.skip(HOUR)
        during = await app.start(sleeper, 600)
        await waits(app, 2)
        clock.skip(-HOUR)
        await read_clock(app)
        clock.skip(601)
        await during
        clock.skip(HOUR)
        await read_clock(app)
        assert (await app.health()).waits == 1
        clock.skip(HOUR)
        await before


def fail(*_):
    raise KeyError("a bug")


async def problems(app):
    while not (found := [each for each in (await app.health()).problems if "timer" in each]):
        await asyncio.sleep(0.01)
    return found


async def test_an_alarm_that_raises_is_put_off_and_all_else_goes_on(
    open_app, clock, monkeypatch, logs
):
    async with open_app(sleeper, late) as app:
        sleepers = [await app.start(sleeper, 600) for _ in range(5)]
        bad = await app.start(late, id="bad", timeout=600)
        sleepers += [await app.start(sleeper, 600) for _ in range(5)]
        await waits(app, 11)
        with monkeypatch.context() as patch:
            patch.setattr(stops, "time_out", fail)
            clock.skip(601)
            await asyncio.gather(read_clock(app), *sleepers)
            [problem] = await problems(app)
        assert "'deadline bad'" in problem
        assert "KeyError: 'a bug'" in problem
        clock.skip(61)
        assert (await bad.completion()).status == "timed_out"
        assert (await app.health()).problems == []
        assert not await events_of(app, "worker_lost")
    logs.clear()  # They have the bug that was planted.


async def test_a_gate_that_raises_as_it_is_loaded_keeps_no_store_from_opening(
    open_app, store, monkeypatch, logs
):
    async with open_app(asker) as app:
        for id in ("good", "bad"):
            await app.start(asker, HOUR, id=id)
            await until(app, "gate_opened", id)
    review = gates.review
    monkeypatch.setattr(
        gates, "review", lambda s, gate: (fail if gate.session_id == "bad" else review)(s, gate)
    )
    async with Retinue([asker], store=store, runtime="inline") as app:
        await problems(app)
        async with app.route("run:good", principal="ann").surface(screen := Screen()):
            assert await app.answer((await screen.prompt()).id, True)
            assert await app.session("good") == "approved"
    logs.clear()
