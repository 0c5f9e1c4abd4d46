"""What people write by habit works, or is named."""

import asyncio
import contextlib
import dataclasses
import datetime as dt
import functools
import itertools
import linecache
import logging
import re
import sys
import time
import uuid
from pathlib import Path
from typing import Any

import pytest

from retinue import (
    InvalidArgument,
    InvalidCall,
    Policy,
    Retention,
    Retinue,
    agent,
    conversation,
    current,
)
from retinue.testing import TestApp
from tests.reference import on_retinue, warnings_in
from tests.support import Screen, until


class Account:
    def __init__(self, name):
        self.name = name

    def read(self):
        return self.name


def reader_of(name):
    def read():
        return name

    return read


STYLES = {
    "lambda": lambda ctx, name: ctx.step(lambda: name),
    "default": lambda ctx, name: ctx.step(lambda name=name: name),
    "two lambdas": lambda ctx, name: ctx.step((lambda: "a") if name == "a" else lambda: "b"),
    "closure": lambda ctx, name: ctx.step(reader_of(name)),
    "with the time": lambda ctx, name: ctx.step(lambda now=time.time(): name),  # noqa: B008
    "a dict": lambda ctx, name: ctx.step(lambda request={"name": name}: request["name"]),
    "method": lambda ctx, name: ctx.step(Account(name).read),
    "built-in method": lambda ctx, name: ctx.step(name.lower),
    "object": lambda ctx, name: ctx.step(Account.read, Account(name)),
    "partial": lambda ctx, name: ctx.step(functools.partial(reader_of(name))),
}


def reading(style, before, after=""):
    @agent
    async def flow(ctx):
        read = {name: await STYLES[style](ctx, name) for name in before}
        await ctx.sleep(60)
        return read | {name: await STYLES[style](ctx, name) for name in after}

    return flow


async def pause_and_reopen(store, old, new):
    async with TestApp([old], store=store) as app:
        await app.start(old, id="run")
        await app.settle()
    async with TestApp([new], store=store) as app:
        await app.advance(3600)
        return await app.session("run").info()


@pytest.mark.parametrize("style", STYLES)
async def test_steps_that_change_places_block_the_run_until_they_change_back(store, style):
    info = await pause_and_reopen(store, reading(style, "ab"), reading(style, "ba"))
    assert (info.status, info.reason) == ("blocked", "replay_mismatch")
    assert "that was call 1 of the turn is now call 2" in info.error
    async with TestApp([reading(style, "ab")], store=store) as app:
        assert await app.session("run") == {"a": "a", "b": "b"}


async def test_a_step_that_takes_the_place_of_one_that_has_yet_to_run_blocks_too(store):
    info = await pause_and_reopen(store, reading("lambda", "a", "b"), reading("lambda", "b", "a"))
    assert (info.status, info.reason) == ("blocked", "replay_mismatch")


async def test_a_lambda_that_holds_a_client_or_the_time_still_replays():
    async def body(ctx, wait):
        client, seen = Account(uuid.uuid4().hex), []
        for n in range(3):
            now = time.time()
            seen.append(await ctx.step(lambda n=n, now=now: client and now and n))
            await wait()
        return seen

    assert await on_retinue(body, "parked") == [0, 1, 2]


async def test_a_step_whose_body_was_edited_still_replays(store):
    info = await pause_and_reopen(store, reading("lambda", "ab"), reading("default", "ab"))
    assert info.status == "completed"


@pytest.mark.parametrize("together", [False, True])
async def test_a_mismatch_gives_the_line_and_the_likely_cause(store, together):
    counter = itertools.count()

    @agent
    async def flow(ctx):
        step = ctx.step(abs, next(counter))
        await (asyncio.gather(step) if together else step)
        await ctx.sleep(60)

    info = await pause_and_reopen(store, flow, flow)
    number = re.search(rf"at {__file__}:(\d+)\.", info.error)[1]
    assert "await (asyncio.gather(step)" in linecache.getline(__file__, int(number))
    assert "If the code is unchanged, it reads a clock, a random value or a global" in info.error


async def test_ids_and_random_values_are_the_same_in_a_replay_and_new_in_each_run():
    seen = []

    async def body(ctx, wait):
        seen.append((ctx.uuid(), ctx.uuid(), ctx.random.random(), ctx.random.random()))
        await wait()

    for _ in range(2):
        await on_retinue(body, "crashed")
    assert (seen[0], seen[2]) == (seen[1], seen[-1])
    assert len({*seen[0], *seen[-1]}) == 8
    assert seen[0][0].version == 4


async def test_the_input_is_on_the_context_of_a_delegate_alone(open_app):
    @agent
    async def echo(ctx, given: list[int]):
        return ctx.input is given

    @conversation
    async def chat(ctx, turn):
        with pytest.raises(InvalidCall, match="turn"):
            _ = ctx.input
        return "checked"

    async with open_app(echo, chat) as app:
        assert await app.run(echo, [1])
        assert await app.route("web:ann", principal="ann").ask("hi") == "checked"


