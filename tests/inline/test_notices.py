"""A background process reports to the conversation that commissioned it, and moves no route."""

import os
import sys

import pytest

from retinue import InvalidArgument, Limits, Notice, Policy, agent, conversation
from tests.support import Screen, events_of, reach, until

REACH = """
import json, os, socket, sys
connection = socket.socket(socket.AF_UNIX)
connection.connect(sys.argv[1])
connection.sendall(json.dumps(["process", os.getpid()]).encode() + b"\\n")
connection.recv(1)
print("output")
"""


def command(address):
    """It waits at the checkpoint "process", and then prints a line."""
    return [sys.executable, "-S", "-c", REACH, address]


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


@agent
async def starter(ctx, order: tuple[str, str]) -> str:
    address, then = order
    process = await ctx.exec(command(address), background=True)
    if then == "hand off":
        await ctx.hand_off(process)
    elif then == "receive":
        return (await ctx.receive()).process.stdout
    elif then in ("linger", "hand off late"):
        await ctx.step(reach, address, "starter")
        if then == "hand off late":
            await ctx.hand_off(process)
    return process.id


@conversation
async def chat(ctx, turn):
    for notice in turn.notices:
        own = "own" if notice.origin == ctx.execution.id else notice.origin
        return f"notice {own} {'lost' if notice.lost else notice.process.stdout.strip()}"
    address, _, order = turn.text.partition(" ")
    if order == "background":
        return str((await ctx.exec(command(address), background=True)).running)
    if order == "slow":
        return str((await ctx.exec(command(address), background_after=0.01)).running)
    child = ctx.spawn(starter, (address, order))
    return f"{child.id} {await child}"


@pytest.mark.parametrize("order", ["background", "slow"])
async def test_a_background_process_reports_to_its_conversation(open_app, checkpoints, order):
    async with open_app(chat, starter) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        assert await route.ask(f"{checkpoints.address} {order}") == "True"
        holder = await route.session_id()
        checkpoints.open("process")
        said = await screen.said()
        assert (said.text, said.session_id) == ("notice own output", holder)
        assert await route.session_id() == holder


async def test_a_command_that_ends_before_background_after_makes_no_notice(open_app):
    @agent
    async def quick(ctx) -> str:
        return (await ctx.exec(["echo", "soon"], background_after=600)).stdout

    async with open_app(quick) as app:
        assert await app.run(quick) == "soon\n"
        assert await events_of(app, "process_started") == []


@pytest.mark.parametrize("ends", ["after the delegate", "unread before the delegate"])
@pytest.mark.parametrize(("key", "surfaced"), [("quiet", False), ("loud", True)])
async def test_the_routes_profile_decides_on_a_notice_that_the_delegate_did_not_receive(
    open_app, checkpoints, ends, key, surfaced
):
    policy = Policy(routes={"loud": Policy(surface_child_notices=True)})
    async with open_app(chat, starter, policy=policy) as app, app.surface(screen := Screen()):
        route = app.route(key, principal="ann")
        await route.send(f"{checkpoints.address} linger")
        first, then = ("starter", "process") if ends.startswith("after") else ("process", "starter")
        checkpoints.open(first)
        await until(app, "completed" if first == "starter" else "process_ended")
        checkpoints.open(then)
        child = (await screen.said()).text.split()[0]
        if surfaced:
            assert (await screen.said()).text == f"notice {child} output"
        else:
            assert (await until(app, "notice_suppressed")).data["origin"] == child
            assert len(await events_of(app, "turn_began")) == 1


async def test_a_notice_that_the_delegate_received_goes_no_further(open_app, checkpoints):
    checkpoints.open("process")
    async with open_app(chat, starter, policy=Policy(surface_child_notices=True)) as app:
        route = app.route("chat", principal="ann")
        assert (await route.ask(f"{checkpoints.address} receive")).endswith(" output\n")
        assert len(await events_of(app, "turn_began")) == 1


