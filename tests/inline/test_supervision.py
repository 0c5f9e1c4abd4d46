"""A failure stays where it happened, and restarts are bounded."""

import asyncio
import contextlib
import sqlite3
import sys
from collections import Counter
from types import SimpleNamespace

import pytest

from retinue import Budget, Escalated, Limits, Policy, Restart, Retry, agent, current
from retinue.actors.worker.worker import Worker
from tests.support import events_of, until

STRATEGIES = ("one_for_one", "one_for_all", "rest_for_one")


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


@pytest.fixture
def crash(monkeypatch):
    """Makes the inline worker that runs a step die, or leave as with its node."""
    run, workers = Worker.run, {}

    async def mortal(worker, code):
        workers[worker] = False
        await run(worker, code)
        if workers[worker]:
            raise RuntimeError("killed by the test")

    async def crash(node=False):
        worker = next(w for w in reversed(workers) if current().execution.id in w.sessions)
        workers[worker] = not node
        worker.retire()
        await asyncio.Event().wait()

    monkeypatch.setattr(Worker, "run", mortal)
    return crash


# What follows each way in which a member's first attempt can end.
RULES = {
    "never": {"return": "completed", "raise": "exception", "crash": "crashed"},
    "crash": {"return": "completed", "raise": "exception", "crash": "resumes"},
    "failure": {"return": "completed", "raise": "restarts", "crash": "resumes"},
    "always": {"return": "loops", "raise": "restarts", "crash": "resumes"},
}
FINAL = {"stop": "stopped", "timeout": "timeout", "bad_result": "invalid_result"}
TAKEN_ALONG = {None: "", "one_for_one": "", "one_for_all": "ac", "rest_for_one": "c"}


@pytest.mark.parametrize("strategy", [None, *STRATEGIES])
@pytest.mark.parametrize("exit", ["return", "raise", "crash", *FINAL])
@pytest.mark.parametrize("when", RULES)
async def test_what_restarts_follows_from_the_rule_the_exit_and_the_strategy(
    open_app, checkpoints, crash, clock, when, exit, strategy
):
    outcome, exits, beginnings = {**RULES[when], **FINAL}[exit], [exit], Counter()

    async def begin(name):
        beginnings[name] += 1

    async def next_exit():
        chosen = exits.pop() if exits else "rest"
        return await crash() if chosen == "crash" else chosen

    @agent
    async def sibling(ctx, name: str):
        await ctx.step(begin, name)
        await ctx.receive()

    @agent(restart=Restart(when=when, backoff=0), timeout=3600)
    async def member(ctx) -> int:
        await ctx.step(begin, "b")
        await checkpoints.step(ctx, "go")
        match await ctx.step(next_exit):
            case "return":
                return 1
            case "bad_result":
                return "one"
            case "raise":
                raise ValueError("broken")
            case "timeout":
                clock.skip(3600)
        await checkpoints.step(ctx, "rest")
        return (await ctx.receive()).payload

    @agent
    async def parent(ctx):
        async with ctx.group(strategy) if strategy else contextlib.nullcontext(ctx) as group:
            handles = group.spawn(sibling, "a"), group.spawn(member), group.spawn(sibling, "c")
            await asyncio.gather(*(handle.completion() for handle in handles))

    checkpoints.open("rest")
    async with open_app(parent, member, sibling) as app:
        run = await app.start(parent)
        await checkpoints.reached("go")
        while (await app.health()).waits < 2:  # Siblings that only wait are never suspected.
            await asyncio.sleep(0)
        a, b, c = [app.session(each.id) for each in (await run.info()).children]
        checkpoints.open("go")
        goes_on = outcome in ("resumes", "restarts", "loops")
        if goes_on or exit == "stop":
            await checkpoints.reached("rest")
            await b.stop()
        end = await b.completion()
        assert (end.reason or end.status) == ("stopped" if goes_on else outcome)
        for handle in (a, c):
            await handle.send("finish")
        await run
        restarts = [(await handle.info()).restarts for handle in (a, b, c)]

    along = TAKEN_ALONG[strategy] if outcome == "restarts" else ""
    assert restarts == ["a" in along, outcome in ("resumes", "restarts"), "c" in along]
    assert beginnings == Counter("abc" + along + ("b" if outcome in ("restarts", "loops") else ""))


async def test_always_commits_state_and_starts_again_at_no_cost(open_app, checkpoints):
    @agent(restart=Restart(when="always", max_restarts=0))
    async def ticker(ctx):
        ctx.state["ticks"] = ctx.state.get("ticks", 0) + 1
        ctx.history.append(await ctx.spawn(echo, ctx.state["ticks"]))
        if len(ctx.history) == 30:
            await checkpoints.step(ctx, f"ticked {sum(ctx.history)}")

    @agent
    async def echo(ctx, value):
        return value

    policy = Policy(limits=Limits(max_journal=10, max_sessions=5))
    for _ in range(2):
        async with open_app(ticker, echo, policy=policy) as app:
            run = await app.start(ticker, id="run")
            await checkpoints.reached("ticked 465")
            assert (await run.info()).restarts == 0


