"""Work that goes on for months: `ctx.continue_as_new`, and pruning under a live root."""

import asyncio
import contextlib
import gc
import os
import sqlite3
import weakref

import pytest

from retinue import (
    Budget,
    Context,
    InvalidCall,
    InvalidPayload,
    Limits,
    NotFound,
    Policy,
    Restart,
    Retention,
    Turn,
    agent,
    conversation,
)
from tests.support import Screen, events_of, until

AT_ONCE = Policy(retention=Retention(finished=0))
DAY = 86_400


@agent
async def echo(ctx: Context, text: str) -> str:
    return text


@agent
async def waiter(ctx: Context) -> str:
    return (await ctx.receive()).payload


def count(store, table):
    with contextlib.closing(sqlite3.connect(store)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def size(store):
    return sum(os.path.getsize(f"{store}{suffix}") for suffix in ("", "-wal"))


async def test_a_loop_outlasts_max_journal_and_handles_each_message_once(open_app):
    @agent
    async def inbox(ctx: Context, seen: list[str]) -> list:
        for _ in range(3):
            if (text := (await ctx.receive()).payload) == "end":
                return [seen, ctx.state, ctx.history, await ctx.take_steers()]
            seen.append(text)
        ctx.state["passes"] = ctx.state.get("passes", 0) + 1
        ctx.history.append(len(seen))
        return await ctx.continue_as_new(seen)

    texts, policy = [f"{n:500}" for n in range(20)], Policy(limits=Limits(max_journal=10))
    async with open_app(inbox, policy=policy) as app:
        handle = await app.start(inbox, [], id="inbox")
        await handle.steer("early")
        await asyncio.gather(*map(handle.send, texts[:10]))
        await until(app, "continued", count=3)
    async with open_app(inbox, policy=policy) as app:
        handle = await app.start(inbox, [], id="inbox")  # Its first input still names it.
        await asyncio.gather(*map(handle.send, [*texts[10:], "end"]))
        assert await handle == [texts, {"passes": 6}, [3, 6, 9, 12, 15, 18], ["early"]]
        assert (await handle.info()).restarts == 0


async def test_background_work_and_its_reports_carry_over_and_foreground_work_ends(
    open_app, tmp_path
):
    @agent
    async def boss(ctx: Context, ids: list[str]) -> list:
        if not ids:
            ctx.spawn(waiter, label="foreground")
            early, late = (ctx.spawn(waiter, background=True) for _ in range(2))
            await early.stop()
            await ctx.exec(["cat", tmp_path / "pipe"], background=True)
            await ctx.continue_as_new([early.id, late.id])
        stopped = await ctx.receive()
        await ctx.send(ids[1], "late")
        result = await ctx.session(ids[1])
        await ctx.step((tmp_path / "pipe").write_text, "piped")
        return [stopped.reason, result, (await ctx.receive()).process.stdout]

    os.mkfifo(tmp_path / "pipe")
    async with open_app(boss, waiter) as app:
        handle = await app.start(boss, [])
        assert await handle == ["stopped", "late", "piped"]
        assert (await handle.info()).children[0].reason == "owner_ended"


async def test_a_stop_reaches_what_earlier_passes_began(open_app):
    @agent
    async def boss(ctx: Context, is_first: bool) -> None:
        if is_first:
            ctx.spawn(waiter, background=True)
        await ctx.continue_as_new(False)

    async with open_app(boss, waiter) as app:
        handle = await app.start(boss, True)
        await until(app, "continued", count=2)
        await handle.stop()
        assert (await handle.info()).counts == {"cancelled": 2}


async def test_the_budget_is_for_all_passes_and_a_parent_gets_the_last_result(open_app):
    @agent
    async def spender(ctx: Context, passes_left: int) -> str:
        await ctx.charge(tokens=1)
        return await ctx.continue_as_new(passes_left - 1) if passes_left else "done"

    @agent
    async def boss(ctx: Context) -> list:
        handles = [ctx.spawn(spender, n, budget=Budget(tokens=3)) for n in (2, 3)]
        return [await handles[0], (await handles[1].completion()).reason]

    async with open_app(boss, spender) as app:
        assert await app.run(boss) == ["done", "budget_exceeded"]


async def test_it_unwinds_as_a_return_does_even_from_a_task(open_app):
    @agent
    async def tidy(ctx: Context, number: int) -> list[str]:
        if number == 2:
            return ctx.history
        try:
            with pytest.raises(InvalidPayload, match="input of tidy"):
                await ctx.continue_as_new("one")
            if number == 0:
                await ctx.continue_as_new(1)
            async with asyncio.TaskGroup() as group:
                group.create_task(ctx.continue_as_new(2))
        except Exception:
            ctx.history.append("caught")
        finally:
            ctx.history.append(await ctx.step(str, number))

    async with open_app(tidy) as app:
        assert await app.run(tidy, 0) == ["0", "1"]


async def test_code_that_swallows_it_is_told_and_gives_no_result(open_app, logs):
    @agent
    async def careless(ctx: Context) -> str:
        for _ in range(2):
            with contextlib.suppress(BaseException):
                await ctx.continue_as_new()
        return "swallowed"

    async with open_app(careless) as app:
        assert "went on after" in (await (await app.start(careless)).completion()).error
    assert any("careless has a fault" in each["message"] for each in logs)


async def test_a_retry_goes_on_from_the_pass_that_failed(open_app):
    divisors = [0]

    @agent
    async def divider(ctx: Context, number: int) -> list:
        ctx.history.append(number)
        if number < 2:
            await ctx.continue_as_new(number + 1)
        return [*ctx.history, await ctx.step(lambda: number // divisors[0])]

    async with open_app(divider) as app:
        handle = await app.start(divider, 0)
        assert (await handle.completion()).reason == "exception"
        divisors[0] = 1
        await handle.retry()
        assert await handle == [0, 1, 2, 2]


async def test_a_fresh_attempt_begins_with_the_latest_input(open_app):
    @agent(restart=Restart(when="failure", backoff=0))
    async def flaky(ctx: Context, number: int) -> int:
        if number == 0:
            await ctx.continue_as_new(1)
        return number // (ctx.execution.attempt - 1)

    async with open_app(flaky) as app:
        assert await app.run(flaky, 0) == 1


async def test_a_conversation_cannot_continue_as_new(open_app):
    @conversation
    async def chat(ctx: Context, turn: Turn) -> str:
        with pytest.raises(InvalidCall, match="each of its turns"):
            await ctx.continue_as_new()
        return "refused"

    async with open_app(chat) as app:
        assert await app.route("a", principal="ann").ask("hi") == "refused"


async def test_half_a_journal_warns_once_and_names_the_cure(in_agent, logs):
    async def loop(ctx):
        for _ in range(9):
            await ctx.now()

    await in_agent(loop, policy=Policy(limits=Limits(max_journal=10)))
    [warning] = [each["message"] for each in logs if "half full" in each["message"]]
    assert "ctx.continue_as_new()" in warning


@pytest.mark.parametrize("how", ["loop", "continue", "always"])
async def test_pruned_children_of_an_endless_session_leave_room_for_more(open_app, how):
    @agent
    async def middle(ctx: Context) -> str:
        return await ctx.spawn(echo, "leaf")

    @agent(restart=Restart(when="always" if how == "always" else "crash"))
    async def monitor(ctx: Context) -> None:
        while True:
            await ctx.spawn(middle)
            await ctx.approve("go on")
            if how == "continue":
                await ctx.continue_as_new()
            if how == "always":
                return

    @agent
    async def root(ctx: Context) -> None:
        await ctx.spawn(monitor)

    screen, policy = Screen(), AT_ONCE.model_copy(update={"limits": Limits(max_sessions=5)})
    async with open_app(root, monitor, middle, echo, policy=policy) as app, app.surface(screen):
        await app.start(root)
        for _ in range(4):
            prompt = await screen.prompt()
            await app.prune()
            assert [each.agent for each in await app.sessions()] == ["root", "monitor", "middle"]
            assert len(await app.events()) <= 5  # Of the open prompt, and of the latest child.
            assert await app.answer(prompt.id, True)
            await screen.closed()
        await screen.prompt()


async def test_pruning_under_a_live_root_keeps_what_is_young_unread_or_open(open_app, clock):
    @agent
    async def slow(ctx: Context) -> str:
        await ctx.spawn(echo, "below a young parent")
        return (await ctx.receive()).payload

    @agent
    async def root(ctx: Context) -> list:
        await ctx.approve("first")
        await ctx.spawn(echo, "old", label="old")
        unread, young = ctx.spawn(echo, "unread", background=True), ctx.spawn(slow)
        await ctx.take_steers()
        await ctx.approve("go on", timeout=100 * DAY)
        return [await unread, await young, await ctx.take_steers()]

    screen = Screen()
    async with open_app(root, slow, echo) as app, app.surface(screen):
        handle = await app.start(root)
        await app.answer(first := (await screen.prompt()).id, True)
        prompt = await screen.prompt()
        await until(app, "completed", count=3)
        await handle.steer("waiting")
        old, _, young = (await handle.info()).children
        clock.skip(31 * DAY)
        await app.session(young.id).send("young")
        await app.session(young.id).completion()
        await app.prune()

        assert len(await app.sessions()) == 4
        with pytest.raises(NotFound):
            await app.session(old.id).info()
        assert (await app.answer(first, True)).reason == "unknown_prompt"
        kinds = {each.kind for each in await app.events(session_id=handle.id)}
        assert kinds - {"prompt_shown"} == {"gate_opened", "steer_queued"}
        await app.answer(prompt.id, True)
        assert await handle == ["unread", "young", ["waiting"]]


async def test_pruning_between_a_failure_and_its_retry_breaks_no_check(open_app, clock):
    divisors = [0]

    @agent
    async def divider(ctx: Context) -> None:
        await ctx.step(lambda: 1 // divisors[0])
        await ctx.receive()

    async with open_app(divider) as app:
        handle = await app.start(divider)
        await handle.completion()
        clock.skip(20 * DAY)
        divisors[0] = 1
        await handle.retry()
        clock.skip(20 * DAY)
        await app.prune()
        await handle.send("end")
        assert await handle is None


async def test_a_steer_that_is_seen_long_after_it_was_taken_breaks_no_check(open_app):
    @agent
    async def patient(ctx: Context) -> None:
        await ctx.receive()
        await ctx.take_steers()

    async with open_app(patient, policy=AT_ONCE) as app:
        handle = await app.start(patient)
        await handle.steer("first")
        await app.prune()
        await handle.send("go")
        await handle
        assert len(await events_of(app, "steer_seen")) == 1


@pytest.mark.parametrize("retention", [None, DAY])
async def test_a_large_state_that_changes_leaves_no_trail_of_copies(open_app, store, retention):
    @conversation
    async def chat(ctx: Context, turn: Turn) -> str:
        ctx.state["notes"] = ctx.state.get("notes", "n" * 500_000) + turn.text
        return ctx.state["notes"][-2:]

    async with open_app(chat, policy=Policy(retention=Retention(finished=retention))) as app:
        route = app.route("a", principal="ann")
        for number in range(10, 90):
            assert await route.ask(f"{number}") == f"{number}"
        assert size(store) < 15_000_000  # It has written 40 MB.


async def test_an_ended_turn_frees_its_memory_without_the_collector(open_app):
    class Marker:
        pass

    markers = []

    @conversation
    async def chat(ctx: Context, turn: Turn) -> None:
        ctx.history.append(turn.text)
        if len(ctx.history) > 1:  # An item that is not stored again, and can be watched.
            list.__setitem__(ctx.history, 0, marker := Marker())
            markers.append(weakref.ref(marker))

    async with open_app(chat) as app:
        gc.disable()
        try:
            for text in "abc":
                await app.route("a", principal="ann").ask(text)
            assert [each() for each in markers] == [None, None]
        finally:
            gc.enable()


async def test_pruning_gives_the_disk_its_space_back(open_app, store):
    async with open_app(echo, policy=AT_ONCE) as app:
        for number in range(6):
            await app.run(echo, f"{number}" * 2_000_000)
        assert size(store) > 12_000_000
        await app.prune()
        assert size(store) < 2_000_000


async def test_a_file_of_format_1_gives_its_space_back_at_an_opening(open_app, store):
    async with open_app(echo):
        pass
    with contextlib.closing(sqlite3.connect(store)) as database:
        database.executescript(
            "PRAGMA auto_vacuum = NONE; VACUUM; "
            "CREATE TABLE filler AS SELECT zeroblob(5000000); DROP TABLE filler"
        )
    assert os.path.getsize(store) > 5_000_000
    async with open_app(echo) as app:
        assert await app.run(echo, "still here") == "still here"
        assert size(store) < 2_000_000


async def test_old_openings_are_forgotten(open_app, store):
    for _ in range(6):
        async with open_app(echo, policy=AT_ONCE) as app:
            await app.prune()
    assert count(store, "claimants") == 3
