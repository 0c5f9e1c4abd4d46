"""What holds work up reaches an operator who has only the gateway, even with no store."""

import contextlib
import sqlite3

import pytest
from playwright.async_api import expect

from retinue import Retinue, StoreError
from tests.gateway.agents import ALL, waiter
from tests.gateway.browsing import console, link
from tests.gateway.served import ANN, code_of, serving
from tests.inline.test_problems import problem
from tests.support import until


async def test_a_problem_is_in_the_metrics_and_the_console_until_it_is_over(serve):
    async with serve(waiter) as served:
        await served.app.start(waiter, id="<b>run</b>")
        await until(served.app, "started")
    async with serve() as served, console(served.url) as page:
        sentence = await problem(served.app, "is blocked")
        assert 'retinue_problems{kind="blocked"} 1.0' in (await served.get("/metrics")).text
        await expect(page.locator(".banner")).to_have_text(f"Work is held up. {sentence}")
        await link(page, "Deployment").click()
        await expect(page.locator("main")).to_contain_text(sentence)
        await link(page, "Prompts").click()
        await served.app.session("<b>run</b>").stop()
        assert 'retinue_problems{kind="blocked"} 0.0' in (await served.get("/metrics")).text
        await expect(page.locator(".banner")).to_have_count(0)


async def test_a_damaged_store_is_refused_to_tenants_and_explained_to_the_operator(store):
    async with Retinue(ALL, store=store, runtime="inline") as app, serving(app) as served:
        with contextlib.closing(sqlite3.connect(store, isolation_level=None)) as database:
            database.executescript("DROP TABLE dead_letters; DROP TABLE trees")
        reply = await served.post("/v1/routes/acme:1/messages", {"text": "hi"}, ANN)
        assert code_of(reply) == (503, "store_damaged")
        assert "no such table" not in reply.text
        async with served.client() as client:
            with pytest.raises(StoreError, match="damaged"):
                await client.start("echo", 1)
            assert "no such table" in (await client.health()).problems[0]
        assert 'retinue_problems{kind="store"} 1.0' in (await served.get("/metrics")).text
