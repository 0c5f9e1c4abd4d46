"""Workers and supervisors that are lost to a real SIGKILL."""

import asyncio
import contextlib
import ctypes
import os
import signal

from retinue import Budget, OutcomeUnknown, Restart, Usage, agent, current
from retinue.protocol.link import Unreachable
from retinue.protocol.requests import Submit
from retinue.runtimes.on_ray import RayPort
from retinue.supervisor.store.sqlite import Sqlite
from retinue.supervisor.store.writer import Writer
from tests.processes import command_tree, pids_of_tree, survivors
from tests.support import events_of, kill, reach, until


def die():
    os.kill(os.getpid(), signal.SIGKILL)


async def test_four_children_that_end_in_four_ways_give_four_completions(open_app):
    @agent(timeout=0.1)
    async def slow(ctx):
        await ctx.receive()

    @agent
    async def raising(ctx):
        raise KeyError("no such shelf")

    @agent
    async def empty(ctx) -> str:
        return ""

    @agent(restart=Restart(max_restarts=1, within=3600, backoff=0))
    async def killer(ctx):
        await ctx.step(die)

    @agent
    async def parent(ctx):
        children = [ctx.spawn(each) for each in (slow, raising, empty, killer)]
        ends = [await child.completion() for child in children]
        return [[end.status, end.reason, end.result] for end in ends]

    async with open_app(parent, slow, raising, empty, killer, workers=1) as app:
        run = await app.start(parent)
        assert await run == [
            ["timed_out", "timeout", None],
            ["failed", "exception", None],
            ["completed", None, ""],
            ["failed", "restart_limit", None],
        ]
        info = await run.info()
        assert [each.restarts for each in (info, *info.children)] == [0, 0, 0, 0, 1]


async def test_after_a_lost_worker_only_the_step_that_was_cut_runs_again(
    open_app, checkpoints, tmp_path
):
    address, keys = checkpoints.address, tmp_path / "keys"

    def keyed():
        with keys.open("a") as file:
            print(current().key, file=file)
        return reach(address, "second")

    @agent(budget=Budget(tokens=15))
    async def work(ctx):
        await ctx.charge(tokens=10)
        first = await checkpoints.step(ctx, "first")
        early = await ctx.take_steers()
        second = await ctx.step(keyed)
        await ctx.charge(tokens=5)
        return [first, second, early, await ctx.take_steers(), ctx.execution.attempt]

    async with open_app(work, workers=1) as app:
        run = await app.start(work)
        first = await checkpoints.reached("first")
        await run.steer("seen before the crash")
        first.release("one")
        cut = await checkpoints.reached("second")
        await run.steer("queued just before the crash")
        kill(cut.pid)
        again = await checkpoints.reached("second")
        again.release("two")
        end = await run.completion()
        steers = [["seen before the crash"], ["queued just before the crash"]]
        assert end.result == ["one", "two", *steers, 1]
        assert (end.pending_steer, end.usage) == ([], Usage(tokens=15))
        assert again.pid != cut.pid
        assert checkpoints.count("first") == 1
        key, key_again = keys.read_text().split()
        assert key == key_again
        assert (await run.info()).restarts == 1


async def test_a_lost_worker_takes_its_commands_along_and_repeats_nothing_that_runs_once(
    open_app, checkpoints
):
    async def outcome(call):
        try:
            return await call
        except OutcomeUnknown as error:
            return error.code

    @agent
    async def careful(ctx):
        return await asyncio.gather(
            outcome(checkpoints.step(ctx, "pay", once=True)),
            outcome(ctx.exec(command_tree(checkpoints.address))),
        )

    @agent(restart=Restart(when="never"))
    async def brittle(ctx):
        await checkpoints.step(ctx, "brittle")

    async with open_app(careful, brittle, workers=1) as app:
        run, other = await app.start(careful), await app.start(brittle)
        pids = await pids_of_tree(checkpoints)
        await checkpoints.reached("brittle")
        kill((await checkpoints.reached("pay")).pid)
        assert await run == ["outcome_unknown", "outcome_unknown"]
        end = await other.completion()
        assert (end.status, end.reason) == ("failed", "crashed")
        assert await survivors(pids) == []
        assert [checkpoints.count(name) for name in ("pay", "command", "brittle")] == [1, 1, 1]


async def test_a_session_that_keeps_killing_a_shared_worker_fails_alone(open_app, checkpoints):
    @agent(restart=Restart(max_restarts=0))
    async def bystander(ctx, number: int):
        await checkpoints.step(ctx, "work")
        return number

    @agent(restart=Restart(max_restarts=0))
    async def killer(ctx):
        await ctx.step(die)

    @agent
    async def crowd(ctx):
        return await asyncio.gather(*(ctx.spawn(bystander, number) for number in range(200)))

    async with open_app(crowd, bystander, killer, workers=1) as app:
        run = await app.start(crowd)
        for _ in range(200):
            await checkpoints.reached("work")
        end = await (await app.start(killer)).completion()
        assert (end.status, end.reason) == ("failed", "restart_limit")
        checkpoints.open("work")
        assert await run == list(range(200))
        assert await events_of(app, "restarted") == []


