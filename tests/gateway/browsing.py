"""The console in a real Chromium."""

import contextlib
import shutil

from playwright.async_api import async_playwright, expect

from tests.gateway.served import OPERATOR_TOKEN
from tests.support import require

expect.set_options(timeout=60_000)


@contextlib.asynccontextmanager
async def console(url, place="", token=OPERATOR_TOKEN, **options):
    """A page that is signed in. No tab may raise, break a policy or call anybody else."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    require(chromium, "Chromium is not installed")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        context, faults = await browser.new_context(reduced_motion="reduce", **options), []
        own = (url, "data:", "blob:")
        context.on("weberror", lambda each: faults.append(each.error.stack))
        context.on("request", lambda each: each.url.startswith(own) or faults.append(each.url))
        context.on("console", lambda each: "Policy" in each.text and faults.append(each.text))
        yield await open_tab(context, f"{url}/{place}", token)
        await browser.close()
        assert faults == []


async def open_tab(context, address, token=OPERATOR_TOKEN):
    page = await context.new_page()
    await page.goto(address)
    if token is not None:
        await sign_in(page, getattr(token, "secret", token))
        await expect(page.locator(".connection")).to_have_text("Live")
    return page


async def middle_of(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def lose_next_response(page, pattern):
    """The request arrives, and its response does not."""

    async def lose(route):
        await route.fetch()
        await route.abort()

    await page.route(pattern, lose, times=1)


async def send(page, text):
    await page.get_by_label("Message").fill(text)
    await page.keyboard.press("Enter")


async def sign_in(page, secret):
    await page.get_by_label("Token").fill(secret)
    await page.keyboard.press("Enter")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)
