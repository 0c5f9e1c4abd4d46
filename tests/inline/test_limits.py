"""Waiting holds no slot, and no child can widen a limit."""

import asyncio
import contextlib
import time

import pytest

from retinue import (
    Budget,
    InvalidArgument,
    Limiter,
    Limits,
    Overloaded,
    Policy,
    Restart,
    Retry,
    RetryAfter,
    Usage,
    agent,
    conversation,
)
from retinue.client.direct import connection
from retinue.supervisor import intake
from tests.support import events_of, until

ONE_SLOT = {"llm": Limiter(slots=1)}


def limits(**fields):
    return Policy(limits=Limits(**fields))


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


async def test_a_tree_three_deep_finishes_with_one_child_and_one_slot(open_app):
    @agent
    async def node(ctx):
        own = await ctx.step(abs, 1, limiter="llm")
        if ctx.execution.depth == 3:
            return own
        return own + sum(await asyncio.gather(ctx.spawn(node), ctx.spawn(node)))

    async with open_app(node, policy=limits(max_children=1, limiters=ONE_SLOT)) as app:
        assert await app.run(node) == 15


async def test_a_child_that_waits_for_a_queued_siblings_mail_holds_no_slot(open_app):
    @agent
    async def sender(ctx, target: str):
        await ctx.send(target, "hello")

    @agent
    async def parent(ctx):
        first = ctx.spawn(waiter)
        ctx.spawn(sender, first.id)
        return await first

    async with open_app(parent, waiter, sender, policy=limits(max_children=1)) as app:
        assert await app.run(parent) == "hello"


async def test_spawns_past_max_children_queue_in_order_and_hold_up_no_other_run(
    open_app, checkpoints
):
    @agent
    async def child(ctx, number: int):
        await checkpoints.step(ctx, f"child {number}")

    @agent
    async def parent(ctx, numbers: list[int]):
        await asyncio.gather(*(ctx.spawn(child, number) for number in numbers))

    policy = limits(max_children=2)
    checkpoints.open("child 99")
    for number in range(5):  # The queue keeps its order across pauses too.
        async with open_app(parent, child, policy=policy) as app:
            run = await app.start(parent, list(range(6)), id="run")
            await checkpoints.reached(f"child {number + 1}")
            statuses = [each.status for each in (await run.info()).children]
            assert statuses == ["completed"] * number + ["running"] * 2 + ["queued"] * (4 - number)
            await app.run(parent, [99])
            checkpoints.open(f"child {number}")
            await app.session((await run.info()).children[number].id)


@pytest.mark.parametrize(
    ("policy", "reason", "sessions"),
    [
        (limits(max_depth=0), "depth_limit", 1),
        (limits(max_depth=2), "depth_limit", 31),
        (limits(max_sessions=1), "session_limit", 1),
        (limits(max_sessions=20), "session_limit", 20),
    ],
)
async def test_an_agent_that_always_spawns_five_is_refused_at_the_limit(
    open_app, policy, reason, sessions
):
    @agent
    async def breeder(ctx) -> set[tuple[str, str]]:
        ends = await asyncio.gather(*(ctx.spawn(breeder).completion() for _ in range(5)))
        return set().union(*(end.result or {(end.status, end.reason)} for end in ends))

    async with open_app(breeder, policy=policy) as app:
        assert await app.run(breeder) == {("refused", reason)}
        assert len(await app.sessions()) == sessions


async def test_a_refused_background_spawn_is_seen_once(open_app):
    @agent
    async def parent(ctx):
        awaited = ctx.spawn(waiter, background=True, label="awaited")
        ctx.spawn(waiter, background=True, label="received")
        ends = [await awaited.completion(), await ctx.receive()]
        with contextlib.suppress(TimeoutError):
            ends.append(await ctx.receive(timeout=0))
        return [[end.label, end.status] for end in ends]

    async with open_app(parent, waiter, policy=limits(max_depth=0)) as app:
        assert await app.run(parent) == [["awaited", "refused"], ["received", "refused"]]
        assert await app.dead_letters() == []


async def test_a_spent_budget_fails_its_subtree_whatever_budget_a_child_has(open_app):
    @agent(budget=Budget(tokens=1_000_000))
    async def spender(ctx):
        while True:
            await ctx.charge(tokens=4)

    @agent(budget=Budget(tokens=10))
    async def team(ctx):
        await asyncio.gather(ctx.spawn(waiter), ctx.spawn(spender))

    @agent
    async def root(ctx):
        return (await ctx.spawn(team).completion()).reason

    async with open_app(root, team, spender, waiter) as app:
        end = await (await app.start(root)).completion()
        assert (end.result, end.usage) == ("budget_exceeded", Usage(tokens=12))
        failed = await app.sessions(status="failed")
        assert [each.reason for each in failed] == ["budget_exceeded"] * 3


