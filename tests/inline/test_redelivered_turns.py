"""A conversation's failed turn goes on from where it failed, when its message is redelivered."""

import pytest

from retinue import InvalidCall, Policy, Retention, agent, conversation
from tests.retrying import World
from tests.support import Screen, events_of, until


@pytest.fixture
def world():
    return World()


@pytest.fixture
def shop(world):
    @agent
    async def receipt(ctx, order: str):
        await world.step(ctx, "render")
        world.bug()
        return f"paid {order}"

    @conversation
    async def shop(ctx, turn):
        if "pay" not in turn.text:
            return "hello"
        order = ctx.uuid()
        assert await ctx.approve("pay", str(order))
        await world.step(ctx, "pay", order, once=True)
        await ctx.say("one moment")
        return await ctx.spawn(receipt, "the bill")

    return shop, receipt


async def fail_a_payment(app, screen):
    route = app.route("k", principal="ann")
    await route.send("pay")
    await route.answer((await screen.prompt()).id, True)
    return route, (await until(app, "dead_letter")).data["id"]


async def test_it_neither_asks_nor_pays_again_even_after_other_turns_and_failures(
    open_app, world, shop, logs
):
    async with open_app(*shop) as app, app.surface(screen := Screen()):
        route, letter = await fail_a_payment(app, screen)
        assert await route.ask("hi") == "hello"
        assert any(f"`retinue redeliver {letter}`" in each["message"] for each in logs)
        await app.redeliver(letter)
        letter = (await until(app, "dead_letter", count=2)).data["id"]
    world.fix()
    async with open_app(*shop) as app, app.surface(screen):
        await app.redeliver(letter)
        while (await screen.said()).text != "paid the bill":
            pass
        assert len(await events_of(app, "gate_opened")) == 1
        assert [each.retries for each in await app.sessions(status="completed")] == [2]
    assert (set(world.ran.values()), screen.texts.count("one moment")) == ({1}, 1)


async def test_its_journal_outlives_retention_while_its_dead_letter_does(
    open_app, world, shop, clock
):
    policy = Policy(retention=Retention(finished=60))
    async with open_app(*shop, policy=policy) as app, app.surface(screen := Screen()):
        _, letter = await fail_a_payment(app, screen)
        clock.skip(3600)
        await app.prune()
        world.fix()
        await app.redeliver(letter)
        await until(app, "completed")
        await until(app, "turn_ended", count=2)
        clock.skip(3600)
        await app.prune()
        assert [each.kind for each in await app.sessions()] == ["conversation"]
    assert set(world.ran.values()) == {1}


async def test_a_child_of_the_failed_turn_points_to_redelivery(open_app, shop):
    async with open_app(*shop) as app, app.surface(screen := Screen()):
        await fail_a_payment(app, screen)
        for each in await app.sessions():
            with pytest.raises(InvalidCall, match="retinue dead-letters"):
                await app.session(each.id).retry()


async def test_each_of_a_turns_several_messages_is_spared_what_that_turn_did(
    open_app, world, checkpoints
):
    @conversation
    async def shop(ctx, turn):
        if turn.text == "wait":
            return await checkpoints.step(ctx, "busy")
        paid = [await world.step(ctx, "pay", x.text, once=True) for x in turn.messages]
        world.bug()
        return " and ".join(paid)

    async with open_app(shop) as app, app.surface(screen := Screen()):
        route = app.route("k", principal="ann")
        await route.send("wait")
        await checkpoints.reached("busy")
        for text in ("rent", "gas"):
            await route.send(text, busy="collect")
        checkpoints.open("busy")
        await screen.said()
        world.fix()
        for letter in await app.dead_letters():
            await app.redeliver(letter.id)
        assert [(await screen.said()).text for _ in range(2)] == ["pay rent", "pay gas"]
    assert world.ran == {"pay rent": 1, "pay gas": 1}


async def test_a_background_child_that_is_retried_reports_in_a_new_turn(open_app, world):
    @agent
    async def research(ctx):
        await world.step(ctx, "search")
        world.bug()

    @conversation
    async def assistant(ctx, turn):
        if turn.completions:
            return turn.completions[0].summary
        ctx.spawn(research, background=True)
        return None

    async with open_app(assistant, research) as app, app.surface(screen := Screen()):
        await app.route("k", principal="ann").send("look it up")
        first = await screen.said()
        assert first.text.startswith("research failed")
        world.fix()
        assert (await app.session(first.session_id).retry()).revived == 1
        assert (await screen.said()).text == "research was retried, and completed."
    assert world.ran == {"search": 1}
