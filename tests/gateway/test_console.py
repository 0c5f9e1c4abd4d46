"""The console, as an operator uses it."""

import asyncio

import httpx
from playwright.async_api import expect

from retinue import Approvals, Policy, Undeliverable, agent
from tests.gateway.agents import ALL, failer, waiter
from tests.gateway.browsing import button, console, link, sign_in
from tests.gateway.served import ANN, BOB, OPERATOR_TOKEN, serving
from tests.support import Screen, events_of, until

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


@agent
async def team(ctx):
    await ctx.charge(usd=1.5)
    ctx.progress(1, 4)
    await ctx.spawn(failer).completion()
    return (await ctx.spawn(waiter, label=MARKUP).completion()).pending_steer


async def test_an_operator_signs_in_follows_a_tree_by_keyboard_and_steers_and_stops(serve):
    async with serve(*ALL, team) as served, console(served.url, token=None) as page:
        await sign_in(page, "wrong")
        await expect(page.get_by_role("alert")).to_have_text(
            "The gateway does not know this token."
        )
        await sign_in(page, OPERATOR_TOKEN)
        await expect(page.get_by_text("Nothing has run yet")).to_be_visible()

        run = await served.app.start(team, id="a/b")
        rows, session = (
            page.get_by_role("treeitem"),
            page.get_by_role("region", name="Session").last,
        )
        await expect(rows).to_contain_text(["$1.501/4"])
        await rows.press("ArrowRight")
        await expect(rows).to_contain_text(["team", "failer", MARKUP])
        for key in ("ArrowDown", "Enter"):
            await page.keyboard.press(key)
        await expect(session).to_contain_text("ValueError: a secret of the server's")
        for key in ("ArrowDown", "Enter"):
            await page.keyboard.press(key)
        await expect(session).to_contain_text("Waiting for mail.")

        await page.keyboard.press("s")
        await page.keyboard.type(MARKUP + "\n")
        await link(page, "Steers").click()
        await page.reload()  # The address is all that it takes.
        await expect(session.get_by_role("cell")).to_contain_text(["Not read yet", MARKUP])
        await expect(page.get_by_role("treeitem", selected=True)).to_contain_text("waiter")
        await expect(page.locator("main img")).to_have_count(0)

        for answer in ("Cancel", "Stop"):
            assert await events_of(served.app, "stop_requested") == []
            await button(session, "Stop").click()
            await button(page.get_by_role("dialog"), answer).click()
            await expect(page.get_by_role("dialog")).to_have_count(0)
        assert await run == [MARKUP]
        await expect(session.get_by_role("cell")).to_contain_text(["returned to its owner", MARKUP])

        await link(session, "team").click()
        await link(page, "Timeline").click()
        await expect(
            link(page, f"team, which waited for failer, waiter ({MARKUP})")
        ).to_be_visible()
        await link(page, "Steps").click()
        await expect(session.get_by_role("cell")).to_contain_text(["charge", "spawn failer"])
        await page.goto(f"{served.url}/#/sessions/nothing")
        await expect(session.get_by_role("alert")).to_contain_text("No session has the id")


async def test_the_inbox_shows_exactly_what_is_asked_and_approves_only_while_open(serve):
    policy = Policy(approvals=Approvals(reconnect_grace=0))
    async with serve(*ALL, policy=policy) as served:
        async with console(served.url, "#/prompts") as page:
            await expect(page.get_by_text("Nothing waits for approval")).to_be_visible()
            asking = await served.app.start("asker", [MARKUP, "a\u202eb", 2**53 + 1])
            cards = page.get_by_role("article")
            shown = f'["{MARKUP}", "a\\u{{202e}}b", 9007199254740993]'
            await expect(cards.locator("pre")).to_have_text(shown)
            gated = await served.app.start("gatekeeper")
            await expect(cards).to_contain_text(["deploy", "spawn guarded"])
            await expect(page).to_have_title("(2) Prompts · Retinue")
            await cards.first.get_by_label("Note").press("Enter")
            await button(cards.first, "Decline").click()
            await expect(cards.first).to_contain_text("declined")  # It keeps its place.
            await cards.last.get_by_label("Approve for").select_option("Always")
            await button(cards.last, "Approve").click()
            assert (await asking, await gated) == ("declined", "ran")
            await link(page, "Deployment").click()
            await button(page, "Revoke").click()
            await until(served.app, "grant_ended")
        while "retinue_surfaces 0" not in (await served.get("/metrics")).text:
            await asyncio.sleep(0.01)  # A surface's leaving is no event.
        assert await served.app.run("gatekeeper") == "no_approval_surface"


