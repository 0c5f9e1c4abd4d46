"""A store of every released format opens, and its work goes on to the right end."""

import dataclasses
import importlib
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from retinue.model.digest import digest
from retinue.supervisor.store import migrations
from tests.postgres import server as postgres

STORES = Path(__file__).parent / "stores"
FORMATS = range(1, len(list(STORES.glob("*.sqlite.sql"))) + 1)


def dump_of(number, dialect):
    return (STORES / f"format_{number}.{dialect}.sql").read_text(encoding="utf-8")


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


def test_the_present_format_has_a_store_with_a_row_in_every_table(dialect):
    scripts = migrations.scripts(dialect)
    tables = {*re.findall(r"^CREATE TABLE (\w+)", "".join(scripts), re.MULTILINE)}
    dump = dump_of(FORMATS[-1], dialect)
    assert len(scripts) == FORMATS[-1], "Make its stores: python -m tests.promises.stores"
    assert {*re.findall(r'^INSERT INTO (?:\w+\.)?"?(\w+)', dump, re.MULTILINE)} >= tables


def test_a_field_with_a_default_can_be_added_to_a_value_of_ours():
    def ours(*fields):
        kind = dataclasses.make_dataclass("Value", [("id", str), *fields])
        kind.__module__ = "retinue.model.sessions"
        return kind

    later = ours(("note", str, ""), ("tags", list, dataclasses.field(default_factory=list)))
    assert digest(ours()("a")) == digest(later("a")) != digest(later("a", tags=["b"]))
