"""Failovers, dropped connections and damage, on real servers."""

import asyncio

import pytest

from retinue import Retinue, StoreError, agent
from retinue.supervisor.store import postgres as adapter
from tests.cli.terminal import SecondTerminal
from tests.inline.test_problems import problem, until_clear
from tests.postgres import server as postgres
from tests.support import events_of


@agent
async def shout(ctx, text: str) -> str:
    return await ctx.step(str.upper, text)


@agent
async def waiter(ctx):
    return (await ctx.receive()).payload


async def until_true(server, question):
    while server.sql(question) != [(True,)]:
        await asyncio.sleep(0.02)


async def until_commits_wait(server):
    """A new setting reaches the server's processes a moment after its reload."""
    sql = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    while True:
        probe = asyncio.ensure_future(
            asyncio.to_thread(server.sql, "CREATE TABLE t (); DROP TABLE t")
        )
        while not probe.done():
            if server.sql(sql):
                return await probe
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("is_synchronous", [False, True], ids=["behind", "synchronous"])
async def test_after_a_failover_all_that_is_acknowledged_is_stored(open_app, is_synchronous):
    with postgres.running() as primary, postgres.running(standby_of=primary) as standby:
        hosts = f"{primary.port},{standby.host}:{standby.port}"
        url = primary.url().replace(f":{primary.port}/", f":{hosts}/")
        if is_synchronous:
            primary.configure("synchronous_standby_names", "*")
            await until_true(primary, "SELECT sync_state = 'sync' FROM pg_stat_replication")
        async with open_app(shout, waiter, store=f"{url}?target_session_attrs=read-write") as app:
            kept = await app.start(waiter, id="kept")
            if not is_synchronous:
                [(written,)] = primary.sql("SELECT pg_current_wal_lsn()")
                await until_true(standby, f"SELECT pg_last_wal_replay_lsn() >= '{written}'")
                standby.configure("primary_conninfo", "")
                await until_true(primary, "SELECT count(*) = 0 FROM pg_stat_replication")
            await app.run(shout, "last", id="last")
            primary.kill()
            standby.sql("SELECT pg_promote()")
            assert await app.run(shout, "next", id="next") == "NEXT"
            await kept.send("goes on")
            assert await kept == "goes on"
            stored = standby.sql("SELECT id FROM retinue_default.sessions ORDER BY seq")
            lost = [each.data["roots"] for each in await events_of(app, "store_went_back")]
    if is_synchronous:
        assert (stored, lost) == ([("kept",), ("last",), ("next",)], [])
    else:
        assert (stored, lost) == ([("kept",), ("next",)], [["last"]])


async def test_an_unclear_commit_is_not_acknowledged_before_the_standby_has_it(open_app):
    waiting = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    with postgres.running() as primary:
        async with open_app(waiter, store=primary.url()) as app:
            primary.configure("synchronous_standby_names", "absent")
            try:
                await until_commits_wait(primary)
                # It writes, and leaves nothing more to commit, so its own commit is the one cut.
                trusting = asyncio.ensure_future(app.route("dm", principal="ann").trust(60))
                await until_true(primary, f"SELECT count(*) = 1 {waiting}")
                primary.sql(f"SELECT pg_terminate_backend(pid, 5000) {waiting}")
                await until_true(primary, f"SELECT count(*) = 1 {waiting}")
                assert not trusting.done()
            finally:
                primary.configure("synchronous_standby_names", "")
            await trusting


@pytest.mark.parametrize("fault", ["closed", "restarted"])
async def test_an_idle_owner_keeps_its_claim_when_it_loses_its_connection(open_app, server, fault):
    async with open_app(shout) as app:
        await app.prune()
        if fault == "closed":
            sql = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            server.sql(f"{sql} WHERE application_name LIKE 'retinue%'")
        else:
            server.kill()
            server.start()
        with pytest.raises(StoreError, match="is live on this database"):
            async with open_app(shout):  # Its wait must not block the loop that the owner needs.
                pass
        assert await app.run(shout, "a") == "A"


async def test_health_answers_while_the_server_is_down_and_says_so(
    open_app, server, store, tmp_path
):
    async with open_app(shout) as app:
        server.kill()
        try:
            await problem(app, "The store has been unavailable")
            status = await SecondTerminal(tmp_path, "--store", store).out("status")
            assert "The store has been unavailable" in status
            assert postgres.PASSWORD not in status
        finally:
            server.start()
        await until_clear(app)


@pytest.mark.parametrize(
    "change, cause",
    [
        ("ALTER TABLE retinue_default.trees DROP COLUMN route", 'column "route"'),
        ("DROP SCHEMA retinue_default CASCADE", "does not exist"),
        (
            "CREATE FUNCTION retinue_default.rot() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE data_corrupted USING MESSAGE = 'invalid page'; END $$; "
            "CREATE TRIGGER rot BEFORE INSERT ON retinue_default.events "
            "EXECUTE FUNCTION retinue_default.rot()",
            "invalid page",
        ),
    ],
    ids=["column", "schema", "corrupt"],
)
async def test_a_permanent_error_is_no_outage(store, server, change, cause):
    async with Retinue([shout], store=store, runtime="inline") as app:
        await app.run(shout, "a")
        server.sql(change)
        with pytest.raises(StoreError, match=cause) as refusal:
            await app.start(shout, "b")
        assert refusal.value.code == "store_damaged"
        assert (await app.health()).problems == [str(refusal.value)]


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
async def test_a_database_that_is_not_utf8_is_refused_untouched(open_app, server, encoding):
    server.sql(f"CREATE DATABASE \"{encoding}\" ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(StoreError, match=f"has the encoding {encoding}"):
        await open_app(shout, store=server.url(encoding)).__aenter__()
    schemas = "SELECT 1 FROM pg_namespace WHERE nspname LIKE 'retinue%'"
    assert server.sql(schemas, server.url(encoding)) == []


async def test_a_store_that_a_release_made_in_such_a_database_opens_with_a_warning(
    open_app, server, monkeypatch, logs
):
    server.sql("CREATE DATABASE old ENCODING 'LATIN1' TEMPLATE template0")
    with monkeypatch.context() as patch:
        patch.setattr(adapter, "_check_encoding", lambda _: None)
        async with open_app(shout, store=server.url("old")) as app:
            await app.run(shout, "é", id="run")
    async with open_app(shout, store=server.url("old")) as app:
        assert await app.session("run") == "É"
    assert any("has the encoding LATIN1" in each["message"] for each in logs)
