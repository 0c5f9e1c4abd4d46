"""The page of examples/helpdesk, in a real Chromium and on uvicorn."""

import asyncio
import socket
from pathlib import Path

import uvicorn
from playwright.async_api import expect

from retinue import Retinue
from tests.gateway.browsing import button, console


async def test_a_prompt_outlasts_a_reload_and_its_approval_brings_the_result(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples" / "helpdesk")
    import web

    agents = Retinue([web.desk], lifespan=web.open_refunds, store=":memory:", runtime="inline")
    server = uvicorn.Server(uvicorn.Config(web.site_over(agents), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        serving = asyncio.create_task(server.serve([listener]))
        try:
            async with console(url, "#acme-secret", token=None) as page:
                await page.get_by_label("Message").fill("refund 17")
                await page.keyboard.press("Enter")
                await expect(button(page, "Approve")).to_be_visible()
                await page.reload()
                await button(page, "Approve").click()
                await expect(page.get_by_text("Order 17 is refunded.")).to_be_visible()
                await expect(button(page, "Approve")).to_have_count(0)
        finally:
            server.should_exit = True
            await serving