async def test_keys_and_output_ids_never_repeat_when_a_runs_id_does(tmp_path):
    @agent
    async def invoice(ctx):
        await ctx.say("paid")
        return await ctx.step(lambda: current().key)

    keys, screen, policy = [], Screen(), Policy(retention=Retention(finished=0))
    for name in ("one.db", "another.db"):
        app = Retinue([invoice], store=tmp_path / name, runtime="inline", policy=policy)
        async with app, app.surface(screen):
            for _ in range(2):
                seq = max((event.seq for event in await app.events()), default=0)
                keys.append(await app.run(invoice, id="monthly"))
                await until(app, "delivered", after=seq)
                await app.prune()
    assert len(set(keys)) == len({item.id for item in screen.items}) == 4


async def test_an_option_that_the_function_also_takes_warns_once(in_agent, logs):
    def create(email, name="anonymous", timeout=1):
        return name

    async def body(ctx):
        for _ in range(2):
            await ctx.step(create, "a@b.c", name="bob")
        await ctx.step(create, "a@b.c", "bob", name="sign up")
        return await ctx.step(functools.partial(create, timeout=3), "a@b.c", timeout=5)

    assert await in_agent(body) == "anonymous"
    (warning,) = warnings_in(logs)
    assert "ctx.step(functools.partial(create, name=...), ...)" in warning


async def test_a_keyword_that_spawn_does_not_have_is_named(open_app):
    @agent
    async def child(ctx, path: str):
        pass

    @agent
    async def parent(ctx):
        with pytest.raises(InvalidArgument, match="no option 'path'"):
            ctx.spawn(child, path="a.txt")

    async with open_app(parent, child) as app:
        await app.run(parent)


async def error_of(open_app, body):
    async with open_app(agent(body)) as app:
        return (await (await app.start(body.__name__)).completion()).error


async def test_the_error_of_a_task_group_names_its_cause(open_app):
    async def body(ctx):
        async with asyncio.TaskGroup() as group:
            group.create_task(ctx.step(int, "x"))

    assert "ValueError: invalid literal for int()" in await error_of(open_app, body)


async def test_refused_io_is_named_under_a_librarys_own_error(open_app):
    async def body(ctx):
        try:
            await asyncio.to_thread(abs, 1)
        except Exception as error:
            raise ConnectionError("Connection error.") from error

    assert "caused by InvalidCall: Agent code tried to do I/O" in await error_of(open_app, body)


async def test_standard_logging_is_silent_in_a_replay(caplog):
    async def body(ctx, wait):
        logging.getLogger("app").warning("before")
        await ctx.step(logging.getLogger("app").warning, "in a step")
        await wait()
        logging.getLogger("app").warning("after")

    factory = logging.getLogRecordFactory()
    await on_retinue(body, "parked")
    assert caplog.messages == ["before", "in a step", "after"]
    assert logging.getLogRecordFactory() is factory


@dataclasses.dataclass
class Letter:
    details: dict[str, Any]


def dated_letter() -> Letter:
    return Letter({"sent": [dt.date(2027, 1, 2)]})


def by_year() -> dict:
    return {2027: 1}


def folders() -> list:
    return [Path("a")]


@pytest.mark.parametrize(
    ("function", "lost"),
    [
        (Path(__file__).read_bytes, "a value of type bytes"),
        (dt.datetime.now, "a value of type datetime"),
        (lambda: Letter({}), "a value of type Letter"),
        (dated_letter, "a value of type date"),
        (by_year, "a key of type int"),
        (folders, "a value of type PosixPath"),
        (lambda: {"files": Path().iterdir()}, "an iterator"),
    ],
)
async def test_a_step_result_that_loses_its_type_warns_once(in_agent, logs, function, lost):
    name = uuid.uuid4().hex  # A process warns only once about a name.

    async def body(ctx):
        await ctx.step(function, name=name)
        await ctx.step(function, name=name)

    await in_agent(body)
    (warning,) = warnings_in(logs)
    assert f"The result of the step {name} has {lost}, which arrives as plain JSON" in warning


async def test_values_that_keep_their_types_do_not_warn(in_agent, logs):
    def typed() -> tuple[Path, dict[int, dt.date], dict[str, Any]]:
        return Path("a"), {1: dt.date(2027, 1, 2)}, {"a": [1.5, None]}

    async def body(ctx):
        assert await ctx.step(typed) == typed()
        first, second = await ctx.step(lambda: (1, {"a": [True]}))
        ctx.state["pair"] = [first, second]

    await in_agent(body)
    assert warnings_in(logs) == []


async def test_an_input_a_result_and_state_that_lose_their_types_warn(open_app, logs):
    @agent
    async def untyped(ctx, path):
        ctx.state["seen"] = {path}
        return dt.date(2027, 1, 2)

    async with open_app(untyped) as app:
        assert await app.run(untyped, Path("a")) == "2027-01-02"
    of_input, of_result, of_state = warnings_in(logs)
    assert "The input of untyped has a value of type PosixPath" in of_input
    assert "The result of untyped has a value of type date" in of_result
    assert "ctx.state of untyped has a value of type set" in of_state


async def test_refused_io_warns_even_if_the_agent_swallows_the_error(in_agent, logs):
    async def body(ctx):
        for _ in range(2):
            with contextlib.suppress(Exception):
                await asyncio.to_thread(print)
        return sys._getframe().f_lineno - 1

    line = await in_agent(body)
    (warning,) = warnings_in(logs)
    assert f"(run_in_executor) at {__file__}:{line}, so that work was not done" in warning
