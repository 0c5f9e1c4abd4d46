"""The console's ordinary jobs, on Ray with PostgreSQL."""

import pytest
from playwright.async_api import expect

from retinue import agent, conversation
from tests.gateway.browsing import button, console, link, open_tab, send
from tests.gateway.served import serving
from tests.postgres import server as postgres
from tests.support import kill


@agent
async def item(ctx, number: int) -> int:
    await ctx.charge(tokens=10, usd=0.5)
    return 1 // number


@conversation(markdown=True)
async def clerk(ctx, turn):
    await ctx.spawn(item, 0, tags={"team": "ops"}).completion()
    ctx.emit("Let me ask.")
    return f"Seat: **{await ctx.ask('Which seat?', ['aisle', 'window'])}**"


@pytest.fixture
def store():
    with postgres.running() as server:
        yield server.url()


async def test_two_tabs_chat_through_a_killed_supervisor_and_find_what_failed(open_app):
    async with (
        open_app(item, clerk, workers=1) as app,
        serving(app) as served,
        console(served.url, "#/chat") as one,
    ):
        await send(one, "a seat")
        await expect(button(one, "window")).to_be_visible()
        two = await open_tab(one.context, f"{served.url}/#/chat")
        await expect(two.locator(".line")).to_have_text(["a seat", "Let me ask."])
        kill((await app.health()).supervisor.pid)
        await button(two, "window").click()
        for page in (one, two):
            await expect(page.locator(".line")).to_have_text(["a seat", "Seat: window"])

        await one.goto(f"{served.url}/#/sessions?status=failed&tag=team=ops&since=2020-01-31")
        await one.get_by_role("treeitem").click()
        await link(one, "Values").click()
        await expect(one.locator(".value pre")).to_have_text("0")
        await link(one, "Spend").click()
        await expect(one.get_by_role("cell")).to_contain_text(["item", "$0.50"])
