"""The console's Chat, its prompts and signing out, by what a person sees."""

import base64
from pathlib import Path

import httpx
import pytest
from playwright.async_api import expect

from retinue import File, agent, conversation
from tests.gateway.agents import ALL
from tests.gateway.browsing import (
    button,
    console,
    link,
    lose_next_response,
    middle_of,
    open_tab,
    send,
    sign_in,
)
from tests.gateway.served import ANN, OPERATOR_TOKEN, serving
from tests.support import events_of, until

KEY = "console:helper"
TALL = {"width": 1280, "height": 1400}
PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
DOT = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
MARKDOWN = """\
שלום **עולם**, `f(x)`

```
if (a < b) { run(); }
```

<img src=x onerror=alert(1)> <b>raw</b> [bad](javascript:alert(1)) ![far](https://example.com/a.png)

| a | b |
|--:|---|
| 1 | 2 |
"""


@agent
async def herald(ctx, text: str):
    await ctx.say(text)


@conversation
async def helper(ctx, turn):
    match turn.text:
        case "fail":
            raise ValueError("a bug")
        case "ask":
            return f"Seat: {await ctx.ask('Which seat?', ['aisle', 'window'])}"
        case "show":
            files = [File("dot.png", DOT, "image/png"), File("a.html", b"<p>", "text/html")]
            await ctx.say(MARKDOWN, markdown=True, files=files)
            return "**plain**"
        case "stream":
            ctx.emit("Once upon")
            await ctx.receive()
            return "Once upon a time"
    return "ok" + "".join(f" {each['name']}" for each in turn.messages[0].attachments)


AGENTS = (*(each for each in ALL if each.name != "chat"), herald, helper)


def lines_of(page):
    return page.get_by_role("log").locator("> .line")


@pytest.mark.parametrize("place", ["#/prompts", "#/chat"])
async def test_a_click_decides_only_the_prompt_that_was_being_read(serve, place):
    async with serve(*AGENTS) as served, console(served.url, place, viewport=TALL) as page:

        async def ask(detail):
            run = await served.app.start("asker", detail, reply_to=KEY)
            card = page.get_by_role("article").filter(has_text=detail)
            await expect(card).to_be_visible()
            return run, button(card, "Approve")

        first, approve = await ask("first")
        await expect(approve).to_be_enabled()
        at = await middle_of(approve)
        await page.mouse.move(*at)
        _, other = await ask("second")
        await expect(other).to_be_enabled()
        assert await middle_of(approve) == at  # The one that came has moved nothing.
        elsewhere = await middle_of(other)
        # The page's clock stands still, so that a busy machine is no slow person.
        await page.evaluate("() => { const now = performance.now(); performance.now = () => now }")
        await page.mouse.dblclick(*at, delay=100)
        assert await first == "approved"
        await expect(approve).to_have_count(0)
        assert await middle_of(other) == pytest.approx(elsewhere, abs=1)
        await page.mouse.click(*at)

        assert [each.detail for each in await served.app.prompts()] == ["second"]

        # The next comes just where the pointer rests, and the person clicks without seeing it.
        await page.mouse.move(at[0], 2 * elsewhere[1] - at[1])
        _, third = await ask("third")
        assert await middle_of(third) == pytest.approx((at[0], 2 * elsewhere[1] - at[1]), abs=9)
        await page.mouse.down()
        await page.mouse.up()
        await expect(page.get_by_text("only just moved under the pointer")).to_be_visible()
        assert [each.detail for each in await served.app.prompts()] == ["second", "third"]


async def test_two_tabs_show_all_and_a_reload_loses_nothing(serve):
    async with serve(*AGENTS) as served, console(served.url, "#/chat") as one:
        two = await open_tab(one.context, f"{served.url}/#/chat")
        for page, text in ((one, "hi"), (two, "hi"), (one, "fail")):
            count = await lines_of(page).count()
            await send(page, text)
            for each in (one, two):
                await expect(lines_of(each)).to_have_count(count + 2)
        await served.app.run(herald, "ok", reply_to=KEY)
        await until(served.app, "delivered", count=4)
        await send(two, "stream")
        await expect(lines_of(one).last).to_have_text("Once upon")
        await send(one, "queued")
        await one.get_by_label("Message").fill("half-typed")
        await link(one, "Spend").click()
        await link(one, "Chat").click()
        await one.reload()
        said = ["hi", "ok", "hi", "ok", "fail", "could not be handled", "ok", "stream", "queued"]
        await expect(lines_of(one)).to_contain_text([*said, "Once upon"])
        await expect(one.get_by_label("Message")).to_have_value("half-typed")

        await served.app.session((await served.read(f"/v1/routes/{KEY}"))["session_id"]).send(None)
        for page in (one, two):
            await expect(lines_of(page).last).to_have_text("ok")
            await expect(lines_of(page)).to_have_count(len(said) + 2)


async def test_a_long_chat_is_all_there(serve):
    async with serve(*AGENTS) as served:
        for number in range(60):
            await served.app.route(KEY, principal="ann").ask(f"message {number}")
        async with console(served.url, "#/chat") as page:
            await expect(lines_of(page)).to_have_count(100)
            await button(page, "Show earlier").press("Enter")
            await expect(lines_of(page)).to_have_count(120)
            await expect(lines_of(page).first).to_have_text("message 0")
            await expect(button(page, "Show earlier")).to_have_count(0)


