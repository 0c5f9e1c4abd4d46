"""What was acknowledged is stored, and the store grows only with new information."""

import asyncio
import contextlib
import enum
import resource
import sqlite3

import pytest
from loguru import logger

from retinue import NotFound, Policy, Restart, Retention, Retinue, StoreError, agent, conversation
from tests.support import Screen


@agent
async def echo(ctx, value):
    return await ctx.step(lambda: value)


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


def connect(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


def used_bytes(path):
    with connect(path) as database:
        pages, free, size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


async def test_a_second_owner_is_refused_and_disturbs_nothing(open_app, store, tmp_path):
    (tmp_path / "link.db").symlink_to(store)
    async with open_app(waiter) as app:
        run = await app.start(waiter)
        for path in (store, tmp_path / "link.db"):
            with pytest.raises(StoreError, match="in use by another deployment") as refusal:
                await open_app(waiter, store=path).__aenter__()
            assert refusal.value.code == "store_in_use"
        await run.send("unharmed")
        assert await run == "unharmed"


async def test_a_reader_sees_what_was_acknowledged_and_holds_nothing_up(open_app, store):
    async with open_app(echo) as app:
        run = await app.start(echo, 1)
        with connect(store) as reader:
            reader.execute("BEGIN")
            assert reader.execute("SELECT id FROM sessions").fetchall() == [(run.id,)]
            assert await app.run(echo, 2) == 2


@contextlib.contextmanager
def full_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextlib.contextmanager
def listening(words, heard):
    sink = logger.add(lambda message: words in message and heard.set())
    try:
        yield
    finally:
        logger.remove(sink)


async def test_a_full_disk_holds_work_up_and_loses_none(open_app, checkpoints):
    complaint = asyncio.Event()

    @agent
    async def work(ctx):
        return [await checkpoints.step(ctx, name) for name in ("first", "second")]

    checkpoints.open("second", 2)
    async with open_app(work, echo) as app:
        run = await app.start(work)
        first = await checkpoints.reached("first")
        with listening("The store is unavailable", complaint), full_disk():
            first.release(1)
            starting = asyncio.ensure_future(app.start(echo, "new"))
            await complaint.wait()
            assert (await run.info()).status == "running"
            assert not starting.done()
            assert checkpoints.count("second") == 0
        assert await run == [1, 2]
        assert await (await starting) == "new"
    assert checkpoints.count("first") == 1


def write_text(path):
    path.write_text("my notes\n" * 100)


def write_one_byte(path):
    path.write_text("x")


def write_other_database(path):
    with connect(path) as database:
        database.execute("CREATE TABLE sessions (id)")


@pytest.mark.parametrize("write", [write_text, write_one_byte, write_other_database])
async def test_a_file_that_is_no_store_is_refused_untouched(open_app, store, write):
    write(store)
    before = store.read_bytes()
    with pytest.raises(StoreError, match="not a Retinue store"):
        await open_app(echo).__aenter__()
    assert (list(store.parent.iterdir()), store.read_bytes()) == ([store], before)


async def test_a_store_of_a_newer_format_is_refused_untouched(open_app, store):
    async with open_app(echo):
        pass
    with connect(store) as database:
        database.execute("PRAGMA user_version = 999")
    before = store.read_bytes()
    with pytest.raises(StoreError, match=r"format 999.*Upgrade"):
        await open_app(echo).__aenter__()
    assert store.read_bytes() == before


@pytest.mark.parametrize("damage", ["cut", "overwritten"])
async def test_a_damaged_store_is_refused_and_nothing_hangs(open_app, store, damage):
    async with open_app(waiter) as app:
        await app.start(waiter)
    whole = store.read_bytes()
    kept = whole[: len(whole) // 4]
    store.write_bytes(kept if damage == "cut" else kept.ljust(len(whole), b"\xff"))
    with pytest.raises(StoreError, match="malformed"):
        await open_app(waiter).__aenter__()


async def test_a_store_belongs_to_one_deployment(open_app):
    async with open_app(echo, name="ours"):
        pass
    with pytest.raises(StoreError, match="belongs to the deployment 'ours'"):
        await open_app(echo, name="theirs").__aenter__()


async def test_twice_the_turns_take_twice_the_space_despite_a_large_state(
    open_app, checkpoints, tmp_path
):
    @agent(restart=Restart(when="always"))
    async def diarist(ctx, turns: int):
        ctx.state["large"] = "x" * 200_000
        ctx.history.append(f"{len(ctx.history)} " + "y" * 2_000)
        if len(ctx.history) > turns:
            await checkpoints.step(ctx, "enough")

    sizes = []
    for turns in (1, 51, 101):
        async with open_app(diarist, store=tmp_path / f"{turns}.db") as app:
            await app.start(diarist, turns)
            await checkpoints.reached("enough")
        sizes.append(used_bytes(tmp_path / f"{turns}.db"))
    fifty, hundred = sizes[1] - sizes[0], sizes[2] - sizes[0]
    assert 1.7 < hundred / fifty < 2.3
    assert hundred < 100 * 10_000


async def test_a_large_value_is_stored_once(open_app, store):
    async with open_app(echo) as app:
        for _ in range(10):
            assert await app.run(echo, "x" * 1_000_000) == "x" * 1_000_000
    assert used_bytes(store) < 2_000_000


async def test_pruning_takes_finished_runs_and_keeps_what_is_owed_or_open(open_app, store, clock):
    @agent
    async def speaker(ctx):
        await ctx.say("owed", payload="o" * 10_000)
        await ctx.send(ctx.execution.id, "d" * 10_000)

    @agent
    async def parent(ctx, text: str):
        result = await ctx.spawn(echo, text)
        await ctx.sleep(3600)
        return result

    agents, policy = (echo, speaker, parent), Policy(retention=Retention(finished=60))
    async with open_app(*agents, policy=policy) as app:
        await app.start(parent, "p" * 10_000, id="open")
        await app.run(echo, "x" * 1_000_000, id="old")
        await app.run(speaker)
        while not (await app.health()).waits:
            await asyncio.sleep(0)
        clock.skip(61)
        await app.run(echo, 1, id="recent")
        await app.prune()
        assert [each.agent for each in await app.sessions()] == ["parent", "echo", "echo"]
        with pytest.raises(NotFound, match="pruned"):
            await app.session("old")
        assert await app.session("recent") == 1
    assert used_bytes(store) < 1_000_000
    clock.skip(3600)
    screen = Screen()
    async with open_app(*agents, policy=policy) as app, app.surface(screen):
        assert await app.session("open") == "p" * 10_000
        assert (await screen.said()).payload == "o" * 10_000
        assert [each.payload for each in await app.dead_letters()] == ["d" * 10_000]


async def test_check_finds_a_store_that_breaks_a_guarantee(store):
    async with Retinue([echo], store=store, runtime="inline") as app:
        await app.run(echo, 1, id="run")
        with connect(store) as database:
            database.execute("DELETE FROM events WHERE kind = 'completed'")
        assert await app.check() == ["Session run has ended, but not with exactly one completion."]


async def test_a_key_and_a_principal_that_are_enums_are_stored_by_their_values(open_app):
    class Name(str, enum.Enum):  # noqa: UP042  # Unlike a StrEnum, its `str` is not its value.
        KEY, PRINCIPAL = "chat:1", "ann"

    @conversation
    async def chat(ctx, turn):
        return ctx.execution.principal

    async with open_app(chat) as app:
        assert await app.route(Name.KEY, principal=Name.PRINCIPAL).ask("who") == "ann"
    async with open_app(chat) as app:
        assert await app.route("chat:1", principal="ann").session_id() is not None
