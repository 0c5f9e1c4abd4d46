"""What only a worker in a process of its own can show."""

import asyncio
import builtins
import contextlib
import os
import signal
import threading

import pytest
from loguru import logger

from retinue import (
    InvalidAgent,
    Limits,
    Policy,
    Restart,
    Retinue,
    StartFailed,
    Workers,
    agent,
    current,
)
from tests.problems import no_problem, problem
from tests.processes import survivors
from tests.support import events_of, kill, reach


async def test_code_that_blocks_the_loop_is_named_and_costs_no_other_session(
    open_app, checkpoints, logs
):
    address = checkpoints.address

    @agent(restart=Restart(max_restarts=0))
    async def blocker(ctx):
        reach(address, "blocking")

    @agent(restart=Restart(max_restarts=0))
    async def bystander(ctx):
        return await checkpoints.step(ctx, "work")

    policy = Policy(limits=Limits(stall_limit=2))
    async with open_app(blocker, bystander, workers=1, policy=policy) as app:
        other = await app.start(bystander)
        pid = (await checkpoints.reached("work")).pid
        run = await app.start(blocker)
        end = await run.completion()
        assert (end.status, end.reason) == ("failed", "restart_limit")
        assert "blocked its worker's loop" in end.error
        (await checkpoints.reached("work")).release("done")
        assert await other == "done"
        assert await survivors([pid]) == []
    warnings = [each["message"] for each in logs if "has blocked" in each["message"]]
    assert f"blocker ({run.id})" in warnings[0]
    assert "support.py" in warnings[0]


async def test_an_isolated_session_has_its_own_process_which_a_stop_ends(open_app, checkpoints):
    @agent(isolated=True)
    async def stubborn(ctx):
        while True:
            with contextlib.suppress(asyncio.CancelledError):
                await checkpoints.step(ctx, "stubborn")

    @agent(isolated=True)
    async def brief(ctx):
        return await ctx.step(os.getpid)

    policy = Policy(limits=Limits(stop_grace=0.2))
    async with open_app(stubborn, brief, workers=1, policy=policy) as app:
        [shared] = (await app.health()).workers
        run = await app.start(stubborn)
        pids = [await app.run(brief), (await checkpoints.reached("stubborn")).pid]
        assert len({shared.pid, *pids}) == 3
        await run.stop()
        assert (await run.completion()).status == "cancelled"
        assert len(await events_of(app, "fenced", run.id)) == 1
        assert await survivors(pids) == []
        assert [each.pid for each in (await app.health()).workers] == [shared.pid]


async def test_prints_and_logs_reach_the_terminal_once_across_a_crash(
    open_app, checkpoints, logs, capsys
):
    def noisy():
        print("from a step")

    @agent
    async def talker(ctx):
        print("before")
        logger.info("logged before")
        logger.debug("too fine")
        await ctx.step(noisy)
        await checkpoints.step(ctx, "cut")
        print("after")
        logger.warning("logged after")

    async with open_app(talker, workers=1, log_level="INFO") as app:
        run = await app.start(talker)
        kill((await checkpoints.reached("cut")).pid)
        (await checkpoints.reached("cut")).release()
        await run
    assert capsys.readouterr().out == "before\nfrom a step\nafter\n"
    own = [each for each in logs if each["function"] == "talker"]
    assert [each["message"] for each in own] == ["logged before", "logged after"]
    assert own[0]["extra"] == {"session": run.id, "agent": "talker", "root": run.id}


async def test_a_worker_has_the_lifespan_the_home_and_the_folder_of_the_user(open_app, tmp_path):
    left = tmp_path / "left"

    @contextlib.asynccontextmanager
    async def lifespan():
        yield {"lock": threading.Lock(), "pid": os.getpid()}
        left.touch()

    def look():
        return [current().deps["pid"], os.environ.get("HOME"), os.getcwd()]

    @agent
    async def looker(ctx):
        return await ctx.step(look)

    async with open_app(looker, workers=1, lifespan=lifespan) as app:
        [worker] = (await app.health()).workers
        assert await app.run(looker) == [worker.pid, os.environ.get("HOME"), os.getcwd()]
        with pytest.raises(StartFailed, match="'default' is already running"):
            await Retinue([looker], store=tmp_path / "other.db").__aenter__()
    assert left.exists()
    assert await survivors([worker.pid]) == []


