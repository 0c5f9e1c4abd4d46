"""A store of every released format opens, and its work goes on to the right end."""

import dataclasses
import importlib
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from retinue.client.api.client import backend_of
from retinue.model.digest import digest
from retinue.protocol.requests import ReadMentions
from retinue.supervisor.store import migrations
from tests.postgres import server as postgres
from tests.support import Screen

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


@pytest.mark.parametrize("number", FORMATS)
async def test_its_sessions_spend_and_waiting_output_can_be_found(number, open_app):
    program = importlib.import_module(f"tests.promises.format_{number}")
    async with open_app(*program.AGENTS, **program.options(program.World(holds=True))) as app:
        sessions = await app.sessions()
        assert await app.sessions(since=1, until=2**32) == sessions
        roots = [each for each in sessions if each.parent_id is None]
        for root in roots:
            assert len(await app.sessions(root_id=root.id)) == sum(root.counts.values())
        spent = sum(each.usage.tokens for each in roots)
        assert sum(each.own_usage.tokens for each in sessions) == spent > 0
        for by in ("agent", "day", "principal", "route"):
            assert sum(each.tokens for each in (await app.usage(by)).values()) == spent
        async with app.surface(screen := Screen(), approves=False):
            owed = await screen.said()
        lines = await app.route(owed.route, principal="ann").transcript()
        assert [each.text for each in lines if each.id == owed.id] == [owed.text]
        [gate, *_] = [each for each in await app.events() if each.kind == "gate_opened"]
        found, position = [], None
        while not found:
            found, position = await backend_of(app).ask(ReadMentions(gate.data["id"], position))
        assert gate in found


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
