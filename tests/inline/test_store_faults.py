"""A store that goes back, is damaged or is deleted never drops what it acknowledges."""

import asyncio
import contextlib
import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from retinue import NotFound, Policy, Retention, Retinue, StoreError, agent, conversation
from retinue.protocol import values
from retinue.protocol.link import Unreachable
from retinue.protocol.values import PART_CHARS
from retinue.runtimes import inline
from retinue.supervisor.shell import Supervisor
from retinue.supervisor.store import parts
from retinue.supervisor.store.database import Damaged, Unavailable
from tests.support import events_of, until


@agent
async def echo(ctx, value):
    return await ctx.step(lambda: value)


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


def connect(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


def copy(source, target):
    """Through SQLite, so that a live store's connections see it, as they would a standby."""
    with connect(source) as one, connect(target) as other:
        one.backup(other)


async def ids_in(app):
    return [each.id for each in await app.sessions()]


async def test_a_store_that_goes_back_is_reported_and_stores_what_comes_next(
    open_app, store, tmp_path, logs
):
    async with open_app(echo, waiter) as app:
        kept = await app.start(waiter, id="kept")
        copy(store, tmp_path / "standby")
        lost = asyncio.ensure_future((await app.start(waiter, id="lost")).completion())
        last = await until(app, "started", "lost")
        copy(tmp_path / "standby", store)
        assert await app.run(echo, 1, id="next") == 1
        assert await ids_in(app) == ["kept", "next"]
        with pytest.raises(NotFound):
            await lost
        await kept.send("goes on")
        assert await kept == "goes on"
        event = await until(app, "store_went_back", after=last.seq)  # No `seq` is used twice.
        assert event.data["roots"] == ["lost"]
        assert event.data["commits"] > 0
        [problem] = (await app.health()).problems
        assert "no longer has: lost." in problem
    assert problem in [each["message"] for each in logs]


async def test_an_idle_owner_notices_and_an_ask_that_was_lost_does_not_hang(
    open_app, store, tmp_path, checkpoints
):
    @conversation
    async def chat(ctx, turn):
        return await checkpoints.step(ctx, "turn")

    async with open_app(chat) as app:
        copy(store, tmp_path / "standby")
        asking = asyncio.ensure_future(app.route("dm", principal="ann").ask("hello"))
        await checkpoints.reached("turn")
        copy(tmp_path / "standby", store)
        with pytest.raises(NotFound, match="Send it again"):
            await asking
        checkpoints.open("turn", "hi")
        assert await app.route("dm", principal="ann").ask("hello") == "hi"


async def test_a_store_that_goes_back_to_an_earlier_opening_is_taken_again(
    open_app, store, tmp_path
):
    async with open_app(echo):
        pass
    copy(store, tmp_path / "standby")
    async with open_app(echo):
        pass
    async with open_app(echo) as app:
        copy(tmp_path / "standby", store)
        assert await app.run(echo, 1) == 1


async def test_a_long_payload_that_is_half_lost_is_stored_again(
    open_app, store, tmp_path, monkeypatch
):
    loop, is_half_stored, write = asyncio.get_running_loop(), asyncio.Event(), parts.write

    def hold_the_last_part(database, rows):
        if rows[0][1] == 0:
            loop.call_soon_threadsafe(is_half_stored.set)
            raise Unavailable("held")
        write(database, rows)

    long = "x" * 3 * PART_CHARS
    async with open_app(echo) as app:
        copy(store, tmp_path / "standby")
        monkeypatch.setattr(parts, "write", hold_the_last_part)
        running = asyncio.ensure_future(app.run(echo, long))
        await is_half_stored.wait()
        copy(tmp_path / "standby", store)
        monkeypatch.undo()
        assert await running == long


async def test_peers_tell_a_new_supervisor_of_commits_that_were_lost_with_the_last(
    open_app, store, tmp_path, monkeypatch, checkpoints
):
    crash = asyncio.Event()

    class RestartedOnce:
        def __init__(self, *arguments):
            self.arguments, self.life, self.calls = arguments, Supervisor(*arguments), set()

        async def run(self):
            first = asyncio.ensure_future(self.life.run())
            await crash.wait()
            self.life = None
            for task in (first, *self.calls):
                task.cancel()
            await asyncio.wait([first])
            copy(tmp_path / "standby", store)
            self.life = Supervisor(*self.arguments)
            await self.life.run()

        async def call(self, request):
            if self.life is None:
                raise Unreachable
            self.calls.add(task := asyncio.ensure_future(self.life.call(request)))
            await asyncio.wait([task])
            if task.cancelled():
                raise Unreachable
            return task.result()

    @agent
    async def work(ctx):
        return [await checkpoints.step(ctx, name) for name in ("first", "second")]

    monkeypatch.setattr(inline, "Supervisor", RestartedOnce)
    async with open_app(work) as app:
        run = await app.start(work)
        await checkpoints.reached("first")
        copy(store, tmp_path / "standby")
        checkpoints.open("first", 1)
        await checkpoints.reached("second")
        crash.set()
        await until(app, "store_went_back")
        checkpoints.open("second", 2)
        assert await run == [1, 2]
        assert len(await events_of(app, "store_went_back")) == 1


def zero_the_first_page(store, table):
    with connect(store) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        [(size,)] = database.execute("PRAGMA page_size")
    with open(store, "r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


async def test_a_corrupt_page_that_only_a_replay_reads_stops_work_and_says_so(open_app, store):
    @agent
    async def work(ctx):
        await ctx.step(str)
        await ctx.receive()

    async with open_app(work) as app:
        await app.start(work, id="run")
        while not (await app.health()).waits:
            await asyncio.sleep(0)
    zero_the_first_page(store, "journal")
    with pytest.raises(StoreError, match=r"damaged.*malformed"):
        async with Retinue([work], store=store, runtime="inline") as app:
            await app.session("run")


async def test_check_finds_a_corrupt_page_that_no_work_has_met(open_app, store):
    async with open_app(echo):
        pass
    zero_the_first_page(store, "receipts")
    async with Retinue([echo], store=store, runtime="inline") as app:
        try:
            found = " ".join(await app.check())
        except StoreError as error:  # Which it is depends on the version of SQLite.
            found = str(error)
    assert "corrupt" in found or "malformed" in found


async def test_a_changed_schema_ends_every_wait_and_call_with_its_cause(store, logs):
    async with Retinue([echo, waiter], store=store, runtime="inline") as app:
        waiting = asyncio.ensure_future((await app.start(waiter, id="old")).completion())
        await until(app, "started")
        with connect(store) as database:
            database.execute("ALTER TABLE trees RENAME TO woods")
        for call in (app.start(echo, 1), waiting, app.start(echo, 2), app.prune()):
            with pytest.raises(StoreError, match="no such table: trees") as refusal:
                await call
            assert refusal.value.code == "store_damaged"
        health = await app.health()
        assert (health.problems, health.workers) == ([str(refusal.value)], [])
        assert await app.check() == health.problems
    assert [each["message"] for each in logs if each["level"].name == "ERROR"] == health.problems
    with connect(store) as database:
        database.execute("ALTER TABLE woods RENAME TO trees")
    async with Retinue([echo, waiter], store=store, runtime="inline") as app:
        await app.session("old").send("mended")
        assert await app.session("old") == "mended"


def replace_with_a_copy(store):
    copy(store, f"{store}.new")
    os.replace(f"{store}.new", store)


@pytest.mark.parametrize(
    "remove",
    [
        os.remove,
        replace_with_a_copy,
        lambda store: os.remove(f"{store}-wal"),
        lambda store: shutil.rmtree(store.parent),
    ],
    ids=["file", "replaced", "log", "folder"],
)
async def test_a_file_that_is_removed_stops_work_and_is_rescued(open_app, tmp_path, remove):
    store = tmp_path / "folder" / "store.db"
    async with Retinue([echo], store=store, runtime="inline") as app:
        await app.run(echo, 1, id="before")
        remove(store)
        with pytest.raises(StoreError, match="deleted, moved or replaced") as refusal:
            await app.start(echo, 2, id="after")
    [rescued] = store.parent.glob("*.rescued-*[0-9]")
    assert str(rescued) in str(refusal.value)
    async with open_app(echo, store=rescued) as app:
        assert await ids_in(app) == ["before"]


async def test_a_process_that_may_no_longer_look_at_its_store_goes_on(open_app, store, monkeypatch):
    stat = os.stat

    def as_another_user(path, **options):
        if str(path).startswith(str(store)):
            raise PermissionError(13, "Permission denied")
        return stat(path, **options)

    async with open_app(echo) as app:
        with monkeypatch.context() as patch:
            patch.setattr(os, "stat", as_another_user)
            assert await app.run(echo, 1) == 1


@pytest.mark.parametrize("is_replaced", [False, True])
async def test_a_lock_that_is_removed_still_keeps_a_second_owner_out(open_app, store, is_replaced):
    async with open_app(echo) as app:
        os.remove(f"{store}.lock")
        if is_replaced:
            Path(f"{store}.lock").touch()
        with pytest.raises(StoreError, match="in use by another deployment"):
            await open_app(echo).__aenter__()
        assert await app.run(echo, 1) == 1


@pytest.mark.parametrize("days", [90, None])
async def test_an_opening_that_sets_no_retention_keeps_the_last_that_was_set(open_app, clock, days):
    policy = Policy(retention=Retention(finished=days and days * 86_400))
    async with open_app(echo, policy=policy) as app:
        await app.run(echo, 1, id="old")
    clock.skip(60 * 86_400)
    for options, left in [({}, ["old"]), ({"policy": Policy(retention=Retention())}, [])]:
        async with open_app(echo, **options) as app:
            await app.prune()
            assert await ids_in(app) == left


async def test_health_still_answers_after_a_long_payload_met_a_damaged_store(tmp_path, monkeypatch):
    @agent
    async def length(ctx, text: str) -> int:
        return len(text)

    def corrupt(*_, **__):
        raise Damaged("a page is corrupt")

    monkeypatch.setattr(values, "PART_CHARS", 8_000)
    async with Retinue([length], store=tmp_path / "store.db", runtime="inline") as app:
        monkeypatch.setattr(parts, "is_whole", corrupt)
        with pytest.raises(StoreError, match="a page is corrupt"):
            await app.start(length, "x" * 200_000)
        assert "a page is corrupt" in (await app.health()).problems[0]
