"""Work that failed under format 1 goes on, as far as its journals were kept."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from retinue import InvalidCall, RetryPlan
from tests.promises.failures_of_format_1 import AGENTS, World, options
from tests.support import Screen

DUMP = Path(__file__).parent / "stores" / "failures_of_format_1.sql"


@pytest.fixture
def world(store):
    with closing(sqlite3.connect(store)) as database:
        database.executescript(DUMP.read_text(encoding="utf-8"))
    return World(is_broken=False)


async def test_a_failed_root_runs_only_the_step_that_failed(open_app, world):
    async with open_app(*AGENTS, **options(world)) as app:
        assert await app.session("report").retry() == RetryPlan(1, 1, {})
        assert await app.session("report") == "parse 7, print"
    assert world.ran == {"print": 1}


async def test_a_completed_root_goes_on_with_its_failed_child(open_app, world):
    async with open_app(*AGENTS, **options(world)) as app:
        await app.session("book").retry()
        assert await app.session("book") == ["parse 0", "parse 1", "parse 2"]
    assert world.ran == {"parse 1": 1}


async def test_a_failed_turn_neither_asks_nor_pays_again(open_app, world):
    async with open_app(*AGENTS, **options(world)) as app, app.surface(screen := Screen()):
        [letter] = await app.dead_letters()
        await app.redeliver(letter.id)
        while (await screen.said()).text != "receipt":
            pass
    assert world.ran == {"receipt": 1}


async def test_an_attempt_whose_journal_was_not_kept_is_refused_and_the_last_goes_on(
    open_app, world
):
    async with open_app(*AGENTS, **options(world)) as app:
        run = app.session("persistent")
        before = await run.info()
        first_child, _ = await app.sessions(parent_id=run.id)
        with pytest.raises(InvalidCall, match=r"not kept.*retinue retry persistent") as raised:
            await app.session(first_child.id).retry()
        assert (raised.value.code, await run.info()) == ("cannot_retry", before)
        await run.retry()
        assert await run == "parse 1"
    assert world.ran == {"parse 1": 1}