async def test_an_exit_or_an_interrupt_in_users_code_ends_no_worker(open_app):
    async def leave(name):
        raise getattr(builtins, name)

    async def leave_in_a_task(name):
        await asyncio.ensure_future(leave(name))

    @agent
    async def quitter(ctx, case: tuple[str, str]):
        place, name = case
        if place == "agent":
            await leave(name)
        elif place == "task":
            await leave_in_a_task(name)
        await ctx.step(leave if place == "step" else leave_in_a_task, name)

    async with open_app(quitter, workers=1) as app:
        for place in ("agent", "task", "step", "task of a step"):
            for name in ("SystemExit", "KeyboardInterrupt"):
                end = await (await app.start(quitter, (place, name))).completion()
                assert (end.reason, name in end.error) == ("exception", True), place
        assert await events_of(app, "worker_lost") == []


async def test_an_agent_that_cannot_be_shipped_is_named_before_anything_starts(open_app):
    lock = threading.Lock()

    @agent
    async def hoarder(ctx):
        return lock.locked()

    with pytest.raises(InvalidAgent, match=r"The agent hoarder cannot be shipped.*lock"):
        await open_app(hoarder).__aenter__()


async def test_a_lifespan_that_raises_on_a_worker_fails_the_opening(open_app):
    @contextlib.asynccontextmanager
    async def lifespan():
        raise ConnectionError("the database is down")
        yield

    with pytest.raises(StartFailed, match="ConnectionError: the database is down"):
        await open_app(workers=1, lifespan=lifespan).__aenter__()


async def test_a_stall_is_a_problem_while_it_lasts(open_app, checkpoints):
    address = checkpoints.address

    @agent
    async def blocker(ctx):
        reach(address, "blocking")

    async with open_app(blocker, workers=1) as app:
        run = await app.start(blocker)
        assert "support.py" in await problem(app, f"blocker ({run.id}) is blocking")
        checkpoints.open("blocking")
        await run
        await no_problem(app)


async def test_a_frozen_worker_is_a_problem_while_it_is_silent(open_app):
    async with open_app(workers=1) as app:
        [worker] = (await app.health()).workers
        os.kill(worker.pid, signal.SIGSTOP)
        try:
            await problem(app, f"{worker.id} has been silent")
        finally:
            os.kill(worker.pid, signal.SIGCONT)
        await no_problem(app)


async def test_a_step_that_stalls_for_longer_than_the_restart_window_still_fails(open_app):
    async def stall():
        threading.Event().wait()

    @agent(restart=Restart(max_restarts=1, within=0.5, backoff=0))
    async def blocker(ctx):
        await ctx.step(stall)

    async with open_app(blocker, workers=1, policy=Policy(limits=Limits(stall_limit=1))) as app:
        end = await (await app.start(blocker)).completion()
        assert end.reason == "restart_limit"
        assert "2 times in a row" in end.error
        assert "blocked its worker's loop" in end.error


async def test_a_suspect_gets_the_resources_that_its_groups_shared_worker_would_take(open_app):
    @agent(on="heavy", restart=Restart(max_restarts=1, backoff=0))
    async def job(ctx, exits: bool):
        return await ctx.step(os._exit if exits else abs, 1)

    import ray  # Only once the local runtime has imported it with its settings.

    heavy = Workers(1, resources={"CPU": ray.cluster_resources()["CPU"]})
    async with open_app(job, workers={"default": Workers(1), "heavy": heavy}) as app:
        assert (await app.health()).problems == []
        assert (await (await app.start(job, True)).completion()).reason == "restart_limit"
        assert await app.run(job, False) == 1
