import asyncio
import socket
import subprocess
import traceback

import psycopg
import pytest

from retinue import Retinue, RetinueError, StoreError, agent, conversation
from retinue.supervisor.store import postgres
from retinue.supervisor.store.pipeline import Pipeline
from tests.postgres.server import PASSWORD, program
from tests.support import Screen, events_of, reach, until


@agent
async def tally(ctx, count: int) -> int:
    for _ in range(count):
        await ctx.charge(tokens=1)
    return count


@agent
async def asker(ctx) -> str:
    await ctx.step(str, "x" * 10_000)
    return (await ctx.approve("go on")).reason


async def test_deployments_with_different_names_share_a_database_and_nothing_else(open_app):
    names = ("one", "Two; DROP SCHEMA public")
    async with open_app(tally, name=names[0]) as one, open_app(tally, name=names[1]) as two:
        assert [await one.run(tally, 1, id="job"), await two.run(tally, 2, id="job")] == [1, 2]
        assert len(await one.sessions()) == len(await two.sessions()) == 1


async def test_a_second_owner_is_refused_and_disturbs_nothing(open_app):
    async with open_app(tally) as app:
        with pytest.raises(StoreError, match=r"Retinue\.connect") as raised:
            async with open_app(tally):
                pass
        assert raised.value.code == "store_in_use"
        assert await app.run(tally, 1) == 1


@pytest.mark.parametrize("write", ["run", "surface"])
async def test_a_replaced_supervisor_that_wakes_can_write_nothing(
    store, open_app, monkeypatch, write
):
    # As when the first one's machine is cut off, and the server has dropped its connection.
    monkeypatch.setattr(postgres, "_refuse_second_owner", lambda *_: None)
    async with Retinue([tally], store=store, runtime="inline") as old, open_app(tally) as new:
        with pytest.raises(RetinueError, match="taken this store over"):
            if write == "run":
                await old.start(tally, 1, id="stale")
            else:  # It makes no event, whose number would collide with one of the successor's.
                await old.surface(Screen()).__aenter__()
        assert await new.run(tally, 2, id="fresh") == 2
        assert [each.id for each in await new.sessions()] == ["fresh"]


async def test_work_waits_out_a_server_that_is_killed_again_and_again(open_app, server, logs):
    async with open_app(tally) as app:
        runs = []
        for _ in range(3):
            runs += await asyncio.gather(*(app.start(tally, 40) for _ in range(3)))
            await asyncio.to_thread(server.kill)
            waiting = asyncio.ensure_future(app.start(tally, 40))
            await asyncio.to_thread(server.start)
            runs.append(await waiting)
        assert [(await run.completion()).usage.tokens for run in runs] == [40] * 12
        shown = repr([logs, await app.health(), await app.events()])
    assert "store is unavailable" in shown
    assert PASSWORD not in shown


async def test_a_commit_whose_reply_was_lost_counts_once(open_app, monkeypatch):
    run, commits = Pipeline.run, []

    def lossy(pipeline):
        was_open = pipeline._connection.transaction_status
        run(pipeline)
        has_committed = was_open and not pipeline._connection.transaction_status
        if has_committed and (commits.append(True) or len(commits) % 3 == 0):
            raise psycopg.OperationalError("the connection was lost")

    async with open_app(tally) as app:
        with monkeypatch.context() as patch:
            patch.setattr(Pipeline, "run", lossy)
            completion = await (await app.start(tally, 20)).completion()
        assert completion.usage.tokens == 20
        assert len(await events_of(app, "completed")) == 1
    assert len(commits) > 20


async def test_a_dump_of_a_live_store_restores_and_goes_on(open_app, server, store):
    async with open_app(asker) as app:
        await app.start(asker, id="job")
        await until(app, "gate_opened")
        dump = subprocess.check_output([program("pg_dump"), "-Fc", "-n", "retinue_default", store])
        [prompt] = await app.prompts()
    restored = server.new_database()
    subprocess.run([program("pg_restore"), "-d", restored], input=dump, check=True)
    async with open_app(asker, store=restored) as app:
        assert await app.answer(prompt.id, True)
        assert await app.session("job") == "approved"


async def test_the_schema_refuses_a_route_to_a_delegate(open_app, server):
    async with open_app(tally) as app:
        await app.run(tally, 0, id="job")
        with pytest.raises(psycopg.IntegrityError, match="only a conversation"):
            server.sql("INSERT INTO retinue_default.routes VALUES ('chat', 'job')")


async def test_the_longest_names_fit_the_indexes(open_app, checkpoints):
    longest = "".join(chr(0x100 + 3 * n) for n in range(512))  # It does not compress.

    @conversation
    async def chat(ctx, turn):
        ctx.state[longest] = await ctx.step(reach, checkpoints.address, "turn")
        return "stored"

    checkpoints.open("turn")
    async with open_app(chat) as app, app.surface(screen := Screen()):
        await app.route(longest, principal=longest).send("hi", id=longest[::-1])
        assert (await screen.said()).text == "stored"


@pytest.mark.parametrize(
    "fault", ["unreachable", "password", "privilege", "malformed", "at sign", "foreign", "newer"]
)
async def test_a_store_that_cannot_be_used_is_one_clear_error(open_app, server, store, fault):
    with socket.create_server(("127.0.0.1", 0)) as closed:
        port = closed.getsockname()[1]
    if fault == "privilege":
        server.sql(f"CREATE ROLE guest LOGIN PASSWORD '{PASSWORD}'")
    elif fault == "foreign":
        server.sql("CREATE SCHEMA retinue_default; CREATE TABLE retinue_default.theirs (x int)")
    elif fault == "newer":
        async with open_app(tally):
            server.sql("UPDATE retinue_default.format SET version = 999")
    url, cause = {
        "unreachable": (store.replace(str(server.port), str(port)), "Connection refused"),
        "password": (server.url(password=f"{PASSWORD}-not"), "password authentication failed"),
        "privilege": (server.url(user="guest"), "lacks a privilege"),
        "malformed": (server.url(password=f"{PASSWORD}%zz"), "percent-encoded"),
        "at sign": (server.url(password=f"a@{PASSWORD}"), "percent-encoded"),
        "foreign": (store, "not a Retinue store"),
        "newer": (store, "format 999"),
    }[fault]
    with pytest.raises(StoreError, match=cause) as raised:
        async with open_app(tally, store=url):
            pass
    assert PASSWORD not in "".join(traceback.format_exception(raised.value))
