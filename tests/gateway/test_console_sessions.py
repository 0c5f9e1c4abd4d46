"""Finding, reading and acting on work in the console, by what a person sees."""

import json
from pathlib import Path

from playwright.async_api import expect
from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from retinue import Budget, agent
from retinue.llm import llm_agent
from tests.gateway.agents import ALL, echo, failer
from tests.gateway.browsing import button, console, link
from tests.gateway.served import ANN
from tests.support import until


@agent(timeout=0.01)
async def slow(ctx):
    await ctx.receive()


@agent
async def middle(ctx):
    for child in (failer, slow):
        await ctx.spawn(child).completion()


@agent
async def top(ctx):
    await ctx.spawn(middle)


def pane(page):
    return page.get_by_role("region", name="Session").last


async def test_the_list_finds_by_each_filter_and_by_what_a_row_shows(serve):
    async with serve(*ALL, slow, middle, top) as served, console(served.url) as page:
        await served.app.run(top, id="batch", tags={"team": "ops"})
        await served.app.run(echo, 1)
        await served.app.start("asker", "x")
        rows = page.get_by_role("treeitem")

        async def expect_rows(*names):
            await expect(rows.locator(".name bdi:first-child")).to_have_text(names)

        await expect_rows("asker", "echo", "top")
        await expect(rows.last).to_contain_text("2 failed")
        await expect(rows.locator("time")).to_have_count(3)
        await rows.last.click()
        await link(page, "2 sessions below it failed").click()
        await expect_rows("slow", "failer")

        short_id = await rows.first.locator(".name .quiet").inner_text()
        await link(page, "Clear").click()
        await page.keyboard.press("/")
        await page.keyboard.type(f"{short_id}\n")
        await expect(pane(page).get_by_role("heading", level=1)).to_have_text("slow")
        await page.get_by_role("link", name="Gated").click()
        await expect_rows("asker")

        await page.get_by_text("Filters").click()
        await page.get_by_label("Status").select_option("Completed")
        await page.get_by_label("Tag").fill("team=ops")
        await page.get_by_label("Since").fill("2020-01-31T09:00")
        await page.get_by_label("Agent").fill("middle")
        await page.keyboard.press("Enter")
        await expect_rows("middle")
        await page.reload()
        await expect_rows("middle")
        await page.goto(f"{served.url}/#/sessions?until=2020-01-31T09:00Z")
        await expect(page.get_by_text("No session matches")).to_be_visible()


async def test_narrowing_a_wide_parent_finds_its_grandchildren(serve):
    @agent
    async def wide(ctx):
        await ctx.spawn(middle)
        [each async for each in ctx.map(echo, range(60))]

    async with serve(*ALL, slow, middle, wide) as served:
        await served.app.run(wide, id="wide")
        async with console(served.url, "#/sessions/wide") as page:
            await page.get_by_label("Show all below it").select_option("Failed")
            names = page.get_by_role("treeitem").locator(".name bdi:first-child")
            await expect(names).to_have_text(["wide", "failer", "slow"])


async def test_a_tenant_reads_and_downloads_its_whole_input_and_result(serve):
    value = {"report": "line\n" * 1_000 + "the end", "count": 2**53 + 1, "items": [{"a": []}]}
    async with serve(*ALL) as served:
        run = {"agent": "echo", "input": value, "id": "own", "reply_to": "acme:1"}
        await served.post("/v1/runs", run, ANN)
        async with console(served.url, "#/sessions/own?tab=values", ANN) as page:
            shown = pane(page).locator("pre")
            await expect(shown).to_have_count(2)
            end = "  line\n  the end\ncount: 9007199254740993\nitems:\n  - a: []"
            assert [each.endswith(end) for each in await shown.all_inner_texts()] == [True, True]
            async with page.expect_download() as downloading:
                await button(page, "Download the result").click()
            assert json.loads(Path(await (await downloading.value).path()).read_text()) == value