async def test_a_chat_takes_only_its_own_output_and_a_dead_letter_is_redelivered(serve):
    async def refuse(item):
        raise Undeliverable("blocked")

    async with serve(*ALL) as served, console(served.url, "#/chat") as page:
        lines, reply = page.locator(".line:not(.draft)"), f"retinue:operator said {MARKUP}"
        await page.get_by_label("Message").fill(MARKUP)
        await page.keyboard.press("Enter")
        await expect(lines).to_have_text([MARKUP, reply])
        await until(served.app, "delivered")
        await page.reload()
        await expect(lines).to_have_text([MARKUP, reply])
        await button(page, "New").click()
        await button(page, "Start anew").click()
        await expect(page.get_by_text("No messages yet")).to_be_visible()

        await page.get_by_label("Route").fill("telegram:dm/42")
        await page.keyboard.press("Enter")
        await expect(page.get_by_label("Take its output")).not_to_be_checked()
        async with served.app.surface(refuse):
            await served.app.route("telegram:dm/42", principal="ann").send("hi")
            await expect(lines).to_have_text(["hi", "ann said hi"])
            await page.get_by_role("link", name="Dead letters").click()
            await expect(page.get_by_role("article")).to_contain_text("Undeliverable: blocked")
        async with served.app.surface(screen := Screen()):
            await button(page, "Redeliver").click()
            assert (await screen.said()).text == "ann said hi"
        await expect(page.get_by_text("No dead letters")).to_be_visible()


async def test_a_wide_tree_comes_in_pages_and_a_link_reaches_any_part_of_it(serve):
    async with serve(*ALL) as served:
        await served.app.run("fan_out", 300, id="wide")
        last = (await served.app.sessions(parent_id="wide"))[-1]
        async with console(served.url, f"#/sessions/{last.id}") as page:
            rows = page.get_by_role("treeitem")
            await expect(page.get_by_role("treeitem", selected=True)).to_contain_text("#299")
            await expect(rows).to_have_count(52)
            await button(page, "Next").click()
            await expect(rows.nth(2)).to_contain_text("#50")
            await link(page, "Failed").click()
            await expect(page.get_by_text("No session is failed")).to_be_visible()

            async def background():
                return await page.evaluate("getComputedStyle(document.body).backgroundColor")

            light = await background()
            await page.emulate_media(color_scheme="dark")
            assert await background() != light
            await page.get_by_label("Switch between light and dark").click()
            await page.reload()
            assert await background() == light


async def test_a_tenant_sees_its_own_work_and_the_page_outlasts_a_restart(open_app):
    async with open_app(*ALL) as app:
        first = serving(app)
        served = await first.__aenter__()
        for token, key in ((ANN, "acme:1"), (BOB, "bolt:1")):
            await served.post("/v1/runs", {"agent": "waiter", "id": key, "reply_to": key}, token)
        async with console(served.url, "#/sessions/acme:1", ANN) as page:
            await expect(page.get_by_role("treeitem")).to_contain_text(["acme:1"])
            await expect(page.get_by_role("treeitem")).to_have_count(1)
            await expect(page.get_by_role("cell")).to_contain_text(["spawned", "started"])
            await first.__aexit__(None, None, None)
            await expect(page.get_by_role("alert")).to_contain_text("The gateway does not answer")
            await app.session("acme:1").stop()
            port = httpx.URL(served.url).port
            async with serving(app, port):
                await expect(page.locator(".title .pill")).to_have_text("cancelled")
                await expect(page.locator(".connection")).to_have_text("Live")
            async with serving(app, port, tokens=[]):
                await expect(page.get_by_role("alert")).to_contain_text(
                    "no longer knows your token"
                )


async def test_a_question_has_no_approve_and_takes_only_a_value_that_fits(serve):
    @agent
    async def clerk(ctx):
        return [await ctx.ask("Which seat?", ["aisle", MARKUP]), await ctx.ask("How many?", int)]

    async with serve(clerk) as served, console(served.url, "#/prompts") as page:
        asking, cards = await served.app.start(clerk), page.get_by_role("article")
        await expect(cards.get_by_role("button")).to_have_text(["aisle", MARKUP, "Decline"])
        await button(cards, MARKUP).click()
        await page.get_by_label("Answer").fill("two")
        await button(cards.last, "Answer").click()
        await expect(page.get_by_text("is not of type 'integer'")).to_be_visible()
        await page.get_by_label("Answer").fill("2")
        await page.get_by_label("Answer").press("Enter")
        assert await asking == [MARKUP, 2]
