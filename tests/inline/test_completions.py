"""Every accepted spawn ends in exactly one completion, and its owner sees it exactly once."""

import asyncio
import contextlib
from typing import Any

import pytest
from pydantic import BaseModel

from retinue import (
    Forbidden,
    InvalidPayload,
    Limits,
    Overloaded,
    Policy,
    SessionFailed,
    UnknownAgent,
    agent,
)
from retinue.protocol.effects import Start
from retinue.protocol.link import Unreachable
from retinue.runtimes.inline import _Port
from tests.support import events_of, until

AWKWARD = "nul \0, surrogate \udcff, @blob, \u2028 and 🙂"


class Report(BaseModel):
    pages: int


@agent
async def echo(ctx, value):
    return value


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


async def test_a_timeout_an_exception_and_an_empty_result_disturb_no_sibling(open_app):
    @agent
    async def raising(ctx):
        raise KeyError("no such shelf")

    @agent
    async def parent(ctx):
        children = [ctx.spawn(waiter, timeout=0.01), ctx.spawn(raising), ctx.spawn(echo, "")]
        ends = [await child.completion() for child in children]
        return [[end.status, end.reason, end.result] for end in ends]

    async with open_app(parent, waiter, raising, echo) as app:
        assert await app.run(parent) == [
            ["timed_out", "timeout", None],
            ["failed", "exception", None],
            ["completed", None, ""],
        ]


async def test_a_failure_keeps_its_type_its_message_and_only_the_users_frames(open_app):
    def open_shelf():
        raise KeyError("no such shelf")

    @agent
    async def librarian(ctx):
        await ctx.step(open_shelf)

    async with open_app(librarian) as app:
        with pytest.raises(SessionFailed) as failure:
            await app.run(librarian)
    end = failure.value.completion
    assert end.error == "KeyError: 'no such shelf'"
    frames = [line.split()[-1] for line in end.traceback.splitlines() if line.startswith("  File")]
    assert frames == ["librarian", "open_shelf"]


@pytest.mark.parametrize("background", [False, True])
async def test_a_completion_waits_for_a_busy_parent_even_across_a_pause(
    open_app, checkpoints, background
):
    @agent
    async def parent(ctx):
        child = ctx.spawn(echo, "kept", background=background)
        await checkpoints.step(ctx, "busy")
        return (await ctx.receive()).result if background else await child

    async with open_app(parent, echo) as app:
        await app.start(parent, id="run")
        await until(app, "completed")
    checkpoints.open("busy")
    async with open_app(parent, echo) as app:
        assert await app.session("run") == "kept"
        assert await app.dead_letters() == []


async def test_an_awaited_background_completion_does_not_come_again_as_mail(open_app):
    @agent
    async def parent(ctx):
        children = [ctx.spawn(echo, number, background=True) for number in range(20)]
        awaited = [await child for child in children[:5]]
        received = [(await ctx.receive()).result for _ in range(15)]
        with contextlib.suppress(TimeoutError):
            received.append((await ctx.receive(timeout=0)).result)
        return [awaited, sorted(received)]

    async with open_app(parent, echo) as app:
        assert await app.run(parent) == [list(range(5)), list(range(5, 20))]
        assert await app.dead_letters() == []


async def test_a_completion_whose_wait_timed_out_can_still_be_received(open_app):
    @agent
    async def parent(ctx):
        child = ctx.spawn(waiter, background=True)
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(child.completion(), 0.01)
        await child.send("late")
        return (await ctx.receive()).result

    async with open_app(parent, waiter) as app:
        assert await app.run(parent) == "late"


async def test_nothing_happens_twice_when_every_command_loses_three_acknowledgements(
    open_app, checkpoints, monkeypatch
):
    call, losses = _Port.call, {}

    async def lossy(port, request):
        reply = await call(port, request)
        if commands := getattr(request, "commands", None):
            key = repr(commands)
            losses[key] = losses.get(key, 0) + 1
            if losses[key] <= 3:
                raise Unreachable
        return reply

    @agent
    async def parent(ctx):
        await ctx.charge(tokens=1)
        return await asyncio.gather(checkpoints.step(ctx, "effect"), ctx.spawn(echo, "child"))

    checkpoints.open("effect", "step")
    async with open_app(parent, echo) as app:
        monkeypatch.setattr(_Port, "call", lossy)
        end = await (await app.start(parent)).completion()
        assert (end.result, end.usage.tokens) == (["step", "child"], 1)
        assert checkpoints.count("effect") == 1
        assert len(await events_of(app, "completed")) == 2
    assert max(losses.values()) == 4


