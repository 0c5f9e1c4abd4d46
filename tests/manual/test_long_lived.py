"""The samples of the pages on agents that live for months."""

import asyncio

from pydantic_ai.models.test import TestModel

from retinue import agent, conversation
from retinue.cli.base import settings
from retinue.gateway import Webhook
from retinue.testing import TestApp
from tests.gateway.served import serving
from tests.gateway.test_webhooks import SECRET, from_github
from tests.manual.samples import among, run, samples
from tests.support import events_of


async def test_schedules_of_runs_and_of_messages(capsys):
    @agent
    async def survey(ctx, folder: str) -> None:
        await ctx.say(folder)

    @conversation
    async def echo(ctx, turn) -> str:
        return turn.text

    async with TestApp([survey, echo]) as app:
        await run("schedules.md", 0, among(app=app, survey=survey))
        assert capsys.readouterr().out == "nightly 0 0 0\ndigest 0 0 0\n"
        await app.advance(3 * 24 * 3600)
        assert {each.text for each in app.said} == {"docs", "What is new today?"}


async def test_a_reminder():
    names = await run("schedules.md", 1, among())
    async with TestApp([names["assistant"]]) as app:
        assert "three minutes" in await app.route("chat", principal="ann").ask("Tea, please")
        await app.advance(180)
        assert [each.text for each in app.said] == ["Your tea is ready."]


async def test_a_question():
    names = await run("questions.md", 0, among())
    async with TestApp([names["book"]]) as app:
        booking = await app.start("book", "RT 12")
        await app.answer((await app.next_prompt()).id, True, value="aisle")
        assert await booking == "Booked: aisle"
        assert await app.run("book", "RT 13") == "No seat was chosen: approval_timeout"


async def test_a_loop_that_continues_as_new(capsys):
    names = await run("long-lived.md", 0, among())
    async with TestApp([names["inbox"]]) as app:
        handle = await app.start("inbox", 0)
        await asyncio.gather(*map(handle.send, range(101)))
        await app.settle()
        assert capsys.readouterr().out.split() == [*map(str, range(101))]
        assert len(await events_of(app, "continued")) == 1


async def test_a_webhook(tmp_path):
    (tmp_path / "retinue.toml").write_text(samples("webhooks.md", "toml")[0])
    [(name, table)] = settings.load(str(tmp_path / "retinue.toml")).webhooks.items()
    names = await run("webhooks.md", 0, among())
    body = b'{"workflow_run": {"conclusion": "failure", "head_branch": "main"}}'
    async with (
        TestApp([names["assistant"]]) as app,
        serving(app, webhooks=[Webhook(name, SECRET, **table)]) as served,
    ):
        await served.http.post("/webhooks/builds", **from_github(body, event="workflow_run"))
        await app.settle()
        assert [each.text for each in app.said] == ["The build of main failed."]


async def test_tools_of_a_model():
    model = TestModel(call_tools=["list_schedules"])
    names = await run("schedules.md", 2, among(model=model))
    async with TestApp([names["assistant"]]) as app:
        assert "There is no schedule" in await app.route("chat", principal="ann").ask("Any?")
