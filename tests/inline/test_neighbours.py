"""Heavy work holds up no other work."""

import asyncio
import threading

import pytest

from retinue import Limits, Policy, Retention, agent, current
from retinue.actors.worker import staging
from retinue.protocol.values import PART_CHARS
from retinue.supervisor.store import checks, parts
from retinue.supervisor.store.database import Unavailable
from tests.support import until

LONG = "".join(f"{number}é😀" for number in range(PART_CHARS))
WIDE = 5_000


@agent
async def small(ctx, number: int) -> int:
    return await ctx.step(int, number)


@agent
async def returns_long(ctx) -> str:
    return LONG


@agent
async def steps_long(ctx) -> bool:
    text = await ctx.step(lambda: LONG)
    await ctx.sleep(0.01)  # It is parked, and reads the result back from the store.
    return text == LONG


@pytest.mark.parametrize("heavy, expected", [(returns_long, LONG), (steps_long, True)], ids="rs")
async def test_other_sessions_of_its_worker_commit_while_a_long_result_is_half_stored(
    open_app, monkeypatch, heavy, expected
):
    loop, is_half_stored, is_held = asyncio.get_running_loop(), asyncio.Event(), True
    write = parts.write

    def hold_the_second_part(database, rows):
        if is_held and rows[0][1] == PART_CHARS:
            loop.call_soon_threadsafe(is_half_stored.set)
            raise Unavailable("held")
        write(database, rows)

    monkeypatch.setattr(parts, "write", hold_the_second_part)
    policy = Policy(limits=Limits(park_after=0), retention=Retention(finished=3600))
    async with open_app(small, heavy, workers=1, policy=policy) as app:
        run = await app.start(heavy)
        await is_half_stored.wait()
        assert await app.run(small, 7) == 7
        await app.prune()  # Nothing refers to those parts yet.
        is_held = False
        assert await run == expected


async def test_a_long_result_that_is_pruned_before_its_command_is_sent_again(open_app, monkeypatch):
    is_staged, is_pruned, staged = asyncio.Event(), asyncio.Event(), staging.staged

    async def staged_slowly(ask, result):
        sent = await staged(ask, result)
        is_staged.set()
        await is_pruned.wait()
        return sent

    monkeypatch.setattr(staging, "staged", staged_slowly)
    async with open_app(returns_long) as app:
        run = await app.start(returns_long)
        await is_staged.wait()
        await app.prune()
        is_pruned.set()
        assert await run == LONG


@agent
async def quick(ctx) -> None:
    pass


@agent
async def asleep(ctx) -> None:
    await ctx.sleep(3600)


@agent
async def wide(ctx, child: str) -> None:
    await asyncio.gather(*(ctx.spawn(child) for _ in range(WIDE)))


async def test_a_small_run_is_not_queued_behind_a_wide_fan_out(retinue_app):
    app = await retinue_app([small, quick, wide], workers=1)
    run = await app.start(wide, "quick")
    assert await app.run(small, 7) == 7
    assert sum((await run.info(depth=0)).counts.values()) < WIDE / 2


async def test_a_small_tree_stops_while_a_large_one_is_still_stopping(retinue_app):
    @agent
    async def narrow(ctx) -> None:
        await ctx.spawn(asleep)

    app = await retinue_app([narrow, asleep, wide], workers=1)
    large, little = await app.start(wide, "asleep"), await app.start(narrow)
    await app.settle()
    stopping = asyncio.ensure_future(large.stop())
    await until(app, "stop_requested", large.id)
    await little.stop()
    assert (await large.info(depth=0)).counts["cancelled"] < WIDE / 2
    await stopping


async def test_a_session_replays_while_a_check_of_the_store_is_under_way(open_app, monkeypatch):
    loop, is_checking, may_end = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    def slow_check(database):
        loop.call_soon_threadsafe(is_checking.set)
        may_end.wait()
        return []

    monkeypatch.setattr(checks, "violations", slow_check)
    async with open_app(steps_long, policy=Policy(limits=Limits(park_after=0))) as app:
        checking = asyncio.ensure_future(app.check())
        try:
            await is_checking.wait()
            assert await app.run(steps_long)
        finally:
            may_end.set()
        await checking


async def test_a_step_that_never_stops_emitting_holds_up_no_other_session(open_app):
    is_talking = asyncio.Event()

    async def talk():
        while True:
            for _ in range(600):
                current().emit("token")
            is_talking.set()
            await asyncio.sleep(0)

    @agent
    async def talker(ctx) -> None:
        await ctx.step(talk)

    async with open_app(talker, small, workers=1) as app:
        run = await app.start(talker)
        await is_talking.wait()
        assert await app.run(small, 7) == 7
        await run.stop()


async def test_a_worker_sends_its_long_results_ahead_one_at_a_time(open_app, monkeypatch):
    staged, under_way, most = staging.staged, set(), []

    async def counted(ask, result):
        under_way.add(task := asyncio.current_task())
        most.append(len(under_way))
        try:
            return await staged(ask, result)
        finally:
            under_way.remove(task)

    monkeypatch.setattr(staging, "staged", counted)
    async with open_app(returns_long, workers=1) as app:
        assert await asyncio.gather(*(app.run(returns_long) for _ in range(3))) == [LONG] * 3
    assert most == [1, 1, 1]
