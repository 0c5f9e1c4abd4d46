"""A migration that is killed leaves the store as it was, and the next opening migrates it."""

import asyncio
import contextlib
import signal
import sqlite3
import subprocess
import sys

import psycopg
import pytest

from retinue import Retinue
from tests.postgres import server as postgres
from tests.programs.drivers import ROOT
from tests.promises import format_1
from tests.promises.stores.__main__ import dump_postgres, dump_sqlite
from tests.promises.test_stores import dump_of

OPEN = """
import asyncio, sys
from retinue import Retinue
asyncio.run(Retinue([], store=sys.argv[1], runtime="inline").__aenter__())
"""
# With so small a cache, unfinished changes reach the disk, as those of a large store do.
KILL_AT_A_STATEMENT = """
import os, signal, sqlite3, sys

def connect(*arguments, real=sqlite3.connect, **options):
    connection = real(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(
        lambda statement: sys.argv[2] in statement and os.kill(os.getpid(), signal.SIGKILL)
    )
    return connection

sqlite3.connect = connect
"""


async def until_a_row(server, query):
    while not (rows := await asyncio.to_thread(server.sql, query)):
        await asyncio.sleep(0.05)  # PostgreSQL tells nobody.
    return rows


@contextlib.contextmanager
def holding_the_migration(server):
    """It stops near its end, where it reads this table. Yields a wait for that moment."""
    waiting = (
        "SELECT 1 FROM pg_locks AS waits JOIN pg_locks AS holds USING (pid) "
        "WHERE NOT waits.granted AND holds.relation = 'retinue_default.sessions'::regclass "
        "AND holds.mode = 'AccessExclusiveLock'"
    )
    with contextlib.closing(psycopg.connect(server.url())) as connection:
        connection.execute("LOCK retinue_default.outputs")
        yield lambda: until_a_row(server, waiting)


async def finish_the_work(store):
    world = format_1.World(holds=False)
    options = format_1.options(world)
    async with Retinue(format_1.AGENTS, store=store, runtime="inline", **options) as app:
        await format_1.finish(app, world)
        assert await app.check() == []


@pytest.mark.parametrize("statement", ["CREATE TABLE tags", "COMMIT"])
async def test_on_sqlite(statement, store):
    with contextlib.closing(sqlite3.connect(store)) as database:
        database.executescript(f"{dump_of(1, 'sqlite')}; PRAGMA journal_mode = WAL")
    before = dump_sqlite(store)
    program = [sys.executable, "-c", KILL_AT_A_STATEMENT + OPEN, store, statement]
    assert subprocess.run(program, cwd=ROOT).returncode == -signal.SIGKILL
    assert store.with_name(f"{store.name}-wal").stat().st_size > 0
    assert dump_sqlite(store) == before
    await finish_the_work(store)


@pytest.mark.parametrize("victim", ["retinue", "server"])
async def test_on_postgres(victim):
    with postgres.running() as server:
        server.sql(dump_of(1, "postgres"))
        before = dump_postgres(server.url())
        with holding_the_migration(server) as until_held:
            program = [sys.executable, "-c", OPEN, server.url()]
            with subprocess.Popen(program, cwd=ROOT, stderr=subprocess.PIPE, text=True) as opening:
                await until_held()
                (opening if victim == "retinue" else server).kill()
                errors = opening.communicate()[1]
        assert "Migrating the store in the schema retinue_default from format 1 to" in errors
        if victim == "server":
            assert "StoreError: Cannot use the PostgreSQL store" in errors
            server.start()
        assert dump_postgres(server.url()) == before
        await finish_the_work(server.url())


async def test_the_servers_statement_timeout_does_not_end_it():
    with postgres.running() as server:
        server.sql(dump_of(1, "postgres"))
        server.sql(
            "ALTER ROLE admin SET statement_timeout = '1min'; "
            "CREATE FUNCTION too_slow() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN "
            "IF current_setting('statement_timeout') <> '0' THEN RAISE query_canceled; END IF; "
            "END $$; "
            "CREATE EVENT TRIGGER too_slow ON ddl_command_start EXECUTE FUNCTION too_slow()"
        )
        await finish_the_work(server.url())
