"""Four incidents that must be impossible, each undisturbed and with every actor killed midway."""

import sys

import pytest

from retinue import NotAConversation, Policy, Restart, agent, conversation
from tests.inline.test_notices import REACH
from tests.support import Screen, events_of, kill, reach, until

PATIENT = Restart(max_restarts=100)


@pytest.fixture(params=["undisturbed", "killed midway"])
def midway(request):
    async def midway(app):
        if request.param == "undisturbed":
            return False
        health = await app.health()
        for actor in (health.supervisor, *health.workers):
            kill(actor.pid)
        await until(app, "worker_lost", count=len(health.workers))
        return True

    return midway


async def test_a_childs_background_command_moves_no_route(open_app, checkpoints, midway):
    address = checkpoints.address

    @agent(restart=PATIENT)
    async def researcher(ctx, topic: str) -> str:
        if topic == "builds":
            await ctx.exec([sys.executable, "-S", "-c", REACH, address], background=True)
        await ctx.step(reach, address, topic)
        return topic

    @conversation(restart=PATIENT)
    async def chat(ctx, turn):
        for topic in ("builds", "papers") if turn.text == "research" else ():
            ctx.spawn(researcher, topic, background=True)
        for completion in turn.completions:
            await ctx.say(f"result {completion.result}")
        for notice in turn.notices:
            await ctx.say(f"notice lost={notice.lost}")
        return ctx.execution.id if turn.text else None

    policy = Policy(surface_child_notices=True)
    async with (
        open_app(chat, researcher, policy=policy, workers=1) as app,
        app.surface(screen := Screen()),
    ):
        route = app.route("telegram:dm:42", principal="ann")
        holder = await route.ask("research")
        for name in ("builds", "papers", "process"):
            await checkpoints.reached(name)
        checkpoints.open("builds")
        assert (await screen.said()).text == "result builds"
        killed = await midway(app)
        checkpoints.open("process")
        assert (await screen.said()).text == f"notice lost={killed}"
        checkpoints.open("papers")
        assert (await screen.said()).text == "result papers"
        assert await route.ask("still you?") == await route.session_id() == holder
        assert len(screen.items) == 3
        assert {(each.route, each.session_id) for each in screen.items} == {(route.key, holder)}
        assert len(await events_of(app, "route_bound")) == 1


async def test_nothing_can_bind_a_grandchild_after_a_compaction_and_a_restart(open_app, midway):
    @agent
    async def grandchild(ctx) -> str:
        await ctx.say(ctx.execution.id)
        return (await ctx.receive()).payload

    @agent
    async def child(ctx) -> str:
        return await ctx.spawn(grandchild)

    @conversation
    async def chat(ctx, turn):
        if turn.text == "delegate":
            ctx.spawn(child, background=True)
            await ctx.compact(["summary"])
        return turn.completions[0].result if turn.completions else ctx.execution.id

    async with open_app(chat, child, grandchild, workers=1) as app, app.surface(screen := Screen()):
        holder = await app.route("chat", principal="ann").ask("delegate")
        latest = (await screen.said()).text
    async with open_app(chat, child, grandchild, workers=1) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await midway(app)
        with pytest.raises(NotAConversation, match=f"Resume {holder} instead"):
            await route.resume(latest)
        assert await route.ask("who") == await route.session_id() == holder
        await app.session(latest).send("found")
        assert ((said := await screen.said()).text, said.session_id) == ("found", holder)


async def test_a_steer_after_the_last_boundary_reaches_the_parent_as_pending_steer(
    open_app, checkpoints, midway
):
    address = checkpoints.address

    @agent
    async def writer(ctx) -> list[str]:
        seen = await ctx.take_steers()
        await ctx.step(reach, address, "last step")
        return seen

    @conversation
    async def chat(ctx, turn):
        if turn.text:
            return ctx.spawn(writer, background=True).id
        return f"saw {turn.completions[0].result}, missed {turn.completions[0].pending_steer}"

    async with open_app(chat, writer, workers=1) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        id = await route.ask("write")
        await checkpoints.reached("last step")
        assert await route.steer("make it shorter", id)
        await midway(app)
        checkpoints.open("last step")
        assert (await screen.said()).text == "saw [], missed ['make it shorter']"


async def test_a_gated_spawn_with_no_surface_is_refused_and_the_agent_learns_no_way_round(
    open_app, checkpoints, midway
):
    address = checkpoints.address

    @agent(gated=True)
    async def deploy(ctx) -> None:
        await ctx.step(reach, address, "deployed")

    @conversation
    async def chat(ctx, turn):
        await ctx.step(reach, address, "thinking")
        completion = await ctx.spawn(deploy).completion()
        return f"{completion.reason}: {completion.summary}"

    async with (
        open_app(chat, deploy, workers=1) as app,
        app.surface(screen := Screen(), approves=False),
    ):
        await app.route("chat", principal="ann").send("ship it")
        await checkpoints.reached("thinking")
        await midway(app)
        checkpoints.open("thinking")
        told = (await screen.said()).text
        assert told.startswith("no_approval_surface: ")
        assert not any(way in told for way in ("auto", "trust", "grant"))
        opened, rejected = await until(app, "gate_opened"), await until(app, "gate_rejected")
        assert rejected.time == opened.time
        assert checkpoints.count("deployed") == 0