@pytest.mark.parametrize("order", ["hand off", "hand off late"])
async def test_after_hand_off_a_notice_is_the_parents_own(open_app, checkpoints, order):
    async with open_app(chat, starter) as app, app.surface(screen := Screen()):
        await app.route("chat", principal="ann").send(f"{checkpoints.address} {order}")
        checkpoints.open("process")
        await until(app, "process_ended")
        checkpoints.open("starter")
        child = (await screen.said()).text.split()[0]
        assert (await screen.said()).text == f"notice {child} output"


async def test_a_background_child_outlives_its_parent_only_if_handed_off(open_app):
    @agent
    async def waiter(ctx) -> str:
        return (await ctx.receive()).payload

    @agent
    async def giver(ctx) -> list[str]:
        kept, given = (ctx.spawn(waiter, background=True) for _ in range(2))
        await ctx.hand_off(given)
        with pytest.raises(InvalidArgument, match="background"):
            await ctx.hand_off(ctx.spawn(waiter))
        return [kept.id, given.id]

    @agent
    async def root(ctx) -> list[str]:
        kept, given = await ctx.spawn(giver)
        await ctx.send(given, "still here")
        return [(await ctx.session(kept).completion()).status, (await ctx.receive()).result]

    async with open_app(root, giver, waiter) as app:
        run = await app.start(root)
        assert await run == ["cancelled", "still here"]
        info = await run.info()
        assert info.counts == {"completed": 3, "cancelled": 2}
        assert [each.agent for each in info.children] == ["giver", "waiter"]


async def test_in_a_plain_run_processes_pass_to_the_root_and_end_with_it(open_app, checkpoints):
    @agent
    async def root(ctx, address: str) -> None:
        await ctx.spawn(starter, (address, ""))
        await ctx.receive()

    async with open_app(root, starter) as app:
        run = await app.start(root, checkpoints.address)
        visit = await checkpoints.reached("process")
        await until(app, "completed")
        assert not is_gone(visit.pid)
        await run.send("end")
        await run
        assert is_gone(visit.pid)


async def test_stopping_a_conversation_kills_the_processes_that_passed_to_it(open_app, checkpoints):
    async with open_app(chat, starter) as app:
        route = app.route("chat", principal="ann")
        await route.ask(f"{checkpoints.address} hand off")
        visit = await checkpoints.reached("process")
        await route.stop()
        assert is_gone(visit.pid)
        assert len(await events_of(app, "turn_began")) == 1


async def test_a_process_that_a_pause_killed_is_reported_lost_once(open_app, checkpoints):
    async with open_app(chat, starter) as app:
        await app.route("chat", principal="ann").ask(f"{checkpoints.address} background")
        visit = await checkpoints.reached("process")
    assert is_gone(visit.pid)
    async with open_app(chat, starter) as app, app.surface(screen := Screen()):
        assert (await screen.said()).text == "notice own lost"
        assert len(await events_of(app, "process_ended")) == 1


async def test_a_background_command_that_times_out_or_cannot_run_says_so(open_app, checkpoints):
    @agent
    async def doomed(ctx, address: str) -> list[Notice]:
        await ctx.exec(["no-such-program-anywhere"], background=True)
        missing = await ctx.receive()
        await ctx.exec(command(address), background=True, timeout=0.05)
        return [missing, await ctx.receive()]

    async with open_app(doomed) as app:
        missing, slow = await app.run(doomed, checkpoints.address)
        assert missing.process.returncode == 127
        assert "no-such-program-anywhere" in missing.process.stderr
        assert (slow.process.timed_out, slow.process.returncode) == (True, -9)


async def test_a_live_process_keeps_the_worker_of_an_isolated_session(open_app, checkpoints):
    policy = Policy(limits=Limits(park_after=0))
    async with open_app(chat, starter, isolated=True, policy=policy) as app:
        await app.route("chat", principal="ann").ask(f"{checkpoints.address} background")
        await checkpoints.reached("process")
        checkpoints.open("process")
        async with app.surface(screen := Screen()):
            assert (await screen.said()).text == "notice own output"
