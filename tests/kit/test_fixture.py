"""The `retinue_app` fixture."""

import asyncio
import subprocess
import sys

import pytest

from retinue import (
    InvalidAgent,
    InvalidArgument,
    InvalidCall,
    OutcomeUnknown,
    Restart,
    RetryAfter,
    agent,
    conversation,
    current,
)
from tests.support import until

HALF_AN_HOUR = 1800


@agent
async def deploy(ctx) -> str:
    decision = await ctx.approve("deploy", timeout=HALF_AN_HOUR)
    await ctx.say(outcome := "deployed" if decision else decision.reason)
    return outcome


@agent
async def sleeper(ctx, seconds: float) -> float:
    before = await ctx.now()
    await ctx.sleep(seconds)
    return await ctx.now() - before


def pay(amount: int) -> None:
    current().deps.append((current().key, amount))


@agent
async def shop(ctx, once: bool) -> str:
    try:
        await ctx.step(pay, 5, once=once)
    except OutcomeUnknown:
        return "unknown"
    return "paid"


@agent
async def price(ctx, item: str) -> int:
    raise AssertionError("the real one ran")


@agent
async def basket(ctx) -> int:
    return await ctx.spawn(price, "tea")


def texts(app):
    return [each.text for each in app.said]


async def test_a_gate_stays_open_to_its_last_second_and_then_times_out(retinue_app):
    app = await retinue_app([deploy])
    run = await app.start(deploy)
    prompt = await app.next_prompt()
    await app.advance(HALF_AN_HOUR - 0.5)
    assert (await app.prompts(), app.said) == ([prompt], [])
    await app.advance(0.5)
    assert texts(app) == ["approval_timeout"]
    assert (await run.info()).status == "completed"


async def test_a_prompt_can_be_answered_while_another_task_awaits_the_result(retinue_app):
    app = await retinue_app([deploy])
    began, run = app.now, asyncio.ensure_future(app.run(deploy))
    assert await app.answer((await app.next_prompt()).id, True)
    assert (await run, app.now) == ("deployed", began)


async def test_awaiting_what_only_a_timer_can_bring_moves_the_clock_to_it(retinue_app):
    app = await retinue_app([sleeper, deploy])
    assert await app.run(sleeper, 86_400) == 86_400
    assert await app.run(deploy) == "approval_timeout"
    run = await app.start(sleeper, 60)
    await until(app, "completed", run.id)


async def test_settling_finishes_all_that_needs_no_time_and_nothing_else(retinue_app):
    @agent
    async def tree(ctx, depth: int):
        await asyncio.gather(*(ctx.spawn(tree, depth - 1) for _ in range(2 * bool(depth))))
        await ctx.step(asyncio.sleep, 0.01)
        await ctx.say(str(depth))

    app = await retinue_app([tree, sleeper])
    began, _, asleep = app.now, await app.start(tree, 3), await app.start(sleeper, 0.001)
    await app.settle()
    assert (len(app.said), app.now, (await asleep.info()).status) == (15, began, "running")


async def test_advancing_stops_at_each_timer_on_the_way(retinue_app):
    @agent(restart=Restart(when="always"))
    async def hourly(ctx):
        await ctx.sleep(3600)
        await ctx.say("tick")

    app = await retinue_app([hourly])
    await app.start(hourly)
    await app.advance(5.5 * 3600)
    assert texts(app) == ["tick"] * 5


async def test_a_held_step_waits_until_it_is_released(retinue_app):
    app = await retinue_app([shop], deps=[])
    with app.hold("pay") as held:
        run = await app.start(shop, False)
        assert (await held.reached()).id == run.id
        await app.settle()
        assert app.deps == []
    assert (await run, len(app.deps)) == ("paid", 1)


async def test_a_timeout_cuts_off_a_held_step(retinue_app):
    app = await retinue_app([shop], deps=[])
    app.hold("pay")
    run = await app.start(shop, False, timeout=HALF_AN_HOUR)
    assert ((await run.completion()).status, app.deps) == ("timed_out", [])


@pytest.mark.parametrize("seconds", [10**6, 0.02])
async def test_work_that_never_ends_does_not_stop_the_clock(retinue_app, seconds):
    @agent(timeout=0.5)
    async def stuck(ctx):
        while True:
            await ctx.step(asyncio.sleep, seconds)

    app = await retinue_app([stuck])
    assert (await (await app.start(stuck)).completion()).status == "timed_out"


@pytest.mark.parametrize(("once", "result", "runs"), [(False, "paid", 2), (True, "unknown", 1)])
async def test_a_crash_between_an_effect_and_its_record(retinue_app, once, result, runs):
    app = await retinue_app([shop], deps=[])
    with app.hold("pay", after=True) as held:
        run = await app.start(shop, once)
        await held.reached()
        await app.crash()
    assert await run == result
    assert app.deps == [app.deps[0]] * runs
    assert ((await run.info()).restarts, await app.check()) == (0, [])