async def test_a_lost_wake_up_is_driven_again_though_nothing_else_happens(open_app, monkeypatch):
    call, lost = _Port.call, []

    async def lossy(port, request):
        reply = await call(port, request)
        if not lost and any(isinstance(each, Start) for each in getattr(reply, "effects", ())):
            lost.append(reply)
            raise Unreachable
        return reply

    monkeypatch.setattr(_Port, "call", lossy)
    async with open_app(echo) as app:
        assert await app.run(echo, "woken") == "woken"
    assert lost


def cycle():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize(
    ("annotation", "make", "reason", "named"),
    [
        (Any, object, "invalid_result", "JSON"),
        (Any, cycle, "invalid_result", "JSON"),
        (Any, lambda: b"\xff", "invalid_result", "JSON"),
        (int, lambda: None, "invalid_result", "integer"),
        (Report, lambda: {"pages": "many"}, "invalid_result", "'pages'"),
        (Report, lambda: Report.model_construct(pages="many"), "invalid_result", "'pages'"),
        (str, lambda: "x" * 2000, "payload_too_large", "1,000 bytes"),
        (str, lambda: "é" * 600, "payload_too_large", "1,000 bytes"),
    ],
)
async def test_a_bad_result_fails_that_child_and_says_why(
    open_app, annotation, make, reason, named
):
    @agent
    async def culprit(ctx) -> annotation:
        return make()

    @agent
    async def parent(ctx):
        bad, good = ctx.spawn(culprit), ctx.spawn(echo, "fine")
        end = await bad.completion()
        return [end.status, end.reason, await good, end.error]

    policy = Policy(limits=Limits(max_payload_bytes=1000))
    async with open_app(parent, culprit, echo, policy=policy) as app:
        *outcome, error = await app.run(parent)
    assert outcome == ["failed", reason, "fine"]
    assert "culprit" in error
    assert named in error


async def test_a_wrong_input_or_an_unknown_agent_raises_at_the_call(open_app):
    @agent
    async def typed(ctx, report: Report):
        return report.pages

    @agent
    async def parent(ctx):
        with pytest.raises(InvalidPayload, match=r"input of typed.*'pages'"):
            ctx.spawn(typed, {"pages": "many"})
        with pytest.raises(UnknownAgent, match="echo"):
            ctx.spawn(echo, 1)
        return await ctx.spawn(typed, Report(pages=3))

    async with open_app(parent, typed) as app:
        with pytest.raises(InvalidPayload, match=r"input of typed.*'pages'"):
            await app.start(typed, {})
        with pytest.raises(UnknownAgent, match="echo"):
            await app.start(echo, 1)
        assert await app.run(parent) == 3
        assert len(await app.sessions()) == 2


@pytest.mark.parametrize("text", [AWKWARD, AWKWARD * 500], ids=["short", "long"])
async def test_any_text_survives_every_way_through_the_store(open_app, checkpoints, text):
    def fail(message):
        raise ValueError(message)

    @agent
    async def typed(ctx, value: str) -> str:
        return value

    @agent
    async def keyed(ctx, value: dict[str, str]) -> dict[str, str]:
        return value

    @agent
    async def raising(ctx, message: str):
        await ctx.step(fail, message)

    @agent
    async def parent(ctx, given: str):
        ctx.state[given] = given
        ctx.history.append(given)
        seen = [await ctx.spawn(typed, given, label=given), await ctx.step(str, given, name=given)]
        seen += await ctx.spawn(keyed, {given: given})
        seen += await ctx.spawn(echo, {given: given})
        failed = await ctx.spawn(raising, given).completion()
        await checkpoints.step(ctx, "pause")
        return [failed.reason, *seen, (await ctx.receive()).payload, *await ctx.take_steers()]

    async with open_app(parent, typed, keyed, raising, echo) as app:
        run = await app.start(parent, text, id="run")
        await run.send(text)
        await run.steer(text)
        ended = asyncio.ensure_future(run.completion())
        paused = asyncio.ensure_future(checkpoints.reached("pause"))
        await asyncio.wait([ended, paused], return_when=asyncio.FIRST_COMPLETED)
        assert not ended.done(), ended.result().summary
        ended.cancel()
    checkpoints.open("pause")
    async with open_app(parent, typed, keyed, raising, echo) as app:
        assert await app.session("run") == ["exception", *[text] * 6]


