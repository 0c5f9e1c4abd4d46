"""Conversations, prompts and the context adapter through lost processes."""

import os
import signal

from retinue import Prepared, Restart, WorkspaceSeed, agent, conversation
from retinue.protocol.link import Unreachable
from retinue.runtimes import on_ray
from tests.support import Screen, events_of, kill, reach, until


async def test_a_message_that_always_crashes_its_conversation_is_set_aside(open_app):
    @conversation(restart=Restart(max_restarts=1, backoff=0))
    async def chat(ctx, turn):
        if turn.text == "poison":
            os.kill(os.getpid(), signal.SIGKILL)
        return turn.text

    async with open_app(chat, workers=1) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await route.send("poison")
        await route.send("next")
        assert (await screen.said()).reason == "restart_limit"
        assert (await screen.said()).text == "next"
        assert [(each.text, each.reason) for each in await app.dead_letters()] == [
            ("poison", "restart_limit")
        ]


async def test_lost_acknowledgements_and_a_dead_supervisor_make_one_turn_and_one_reply(
    open_app, monkeypatch
):
    @conversation
    async def chat(ctx, turn):
        return (await ctx.approve("reply")).reason

    call, lost = on_ray.RayPort.call, []

    async def lossy(port, request):
        reply = await call(port, request)
        if "Post(" in repr(request) and len(lost) < 3:
            lost.append(request)
            if len(lost) == 3:
                kill(supervisor)
            raise Unreachable
        return reply

    async with open_app(chat, workers=1) as app, app.surface(screen := Screen()):
        supervisor = (await app.health()).supervisor.pid
        monkeypatch.setattr(on_ray.RayPort, "call", lossy)
        await app.route("chat", principal="ann").send("hello")
        prompt = await screen.prompt()
        assert await app.answer(prompt.id, True)
        await until(app, "delivered")
        assert (len(lost), screen.texts) == (3, ["approved"])
        assert len(await events_of(app, "turn_began")) == 1


async def test_workers_agree_on_a_workspace_and_a_crash_in_complete_reruns_no_work(
    open_app, checkpoints
):
    address = checkpoints.address

    class Adapter:
        async def prepare(self, execution):
            return Prepared(workspace=WorkspaceSeed("shared"))

        def complete(self, execution, result):
            reach(address, f"complete {execution.label}")
            return result

    def sign(call, name):
        reach(address, "work")
        call.outputs[name] = os.getpid()

    @agent(isolated=True)
    async def signer(ctx) -> dict[str, int]:
        await ctx.workspace.call(sign, ctx.execution.label)
        return (await ctx.workspace.read()).files

    @agent
    async def root(ctx) -> dict[str, int]:
        await ctx.spawn(signer, label="a")
        return await ctx.spawn(signer, label="b")

    checkpoints.open("work")
    checkpoints.open("complete b")
    async with open_app(root, signer, adapter=Adapter(), workers=1) as app:
        run = await app.start(root)
        kill((await checkpoints.reached("complete a")).pid)
        checkpoints.open("complete a")
        signatures = await run
    assert len({signatures["a"], signatures["b"]}) == 2
    assert (checkpoints.count("work"), checkpoints.count("complete a")) == (2, 2)