async def test_an_outage_and_a_lost_response_lose_and_double_nothing(open_app):
    async with open_app(*AGENTS) as app:
        await app.route(KEY, principal="ann").ask("before")
        first = serving(app)
        served = await first.__aenter__()
        async with console(served.url) as page:
            await first.__aexit__(None, None, None)
            await page.get_by_role("link", name="Chat").first.click()
            await send(page, "during")
            await expect(page.get_by_text("Not sent yet")).to_be_visible()
            await expect(page.get_by_text("No messages yet")).to_have_count(0)
            async with serving(app, httpx.URL(served.url).port):
                await expect(lines_of(page)).to_have_text(["before", "ok", "during", "ok"])
                await lose_next_response(page, "**/messages")
                await send(page, "lost")
                await expect(lines_of(page)).to_have_count(6)
                await send(page, "after")
                await expect(lines_of(page).nth(6)).to_have_text("after")
                await expect(page.locator(".unsent")).to_have_count(0)
        assert len(await events_of(app, "message")) == 4


async def test_on_a_phone_it_takes_commands_answers_and_files(serve, tmp_path):
    async with serve(*AGENTS) as served, console(served.url, "#/chat", **PHONE) as page:
        await send(page, "ask")
        await button(page, "window").tap()
        await expect(lines_of(page).last).to_have_text("Seat: window")
        await send(page, "ask")
        await expect(button(page, "aisle")).to_be_visible()
        await send(page, "/answer AISLE")
        await expect(page.get_by_role("log")).to_contain_text("Seat: aisle")
        await send(page, "/new")
        await expect(page.get_by_role("log")).not_to_contain_text("Seat:")
        await expect(lines_of(page)).to_contain_text(["/new", "Started a new conversation"])

        (tmp_path / "dot.png").write_bytes(DOT)
        await page.get_by_label("Attach").set_input_files(tmp_path / "dot.png")
        await expect(button(page, "dot.png ×")).to_be_visible()  # noqa: RUF001
        await send(page, "look")
        await expect(lines_of(page).last).to_have_text("ok dot.png")
        await send(page, "show")
        await expect(lines_of(page).last).to_have_text("**plain**")
        assert await page.evaluate("document.documentElement.scrollWidth") == 375


async def test_the_keyboard_alone_asks_answers_and_goes_on(serve):
    async def tab_to(page, key, target):
        await expect(target).to_be_visible()
        while not await target.evaluate("element => element === document.activeElement"):
            await page.keyboard.press(key)

    async with serve(*AGENTS) as served, console(served.url) as page:
        await page.keyboard.press("4")
        await tab_to(page, "Tab", page.get_by_label("Message"))
        await page.keyboard.type("ask\n")
        await tab_to(page, "Shift+Tab", button(page, "aisle"))
        await page.keyboard.press("Enter")
        await expect(lines_of(page).last).to_have_text("Seat: aisle")
        await expect(page.get_by_label("Message")).to_be_focused()


async def test_marked_markdown_is_rendered_with_none_of_the_agents_html(serve):
    async with serve(*AGENTS) as served, console(served.url, "#/chat") as page:
        await send(page, "show")
        reply = lines_of(page).nth(1)
        await expect(reply.locator("strong")).to_have_text("עולם")
        await expect(reply).to_contain_text("<img src=x onerror=alert(1)> <b>raw</b> [bad](java")
        await expect(reply.get_by_role("link")).to_have_text(["far", "dot.png", "a.html"])
        await expect(reply.get_by_role("cell").first).to_have_css("text-align", "right")
        await expect(reply.locator("p").first).to_have_css("direction", "rtl")
        for code in await reply.locator("code").all():
            await expect(code).to_have_css("direction", "ltr")
            assert "monospace" in await code.evaluate("code => getComputedStyle(code).fontFamily")
        await expect(reply.locator("img")).to_have_js_property("naturalWidth", 1)
        async with page.expect_download() as downloading:
            await link(reply, "a.html").click()
        assert Path(await (await downloading.value).path()).read_bytes() == b"<p>"


@pytest.mark.parametrize("remember", [True, False])
async def test_nothing_of_a_sign_in_outlasts_it(serve, remember):
    async with serve(*AGENTS) as served, console(served.url, token=None) as one:
        await served.app.start("waiter", id="secret-run")
        await one.get_by_label("Remember it").set_checked(remember)
        await sign_in(one, OPERATOR_TOKEN)
        await one.get_by_role("treeitem").click()
        await one.get_by_label("Steer", exact=True).fill("secret words")
        await link(one, "Timeline").click()
        address = f"{served.url}/#/sessions/secret-run"
        two = await open_tab(one.context, address, None if remember else OPERATOR_TOKEN)
        await expect(two.locator(".connection")).to_have_text("Live")

        async with two.expect_event("load"):
            await button(one, "Sign out").click()
        await expect(two.get_by_label("Token")).to_be_visible()
        while "retinue_surfaces 0" not in (await served.get("/metrics")).text:
            pass  # A surface's leaving is no event.
        await sign_in(one, ANN.secret)
        await expect(one.get_by_text("Nothing has run yet")).to_be_visible()
        await one.go_back()
        await expect(one).to_have_url(f"{served.url}/")
        for page in (one, two):
            stored = await page.evaluate("JSON.stringify([localStorage, sessionStorage])")
            for secret in ("secret-run", "secret words", OPERATOR_TOKEN):
                assert secret not in page.url + stored + await page.content()