async def test_mail_from_each_sender_arrives_in_order_and_once(open_app):
    @agent
    async def sender(ctx):
        await asyncio.gather(*(ctx.send(ctx.execution.parent_id, n) for n in range(50)))

    @agent
    async def parent(ctx):
        inbox = {ctx.spawn(sender).id: [] for _ in range(3)}
        for _ in range(150):
            mail = await ctx.receive()
            inbox[mail.sender].append(mail.payload)
        return list(inbox.values())

    async with open_app(parent, sender, workers=2) as app:
        assert await app.run(parent) == [list(range(50))] * 3
        assert await app.dead_letters() == []


async def test_a_full_mailbox_refuses_a_sender_but_takes_a_completion(open_app, checkpoints):
    @agent
    async def child(ctx):
        for number in range(3):
            try:
                await ctx.send(ctx.execution.parent_id, number)
            except Overloaded as error:
                return error.code
        return "all were taken"

    @agent
    async def parent(ctx):
        ctx.spawn(child, background=True)
        await checkpoints.step(ctx, "busy")
        first, second, last = [await ctx.receive() for _ in range(3)]
        return [first.payload, second.payload, last.result]

    async with open_app(parent, child, policy=Policy(limits=Limits(max_mailbox=2))) as app:
        run = await app.start(parent)
        await until(app, "completed")
        with pytest.raises(Overloaded) as refusal:
            await run.send("one more")
        assert refusal.value.code == "mailbox_full"
        checkpoints.open("busy")
        assert await run == [0, 1, "mailbox_full"]


async def test_mail_that_is_left_or_late_becomes_a_dead_letter(open_app, checkpoints):
    @agent
    async def reader(ctx):
        await checkpoints.step(ctx, "busy")
        return (await ctx.receive()).payload

    async with open_app(reader) as app:
        run = await app.start(reader)
        await run.send("read")
        await run.send("left")
        checkpoints.open("busy")
        assert await run == "read"
        late = await run.send("late")
        assert (late.queued, late.reason) == (False, "finished")
        letters = [(d.kind, d.reason, d.session_id, d.payload) for d in await app.dead_letters()]
        assert letters == [("mail", "finished", run.id, text) for text in ("left", "late")]


async def test_mail_does_not_leave_its_tree(open_app):
    @agent
    async def outsider(ctx, target: str):
        with pytest.raises(Forbidden):
            await ctx.send(target, "from another tree")

    async with open_app(outsider, waiter) as app:
        other = await app.start(waiter)
        await app.run(outsider, other.id)
        await other.send("from the operator")
        assert await other == "from the operator"


async def test_map_spawns_lazily_and_gives_each_completion_its_index(open_app):
    drawn = []

    def inputs():
        for number in range(10):
            drawn.append(number)
            yield number

    @agent
    async def invert(ctx, number: int):
        return 10 // number

    @agent
    async def parent(ctx):
        results = {}
        async for end in ctx.map(invert, inputs(), concurrency=3):
            assert len(drawn) <= len(results) + 3
            results[end.index] = end.reason or end.result
        return [results[index] for index in range(10)]

    async with open_app(parent, invert) as app:
        assert await app.run(parent) == ["exception", 10, 5, 3, 2, 2, 1, 1, 1, 1]


async def test_a_child_that_continues_another_starts_with_its_state_and_history(open_app):
    @agent
    async def diarist(ctx, line: str):
        ctx.state["count"] = ctx.state.get("count", 0) + 1
        ctx.history.append(line)
        return [ctx.state["count"], list(ctx.history)]

    @agent
    async def parent(ctx):
        first = ctx.spawn(diarist, "a")
        await first
        heirs = [await ctx.spawn(diarist, line, continues=first.id) for line in "bc"]
        stranger = await ctx.spawn(diarist, "d", continues="nobody").completion()
        return [*heirs, stranger.reason]

    async with open_app(parent, diarist) as app:
        assert await app.run(parent) == [[2, ["a", "b"]], [2, ["a", "c"]], "cannot_continue"]
