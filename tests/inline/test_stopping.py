"""Nothing runs without a live owner."""

import asyncio
import contextlib

import pytest

from retinue import Forbidden, Limits, NotFound, Policy, Restart, agent
from retinue.protocol.requests import Exchange
from retinue.runtimes import inline
from retinue.supervisor.core.kernel import cancellation
from tests.support import events_of, until

PATIENT = Policy(limits=Limits(stop_grace=3600))


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


async def test_a_stop_during_spawning_cancels_every_descendant_and_no_step_follows(open_app):
    steps = []

    async def tick():
        steps.append(None)

    @agent
    async def breeder(ctx):
        while True:
            if ctx.execution.depth < 4:
                ctx.spawn(breeder)
            await ctx.step(tick)

    @agent
    async def other(ctx):
        for _ in range(20):
            await ctx.now()

    async with open_app(breeder, other, workers=2) as app:
        run = await app.start(breeder)
        await until(app, "spawned", count=700)  # More than one batch spreads a stop to.
        await run.stop()
        taken = len(steps)
        assert list((await run.info()).counts) == ["cancelled"]
        await app.run(other)
        assert len(steps) == taken


async def test_a_stopped_agent_can_clean_up_but_not_spawn_or_change_its_ending(
    open_app, checkpoints
):
    seen = []

    @agent
    async def tidy(ctx):
        try:
            await checkpoints.step(ctx, "work")
        except asyncio.CancelledError:
            end = await ctx.spawn(waiter).completion()
            seen.extend([end.status, end.reason, await checkpoints.step(ctx, "clean")])
        return "as if nothing had happened"

    async with open_app(tidy, waiter, policy=PATIENT) as app:
        run = await app.start(tidy)
        await checkpoints.reached("work")
        stopping = asyncio.ensure_future(run.stop())
        cleaning = await checkpoints.reached("clean")
        assert not stopping.done()
        cleaning.release("cleaned")
        await stopping
        end = await run.completion()
    assert seen == ["refused", "stopped", "cleaned"]
    assert (end.status, end.reason, end.result) == ("cancelled", "stopped", None)


async def test_code_that_ignores_a_stop_is_fenced_off_and_its_threads_outcome_dropped(
    open_app, checkpoints
):
    outcomes = []

    @agent
    async def stubborn(ctx):
        while True:
            with contextlib.suppress(asyncio.CancelledError):
                outcomes.append(await checkpoints.step(ctx, "work"))

    async with open_app(stubborn, waiter, policy=Policy(limits=Limits(stop_grace=0.05))) as app:
        run = await app.start(stubborn)
        await checkpoints.reached("work")
        await run.stop()
        assert len(await events_of(app, "fenced", run.id)) == 1
        checkpoints.open("work")
        other = await app.start(waiter)
        await other.send("unharmed")
        assert await other == "unharmed"
        assert (await run.completion()).status == "cancelled"
    assert outcomes == []


async def test_an_async_step_has_unwound_when_a_stop_returns(open_app):
    began, unwound = asyncio.Event(), []

    async def work():
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            for _ in range(200):
                await app.health()
            unwound.append(True)

    @agent
    async def worker(ctx):
        await ctx.step(work)

    async with open_app(worker, policy=PATIENT) as app:
        run = await app.start(worker)
        await began.wait()
        await run.stop()
        assert unwound == [True]


async def test_a_parked_session_is_woken_to_clean_up(open_app, checkpoints):
    @agent
    async def tidy(ctx):
        try:
            await ctx.sleep(3600)
        finally:
            await checkpoints.step(ctx, "clean")

    checkpoints.open("clean")
    async with open_app(tidy, policy=Policy(limits=Limits(park_after=0, stop_grace=3600))) as app:
        run = await app.start(tidy)
        while (health := await app.health()).waits == 0 or health.workers[0].sessions:
            await asyncio.sleep(0)
        assert checkpoints.count("clean") == 0
        await run.stop()
        assert checkpoints.count("clean") == 1


@pytest.mark.parametrize("background", [False, True])
@pytest.mark.parametrize("fails", [False, True])
async def test_children_are_cancelled_before_their_parent_completes(open_app, background, fails):
    @agent
    async def middle(ctx):
        ctx.spawn(waiter, background=True)
        await ctx.send(ctx.execution.parent_id, "spawned")
        await ctx.receive()

    @agent
    async def parent(ctx):
        ctx.spawn(middle, background=background)
        await ctx.receive()
        if fails:
            raise ValueError("broken")

    async with open_app(parent, middle, waiter) as app:
        run = await app.start(parent)
        end = await run.completion()
        assert (await run.info()).counts == {end.status: 1, "cancelled": 2}
        assert [each.reason for each in await events_of(app, "cancelled")] == ["owner_ended"] * 2


async def test_a_child_that_is_handed_off_outlives_its_spawner(open_app):
    @agent
    async def middle(ctx):
        child = ctx.spawn(waiter, background=True)
        await ctx.hand_off(child)
        return child.id

    @agent
    async def parent(ctx):
        await ctx.send(await ctx.spawn(middle), "still here")
        return (await ctx.receive()).result

    async with open_app(parent, middle, waiter) as app:
        assert await app.run(parent) == "still here"