async def test_a_fresh_attempt_gets_its_mail_and_steers_back_and_keeps_its_spend(
    open_app, checkpoints
):
    @agent(restart=Restart(when="failure", backoff=0))
    async def flaky(ctx):
        await checkpoints.step(ctx, "begin")
        seen = [(await ctx.receive()).payload for _ in range(2)] + await ctx.take_steers()
        await ctx.charge(tokens=10)
        ctx.state[f"attempt {ctx.execution.attempt}"] = True
        if ctx.execution.attempt == 1:
            raise ValueError("first try")
        return [seen, list(ctx.state)]

    async with open_app(flaky) as app:
        run = await app.start(flaky)
        await run.send("first")
        await run.send("second")
        await run.steer("steer")
        checkpoints.open("begin")
        end = await run.completion()
    assert end.result == [["first", "second", "steer"], ["attempt 2"]]
    assert (end.usage.tokens, end.pending_steer, checkpoints.count("begin")) == (20, [], 2)


@pytest.mark.parametrize("background", [False, True])
async def test_a_fresh_attempt_starts_once_the_old_ones_children_have_ended(
    open_app, checkpoints, background
):
    @agent
    async def child(ctx):
        try:
            await ctx.send(ctx.execution.parent_id, "ready")
            await ctx.receive()
        finally:
            await checkpoints.step(ctx, "cleaning")

    @agent(restart=Restart(when="failure", backoff=0))
    async def parent(ctx):
        if ctx.execution.attempt == 1:
            ctx.spawn(child, background=background)
            await ctx.receive()
            raise ValueError("first try")

    async with open_app(parent, child) as app:
        run = await app.start(parent)
        cleaning = await checkpoints.reached("cleaning")
        assert await events_of(app, "restarted") == []
        cleaning.release()
        await run
        kinds = [each.kind for each in await app.events() if each.kind != "dead_letter"]
        assert kinds[-4:] == ["cancelled", "restarted", "started", "completed"]


async def test_restarts_back_off_and_end_at_their_limit_with_the_last_failure(retinue_app):
    backoff = Retry(initial=1, factor=2, jitter=0)

    @agent(restart=Restart(when="failure", max_restarts=3, within=3600, backoff=backoff))
    async def hopeless(ctx):
        raise ValueError(f"attempt {ctx.execution.attempt}")

    app = await retinue_app([hopeless])
    end = await (await app.start(hopeless)).completion()
    starts = [each.time for each in await events_of(app, "started")]
    assert (end.status, end.reason) == ("failed", "restart_limit")
    assert "ValueError: attempt 4" in end.error
    assert "in hopeless" in end.traceback
    assert ([round(each - starts[0], 3) for each in starts], await app.check()) == (
        [0, 1, 3, 7],
        [],
    )


async def test_restarts_outside_the_window_do_not_count(retinue_app):
    @agent(restart=Restart(when="failure", max_restarts=1, within=60, backoff=0))
    async def seldom(ctx):
        await ctx.sleep(61)
        if ctx.execution.attempt < 5:
            raise ValueError("once in a while")
        return ctx.execution.attempt

    app = await retinue_app([seldom])
    assert (await app.run(seldom), await app.check()) == (5, [])


async def test_a_pause_resets_neither_a_back_off_nor_the_count_of_restarts(open_app, clock):
    @agent(restart=Restart(when="failure", max_restarts=1, within=86400, backoff=3600))
    async def hopeless(ctx):
        raise ValueError(f"attempt {ctx.execution.attempt}")

    async with open_app(hopeless) as app:
        await app.start(hopeless, id="run")
        await until(app, "restarted")
    async with open_app(hopeless) as app:
        assert (await app.session("run").info()).status == "queued"
    clock.skip(3600)
    async with open_app(hopeless) as app:
        assert "ValueError: attempt 2" in (await app.session("run").completion()).error


async def test_a_spent_budget_is_not_restarted(open_app):
    @agent(restart=Restart(when="always"), budget=Budget(tokens=1))
    async def spender(ctx):
        await ctx.charge(tokens=2)

    async with open_app(spender) as app:
        end = await (await app.start(spender)).completion()
        assert (end.reason, end.usage.tokens) == ("budget_exceeded", 2)