async def test_a_lost_supervisor_cuts_no_step_and_loses_no_completion(open_app, checkpoints):
    @agent
    async def child(ctx, number: int):
        await checkpoints.step(ctx, "held", once=True)
        return [number, await ctx.take_steers()]

    @agent
    async def parent(ctx):
        return await asyncio.gather(*(ctx.spawn(child, number) for number in range(20)))

    async with open_app(parent, child, workers=2) as app:
        run = await app.start(parent)
        waiting = asyncio.ensure_future(run.completion())
        for _ in range(20):
            await checkpoints.reached("held")
        await app.session((await run.info()).children[0].id).steer("just before the crash")
        before = await app.health()
        kill(before.supervisor.pid)
        checkpoints.open("held")
        expected = [[0, ["just before the crash"]], *([number, []] for number in range(1, 20))]
        assert (await waiting).result == expected
        after = await app.health()
        assert after.supervisor.pid != before.supervisor.pid
        assert {each.pid for each in after.workers} == {each.pid for each in before.workers}
        assert checkpoints.count("held") == 20
        assert len(await events_of(app, "completed")) == 21


async def test_work_goes_on_when_the_supervisor_and_the_worker_are_lost_together(
    open_app, checkpoints
):
    @agent
    async def child(ctx):
        return [await checkpoints.step(ctx, name) for name in ("first", "second")]

    @agent
    async def parent(ctx):
        return await ctx.spawn(child)

    checkpoints.open("first", 1)
    async with open_app(parent, child, workers=1) as app:
        run = await app.start(parent)
        cut = await checkpoints.reached("second")
        kill((await app.health()).supervisor.pid)
        kill(cut.pid)
        (await checkpoints.reached("second")).release(2)
        assert await run == [1, 2]
        assert checkpoints.count("first") == 1


async def test_mail_arrives_once_when_three_acknowledgements_and_the_supervisor_are_lost(
    open_app, monkeypatch
):
    @agent
    async def reader(ctx):
        return [(await ctx.receive()).payload for _ in range(2)]

    async with open_app(reader, workers=1) as app:
        run = await app.start(reader)
        await until(app, "started", run.id)
        supervisor = (await app.health()).supervisor.pid
        call, lost = RayPort.call, []

        async def lossy(port, request):
            reply = await call(port, request)
            if isinstance(request, Submit) and len(lost) < 3:
                lost.append(reply)
                if len(lost) == 3:
                    kill(supervisor)
                raise Unreachable
            return reply

        monkeypatch.setattr(RayPort, "call", lossy)
        assert await run.send("first")
        assert await run.send("second")
        assert await run == ["first", "second"]
        assert len(lost) == 3
        assert await app.dead_letters() == []


async def test_a_supervisor_takes_the_store_back_from_a_predecessor_that_woke_late(open_app, store):
    @agent
    async def double(ctx, number: int) -> int:
        return 2 * number

    async with open_app(double, workers=1) as app:
        before = (await app.health()).supervisor.pid
        with contextlib.closing(Sqlite(str(store))) as database:  # As one that froze at its start.
            [(owner_id,)] = database.rows("SELECT owner_id FROM meta")
            Writer(database).claim(owner_id)
        assert await app.run(double, 2) == 4
        assert (await app.health()).supervisor.pid != before


async def test_a_segfault_costs_the_steps_that_run_once_on_one_shared_worker_alone(
    open_app, checkpoints
):
    @agent
    async def payer(ctx):
        await checkpoints.step(ctx, "pay", once=True)

    @agent(restart=Restart(max_restarts=1, backoff=0))
    async def faulty(ctx):
        await ctx.step(ctypes.string_at, 0)

    async with open_app(payer, faulty, workers=2) as app:
        runs = [await app.start(payer) for _ in range(6)]
        pids = {(await checkpoints.reached("pay")).pid for _ in runs}
        assert (await (await app.start(faulty)).completion()).reason == "restart_limit"
        checkpoints.open("pay")
        ends = [(await run.completion()).status for run in runs]
        assert sorted(ends) == ["completed"] * 3 + ["failed"] * 3
        assert len(pids & {each.pid for each in (await app.health()).workers}) == 1


async def test_a_schedule_and_a_question_outlive_their_supervisor(open_app):
    @agent
    async def clerk(ctx, passes: int) -> int:
        if passes:
            await ctx.continue_as_new(passes - 1)
        return await ctx.ask("How many?", int)

    async with open_app(clerk) as app:
        await app.schedule("job", clerk, 1, every=1)
        opened = await until(app, "gate_opened")
        kill((await app.health()).supervisor.pid)
        assert await app.answer(opened.data["id"], True, value=2)
        assert await app.session(opened.session_id) == 2
        assert (await until(app, "gate_opened", after=opened.seq)).session_id != opened.session_id
