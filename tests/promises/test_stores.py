"""A store of every released format opens, and its work goes on to the right end."""

import importlib
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from retinue.supervisor.store import migrations
from tests.postgres import server as postgres

FORMATS = range(1, len(migrations.scripts("sqlite")) + 1)


def dump_of(number, dialect):
    path = Path(__file__).parent / "stores" / f"format_{number}.{dialect}.sql"
    return path.read_text(encoding="utf-8")


@pytest.fixture(params=["sqlite", "postgres"])
def dialect(request):
    return request.param


@pytest.fixture
def store(number, dialect, tmp_path):
    if dialect == "sqlite":
        with closing(sqlite3.connect(tmp_path / "store.db")) as database:
            database.executescript(dump_of(number, dialect))
        yield tmp_path / "store.db"
    else:
        with postgres.running() as server:
            server.sql(dump_of(number, dialect))
            yield server.url()


@pytest.mark.parametrize("number", FORMATS)
async def test_unfinished_work_goes_on_and_nothing_finished_runs_again(number, open_app):
    program = importlib.import_module(f"tests.promises.format_{number}")
    world = program.World(holds=False)
    async with open_app(*program.AGENTS, **program.options(world)) as app:
        await program.finish(app, world)


@pytest.mark.parametrize("number", FORMATS)
def test_a_released_store_has_a_row_in_every_table(number, dialect):
    def tables(verb):
        return {*re.findall(rf'^{verb} (?:\w+\.)?"?(\w+)', dump_of(number, dialect), re.MULTILINE)}

    assert tables("INSERT INTO") == tables("CREATE TABLE") > {"sessions", "journal"}


def test_a_released_migration_is_never_edited():
    """Stores that it has made would not get the edit."""
    for number in FORMATS:
        with closing(sqlite3.connect("")) as released, closing(sqlite3.connect("")) as fresh:
            released.executescript(dump_of(number, "sqlite"))
            fresh.executescript("\n".join(migrations.scripts("sqlite")[:number]))
            schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
            assert fresh.execute(schema).fetchall() == released.execute(schema).fetchall()