async def test_retry_shows_its_plan_and_pause_budget_and_stop_say_what_happened(serve):
    bugs = ["one"]

    @agent(budget=Budget(usd=1, when_spent="pause"))
    async def flaky(ctx):
        await ctx.step(lambda: bugs and 1 / 0)
        await ctx.receive()
        await ctx.charge(usd=2)
        await ctx.step(int)
        await ctx.receive()

    async with serve(flaky) as served, console(served.url, "#/sessions/job") as page:
        run = await served.app.start(flaky, id="job")
        status, dialog = pane(page).locator(".title .pill"), page.get_by_role("dialog")
        await button(page, "Retry").click()
        await expect(dialog).to_contain_text("It revives 1 session")
        assert (await run.info()).retries == len(bugs) - 1
        bugs.clear()
        await button(dialog, "Retry").press("Enter")
        for verb, then in (("Pause", "paused"), ("Resume", "running")):
            await button(page, verb).click()
            await expect(status).to_have_text(then)

        await run.send(None)
        await expect(status).to_have_text("paused")
        await button(page, "Resume").click()
        await expect(dialog.get_by_label("Dollars")).to_have_value("1")
        await dialog.get_by_label("Dollars").fill("5")
        await page.keyboard.press("Enter")
        await expect(pane(page)).to_contain_text("$5.00, then it pauses")
        await expect(status).to_have_text("running")

        await button(page, "Stop").click()
        await run.send(None)
        await run
        await button(dialog, "Stop").click()
        await expect(page.get_by_text("it had already ended (completed)")).to_be_visible()


async def test_an_llm_session_reads_as_a_dialogue_while_it_runs_and_afterwards(serve):
    async def script(messages, info):
        if len(messages) > 1:
            return ModelResponse([TextPart("It is **sunny**.")])
        calls = [ToolCallPart(name, {"city": "Oslo"}) for name in ("forecast", "publish")]
        return ModelResponse([TextPart("x" * 3_000 + " I will look."), *calls])

    model = Agent(FunctionModel(script), name="weather")
    model.tool_plain(name="forecast")(lambda city: f"Sun in {city}")
    model.tool_plain(name="publish", requires_approval=True)(lambda city: "Published")
    async with serve(llm_agent(model)) as served:
        await served.app.start("weather", "How is Oslo?", id="w")
        await until(served.app, "gate_opened")
        async with console(served.url, "#/sessions/w?tab=dialogue") as page:
            said = page.locator(".utterance")
            so_far = ["How is Oslo?", "I will look.", 'forecastcity: "Oslo"', "publish", "Sun in"]
            await expect(said).to_contain_text(so_far)
            await served.app.answer((await served.app.prompts())[0].id, True)
            await expect(pane(page).locator(".title .pill")).to_have_text("completed")
            await expect(said).to_have_count(7)
            await expect(said).to_contain_text([*so_far, "Published", "It is sunny."])


async def test_schedules_are_run_paused_and_removed_and_spend_is_charted(serve):
    @agent
    async def spender(ctx):
        await ctx.charge(tokens=1_200, usd=0.5)

    async with serve(*ALL, spender) as served, console(served.url, "#/schedules") as page:
        await served.app.schedule("nightly", spender, cron="0 2 29 2 *", zone="Asia/Tokyo")
        card = page.get_by_role("article")
        await expect(card).to_contain_text("0 2 29 2 * in Asia/Tokyo")
        await button(card, "Run now").click()
        await expect(card).to_contain_text("Fired1")
        await button(card, "Pause").click()
        await expect(card.locator(".pill")).to_have_text("paused")
        await button(card, "Remove").click()
        await button(page.get_by_role("dialog"), "Remove").click()
        await expect(page.get_by_text("No schedules")).to_be_visible()

        await page.keyboard.press("7")
        [day] = await served.app.usage("day")
        await expect(page.get_by_role("img", name=f"{day}: 1.2K tokens · $0.50")).to_be_visible()
        await expect(page.get_by_role("cell")).to_contain_text(["spender", "$0.50", "1,200"])
        await link(page, "By principal").click()
        await expect(page.get_by_role("cell").first).to_have_text("the operator")


async def test_the_only_letter_of_a_page_has_its_error_and_leaves_no_empty_page(serve):
    async with serve(*ALL) as served:
        route = served.app.route("web", principal="ann")
        for _ in range(21):
            await route.send("fail")
        await until(served.app, "dead_letter", count=21)
        await route.branch()  # So that the message waits, and does not fail again.
        async with console(served.url, "#/dead-letters") as page:
            await button(page, "Next").click()
            await expect(page.get_by_role("article")).to_have_count(1)
            await expect(page.get_by_role("article")).to_contain_text("ValueError: a secret")
            await button(page, "Redeliver").dblclick()
            await expect(page.get_by_role("article")).to_have_count(20)
            assert len(await served.app.dead_letters()) == 20
