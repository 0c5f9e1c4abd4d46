"""Faults that the simulator's seeds found, each as a plain test."""

import asyncio
import contextlib

import pytest

from retinue import Retention, RetinueError, agent, conversation
from retinue.actors.steps.processes import Processes, Subprocess
from retinue.protocol.requests import Submit
from retinue.supervisor import retention
from retinue.supervisor.core import recovery
from retinue.supervisor.shell import Supervisor
from retinue.supervisor.store import loader
from retinue.supervisor.store.database import Unavailable
from retinue.supervisor.store.sqlite import Sqlite
from retinue.supervisor.store.writer import Displaced, Superseded, Writer


async def test_a_process_that_ends_while_a_hook_holds_its_step_is_still_reported(
    retinue_app, monkeypatch
):
    commands: list[Subprocess] = []
    keep = Processes.keep  # Nothing public tells of a process before its step is recorded.
    monkeypatch.setattr(Processes, "keep", lambda w, c: (commands.append(c), keep(w, c)))

    @agent
    async def starter(ctx):
        await ctx.exec(["true"], background=True)
        return (await ctx.receive(timeout=5)).process.returncode

    app = await retinue_app([starter])
    with app.hold("exec true", after=True) as held:
        run = await app.start(starter)
        await held.reached()
        await commands[0].ended
        await app.settle()
    assert await run == 0


async def test_new_keeps_the_message_of_the_turn_it_stopped_though_a_resume_comes_first(
    retinue_app,
):
    @conversation
    async def chat(ctx, turn):
        try:
            return await ctx.receive() if turn.text == "wait" else turn.text
        except asyncio.CancelledError:
            await ctx.step(str, name="clean up")
            raise

    app = await retinue_app([chat])
    route = app.route("dm", principal="ann")
    await route.send("wait")
    await app.settle()
    old = await route.session_id()
    with app.hold("clean up") as held:
        await route.new()
        await held.reached()
        await route.resume(old)
        await route.send("after the resume")
    await app.settle()
    (letter,) = await app.dead_letters()
    assert (letter.text, letter.reason) == ("wait", "conversation_left")
    assert [each.text for each in app.said] == ["after the resume"]


async def test_pruning_that_is_due_before_the_store_is_claimed_waits_for_that(
    open_app, monkeypatch
):
    claim, failures = Writer.claim, [Unavailable("not yet")]

    def late_claim(*arguments):
        if failures:
            raise failures.pop()
        return claim(*arguments)

    async with open_app():  # So that the store's epoch is no longer that of a new writer.
        pass
    monkeypatch.setattr(Writer, "claim", late_claim)
    monkeypatch.setattr(retention, "_SHORTEST_INTERVAL_S", 0)
    async with open_app() as app:
        assert await app.sessions() == []


async def test_a_supervisor_that_is_replaced_while_it_loads_restores_nothing(open_app, monkeypatch):
    load_live, restored = loader.load_live, []

    def replaced_first(database):
        Writer(database).claim("another")
        return load_live(database)

    monkeypatch.setattr(loader, "load_live", replaced_first)
    monkeypatch.setattr(recovery, "restore", lambda *given, **_: restored.append(given))
    with pytest.raises(RetinueError, match="taken this store over"):
        async with open_app():
            pass
    assert not restored


@pytest.mark.parametrize("command", ["send", "new", "branch"])
async def test_a_repeat_that_outlasts_its_receipt_makes_no_conversation_again(
    open_app, clock, monkeypatch, command
):
    @conversation
    async def chat(ctx, turn):
        pass

    call, submitted = Supervisor.call, []  # Nothing public sends a request again.
    monkeypatch.setattr(Supervisor, "call", lambda s, r: (submitted.append((s, r)), call(s, r))[1])
    async with open_app(chat) as app:
        route = app.route("dm", principal="ann")
        if command == "branch":
            await route.new()
        submitted.clear()
        await (route.send("hello") if command == "send" else getattr(route, command)())
        supervisor, first = next(each for each in submitted if isinstance(each[1], Submit))
        await (route.new() if command == "branch" else route.move_to("elsewhere"))
        before = [each.id for each in await app.sessions()]
        clock.skip(Retention().finished + 1)
        await app.prune()
        [refusal] = await call(supervisor, first)
        assert refusal.code == "id_conflict"
        assert [each.id for each in await app.sessions()] == before


async def test_a_restart_takes_the_store_unless_a_later_opening_has(open_app, store):
    async with open_app():
        pass
    with contextlib.closing(Sqlite(str(store))) as database:  # Each `Writer` is a new process's.
        assert Writer(database).claim("first").reopened
        assert Writer(database).claim("first").reopened  # It died before its first commit.
        Writer(database).claim("second")
        with pytest.raises(Superseded) as refusal:
            Writer(database).claim("first")
        assert not isinstance(refusal.value, Displaced)
