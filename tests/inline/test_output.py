"""Users' prints and logs reach their terminal once, and not again in a replay."""

import sys

import pytest
from loguru import logger

from retinue import Limits, Policy, Restart, agent
from tests.support import until


async def test_a_replay_prints_and_logs_nothing_again(open_app, checkpoints, logs, capsys):
    def say(text):
        print(text)
        print(text.upper(), file=sys.stderr)
        logger.warning(text)

    @agent
    async def talker(ctx):
        say("first")
        await ctx.step(say, "in a step")
        say("second")
        try:
            await checkpoints.step(ctx, "pause")
        finally:
            say("last")

    for _ in range(2):
        async with open_app(talker) as app:
            await app.start(talker, id="run")
            await checkpoints.reached("pause")
    checkpoints.open("pause")
    async with open_app(talker) as app:
        await app.session("run")
    said, printed = ["first", "in a step", "second", "last"], capsys.readouterr()
    assert printed.out.splitlines() == said
    assert [line for line in printed.err.splitlines() if line.isupper()] == [*map(str.upper, said)]
    assert [each["message"] for each in logs] == said


async def test_a_session_that_was_parked_prints_each_line_once(open_app, capsys):
    @agent
    async def talker(ctx):
        for number in range(5):
            print(number)
            await ctx.sleep(0.01)

    async with open_app(talker, policy=Policy(limits=Limits(park_after=0))) as app:
        await app.run(talker)
    assert capsys.readouterr().out.split() == list("01234")


async def test_a_fresh_attempt_prints_anew(open_app, capsys):
    @agent(restart=Restart(when="failure", max_restarts=1, backoff=0))
    async def talker(ctx):
        print("trying")
        await ctx.now()
        raise ValueError("broken")

    async with open_app(talker) as app:
        await (await app.start(talker)).completion()
    assert capsys.readouterr().out == "trying\ntrying\n"


async def test_a_log_has_its_session_agent_and_root_bound(open_app, logs):
    @agent
    async def child(ctx):
        logger.bind(own=1).warning("in the agent")
        await ctx.step(logger.warning, "in a step")
        return ctx.execution.id

    @agent
    async def parent(ctx):
        return await ctx.spawn(child)

    async with open_app(parent, child) as app:
        bound = {"session": await app.run(parent, id="run"), "agent": "child", "root": "run"}
        logger.debug("outside")
    assert [each["extra"] for each in logs] == [{"own": 1, **bound}, bound, {}]


@pytest.mark.parametrize(("level", "count"), [("DEBUG", 3), ("info", 2), ("WARNING", 1)])
async def test_log_level_decides_what_agents_logs_reach_this_process(in_agent, logs, level, count):
    async def talker(ctx):
        for each in ("WARNING", "INFO", "DEBUG"):
            logger.log(each, each)

    await in_agent(talker, log_level=level)
    assert [each["message"] for each in logs] == ["WARNING", "INFO", "DEBUG"][:count]


async def test_an_app_leaves_the_streams_and_loguru_as_it_found_them(in_agent):
    def settings():
        return sys.stdout, sys.stderr, repr(logger), logger._core.patcher

    async def talker(ctx):
        print("hello")

    before = settings()
    await in_agent(talker)
    assert settings() == before


async def test_the_operator_is_warned_of_a_blocked_session(open_app, logs):
    @agent
    async def waiter(ctx):
        await ctx.receive()

    async with open_app(waiter) as app:
        await app.start(waiter, id="run")
    async with open_app() as app:
        await until(app, "blocked")
    [warning] = logs
    assert warning["level"].name == "WARNING"
    assert warning["extra"] == {"session": "run", "agent": "waiter", "root": "run"}