async def test_a_lost_node_uses_no_restart(open_app, crash):
    losses = [True] * 3

    async def work():
        if losses:
            await crash(node=losses.pop())
        return "done"

    @agent(restart=Restart(max_restarts=0))
    async def survivor(ctx):
        return await ctx.step(work)

    async with open_app(survivor) as app:
        assert await app.run(survivor) == "done"
        assert [each.reason for each in await events_of(app, "worker_lost")] == ["node_lost"] * 3


@pytest.mark.parametrize("paused", [False, True], ids=["at_one_go", "with_a_pause"])
async def test_a_group_stops_in_reverse_order_and_restarts_in_order(open_app, checkpoints, paused):
    @agent
    async def member(ctx, name: str):
        if ctx.execution.attempt > 1:
            return name
        try:
            await checkpoints.step(ctx, f"{name} works")
        except asyncio.CancelledError:
            await checkpoints.step(ctx, f"{name} stops")
            raise
        raise ValueError("broken")

    @agent
    async def parent(ctx):
        async with ctx.group("one_for_all") as group:
            members = [group.spawn(member, name) for name in "abcd"]
        return [[each.id, await each] for each in members]

    policy = Policy(limits=Limits(stop_grace=3600))
    async with contextlib.AsyncExitStack() as stack:
        app = await stack.enter_async_context(open_app(parent, member, policy=policy))
        await app.start(parent, id="run")
        for name in "abcd":
            await checkpoints.reached(f"{name} works")
        checkpoints.open("b works")
        if paused:
            await checkpoints.reached("d stops")
            await stack.aclose()
            app = await stack.enter_async_context(open_app(parent, member, policy=policy))
        for name, later in (("d", "ca"), ("c", "a"), ("a", "")):
            await checkpoints.reached(f"{name} stops")
            assert await events_of(app, "restarted") == []
            assert not any(checkpoints.count(f"{each} stops") for each in later)
            checkpoints.open(f"{name} stops")
        ids, names = zip(*await app.session("run"), strict=True)
        assert names == tuple("abcd")
        assert tuple(each.session_id for each in await events_of(app, "started"))[1:] == ids * 2
        assert len(await events_of(app, "completed")) == 5


async def test_a_completed_member_is_not_run_again(open_app):
    @agent
    async def member(ctx, failures: int):
        if ctx.execution.attempt <= failures:
            raise ValueError("broken")
        return ctx.execution.attempt

    @agent
    async def parent(ctx):
        async with ctx.group("one_for_all") as group:
            done = group.spawn(member, 0)
            await done
            flaky = group.spawn(member, 1)
        return [await done, await flaky]

    async with open_app(parent, member) as app:
        assert await app.run(parent) == [1, 2]


@pytest.mark.parametrize("strategy", STRATEGIES)
async def test_a_group_shares_one_window_and_escalates_past_it(open_app, strategy):
    @agent
    async def flaky(ctx):
        if ctx.execution.attempt == 1:
            raise ValueError("first try")

    @agent
    async def parent(ctx):
        with pytest.raises(Escalated) as escalation:
            async with ctx.group(strategy, max_restarts=2) as group:
                bystander = group.spawn(waiter)
                for label in "abc":
                    await group.spawn(flaky, label=label).completion()
                late = group.spawn(waiter)
        ends = escalation.value.completion, await bystander.completion(), await late.completion()
        return [[end.label, end.status, end.reason] for end in ends]

    async with open_app(parent, flaky, waiter) as app:
        assert await app.run(parent) == [
            ["c", "failed", "restart_limit"],
            [None, "cancelled", "escalated"],
            [None, "refused", "escalated"],
        ]


async def test_an_exception_in_a_groups_block_stops_its_members(open_app):
    @agent
    async def parent(ctx):
        with pytest.raises(KeyError):
            async with ctx.group() as group:
                members = [group.spawn(waiter) for _ in range(2)]
                raise KeyError("in the block")
        return [(await each.info()).status for each in members]

    async with open_app(parent, waiter) as app:
        assert await app.run(parent) == ["cancelled", "cancelled"]


async def test_a_hundred_blocked_steps_delay_no_other_session(open_app, checkpoints):
    @agent
    async def blocked(ctx):
        await asyncio.gather(*(checkpoints.step(ctx, "blocked") for _ in range(100)))

    @agent
    async def nimble(ctx):
        return await ctx.step(sum, [1, 2])

    async with open_app(blocked, nimble) as app:
        await app.start(blocked)
        for _ in range(100):
            await checkpoints.reached("blocked")
        assert await app.run(nimble) == 3


async def quit_now():
    sys.exit(3)


async def give_up():
    raise asyncio.CancelledError


async def close():
    raise GeneratorExit


