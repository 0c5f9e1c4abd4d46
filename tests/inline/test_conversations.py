"""Turns: what begins one, what it commits, and what becomes of its messages."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from retinue import (
    Budget,
    IdConflict,
    InvalidArgument,
    InvalidCall,
    InvalidPayload,
    Limits,
    Mail,
    Overloaded,
    Policy,
    Restart,
    Retention,
    RetinueError,
    SessionFailed,
    agent,
    conversation,
)
from tests.support import Screen, events_of, reach, until


@agent
async def held(ctx, where: tuple[str, str]) -> str:
    await ctx.step(reach, *where)
    return where[1]


@conversation
async def echo(ctx, turn):
    ctx.history.append(turn.text)
    ctx.state["turns"] = ctx.state.get("turns", 0) + 1
    return f"{ctx.state['turns']}: {turn.text}"


def holding(checkpoints):
    """A conversation that stops at the checkpoint "busy" when it is told "hold"."""

    @conversation
    async def chat(ctx, turn):
        steers = []
        if turn.text == "hold":
            ctx.spawn(held, (checkpoints.address, "background"), background=True)
            await ctx.step(reach, checkpoints.address, "busy")
            steers = await ctx.take_steers()
        reports = [f"{each.status}" for each in turn.completions]
        return "|".join(filter(None, [turn.text, *steers, *reports]))

    return chat


async def test_a_conversation_keeps_its_state_and_history_across_turns_and_restarts(open_app):
    async with open_app(echo) as app:
        route = app.route("chat", principal="ann")
        assert await route.session_id() is None
        assert await route.ask("one") == "1: one"
        assert await route.ask("two") == "2: two"
        first = await route.session_id()
    async with open_app(echo) as app:
        route = app.route("chat", principal="ann")
        assert await route.ask("three") == "3: three"
        assert await route.session_id() == first
        assert await route.history() == ["one", "two", "three"]
        assert await route.history(after=1, limit=1) == ["two"]


async def test_an_idle_conversation_leaves_memory_and_wakes_on_mail(open_app):
    @conversation
    async def reader(ctx, turn):
        return repr(turn.messages)

    async with open_app(reader) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await route.ask("hello")
        assert (await route.info()).status == "idle"
        health = await app.health()
        assert health.supervisor.sessions == health.workers[0].sessions == 0
        await app.session(await route.session_id()).send({"n": 1})
        assert (await screen.said()).text == repr([Mail(None, {"n": 1})])


async def test_the_same_message_id_again_does_nothing(open_app):
    async with open_app(echo) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await asyncio.gather(route.send("hi", id="1"), route.send("hi", id="1"))
        await screen.said()
        await route.send("hi", id="1")
        assert await route.ask("ask", id="2") == await route.ask("ask", id="2") == "2: ask"
        assert await app.route("other", principal="ann").ask("own", id="2") == "1: own"
        with pytest.raises(IdConflict):
            await route.ask("hi", id="1")
        assert screen.texts == ["1: hi"]


async def test_an_asker_that_timed_out_can_come_back_for_the_reply(open_app, checkpoints):
    async with open_app(holding(checkpoints), held) as app:
        route = app.route("chat", principal="ann")
        with pytest.raises(TimeoutError):
            await route.ask("hold", id="1", timeout=0.01)
        checkpoints.open("busy")
        assert await route.ask("hold", id="1") == "hold"


async def test_twenty_children_end_while_busy_and_one_turn_carries_the_fifteen_not_awaited(
    open_app, checkpoints
):
    @agent
    async def number(ctx, n: int) -> int:
        return n

    @conversation
    async def chat(ctx, turn):
        if not turn.text:
            return str(sorted(each.result for each in turn.completions))
        children = [ctx.spawn(number, n, background=True) for n in range(20)]
        awaited = [await child for child in children[:5]]
        await ctx.step(reach, checkpoints.address, "busy")
        return str(awaited)

    async with open_app(chat, number) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await route.send("go")
        await until(app, "completed", count=20)
        checkpoints.open("busy")
        assert (await screen.said()).text == str(list(range(5)))
        assert (await screen.said()).text == str(list(range(5, 20)))
        assert len(await events_of(app, "turn_began")) == 2


async def test_a_completion_whose_wait_timed_out_comes_with_the_next_turn(open_app, checkpoints):
    @conversation
    async def chat(ctx, turn):
        if turn.completions:
            return turn.completions[0].result
        child = ctx.spawn(held, (checkpoints.address, "child"), background=True)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(child.completion(), 0.01)
        return "later"

    async with open_app(chat, held) as app, app.surface(screen := Screen()):
        assert await app.route("chat", principal="ann").ask("go") == "later"
        checkpoints.open("child")
        assert (await screen.said()).text == "child"


async def test_a_later_turn_can_steer_and_await_an_earlier_turns_child(open_app, checkpoints):
    @agent
    async def listener(ctx) -> list[str]:
        await ctx.receive()
        return await ctx.take_steers()

    @conversation
    async def chat(ctx, turn):
        if turn.text == "start":
            ctx.state["child"] = ctx.spawn(listener, background=True).id
            return None
        child = ctx.session(ctx.state["child"])
        await child.steer("left")
        await child.send("go on")
        return str(await child)

    async with open_app(chat, listener) as app:
        route = app.route("chat", principal="ann")
        assert await route.ask("start") is None
        assert await route.ask("finish") == "['left']"
        assert (await route.info()).status == "idle"
        assert len(await events_of(app, "turn_began")) == 2


async def test_children_in_the_foreground_end_with_their_turn(open_app, checkpoints):
    @conversation
    async def chat(ctx, turn):
        ctx.spawn(held, (checkpoints.address, "front"), label="front")
        ctx.spawn(held, (checkpoints.address, "back"), label="back", background=True)

    async with open_app(chat, held) as app:
        route = app.route("chat", principal="ann")
        await route.send("go")
        await until(app, "turn_ended")
        statuses = {each.label: each.status for each in (await route.info()).children}
        assert statuses == {"front": "cancelled", "back": "running"}


@pytest.mark.parametrize(
    ("busy", "replies"),
    [
        ("queue", ["hold", "a", "b"]),
        ("collect", ["hold", "a\nb"]),
        ("steer", ["hold|a|b"]),
    ],
)
@pytest.mark.parametrize("set_by", ["policy", "profile", "message"])
async def test_messages_while_busy(open_app, checkpoints, busy, replies, set_by):
    policy = {
        "policy": Policy(busy=busy),
        "profile": Policy(busy="interrupt", routes={"ch*": Policy(busy=busy)}),
        "message": Policy(busy="interrupt"),
    }[set_by]
    mode = busy if set_by == "message" else None
    async with (
        open_app(holding(checkpoints), held, policy=policy) as app,
        app.surface(screen := Screen()),
    ):
        route = app.route("chat", principal="ann")
        await route.send("hold")
        visit = await checkpoints.reached("busy")
        await route.send("a", busy=mode)
        await route.send("b", busy=mode)
        visit.release()
        assert [(await screen.said()).text for _ in replies] == replies
        assert len(await events_of(app, "turn_began")) == len(replies)


async def test_interrupt_cancels_the_turn_but_not_its_background_children(open_app, checkpoints):
    async with open_app(holding(checkpoints), held) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        first = asyncio.ensure_future(route.ask("hold"))
        await checkpoints.reached("busy")
        assert await route.ask("now this", busy="interrupt") == "now this"
        with pytest.raises(RetinueError) as raised:
            await first
        assert raised.value.code == "interrupted"
        checkpoints.open("background")
        assert (await screen.said()).text == "completed"


@pytest.mark.parametrize("busy", ["interrupt", "steer"])
async def test_another_principals_message_cannot_disturb_a_turn(open_app, checkpoints, busy):
    async with open_app(holding(checkpoints), held) as app, app.surface(screen := Screen()):
        await app.route("group", principal="ann").send("hold")
        visit = await checkpoints.reached("busy")
        await app.route("group", principal="bob").send("mine", busy=busy)
        visit.release()
        assert [(await screen.said()).text for _ in range(2)] == ["hold", "mine"]


async def test_a_leftover_steer_and_a_steer_while_idle_each_become_a_user_turn(
    open_app, checkpoints
):
    @conversation
    async def deaf(ctx, turn):
        await ctx.step(reach, checkpoints.address, "turn")
        return turn.text

    async with open_app(deaf) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await route.send("first")
        await checkpoints.reached("turn")
        assert await route.steer("leftover")
        checkpoints.open("turn")
        assert [(await screen.said()).text for _ in range(2)] == ["first", "leftover"]
        assert await route.steer("while idle")
        assert (await screen.said()).text == "while idle"


async def test_a_routes_caller_reaches_only_what_it_commissioned_there(open_app, checkpoints):
    async with open_app(holding(checkpoints), held) as app:
        ann = app.route("group", principal="ann")
        await ann.send("hold")
        await checkpoints.reached("busy")
        await checkpoints.reached("background")
        child = (await ann.info()).children[0].id
        for stranger in (app.route("group", principal="bob"), app.route("dm", principal="ann")):
            for target in (child, await ann.session_id(), None, "s_missing", ""):
                assert (await stranger.steer("x", target)).reason == "forbidden"
        with pytest.raises(RetinueError) as raised:
            await app.route("group", principal="bob").stop()
        assert raised.value.code == "forbidden"
        assert (await ann.info()).counts == {"running": 2}
        assert await ann.steer("x", child)


async def test_a_stopped_conversation_keeps_its_route_and_the_stop_starts_no_turn(
    open_app, checkpoints
):
    async with open_app(holding(checkpoints), held) as app:
        route = app.route("chat", principal="ann")
        await route.send("hold")
        await checkpoints.reached("busy")
        before = await route.session_id()
        await route.stop()
        assert (await route.info()).counts == {"idle": 1, "cancelled": 1}
        assert len(await events_of(app, "turn_began")) == 1
        assert await route.ask("next") == "next|cancelled"
        assert await route.session_id() == before


async def test_a_stop_leaves_another_principals_background_work(open_app, checkpoints):
    checkpoints.open("busy")
    async with open_app(holding(checkpoints), held) as app:
        ann, bob = (app.route("group", principal=name) for name in ("ann", "bob"))
        await ann.ask("hold")
        await bob.ask("hold")
        await bob.stop()
        assert [each.status for each in (await ann.info()).children] == ["running", "cancelled"]


async def test_a_turn_that_raises_tells_the_route_and_changes_no_state(open_app):
    @conversation
    async def fragile(ctx, turn):
        ctx.state[turn.text] = True
        ctx.history.append(turn.text)
        if turn.text == "bad" and "mended" not in ctx.state:
            raise ValueError("a secret")
        return ",".join(sorted(ctx.state))

    async with open_app(fragile) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        await route.send("bad")
        told = await screen.said()
        assert told.reason == "exception"
        assert "secret" not in told.text
        assert await route.ask("mended") == "mended"
        assert await route.history() == ["mended"]
        [letter] = await app.dead_letters()
        assert (letter.kind, letter.text, letter.reason) == ("user", "bad", "exception")
        await app.redeliver(letter.id)
        assert (await screen.said()).text == "bad,mended"
        assert await app.dead_letters() == []


async def test_a_fresh_attempt_gets_the_same_messages_and_none_of_the_old_children(
    open_app, checkpoints
):
    @conversation(restart=Restart(when="failure", backoff=0))
    async def second_try(ctx, turn):
        if ctx.execution.attempt == 1:
            ctx.spawn(held, (checkpoints.address, "old"), background=True)
            raise ValueError
        return f"{turn.text} {len(turn.messages)}"

    async with open_app(second_try, held) as app:
        route = app.route("chat", principal="ann")
        assert await route.ask("one") == "one 1"
        assert await route.ask("two") == "two 1"
        assert (await route.info()).counts == {"idle": 1, "cancelled": 2}


async def test_timeout_and_budget_are_for_each_turn(open_app, checkpoints):
    @agent
    async def spender(ctx) -> None:
        await ctx.receive()
        await ctx.charge(tokens=6)

    @conversation(timeout=0.5, budget=Budget(tokens=10))
    async def chat(ctx, turn):
        if turn.completions:
            return turn.completions[0].reason
        await ctx.charge(tokens=6)
        if turn.text == "hang":
            await ctx.receive()
        return ctx.spawn(spender, background=True).id if turn.text == "spawn" else "fine"

    async with open_app(chat, spender) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        with pytest.raises(RetinueError) as raised:
            await route.ask("hang")
        assert raised.value.code == (await screen.said()).reason == "timeout"
        child = await route.ask("spawn")
        assert await route.ask("again") == "fine"
        await app.session(child).send("spend")
        assert (await screen.said()).text == "budget_exceeded"
        assert (await route.info()).usage.tokens == 24


async def test_a_blocked_conversation_tells_its_route_and_goes_on_once_the_code_fits(
    open_app, checkpoints
):
    def version(first_step):
        @conversation
        async def chat(ctx, turn):
            await ctx.step(str, first_step)
            await ctx.step(reach, checkpoints.address, "middle")
            return turn.text

        return chat

    async with open_app(version("old")) as app:
        await app.route("chat", principal="ann").send("kept")
        await checkpoints.reached("middle")
    async with open_app(version("new")) as app, app.surface(screen := Screen()):
        assert (await screen.said()).reason == "replay_mismatch"
        assert (await app.route("chat", principal="ann").info()).status == "blocked"
    checkpoints.open("middle")
    async with open_app(version("old")) as app, app.surface(screen := Screen()):
        assert (await screen.said()).text == "kept"


async def test_a_second_conversation_does_not_wait_for_the_first_ones_tree(open_app, checkpoints):
    policy = Policy(limits=Limits(max_children=1))
    async with open_app(holding(checkpoints), held, policy=policy) as app:
        await app.route("first", principal="ann").send("hold")
        await checkpoints.reached("background")
        await app.route("second", principal="bob").send("hold")
        await checkpoints.reached("background")
        assert await app.route("third", principal="cy").ask("hi") == "hi"


async def test_a_child_continues_a_finished_one_with_its_state_and_history(open_app):
    @agent
    async def diarist(ctx, line: str) -> list[str]:
        ctx.history.append(line)
        ctx.state["count"] = ctx.state.get("count", 0) + 1
        return [*ctx.history, str(ctx.state["count"])]

    @agent
    async def parent(ctx) -> list[str]:
        first = ctx.spawn(diarist, "a")
        with pytest.raises(SessionFailed) as raised:
            await ctx.spawn(diarist, "too soon", continues=first.id)
        await first
        return [raised.value.code, *await ctx.spawn(diarist, "b", continues=first.id)]

    async with open_app(parent, diarist) as app:
        assert await app.run(parent) == ["cannot_continue", "a", "b", "2"]


async def test_history_is_append_only_and_compact_replaces_it(open_app):
    @conversation
    async def chat(ctx, turn):
        with pytest.raises(InvalidCall, match="compact"):
            ctx.history.clear()
        if turn.text == "compact":
            await ctx.compact([f"{len(ctx.history)} lines"])
        ctx.history.append(turn.text)

    async with open_app(chat) as app:
        route = app.route("chat", principal="ann")
        for text in ("a", "b", "compact", "c"):
            await route.ask(text)
        assert await route.history() == ["2 lines", "compact", "c"]


async def test_every_listener_of_a_route_gets_its_deltas(open_app):
    @conversation
    async def chat(ctx, turn):
        for word in turn.text.split():
            ctx.emit(word)

    async with open_app(chat) as app:
        route = app.route("chat", principal="ann")
        streams = route.stream(), route.stream()
        await app.route("elsewhere", principal="bob").ask("not this")
        await route.ask("two words")
        for stream in streams:
            assert [(await anext(stream)).payload for _ in range(2)] == ["two", "words"]


async def test_any_text_reaches_the_agent_and_comes_back_whole(open_app):
    @conversation
    async def mirror(ctx, turn):
        ctx.state[turn.text[:50]] = turn.messages[0].attachments
        return turn.text

    async with open_app(mirror) as app, app.surface(screen := Screen()):
        route = app.route("chat", principal="ann")
        for text in ("nul \0", "lone \ud800", "@not-a-blob", "long " * 50_000):
            assert await route.ask(text, attachments=[{"name": text}]) == text
            await route.send(text)
            assert (await screen.said()).text == text


async def test_bad_input_is_refused_and_changes_nothing(open_app):
    policy = Policy(limits=Limits(max_payload_bytes=100))
    async with open_app(echo, policy=policy) as app:
        for key in ("", "  ", "k" * 513, "nul\0", None):
            with pytest.raises(InvalidArgument, match="routing key"):
                app.route(key, principal="ann")
        for principal in ("", None, "retinue:operator"):
            with pytest.raises(InvalidArgument):
                app.route("chat", principal=principal)
        route = app.route("chat", principal="ann")
        with pytest.raises(InvalidArgument, match="empty"):
            await route.send(" \n")
        with pytest.raises(InvalidArgument, match="busy"):
            await route.send("hi", busy="shout")
        with pytest.raises(InvalidPayload, match="100 bytes"):
            await route.send("é" * 51)
        assert await app.events() == []


async def test_a_full_mailbox_refuses_a_message_but_not_a_stop(open_app, checkpoints):
    policy = Policy(limits=Limits(max_mailbox=1))
    async with open_app(holding(checkpoints), held, policy=policy) as app:
        route = app.route("chat", principal="ann")
        await route.send("hold")
        await checkpoints.reached("busy")
        queued = asyncio.ensure_future(route.ask("fits"))
        await until(app, "message", count=2)
        with pytest.raises(Overloaded) as raised:
            await route.send("one too many")
        assert raised.value.code == "mailbox_full"
        await route.stop()
        assert await queued == "fits|cancelled"


def pages_in_use(store):
    with closing(sqlite3.connect(store)) as database:
        [(pages,)], [(free,)] = (
            database.execute(f"PRAGMA {name}") for name in ("page_count", "freelist_count")
        )
    return pages - free


async def test_twice_the_turns_take_about_twice_the_space(open_app, store):
    @conversation
    async def hoarder(ctx, turn):
        ctx.state.setdefault("large", "x" * 500_000)
        ctx.state["last"] = turn.text
        ctx.history.append(turn.text * 200)

    async with open_app(hoarder) as app:
        route = app.route("chat", principal="ann")
        await route.ask("first")
        sizes = [pages_in_use(store)]
        for _ in range(2):
            for n in range(100):
                await route.ask(f"turn {n}")
            sizes.append(pages_in_use(store))
    first, second = sizes[1] - sizes[0], sizes[2] - sizes[1]
    assert second < 1.3 * first
    assert first * 4096 < 2 * 500_000  # The unchanged value was not written again.


async def test_pruning_takes_finished_turns_and_keeps_what_is_owed(open_app, checkpoints, store):
    checkpoints.open("busy")
    policy = Policy(retention=Retention(finished=0))
    async with open_app(holding(checkpoints), held, policy=policy) as app:
        route = app.route("chat", principal="ann")
        await route.ask("hold")
        await checkpoints.reached("background")
        await app.prune()
        assert len((await route.info()).children) == 1
        checkpoints.open("background")
        await until(app, "said")
        await app.prune()
        assert (await route.info()).children == []
        with closing(sqlite3.connect(store)) as database:
            assert database.execute("SELECT count(*) FROM journal").fetchone() == (0,)
        async with app.surface(screen := Screen()):
            assert (await screen.said()).text == "completed"


async def test_an_idle_conversation_takes_no_steer_from_another_route(open_app):
    async with open_app(echo) as app:
        await app.route("group", principal="ann").ask("hi")
        idle = await app.route("group", principal="ann").session_id()
        assert (await app.route("dm", principal="ann").steer("x", idle)).reason == "forbidden"


async def test_a_turn_is_commissioned_by_whoever_sent_its_first_message(open_app, checkpoints):
    @conversation
    async def chat(ctx, turn):
        await checkpoints.step(ctx, turn.text)

    async with open_app(chat, policy=Policy(busy="collect")) as app:
        ann, bob = (app.route("group", principal=name) for name in ("ann", "bob"))
        await bob.send("busy")
        await ann.send("a")
        await bob.send("b")
        checkpoints.open("busy")
        await checkpoints.reached("a\nb")
        assert [(await each.steer("x")).reason for each in (ann, bob)] == [None, "forbidden"]


@pytest.mark.parametrize("reason", ["next_turn", "conversation_left"])
async def test_the_audit_trail_shows_a_conversations_unseen_steer_as_returned(
    open_app, checkpoints, reason
):
    @conversation
    async def deaf(ctx, turn):
        await checkpoints.step(ctx, "turn")

    async with open_app(deaf) as app:
        route = app.route("chat", principal="ann")
        await route.send("first")
        receipt = await route.steer("unseen")
        if reason == "conversation_left":
            await route.new()
        checkpoints.open("turn")
        await until(app, "turn_ended")
        trail = [each for each in await app.events() if each.data.get("id") == receipt.id]
    assert [(each.kind, each.reason) for each in trail] == [
        ("steer_queued", None),
        ("steer_returned", reason),
    ]
