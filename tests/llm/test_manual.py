"""The frameworks' pages, run as they are written: the before, and then the after."""

import subprocess
import sys

import openai
import pytest
from pydantic_ai.models.test import TestModel

from tests.llm import frameworks
from tests.llm.providers import KEY, Use
from tests.manual.samples import among, run, samples


@pytest.fixture
def after(open_app):
    """Runs a sample, with its last line's `retinue.run` on the test's own loop."""

    async def after(page, number, names):
        code, _, last = samples(page)[number].rpartition("print(retinue.run(")
        exec(code, names)
        agent, input = eval(last.strip().removesuffix("))"), names)
        async with open_app(agent) as app:
            return await app.run(agent, input)

    return after


@pytest.mark.parametrize("page", ["openai-agents.md", "langchain.md"])
async def test_before_after_and_a_conversation(
    page, after, open_app, provider, monkeypatch, capsys
):
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    handing_off = [[Use("transfer_to_billing", {})]] * (page == "openai-agents.md")
    provider.replies = [*handing_off, [Use("refund", {"order": "17"})], "Done."] * 2
    names = await run(page, 0, among())
    assert (capsys.readouterr().out, await after(page, 1, names)) == ("Done.\n", "Done.")
    assert "Refunded 17." in frameworks.results_in(provider.requests[-1])
    async with open_app((await run(page, 2, names))["chat"]) as app:
        route = app.route("web:ann", principal="ann")
        assert [await route.ask("one"), await route.ask("two")] == ["fine"] * 2
    assert frameworks.said_in(provider.requests[-1]) == ["one", "two"]


async def test_pydantic_ai_before_and_after(after, monkeypatch, capsys):
    model = TestModel(custom_output_text="Sorry.")
    monkeypatch.setattr("pydantic_ai.models.infer_model", lambda *_, **__: model)
    await run("llm.md", 1, among())
    assert capsys.readouterr().out.endswith("Sorry.\n")
    assert await after("llm.md", 2, among()) == "Sorry."


async def test_prices():
    assert (await run("models.md", 0, among()))["prices"]["prod-eu"].output == 10


async def test_a_framework_of_ones_own(twice, provider):
    loop, paid = (await run("integrations.md", 0, among()))["run"], []
    provider.replies = [[Use("pay", {"amount": 5})]]

    async def pay(amount):
        paid.append(amount)

    async with openai.AsyncOpenAI(base_url=provider.url, api_key=KEY, max_retries=0) as client:
        tools = {"pay": (pay, {"type": "object"})}
        assert await twice(lambda ctx: loop(ctx, client, "go", tools)) == ("fine", 220)
    assert (paid, len(provider.requests)) == ([5], 2)


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [("openai_agents", "agents", "openai-agents"), ("langchain", "langchain", "langchain")],
)
def test_missing_extra_is_named(module, library, extra):
    code = f"import sys; sys.modules[{library!r}] = None; import retinue.integrations.{module}"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert error.splitlines()[-1].endswith(f"pip install 'retinue[{extra}]'")