async def test_a_replay_neither_resets_nor_doubles_spend(open_app, checkpoints):
    @agent
    async def spender(ctx):
        await ctx.charge(usd=0.1)
        await checkpoints.step(ctx, "pause")
        await ctx.charge(usd=0.2)
        await ctx.charge(usd=0.01)

    async with open_app(spender) as app:
        await app.start(spender, id="run", budget=Budget(usd=0.3))
        await checkpoints.reached("pause")
    checkpoints.open("pause")
    async with open_app(spender) as app:
        end = await app.session("run").completion()
    assert (end.reason, end.usage.usd) == ("budget_exceeded", 0.31)


async def test_a_limiter_bounds_steps_across_runs_and_workers(open_app, checkpoints):
    @agent
    async def caller(ctx):
        await checkpoints.step(ctx, "call", limiter="llm")

    policy = limits(limiters={"llm": Limiter(slots=2)})
    async with open_app(caller, workers=3, policy=policy) as app:
        runs = [await app.start(caller) for _ in range(5)]
        held = [await checkpoints.reached("call") for _ in range(2)]
        while (health := await app.health()).waits < 5:
            await asyncio.sleep(0)
        assert (health.slots, checkpoints.count("call")) == (2, 2)
        held[0].release()
        await checkpoints.reached("call")
        assert ((await app.health()).slots, checkpoints.count("call")) == (2, 3)
        checkpoints.open("call")
        await asyncio.gather(*runs)


async def test_a_limiter_bounds_starts_in_a_minute_even_across_a_pause(open_app, clock):
    @agent
    async def caller(ctx):
        return await ctx.step(time.time, limiter="llm")

    policy = limits(limiters={"llm": Limiter(per_minute=2)})
    began = time.time()
    async with open_app(caller, policy=policy) as app:
        for _ in range(2):
            await app.run(caller)
    async with open_app(caller, waiter, policy=policy) as app:
        third = await app.start(caller)
        while not (await app.health()).waits:
            await asyncio.sleep(0)
        clock.skip(62)
        await app.start(waiter)  # Any command makes the supervisor read the clock.
        assert await third >= began + 60


async def test_retry_after_pauses_the_limiter_and_costs_no_attempt(open_app):
    calls = []

    async def call():
        calls.append(time.time())
        if len(calls) <= 3:
            raise RetryAfter(0.05)

    @agent
    async def caller(ctx):
        steps = (ctx.step(call, limiter="llm", retry=Retry(attempts=1)) for _ in range(2))
        await asyncio.gather(*steps)

    async with open_app(caller, policy=limits(limiters=ONE_SLOT)) as app:
        await app.run(caller)
    assert len(calls) == 5
    assert all(calls[n + 1] >= calls[n] + 0.05 for n in range(3))


async def test_a_step_that_is_cancelled_or_paused_gives_its_slot_back(open_app, checkpoints):
    @agent
    async def caller(ctx):
        steps = [checkpoints.step(ctx, name, limiter="llm") for name in ("holds", "queues")]
        tasks = [asyncio.ensure_future(step) for step in steps]
        await ctx.receive()
        for task in tasks:
            task.cancel()
        return await checkpoints.step(ctx, "pause", limiter="llm")

    policy = limits(limiters=ONE_SLOT)
    async with open_app(caller, policy=policy) as app:
        run = await app.start(caller, id="run")
        await checkpoints.reached("holds")
        await run.send("cancel them")
        await checkpoints.reached("pause")
    checkpoints.open("pause", "done")
    async with open_app(caller, policy=policy) as app:
        assert await app.session("run") == "done"
    assert (checkpoints.count("holds"), checkpoints.count("queues")) == (1, 0)


async def test_a_step_that_names_an_unknown_limiter_raises(open_app):
    @agent
    async def caller(ctx):
        with pytest.raises(InvalidArgument, match="No limiter is named 'lmm'"):
            await ctx.step(abs, 1, limiter="lmm")

    async with open_app(caller, policy=limits(limiters=ONE_SLOT)) as app:
        await app.run(caller)


async def test_runs_past_max_runs_are_refused_until_one_ends(open_app):
    async with open_app(waiter, policy=limits(max_runs=2)) as app:
        first, _ = await app.start(waiter), await app.start(waiter, id="second")
        with pytest.raises(Overloaded, match="max_runs"):
            await app.start(waiter)
        assert (await app.start(waiter, id="second")).id == "second"
        await first.stop()
        await app.start(waiter)