async def test_cancelling_a_wait_stops_nothing(open_app):
    @agent
    async def parent(ctx):
        child = ctx.spawn(waiter)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(child, 0.01)
        await child.send((await ctx.receive()).payload)
        return await child

    async with open_app(parent, waiter) as app:
        run = await app.start(parent)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(run, 0.01)
        await run.send("alive")
        assert await run == "alive"


async def test_a_parent_stops_a_running_a_queued_and_a_backing_off_child(open_app, checkpoints):
    @agent(restart=Restart(when="failure", backoff=3600))
    async def failing(ctx):
        raise ValueError("broken")

    @agent
    async def busy(ctx):
        await checkpoints.step(ctx, "busy")

    @agent
    async def parent(ctx):
        children = [ctx.spawn(failing), ctx.spawn(busy), ctx.spawn(busy)]
        await ctx.receive()
        for child in reversed(children):
            await child.stop()
            await child.stop()
        return [(await child.completion()).status for child in children]

    policy = Policy(limits=Limits(max_children=1))
    async with open_app(parent, failing, busy, policy=policy) as app:
        run = await app.start(parent)
        await checkpoints.reached("busy")
        await run.send("now")
        assert await run == ["cancelled"] * 3
    assert checkpoints.count("busy") == 1


async def test_a_stop_that_a_pause_cut_is_finished_afterwards(open_app, checkpoints):
    @agent
    async def child(ctx):
        try:
            await checkpoints.step(ctx, "work")
        finally:
            await checkpoints.step(ctx, "clean")

    @agent
    async def parent(ctx):
        await ctx.spawn(child)

    async with open_app(parent, child, policy=PATIENT) as app:
        run = await app.start(parent, id="run")
        await checkpoints.reached("work")
        stopping = asyncio.ensure_future(run.stop())
        await checkpoints.reached("clean")
        stopping.cancel()
    checkpoints.open("clean")
    async with open_app(parent, child, policy=PATIENT) as app:
        await app.session("run").completion()
        assert (await app.session("run").info()).counts == {"cancelled": 2}
    assert (checkpoints.count("work"), checkpoints.count("clean")) == (1, 2)


async def test_a_stop_after_the_end_changes_nothing(open_app):
    async with open_app(waiter) as app:
        run = await app.start(waiter)
        await run.send("done")
        await run
        await run.stop()
        assert await run == "done"
        with pytest.raises(NotFound):
            await app.session("nobody").stop()


async def test_a_session_stops_only_its_descendants(open_app):
    @agent
    async def rebel(ctx, sibling: str):
        for target in (sibling, ctx.execution.parent_id, ctx.execution.id):
            with pytest.raises(Forbidden):
                await ctx.session(target).stop()

    @agent
    async def parent(ctx):
        sibling = ctx.spawn(waiter)
        await ctx.spawn(rebel, sibling.id)
        await sibling.send("unharmed")
        return await sibling

    async with open_app(parent, rebel, waiter) as app:
        assert await app.run(parent) == "unharmed"


async def test_a_worker_that_hears_of_a_stop_late_starts_no_step_after_it(open_app, monkeypatch):
    call, steps = inline._Port.call, []
    is_held, may_hear, has_asked_again = asyncio.Event(), asyncio.Event(), asyncio.Event()

    async def slow(port, request):
        """The reply from before the stop comes after it, and no other until the worker calls."""
        if isinstance(request, Exchange) and may_hear.is_set():
            has_asked_again.set()
        reply = await call(port, request)
        if steps and isinstance(request, Exchange):
            is_held.set()
            await may_hear.wait()
        elif steps and getattr(request, "is_worker", False):
            await has_asked_again.wait()
        return reply

    async def note(name):
        steps.append(name)

    @agent
    async def work(ctx, names: list[str]):
        for name in names:
            await ctx.step(note, name)

    monkeypatch.setattr(inline._Port, "call", slow)
    async with open_app(work, workers=1, policy=Policy(limits=Limits(stop_grace=0))) as app:
        run = await app.start(work, ["before", "after"])
        await is_held.wait()
        await run.stop()
        may_hear.set()
        await app.run(work, ["another run"])
    assert steps == ["before", "another run"]


async def test_a_spawn_is_refused_while_a_stop_is_still_on_its_way_down(open_app, monkeypatch):
    @agent
    async def child(ctx):
        await ctx.receive()
        await ctx.spawn(waiter)

    @agent
    async def parent(ctx):
        await ctx.spawn(child)

    async with open_app(parent, child, waiter, policy=PATIENT) as app:
        run = await app.start(parent)
        below = app.session((await until(app, "started", count=2)).session_id)
        with monkeypatch.context() as patch:  # As behind the rest of a very large tree.
            patch.setattr(cancellation, "SPREAD_PER_BATCH", 0)
            stopping = asyncio.ensure_future(run.stop())
            await until(app, "stop_requested")
            await below.send("spawn")
            await below.completion()
        await stopping
        assert [each.reason for each in await events_of(app, "spawn_refused")] == ["stopped"]
