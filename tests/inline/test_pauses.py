"""No step starts in a paused subtree, and a budget can pause one."""

import asyncio

import pytest

from retinue import Budget, InvalidCall, Limiter, Limits, Policy, agent, conversation
from retinue.testing import TestApp
from tests.retrying import World
from tests.support import Screen, until


@pytest.fixture
def world():
    return World()


@pytest.fixture
def spender(world):
    @agent
    async def spender(ctx):
        for n in range(5):
            await world.step(ctx, "ask", n)
            await ctx.charge(tokens=10)
        return "done"

    return spender


@pytest.mark.parametrize("options", [{}, {"once": True}, {"limiter": "api"}])
async def test_running_steps_finish_and_none_starts_until_it_is_resumed(store, world, options):
    @agent
    async def part(ctx, n: int):
        await world.step(ctx, "first", n, **options)
        return await world.step(ctx, "second", n, **options)

    @agent
    async def job(ctx):
        return await asyncio.gather(*(ctx.spawn(part, n) for n in range(4)))

    policy = Policy(limits=Limits(max_children=3, limiters={"api": Limiter(slots=2)}))
    async with TestApp([job, part], store=store, policy=policy) as app:
        hold = app.hold("first", after=True)
        handle = await app.start(job, timeout=60)
        await app.settle()
        await handle.pause()
        begun = dict(world.ran)
        hold.release()
        await app.advance(3600)  # Its timeout does not count this.
        await app.crash()
        await app.settle()
        info = await handle.info()
        assert (info.status, info.reason, info.counts) == ("paused", "requested", {"paused": 5})
        assert len(await app.sessions(status="paused")) == 5
        assert await app.sessions(status="running") == []
        assert world.ran == begun
        with pytest.raises(InvalidCall, match=f"retinue resume {handle.id}"):
            await app.session(info.children[0].id).resume()
        await handle.resume()
        assert await handle == [f"second {n}" for n in range(4)]
        assert await app.check() == []
    assert set(world.ran.values()) == {1}


async def test_a_paused_child_leaves_its_slot_to_its_siblings_and_can_be_stopped(store, world):
    @agent
    async def part(ctx, n: int):
        try:
            await ctx.sleep(10)
            return await world.step(ctx, "work", n)
        finally:
            await world.step(ctx, "clean", n)

    @agent
    async def job(ctx):
        return [each.status async for each in ctx.map(part, range(2))]

    async with TestApp(
        [job, part], store=store, policy=Policy(limits=Limits(max_children=1))
    ) as app:
        handle = await app.start(job)
        await app.settle()
        first = app.session((await handle.info()).children[0].id)
        await first.pause()
        await app.advance(20)
        assert (await handle.info()).counts == {"running": 1, "paused": 1, "completed": 1}
        await first.stop()
        assert await handle == ["completed", "cancelled"]
        with pytest.raises(InvalidCall, match="has ended"):
            await first.pause()
        assert await app.check() == []
    assert set(world.ran) == {"work 1", "clean 1", "clean 0"}


async def test_a_budget_pauses_until_it_is_raised_even_in_a_later_opening(
    open_app, world, spender, logs
):
    async with open_app(spender) as app:
        await app.start(spender, id="job", budget=Budget(tokens=15, when_spent="pause"))
        await until(app, "paused")
    async with open_app(spender) as app:
        handle = await app.start(spender, id="job", budget=Budget(tokens=1000))
        info = await handle.info()
        assert (info.status, info.reason, len(world.ran)) == ("paused", "budget_exceeded", 2)
        with pytest.raises(InvalidCall, match="retinue budget job"):
            await handle.resume()
        await handle.set_budget(Budget(tokens=35, when_spent="pause"))
        await until(app, "paused", count=2)
        assert len(world.ran) == 4
        await handle.set_budget(None)
        assert await handle == "done"
    assert set(world.ran.values()) == {1}
    assert any("keeps the budget that it has" in x["message"] for x in logs)
    assert any("handle.set_budget(budget)" in x["message"] for x in logs)


async def test_a_budget_below_what_is_spent_takes_effect_at_once(open_app):
    @agent
    async def job(ctx):
        await ctx.charge(usd=2)
        await ctx.say("spent")
        await ctx.receive()

    async with open_app(job) as app:
        handle = await app.start(job)
        await until(app, "said")
        await handle.set_budget(Budget(usd=1))
        assert (await handle.completion()).reason == "budget_exceeded"
        with pytest.raises(InvalidCall, match="retinue retry"):
            await handle.set_budget(Budget(usd=5))


@pytest.mark.parametrize("way_out", ["a larger budget", "a stop"])
async def test_a_turn_over_its_budget_pauses_its_conversation(open_app, spender, way_out):
    @conversation(budget=Budget(tokens=15, when_spent="pause"))
    async def assistant(ctx, turn):
        return await ctx.spawn(spender) if turn.text == "spend" else "hello"

    async with open_app(assistant, spender) as app, app.surface(screen := Screen()):
        route = app.route("k", principal="ann")
        await route.send("spend")
        told = await screen.said()
        assert told.reason == "budget_exceeded"
        if way_out == "a stop":
            await route.stop()
        else:
            await app.session(told.session_id).set_budget(Budget(tokens=100))
            assert (await screen.said()).text == "done"
        assert await route.ask("hi") == "hello"


async def test_a_paused_conversation_keeps_its_messages_for_later(store):
    @conversation
    async def echo(ctx, turn):
        return turn.text

    async with TestApp([echo], store=store) as app:
        route = app.route("k", principal="ann")
        await route.ask("one")
        handle = app.session((await app.sessions())[0].id)
        await handle.pause()
        await route.send("two")
        await app.settle()
        assert app.said == []
        await handle.resume()
        await app.settle()
        assert [each.text for each in app.said] == ["two"]