async def test_prompts_routes_and_waits_outlive_a_crash(retinue_app):
    @conversation
    async def chat(ctx, turn):
        return await ctx.spawn(deploy)

    app = await retinue_app([chat, deploy])
    reply = asyncio.ensure_future(app.route("dm", principal="ann").ask("go"))
    prompt = await app.next_prompt()
    for _ in range(3):
        await app.crash()
    await app.settle()
    assert await app.prompts() == [prompt]
    await app.answer(prompt.id, True)
    assert await reply == "deployed"
    await app.settle()
    assert texts(app) == ["deployed"]


async def test_cleaning_up_for_too_long_is_fenced_off_on_virtual_time(retinue_app):
    @agent
    async def slow(ctx):
        try:
            await ctx.sleep(HALF_AN_HOUR)
        finally:
            await ctx.sleep(HALF_AN_HOUR)

    app = await retinue_app([slow])
    began, run = app.now, await app.start(slow)
    await app.settle()
    await run.stop()
    assert ((await until(app, "fenced")).time, app.now) == (began + 5, began + 5)


async def test_a_background_command_is_waited_for_before_a_timer(retinue_app):
    @agent(isolated=True)
    async def builder(ctx):
        await ctx.exec(["sleep", "0.1"], background=True)
        return (await ctx.receive(timeout=HALF_AN_HOUR)).process.returncode

    assert await (await retinue_app([builder])).run(builder) == 0


async def test_with_no_surface_nobody_can_be_asked(retinue_app):
    @agent
    async def unattended(ctx):
        return (await ctx.approve("deploy", unattended="refuse")).reason

    app = await retinue_app([unattended], surface=False)
    assert await app.run(unattended) == "no_approval_surface"
    with pytest.raises(InvalidCall, match="surface=False"):
        await app.next_prompt()


async def test_a_surface_of_the_tests_own_is_retried_on_virtual_time(retinue_app):
    shown = []

    async def show(item):
        await asyncio.sleep(0.01)
        shown.append(app.now - began)
        if len(shown) == 1:
            raise RetryAfter(600)

    @agent
    async def talker(ctx):
        await ctx.say("hello")

    app = await retinue_app([talker], surface=False)
    began = app.now
    async with app.surface(show):
        await app.start(talker)
        await app.advance(601)
    assert shown == [0, 600]


async def test_a_fake_runs_under_the_real_name_and_types(retinue_app):
    async def cheap(ctx, item):
        return len(item)

    @agent
    async def wrong(ctx, item):
        return "free"

    assert await (await retinue_app([basket, price], replace={price: cheap})).run(basket) == 3
    app = await retinue_app([basket], replace={price: wrong})
    end = await (await app.start(price, "tea")).completion()
    assert (end.agent, end.reason) == ("price", "invalid_result")


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"replace": {pay: pay}}, InvalidAgent, "deps="),
        ({"replace": {price: 3}}, InvalidAgent, "The fake of price must be"),
        ({"replace": {price: basket}}, InvalidAgent, r"must take \(ctx, input\)"),
        ({"replace": [price]}, InvalidArgument, "must be a dict"),
        ({"deps": [], "lifespan": list}, InvalidArgument, "only one"),
        ({"runtime": "local"}, InvalidArgument, "always inline"),
    ],
)
async def test_bad_options_are_refused(retinue_app, options, error, words):
    with pytest.raises(error, match=words):
        await retinue_app([basket, price], **options)


async def test_time_does_not_go_back(retinue_app):
    with pytest.raises(InvalidArgument, match="The time to advance"):
        await (await retinue_app([basket])).advance(-1)


def test_another_project_gets_the_fixture_and_pays_for_it_only_when_it_is_used(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "import sys, pytest\n"
        "def test_nothing_is_loaded():\n"
        "    assert not {'pydantic', 'loguru', 'ray', 'retinue'} & set(sys.modules)\n"
        "@pytest.mark.asyncio\n"
        "async def test_the_fixture(retinue_app):\n"
        "    from retinue import agent\n"
        "    @agent\n"
        "    async def one(ctx): return 1\n"
        "    assert await (await retinue_app([one])).run(one) == 1\n"
        "    assert 'ray' not in sys.modules\n"
    )
    plugins = ["--disable-plugin-autoload", "-p", "asyncio", "-p", "pytest_retinue"]
    command = [sys.executable, "-m", "pytest", "-q", *plugins]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in result.stdout, result.stdout + result.stderr
