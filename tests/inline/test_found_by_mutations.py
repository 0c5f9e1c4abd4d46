"""Behaviour that an edit by a mutation tool could break with no other test noticing."""

import asyncio

import pytest

from retinue import Delivery, Limits, Policy, Retention, agent, conversation, current
from retinue.client.app import deployment_of
from retinue.client.direct.connection import Connection
from retinue.protocol.client_commands import Attach
from retinue.supervisor import liveness
from tests.inline.test_faults import faults  # noqa: F401
from tests.support import Screen, until


@conversation
async def first(ctx, turn):
    return "first"


@conversation
async def second(ctx, turn):
    return "second"


@pytest.mark.parametrize("faults", [0], indirect=True)
async def test_a_new_supervisor_takes_every_command_that_follows_live_output(open_app, faults):  # noqa: F811
    """Live output is never committed, so the store's count of a worker's commands is behind."""
    faults.left, may_end = 0, asyncio.Event()

    async def work(number):
        current().emit(number)
        await may_end.wait()
        return number

    @conversation
    async def chat(ctx, turn):
        return str(await asyncio.gather(*(ctx.step(work, number) for number in range(3))))

    async with open_app(chat, workers=1) as app:
        route = app.route("chat", principal="ann")
        stream = route.stream()
        asking = asyncio.ensure_future(route.ask("go"))
        for _ in range(3):
            await anext(stream)
        faults.crash.set()
        while faults.crash.is_set():
            await asyncio.sleep(0)
        may_end.set()
        assert await asking == "[0, 1, 2]"


async def test_new_keeps_the_routes_agent_unless_it_is_given_another(open_app):
    async with open_app(first, second) as app:
        await app.route("chat", principal="ann", agent=first).ask("who")
        route = app.route("chat", principal="ann")
        await route.new()
        assert await route.ask("who") == "first"
        await app.route("chat", principal="ann", agent=second).new()
        assert await route.ask("who") == "second"


async def test_a_routes_profile_limits_its_conversation_between_turns_too(open_app):
    policy = Policy(routes={"sms:*": Policy(limits=Limits(max_payload_bytes=100))})
    async with open_app(first, policy=policy) as app:
        route = app.route("sms:1", principal="ann")
        await route.ask("hello")
        await until(app, "turn_ended")
        receipt = await app.session(await route.session_id()).steer("x" * 200)
        assert receipt.reason == "payload_too_large"


async def test_held_output_that_is_still_young_outlasts_the_pruning_of_older(open_app, clock):
    @agent
    async def reporter(ctx):
        while True:
            await ctx.say((await ctx.receive()).payload)
            await ctx.step(said.put, None)

    @conversation
    async def chat(ctx, turn):
        return ctx.spawn(reporter, background=True).id

    said, policy = asyncio.Queue(), Policy(retention=Retention(finished=100))
    async with open_app(chat, reporter, policy=policy) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        child, old = app.session(await route.ask("report")), await route.session_id()
        await route.branch()
        for text in ("old", "young"):
            await child.send(text)
            await said.get()
            clock.skip(60)
        await app.prune()
        await route.resume(old)
        assert (await screen.said()).text == "young"
        assert [each.text for each in await app.dead_letters()] == ["old"]


async def test_output_leaves_the_surface_of_a_client_that_has_vanished(open_app, monkeypatch):
    monkeypatch.setattr(liveness, "_CLIENT_LEASE_BEATS", 1)
    policy = Policy(delivery=Delivery(timeout=3600))
    async with open_app(first, policy=policy) as app, app.surface(screen := Screen()):
        other = Connection("client_other", deployment_of(app).connection._port)
        await other.submit(Attach("surface_other", ("chat",), True))
        await other.close()  # It says nothing to the supervisor, as if it had been killed.
        await app.route("chat", principal="ann").send("hello")
        assert (await screen.said()).text == "first"
