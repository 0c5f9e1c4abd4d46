"""The page of examples/helpdesk, in a real Chromium and on uvicorn."""

import asyncio
import socket
from pathlib import Path

import pytest
import uvicorn
from playwright.async_api import expect

from retinue import Retinue
from tests.gateway.browsing import button, console, lose_next_response, open_tab, send


@pytest.fixture
async def url(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples" / "helpdesk")
    import web

    agents = Retinue([web.desk], lifespan=web.open_refunds, store=":memory:", runtime="inline")
    server = uvicorn.Server(uvicorn.Config(web.site_over(agents), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        await serving


async def test_a_reload_keeps_all_and_two_tenants_in_one_browser_stay_apart(url):
    async with console(url, "#acme-secret", token=None) as acme:
        globex = await open_tab(acme.context, f"{url}/#globex-secret", None)
        twin = await open_tab(acme.context, f"{url}/#acme-secret", None)
        await send(acme, "refund 17")
        await send(globex, "hello")
        await expect(button(acme, "Approve")).to_be_visible()
        await acme.reload()
        await button(acme, "Approve").click()
        said = ["> refund 17", "I have asked the clerk.", "Order 17 is refunded."]
        for page in (acme, twin):
            await expect(page.locator("main p")).to_have_text(said)
            await expect(button(page, "Approve")).to_have_count(0)
        await expect(globex.locator("main > *")).to_have_text(["> hello", "Try: refund 17"])


async def test_a_message_that_failed_says_so_and_is_sent_once(url):
    async with console(url, "#acme-secret", token=None) as page:
        await page.route("**/messages", lambda route: route.abort(), times=1)
        await send(page, "hello")
        await expect(page.locator("#unsent")).to_contain_text("Not sent")
        await expect(page.locator("main p")).to_have_count(0)
        await lose_next_response(page, "**/messages")
        await button(page, "Send again").click()
        await expect(page.locator("main p")).to_have_text(["> hello", "Try: refund 17"])
        await expect(page.locator("#unsent")).to_be_empty()

        await page.goto(f"{url}/#wrong")
        await expect(page.get_by_role("status")).to_contain_text("not logged in")
        await expect(page.locator("main p")).to_have_count(0)