@pytest.mark.parametrize(("module", "cap"), [(intake, "MAX_BACKLOG"), (connection, "MAX_WAITING")])
async def test_a_full_queue_refuses_new_work_but_lets_a_stop_through(
    open_app, monkeypatch, module, cap
):
    monkeypatch.setattr(module, cap, 5)
    async with open_app(waiter) as app:
        run = await app.start(waiter)
        flood = [app.start(waiter) for _ in range(20)]
        *starts, steer, stop = await asyncio.gather(
            *flood, run.steer("one more"), run.stop(), return_exceptions=True
        )
        assert [each.code for each in starts if isinstance(each, Overloaded)] == ["overloaded"] * 15
        assert (steer.code, stop) == ("overloaded", None)
        assert (await run.completion()).status == "cancelled"
        assert len(await app.sessions()) == 6


async def test_a_journal_past_its_limit_fails_the_session(open_app):
    @agent
    async def endless(ctx):
        while True:
            await ctx.now()

    async with open_app(endless, policy=limits(max_journal=20)) as app:
        end = await (await app.start(endless)).completion()
    assert (end.status, end.reason) == ("failed", "journal_limit")


async def test_after_any_mix_of_endings_nothing_is_in_use(open_app, checkpoints):
    @agent
    async def busy(ctx, ending: str):
        ctx.spawn(waiter, background=True)
        waits = [ctx.sleep(3600), ctx.receive(), checkpoints.step(ctx, "held", limiter="llm")]
        tasks = [asyncio.ensure_future(each) for each in waits]
        await ctx.charge(tokens=1)
        if ending == "raise":
            raise ValueError("broken")
        if ending == "wait":
            await asyncio.gather(*tasks)

    @agent
    async def root(ctx):
        children = [
            ctx.spawn(busy, "return"),
            ctx.spawn(busy, "raise"),
            ctx.spawn(busy, "raise", restart=Restart(when="failure", backoff=0)),
            ctx.spawn(busy, "wait", timeout=0.05),
            ctx.spawn(busy, "wait", budget=Budget(tokens=0)),
            ctx.spawn(busy, "wait", continues="nobody"),
            stopped := ctx.spawn(busy, "wait"),
        ]
        await children[3].completion()
        await stopped.stop()
        return [(await child.completion()).reason for child in children]

    policy = limits(max_children=8, limiters={"llm": Limiter(slots=2)})
    async with open_app(root, busy, waiter, workers=2, policy=policy) as app:
        run = await app.start(root)
        reasons = "exception restart_limit timeout budget_exceeded cannot_continue stopped"
        assert await run == [None, *reasons.split()]
        health = await app.health()
        assert await events_of(app, "fenced") == []
    counts = ("live", "queued", "owed", "slots", "waits", "gates", "processes")
    assert {name: getattr(health, name) for name in counts} == dict.fromkeys(counts, 0)
    assert [each.sessions for each in (health.supervisor, *health.workers)] == [0, 0, 0]


@conversation
async def chat(ctx, turn):
    return turn.text


async def test_a_message_that_needs_a_turn_past_max_runs_is_refused(open_app):
    async with open_app(chat, waiter, policy=limits(max_runs=1)) as app:
        run, route = await app.start(waiter), app.route("chat", principal="ann")
        with pytest.raises(Overloaded, match="max_runs"):
            await route.send("no room")
        await run.stop()
        assert await route.ask("room") == "room"


async def test_a_route_whose_replies_nobody_reads_refuses_more_messages(open_app):
    async with open_app(chat, policy=limits(max_mailbox=1)) as app:
        route = app.route("chat", principal="ann")
        await route.send("unread")
        await until(app, "turn_ended")
        with pytest.raises(Overloaded, match="Attach a surface"):
            await route.send("one too many")


async def test_the_output_that_is_held_for_a_suspended_conversation_has_a_cap(open_app):
    @agent
    async def talker(ctx):
        await ctx.receive()
        await ctx.say("held")
        with pytest.raises(Overloaded):
            await ctx.say("one too many")

    @conversation
    async def starter(ctx, turn):
        return ctx.spawn(talker, background=True).id

    async with open_app(starter, talker, policy=limits(max_mailbox=1)) as app:
        route = app.route("chat", principal="ann")
        child = app.session(await route.ask("go"))
        await route.branch()
        await child.send("talk")
        assert (await child.completion()).status == "completed"
