"""A route is never bound to a delegate, and only a person's command moves it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from retinue import (
    OPERATOR,
    Forbidden,
    NotAConversation,
    NotFound,
    Policy,
    Retention,
    StoreError,
    agent,
    conversation,
)
from retinue.supervisor.store.database import Unavailable
from retinue.supervisor.store.sqlite import Sqlite
from tests.support import Screen, events_of, until


@agent
async def grandchild(ctx) -> str:
    return (await ctx.receive()).payload


@agent
async def child(ctx) -> str:
    below = ctx.spawn(grandchild)
    order = (await ctx.receive()).payload
    if order == "approve":
        return str(bool(await ctx.approve("deploy")))
    await below.send(order)
    await ctx.say("almost")
    return await below


@conversation
async def chat(ctx, turn):
    ctx.history.append(turn.text)
    if turn.text == "delegate":
        return ctx.spawn(child, background=True).id
    if turn.text == "compact":
        await ctx.compact(["summary"])
    if turn.text == "wait":
        await ctx.receive()
    results = [f"result {each.result}" for each in turn.completions]
    return " ".join(results) or ctx.execution.id


AGENTS = (chat, child, grandchild)


@pytest.mark.parametrize("target", ["child", "grandchild", "finished", "compacted", "branched"])
@pytest.mark.parametrize("principal", ["ann", OPERATOR])
async def test_resume_refuses_a_delegate(open_app, logs, target, principal):
    async with open_app(*AGENTS) as app:
        route = app.route("chat:1", principal=principal)
        id = await route.ask("delegate")
        if target == "grandchild":
            id = (await until(app, "spawned", count=3)).session_id
        elif target == "finished":
            await app.session(id).send("done")
            await until(app, "turn_ended", count=2)
        elif target == "compacted":
            await route.ask("compact")
        elif target == "branched":
            await route.branch()
        holder = await route.session_id()
        with pytest.raises(NotAConversation, match="only a conversation can hold a route"):
            await route.resume(id)
        assert await route.ask("who") == holder
        [warning] = [each["message"] for each in logs if each["level"].name == "WARNING"]
        assert "chat:1" in warning
        assert id in warning


async def test_a_child_from_before_a_compaction_reports_after_it(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        id = await route.ask("delegate")
        compacted = await route.ask("compact")
        branch = await route.branch()
        assert await route.history() == ["summary"]
        assert await route.resume(compacted) == compacted
        await app.session(id).send("found")
        assert [(await screen.said()).text for _ in range(2)] == ["almost", "result found"]
        assert await route.resume(branch) == await route.ask("who") == branch
        assert await route.history() == ["summary", "who"]


def bind_behind_the_supervisor(store, session_id, *, constraint):
    with closing(sqlite3.connect(store)) as database, database:
        if not constraint:
            database.execute("DROP TRIGGER routes_update_only_conversations")
        database.execute("UPDATE routes SET session_id = ?", [session_id])


@pytest.mark.parametrize("finished", [False, True])
async def test_a_stored_route_to_a_delegate_is_given_back(open_app, store, logs, finished):
    async with open_app(*AGENTS) as app:
        route = app.route("chat", principal="ann")
        id, owner = await route.ask("delegate"), await route.session_id()
        if finished:
            await route.stop()
    with pytest.raises(sqlite3.IntegrityError, match="only a conversation"):
        bind_behind_the_supervisor(store, id, constraint=True)
    bind_behind_the_supervisor(store, id, constraint=False)
    async with open_app(*AGENTS) as app:
        route = app.route("chat", principal="ann")
        assert await route.session_id() == owner
        await route.ask("who")
        assert await route.session_id() == owner
        assert any(id in each["message"] and owner in each["message"] for each in logs)


async def test_nothing_binds_while_the_store_cannot_be_read(open_app, store, logs, monkeypatch):
    rows = Sqlite.rows

    def all_but_routes(database, sql, parameters=()):
        if "FROM routes" in sql:
            raise Unavailable("disk I/O error")
        return rows(database, sql, parameters)

    async with open_app(*AGENTS) as app:
        route = app.route("chat", principal="ann")
        owner = await route.ask("who")
        monkeypatch.setattr(Sqlite, "rows", all_but_routes)
        asking = asyncio.ensure_future(route.ask("who"))
        with pytest.raises(StoreError):
            await route.session_id()
        while not (asking.done() or any("unavailable" in each["message"] for each in logs)):
            await asyncio.sleep(0)
        assert not asking.done()
        monkeypatch.setattr(Sqlite, "rows", rows)
        assert await asking == owner


async def test_two_first_messages_at_once_make_one_conversation(open_app):
    async with open_app(*AGENTS) as app:
        asks = [app.route("group", principal=f"user{n}").ask("who") for n in range(5)]
        assert len(set(await asyncio.gather(*asks))) == len(await app.sessions()) == 1


async def test_a_conversation_has_at_most_one_route(open_app):
    async with open_app(*AGENTS) as app:
        phone, desk = (app.route(key, principal="ann") for key in ("phone", "desk"))
        moved, displaced = await phone.ask("who"), await desk.ask("who")
        assert await phone.move_to("desk") == await desk.ask("who") == moved
        assert await phone.session_id() is None
        assert (await app.session(displaced).info()).status == "suspended"
        assert [each.id for each in await desk.conversations()] == [moved, displaced]
        await phone.resume(moved)
        assert (await phone.session_id(), await desk.session_id()) == (moved, None)


async def test_results_follow_a_conversation_that_moved(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        phone = app.route("phone", principal="ann")
        id = await phone.ask("delegate")
        await phone.move_to("desk")
        assert await app.route("desk", principal="ann").steer("still mine", id)
        await app.session(id).send("found")
        assert [(await screen.said()).route for _ in range(2)] == ["desk", "desk"]


async def test_a_caller_resumes_only_conversations_of_its_own_route(open_app):
    async with open_app(*AGENTS) as app:
        theirs = await app.route("dm:bob", principal="bob").ask("who")
        route = app.route("dm:ann", principal="ann")
        for id in (theirs, "s_missing"):
            with pytest.raises(Forbidden):
                await route.resume(id)
        for command in (route.branch, lambda: route.move_to("elsewhere"), route.info):
            with pytest.raises(NotFound):
                await command()
        assert await route.session_id() is None


async def test_branch_lets_the_work_finish_and_holds_it_until_resume(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        id, old = await route.ask("delegate"), await route.session_id()
        branch = await route.branch()
        await app.session(id).send("found")
        assert await app.session(id) == "found"
        await app.session(old).steer("a steer wakes it no more than a completion does")
        assert await route.ask("who") == branch
        assert (await app.session(old).info()).status == "suspended"
        assert screen.items == []
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        assert (await app.session(old).info()).status == "suspended"
        await app.route("chat", principal="ann").resume(old)
        assert [(await screen.said()).text for _ in range(2)] == ["almost", "result found"]


async def test_what_is_held_past_retention_becomes_dead_letters(open_app):
    async with open_app(*AGENTS, policy=Policy(retention=Retention(finished=0))) as app:
        route = app.route("chat", principal="ann")
        id = await route.ask("delegate")
        await route.branch()
        await app.session(id).send("found")
        await app.session(id)
        await app.prune()
        letters = {(each.kind, each.reason) for each in await app.dead_letters()}
        assert letters == {("said", "expired"), ("completion", "expired")}


async def test_a_left_conversations_prompt_appears_labelled_on_its_last_route(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        id, old = await route.ask("delegate"), await route.session_id()
        await route.branch()
        await app.session(id).send("approve")
        prompt = await screen.prompt()
        assert (prompt.route, prompt.suspended, prompt.conversation_id) == ("chat", True, old)
        assert await route.answer(prompt.id, True)
        assert await app.session(id) == "True"


async def test_new_stops_the_old_work_and_turns_its_mail_into_dead_letters(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        id, old = await route.ask("delegate"), await route.session_id()
        await route.send("wait")
        await route.send("queued behind it")
        successor = await route.new()
        assert (await app.session(id).completion()).status == "cancelled"
        await until(app, "turn_ended", old, count=2)
        assert await route.ask("who") == successor != old
        assert await route.history() == ["who"]
        assert (await app.session(old).info()).status == "suspended"
        letters = await app.dead_letters()
        assert {each.text for each in letters} == {"wait", "queued behind it", None}
        assert {each.reason for each in letters} == {"conversation_left"}
        assert screen.items == []
        assert len(await events_of(app, "turn_began", successor)) == 1


async def test_keys_and_principals_match_only_themselves(open_app):
    keys = ["a*", "a[b]", "ab", "a?", "a'; --", 'a"%_', "а", "a"]  # noqa: RUF001
    async with open_app(*AGENTS) as app:
        ids = [await app.route(key, principal="*").ask("who") for key in keys]
        assert len(set(ids)) == len(keys)
        async with app.surface(screen := Screen(), routes=["a[b]", "a?", r"a\*"]):
            for key in keys:
                await app.route(key, principal="*").send("who")
            assert {(await screen.said()).route for _ in range(3)} == {"a[b]", "a?", "a*"}
            await until(app, "said", count=len(keys))
            await until(app, "delivered", count=3)
            assert (await app.health()).owed == len(keys) - 3
        id = await app.route("ab", principal="ann").ask("delegate")
        assert (await app.route("ab", principal="*").steer("x", id)).reason == "forbidden"


async def test_a_prompt_that_is_open_when_its_conversation_is_left_gets_the_label(open_app):
    async with open_app(*AGENTS) as app:
        route = app.route("chat", principal="ann")
        await app.session(await route.ask("delegate")).send("approve")
        await until(app, "gate_opened")
        assert [each.suspended for each in await route.prompts()] == [False]
        await route.branch()
        assert [each.suspended for each in await route.prompts()] == [True]


async def test_the_last_route_of_a_conversation_is_the_one_that_it_was_moved_to(open_app):
    async with open_app(*AGENTS) as app, app.surface(screen := Screen()):
        phone, desk = (app.route(key, principal="ann") for key in ("phone", "desk"))
        id = await phone.ask("delegate")
        await phone.move_to("desk")
        await desk.branch()
        await app.session(id).send("approve")
        assert (await screen.prompt()).route == "desk"


async def test_new_turns_the_mail_of_an_idle_conversation_into_dead_letters(open_app):
    async with open_app(*AGENTS) as app:
        route = app.route("chat", principal="ann")
        await route.ask("delegate")
        await route.stop()  # The child's completion now waits for a next turn.
        old = app.session(await route.session_id())
        await route.new()
        await old.send("late")
        letters = [(each.kind, each.reason) for each in await app.dead_letters()]
        assert letters == [("completion", "conversation_left"), ("mail", "conversation_left")]
