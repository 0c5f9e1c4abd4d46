"""Each sample of the manual runs, and does what its page says."""

import asyncio
import contextlib
import os
import re
import subprocess
import sys
from types import SimpleNamespace
from typing import Any

import flask
import httpx
import pytest
from fastapi import Body, Depends, FastAPI
from fastapi.requests import HTTPConnection
from fastapi.testclient import TestClient
from pydantic_ai import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.test import TestModel

import retinue
from retinue import Limiter, Limits, Policy, Retinue, agent, conversation
from retinue.cli.base import settings
from retinue.gateway import Gateway
from tests.manual.samples import PAGES, ROOT, among, run, samples
from tests.support import until

# These pages' samples are tests themselves, or need a provider, and other folders run them all.
OF_TESTS = ("testing.md", "writing-a-channel.md", "openai-agents.md", "langchain.md")
FOLLOWED = "tutorial.md"  # test_tutorial.py follows it from top to bottom.
PROGRAMS = {
    "agents.md": "README.md\n",
    "batch-jobs.md": "2 words\n",
    "conversations.md": "I am looking into it.\nThree facts about otters.\n",
    "values.md": "Reject(reason='fraud') ['no receipt']\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(Retinue.__init__.__kwdefaults__, "runtime", "inline")
    (tmp_path / "README.md").write_text("two\nlines\n")
    (tmp_path / "pyproject.toml").write_text("one\n")
    return tmp_path


@conversation
async def assistant(ctx, turn):
    return f"{ctx.execution.principal} said {turn.text}"


@agent
async def echo(ctx, value: Any):
    return value


def test_no_sample_is_left_out():
    tests = [*ROOT.glob("tests/manual/test_*.py"), ROOT / "tests/cluster/test_samples.py"]
    tests.append(ROOT / "tests/llm/test_manual.py")
    calls = re.findall(
        r'(?:run|after)\("([\w.-]+)", (\d)', "".join(each.read_text() for each in tests)
    )
    tested = {(page, int(number)) for page, number in calls} | {(page, 0) for page in PROGRAMS}
    pages = [each.name for each in PAGES if each.name not in (*OF_TESTS, FOLLOWED)]
    assert {(page, n) for page in pages for n in range(len(samples(page)))} == tested


@pytest.mark.parametrize("page", PROGRAMS)
def test_a_whole_program(page, folder):
    inline = "import retinue\nretinue.Retinue.__init__.__kwdefaults__['runtime'] = 'inline'\n"
    (folder / "example.py").write_text(inline + samples(page)[0])
    assert subprocess.check_output([sys.executable, "example.py"], text=True) == PROGRAMS[page]


async def test_the_readmes_lead_delegates_and_is_not_paid_for_twice(monkeypatch, capsys):
    requests = []

    def respond(messages, info):
        requests.append(last := messages[-1].parts[-1])
        if last.part_kind == "tool-return":
            return ModelResponse([TextPart(last.content)])
        if last.content == "Walk.":
            return ModelResponse([TextPart("Too many hills.")])
        return ModelResponse([ToolCallPart("delegate", {"agent": "critic", "input": "Walk."})])

    monkeypatch.setattr("pydantic_ai.models.infer_model", lambda *_, **__: FunctionModel(respond))
    for _ in range(2):
        await run("README.md", 0, among())
        assert "Too many hills." in capsys.readouterr().out
    assert len(requests) == 3


async def test_the_readmes_plain_agents(capsys):
    await run("README.md", 1, {"__name__": "sample"})
    assert capsys.readouterr().out == "3\n"


async def test_a_patch(in_agent):
    async def edit(ctx):
        names = among(ctx=ctx, text="teh", check_spelling=lambda text: "the")
        return (await run("agents.md", 1, names))["text"]

    assert await in_agent(edit) == "the"


async def test_the_client(capsys):
    names = await run("agents.md", 0, among(paths=["README.md", "pyproject.toml"]))
    await run("agents.md", 2, names)
    assert re.fullmatch(r"README.md\n\{.*\}\nREADME.md\n", capsys.readouterr().out)


async def test_a_batch_after_a_bug():
    names = await run("batch-jobs.md", 0, among())
    policy = Policy(limits=Limits(limiters={"api": Limiter(slots=1)}))
    fixed, names["count_words"] = names["count_words"], lambda path: 1 // 0
    assert retinue.run(names["scan"], ".", id="scan-1", policy=policy) == {"README.md": None}
    names.update(count_words=fixed, policy=policy)
    assert (await run("batch-jobs.md", 1, names))["words"] == {"README.md": 2}


async def test_a_retry_a_pause_and_a_budget(open_app, capsys):
    divisors = [0]

    @agent
    async def nightly(ctx) -> int:
        return await ctx.spawn(echo, 6) // divisors[0]

    @agent
    async def job(ctx) -> str:
        await ctx.charge(usd=10)
        return await ctx.step(str, "done")

    @agent
    async def waiter(ctx) -> None:
        await ctx.receive()

    async with open_app(nightly, echo, job, waiter) as app:
        await (await app.start(nightly, id="nightly")).completion()
        divisors[0] = 2
        await run("retries.md", 0, among(app=app))
        costly = (await run("retries.md", 2, among(app=app, job=job)))["run"]
        assert await costly == "done"
        await run("retries.md", 1, among(run=await app.start(waiter)))
    assert capsys.readouterr().out == "1 go on, and 1 are kept\n3\npaused\n"


async def test_an_approval(open_app, folder, capsys):
    source = samples("approvals.md")[0]
    defined = among()
    exec(source[: source.index("async with")], defined)
    async with open_app(defined["clean"]) as app:
        cleaning = await app.start("clean", str(folder / "README.md"))
        id = (await until(app, "gate_opened")).data["id"]
        await run("approvals.md", 0, among(app=app, prompt_id=id))
        assert await cleaning == "Deleted."
    assert not (folder / "README.md").exists()
    assert f"Answer {id}." in capsys.readouterr().out


async def test_an_adapter_and_a_workspace(capsys):
    async def tenant_of(principal):
        return SimpleNamespace(id="t", briefing="hi", token="x", files={"report": "s3://report"})

    sandboxes = SimpleNamespace(revive=lambda id: "box", to_pdf=lambda id, file: f"{file}.pdf")

    @agent
    async def child(ctx):
        await run("context.md", 1, among(ctx=ctx, sandboxes=sandboxes))
        return f"{ctx.history} {ctx.config}"

    @agent
    async def parent(ctx):
        return await ctx.spawn(child)

    names = among(agents=[parent, child], tenants=SimpleNamespace(of=tenant_of), redact=str.upper)
    async with (await run("context.md", 0, {**names, "Any": Any}))["app"] as app:
        assert await app.run(parent) == "['HI'] {'TOKEN': 'X'}"
    assert "'report.pdf': 's3://report.pdf'" in capsys.readouterr().out


async def test_a_graph(open_app):
    names = await run("context.md", 2, among(read=echo, style=echo, facts=echo, verdict=echo))
    async with open_app(names["review"]) as app:
        read = {"read": "text"}
        assert (await app.run("review", "text"))["verdict"] == {"style": read, "facts": read}


async def test_a_profile():
    profile = (await run("conversations.md", 1, among()))["_"].for_route("ci:1")
    assert (profile.busy, profile.approvals.auto) == ("collect", True)


async def test_a_surface(open_app):
    posted = asyncio.Queue()

    async def post(route, text, idempotency_key):
        posted.put_nowait((route, text))

    async with open_app(assistant) as app:
        await app.route("slack:1", principal="ann").send("hi")
        await until(app, "said")
        await run("delivery.md", 0, among(app=app, chat=SimpleNamespace(post=post)))
        assert posted.get_nowait() == ("slack:1", "ann said hi")


async def test_markdown_and_files(retinue_app):
    app = await retinue_app([(await run("delivery.md", 1, among()))["reporter"]])
    await app.route("k", principal="ann").send("hi")
    await app.settle()
    assert [(each.markdown, len(each.files)) for each in app.said] == [(True, 1), (True, 0)]


async def test_a_group(open_app):
    @agent
    async def crawl(ctx):
        await run("supervision.md", 0, among(ctx=ctx, fetch=echo, index=echo, url="u"))

    async with open_app(crawl, echo) as app:
        await app.run(crawl, id="crawl")
        assert (await app.session("crawl").info()).counts == {"completed": 3}


async def test_a_group_of_workers():
    names = await run("deployment.md", 1, among(load_model=contextlib.nullcontext))
    async with names["app"] as app:
        assert sorted(each.group for each in (await app.health()).workers)[:2] == ["default", "gpu"]


async def test_llm_agents(monkeypatch, capsys):
    model = TestModel(call_tools=[], custom_output_text="A plan.")
    monkeypatch.setattr("pydantic_ai.models.ALLOW_MODEL_REQUESTS", False)
    monkeypatch.setattr("pydantic_ai.models.infer_model", lambda *_, **__: model)
    await run("llm.md", 0, among())
    assert capsys.readouterr().out == "A plan.\n"


async def test_a_client_over_http(open_app, capsys, monkeypatch):
    token = "a-token-that-is-long-enough"
    async with open_app(assistant) as app, Gateway(app, token=token).serving() as served:
        connect = Retinue.connect
        monkeypatch.setattr(Retinue, "connect", lambda url, token: connect(url=served, token=token))
        await run("gateway.md", 0, among(token=token))
    assert capsys.readouterr().out == "ann said hello\n"


async def test_a_mounted_gateway(monkeypatch):
    monkeypatch.setenv("ACME_TOKEN", secret := "the-secret-of-acme-is-long")
    monkeypatch.setenv("RETINUE_TOKEN", "a-token-that-is-long-enough")
    names = among(assistant=assistant, os=os, contextlib=contextlib, FastAPI=FastAPI)
    site = (await run("gateway.md", 1, names))["site"]
    client = httpx.AsyncClient(transport=httpx.ASGITransport(site), base_url="http://site")
    async with names["lifespan"](site), client:
        client.headers["Authorization"] = f"Bearer {secret}"
        reply = await client.post("/agents/v1/routes/acme:1/ask", json={"text": "hi"})
    assert reply.json()["reply"] == "acme said hi"


async def test_a_web_app():
    web = {each.__name__: each for each in (FastAPI, Body, Depends, HTTPConnection, contextlib)}
    names = among(desk=assistant, logged_in=lambda: SimpleNamespace(id=7), **web)
    site = (await run("web-apps.md", 0, names))["site"]
    with TestClient(site) as client:
        assert client.post("/messages", json={"text": "hi"}).json()["queued"] is True


async def test_a_flask_app():
    names = among(desk=assistant, Flask=flask.Flask, g=flask.g, request=flask.request)
    site = (await run("web-apps.md", 1, names))["site"]
    site.before_request(lambda: setattr(flask.g, "user", SimpleNamespace(id=7)))
    with contextlib.closing(names["agents"]):
        assert site.test_client().post("/ask", json={"text": "hi"}).json == {"reply": "7 said hi"}


async def test_finding_and_reading(open_app, capsys):
    @agent
    async def count(ctx, path: str):
        await ctx.charge(tokens=3)
        raise OSError("gone")

    @agent
    async def survey(ctx, folder: str):
        await ctx.spawn(count, f"{folder}/a.md").completion()

    @conversation
    async def greeter(ctx, turn):
        ctx.emit("Hel")
        await ctx.receive()
        return "Hello"

    async with open_app(count, survey, greeter) as app:
        await run("finding.md", 0, among(app=app, survey=survey))
        assert capsys.readouterr().out == "count OSError: gone docs/a.md\ncount 3 0.0\n"
        route, printed = app.route("web:ann", principal="ann"), asyncio.Queue()
        await route.send("hi")
        names = among(app=app, print=lambda *words: printed.put_nowait(words))
        following = asyncio.ensure_future(run("finding.md", 1, names))
        assert await printed.get() == ("assistant", "Hel", "…")
        await app.session(await route.session_id()).send(None)
        await following
        assert await printed.get() == ("assistant", "Hello", "")


@pytest.mark.parametrize("text", [each for page in PAGES for each in samples(page.name, "toml")])
def test_settings(text, folder):
    (folder / "retinue.toml").write_text(text)
    loaded = settings.load(None)
    assert loaded.options or loaded.tokens or loaded.webhooks


async def test_a_group_that_grows():
    app = (await run("deployment.md", 2, among(agents=[echo])))["app"]
    assert isinstance(app, Retinue)