@pytest.mark.parametrize("function", [quit_now, give_up, close])
@pytest.mark.parametrize("place", ["agent", "task", "step"])
async def test_an_exit_fails_only_its_session(open_app, function, place):
    @agent
    async def quitter(ctx):
        if place == "agent":
            await function()
        await (ctx.step(function) if place == "step" else asyncio.ensure_future(function()))

    async with open_app(quitter, waiter) as app:
        other = await app.start(waiter)
        end = await (await app.start(quitter)).completion()
        assert (end.status, end.reason) == ("failed", "exception")
        await other.send("unharmed")
        assert await other == "unharmed"
        assert await events_of(app, "worker_lost") == []


async def test_a_fresh_attempt_starts_once_the_old_ones_processes_and_gates_have_ended(open_app):
    @agent(restart=Restart(when="failure", backoff=0))
    async def flaky(ctx):
        if ctx.execution.attempt == 1:
            await ctx.exec(["sleep", "3600"], background=True)
            await asyncio.gather(ctx.approve("go on"), fail(ctx))

    async def fail(ctx):
        await ctx.now()
        raise ValueError("first try")

    @agent
    async def parent(ctx):
        await ctx.spawn(flaky)

    async with open_app(parent, flaky) as app:
        await app.run(parent)
        endings = ("gate_rejected", "process_ended", "restarted")
        assert [
            (each.kind, each.reason) for each in await app.events() if each.kind in endings
        ] == [
            ("gate_rejected", "withdrawn"),
            ("process_ended", "killed"),
            ("restarted", "exception"),
        ]


async def test_always_drops_the_journal_of_each_return(open_app, checkpoints, store):
    @agent(restart=Restart(when="always"))
    async def ticker(ctx):
        ctx.history.append(await ctx.now())
        if len(ctx.history) == 10:
            await checkpoints.step(ctx, "tenth")

    async with open_app(ticker) as app:
        await app.start(ticker)
        await checkpoints.reached("tenth")
        with contextlib.closing(sqlite3.connect(store)) as database:
            assert database.execute("SELECT count(*) FROM journal").fetchone() == (1,)


@pytest.mark.parametrize(
    ("method", "reason"), [("prepare", "access_denied"), ("complete", "delivery_failed")]
)
async def test_a_refusal_and_a_failed_delivery_never_restart(retinue_app, method, reason):
    async def fail(*arguments):
        raise ConnectionError("the archive is down")

    @agent(restart=Restart(when="failure", backoff=0))
    async def child(ctx):
        return "work"

    @agent
    async def parent(ctx):
        handle = ctx.spawn(child)
        return [(await handle.completion()).reason, (await handle.info()).restarts]

    app = await retinue_app([parent, child], adapter=SimpleNamespace(**{method: fail}))
    assert await app.run(parent) == [reason, 0]


async def test_a_group_restarts_no_member_whose_work_is_done_or_that_may_not_restart(open_app):
    is_delivering, may_deliver = asyncio.Event(), asyncio.Event()

    async def complete(execution, result):
        if execution.label == "done":
            is_delivering.set()
            await may_deliver.wait()
        return result

    @agent
    async def member(ctx):
        if ctx.execution.label == "flaky" and ctx.execution.attempt == 1:
            await ctx.step(is_delivering.wait)
            raise ValueError("broken")
        return ctx.execution.attempt

    @agent
    async def parent(ctx):
        async with ctx.group("one_for_all") as group:
            done, flaky = group.spawn(member, label="done"), group.spawn(member, label="flaky")
            never = group.spawn(waiter, restart=Restart(when="never"))
        return [await done, await flaky, (await never.completion()).reason]

    async with open_app(parent, member, waiter, adapter=SimpleNamespace(complete=complete)) as app:
        run = await app.start(parent)
        await until(app, "cancelled")
        may_deliver.set()
        assert await run == [1, 2, "sibling_failed"]


async def test_a_groups_restarts_back_off(retinue_app):
    @agent(restart=Restart(when="failure", backoff=Retry(initial=1, factor=2, jitter=0)))
    async def flaky(ctx):
        if ctx.execution.attempt < 3:
            raise ValueError("broken")
        return await ctx.now()

    @agent
    async def parent(ctx):
        began = await ctx.now()
        async with ctx.group() as group:
            return round(await group.spawn(flaky) - began, 3)

    app = await retinue_app([parent, flaky])
    assert await app.run(parent) == 1 + 2


async def test_a_fresh_attempt_does_not_start_the_timeout_anew(retinue_app):
    @agent(restart=Restart(when="failure", backoff=0), timeout=100)
    async def slow(ctx):
        await ctx.sleep(60)
        if ctx.execution.attempt == 1:
            raise ValueError("first try")

    app = await retinue_app([slow])
    assert (await (await app.start(slow)).completion()).status == "timed_out"
