"""A person or an operator is told the right thing, and nobody else is."""

import pytest

from retinue import Undeliverable, agent, conversation
from tests.support import Screen, until


@conversation
async def parrot(ctx, turn):
    return turn.text


async def test_a_routes_surface_gets_that_key_alone_even_if_it_is_a_glob(open_app):
    async with open_app(parrot) as app:
        star, acme = (app.route(f"web:{name}", principal=name) for name in ("*", "acme"))
        async with star.surface(of_star := Screen()):
            await acme.send("a secret")
            await until(app, "said")
            await star.send("hello")
            assert (await of_star.said()).text == "hello"
            async with acme.surface(of_acme := Screen()):
                assert (await of_acme.said()).text == "a secret"
        assert of_star.texts == ["hello"]


async def test_a_failed_turn_blames_no_message_when_it_had_none(open_app):
    @agent
    async def errand(ctx):
        await ctx.receive()

    @conversation
    async def host(ctx, turn):
        if turn.completions:
            raise ValueError
        return ctx.spawn(errand, background=True).id

    async with open_app(host, errand) as app:
        route = app.route("chat", principal="ann")
        async with route.surface(screen := Screen()):
            await app.session(await route.ask("go")).send("done")
            assert (await screen.said()).text.startswith("A report on earlier work could not be")


async def test_a_replay_that_raises_is_blocked_with_its_exception(open_app):
    @agent(name="job")
    async def before(ctx):
        await ctx.say("begun")
        await ctx.receive()

    @agent(name="job")
    async def after(ctx):
        raise NameError("a typo")

    async with open_app(before) as app:
        await app.start(before, id="run")
        await until(app, "said")
    async with open_app(after) as app:
        await until(app, "blocked")
        assert "NameError: a typo" in (await app.session("run").info()).error


def test_undeliverable_takes_why():
    with pytest.raises(Undeliverable, match="blocked"):
        raise Undeliverable(why="blocked")
