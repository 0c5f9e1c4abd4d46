"""`simulate` passes sound agents, and names the line in those that are not."""

import asyncio
import itertools
import threading
from pathlib import Path

import pytest

from retinue import InvalidArgument, OutcomeUnknown, agent, conversation, current
from retinue.testing import SimulationFailed, simulate


def line_with(comment):
    lines = Path(__file__).read_text().splitlines()
    (number,) = [n for n, line in enumerate(lines, 1) if line.endswith(f"# {comment}")]
    return f"{__file__}:{number}:"


def failure(*arguments, **options):
    with pytest.raises(SimulationFailed) as caught:
        simulate(*arguments, **options)
    return caught.value


def charge_by_key(amount):
    current().deps[current().key] = amount


def charge_blindly(amount):  # the blind step
    current().deps[len(current().deps)] = amount


@agent
async def careful(ctx, amount: int):
    await ctx.step(charge_by_key, amount)


@agent
async def careless(ctx, amount: int):
    await ctx.step(str, amount)
    await asyncio.gather(ctx.step(charge_blindly, amount))  # the blind call


def checkout(till):
    @conversation
    async def chat(ctx, turn):
        ctx.history.append(turn.text)
        if await ctx.approve("pay"):
            await asyncio.gather(*(ctx.spawn(till, amount) for amount in (1, 2)))
        await ctx.sleep(20)
        return f"order {len(ctx.history)}"

    return [chat, till]


async def order(app):
    reply = asyncio.ensure_future(app.route("dm", principal="ann").ask("buy"))
    await app.answer((await app.next_prompt()).id, True)
    assert await reply == "order 1"
    assert sorted(app.deps.values()) == [1, 2]


def test_sound_agents_pass_every_seed():
    runs = []

    async def scenario(app):
        await order(app)
        runs.append({event.kind for event in await app.events()})

    simulate(checkout(careful), scenario, seeds=25, deps={})
    assert len(runs) == 1 + 1 + 25
    assert any("worker_lost" in kinds for kinds in runs)


def test_a_step_that_is_not_idempotent_is_named_with_its_lines():
    message = str(failure(checkout(careless), order, seeds=0, deps={}))
    assert "The step charge_blindly is not idempotent" in message
    assert f"called at {line_with('the blind call')}" in message
    assert f"defined at {line_with('the blind step')}" in message


def test_a_turn_whose_arguments_differ_in_a_replay_is_named_with_its_line():
    counter = itertools.count()

    @agent
    async def numbered(ctx):
        await ctx.step(str, "the same")
        ctx.spawn(careful, next(counter))  # the differing argument
        await ctx.sleep(1)

    async def scenario(app):
        await app.run(numbered)

    message = str(failure([numbered, careful], scenario, deps={}))
    assert "A turn of numbered is not deterministic" in message
    assert f"the first run at {line_with('the differing argument')}" in message


def test_a_turn_that_takes_another_branch_in_a_replay_is_named_with_both_lines():
    cache = set()

    @agent
    async def cached(ctx):
        if "warm" not in cache:
            cache.add("warm")
            await ctx.step(str, "load")  # the first branch
        await ctx.say("done")  # the second branch

    async def scenario(app):
        await app.run(cached)

    message = str(failure([cached], scenario))
    assert f"the first run at {line_with('the first branch')}" in message
    assert f"the replay at {line_with('the second branch')}" in message


def test_a_failure_that_needs_a_crash_gives_a_seed_that_repeats_it():
    @agent
    async def hopeful(ctx):
        for amount in range(10):
            await ctx.step(charge_blindly, amount, once=True)

    async def scenario(app):
        await app.run(hopeful)

    first = failure([hopeful], scenario, deps={})
    assert OutcomeUnknown.__name__ in str(first)
    assert f"seeds=[{first.seed}]" in str(first)
    assert str(failure([hopeful], scenario, deps={}, seeds=[first.seed])) == str(first)


def test_a_scenario_that_is_wrong_or_never_ends_blames_no_fault():
    async def wrong(app):
        pytest.fail("not so")

    async def endless(app):
        await app.next_prompt()

    assert "no fault at all.\nFailed: not so" in str(failure([careful], wrong))
    assert "had not finished after 60 s" in str(failure([careful], endless, time_limit=60.5))


async def test_it_works_in_an_async_test_with_fakes_and_commands():
    async def fake(ctx, amount):
        await ctx.say((await ctx.exec(["echo", str(amount)])).stdout)

    async def scenario(app):
        await app.run(careless, 7)
        await asyncio.sleep(1)
        assert [each.text for each in app.said] == ["7\n"]

    simulate([careless], scenario, seeds=0, replace={careless: fake})


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"scenario": print}, "async def"),
        ({"seeds": -1}, "seeds"),
        ({"seeds": ["a"]}, "A seed"),
        ({"store": "mine.db"}, "Leave out store="),
        ({"deps": threading.Lock()}, "cannot be copied"),
    ],
)
def test_bad_arguments_are_refused(options, words):
    with pytest.raises(InvalidArgument, match=words):
        simulate([careful], **{"scenario": order, **options})


@pytest.mark.parametrize("where", ["result", "change to ctx.state"])
def test_a_replay_that_makes_the_same_calls_and_ends_otherwise_is_reported(where):
    counter = itertools.count()

    @agent
    async def drifts(ctx):
        await ctx.sleep(1)
        if where == "result":
            return next(counter)
        ctx.state["n"] = next(counter)
        return None

    async def scenario(app):
        await app.run(drifts)

    assert f"drifts is not deterministic. Its {where} was" in str(failure([drifts], scenario))
