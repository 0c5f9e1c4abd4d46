"""The console in a real Chromium."""

import contextlib
import shutil

from playwright.async_api import async_playwright, expect

from tests.gateway.served import OPERATOR_TOKEN
from tests.support import require

expect.set_options(timeout=60_000)


@contextlib.asynccontextmanager
async def console(url, place="", token=OPERATOR_TOKEN):
    """A page that is signed in. It must raise nothing, break no policy and call nobody else."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium, "Chromium is not installed")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page, faults = await browser.new_page(reduced_motion="reduce"), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda each: each.url.startswith(url) or faults.append(each.url))
        page.on("console", lambda each: "Policy" in each.text and faults.append(each.text))
        await page.goto(f"{url}/{place}")
        if token is not None:
            await sign_in(page, getattr(token, "secret", token))
            await expect(page.locator(".connection")).to_have_text("Live")
        yield page
        await browser.close()
        assert faults == []


async def sign_in(page, secret):
    await page.get_by_label("Token").fill(secret)
    await page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)
