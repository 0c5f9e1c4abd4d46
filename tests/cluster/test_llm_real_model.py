"""A real model behind llama.cpp's server. `scripts/local-model` sets both up."""

import asyncio
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Literal

import agents
import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from pydantic_ai import Agent, Tool
from pydantic_ai.capabilities import PrepareTools
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.tools import ToolAnnotations

from retinue import agent
from retinue.integrations import openai_agents
from retinue.integrations.langchain import Durable
from retinue.llm import llm_agent
from tests.llm import frameworks
from tests.support import kill, reach

ROOT = Path(__file__).parents[2]
SERVER = ROOT / ".cache/llama/bin/llama-server"
MODEL = ROOT / ".cache/smollm2-135m-instruct.gguf"


class Llama:
    def __init__(self, process):
        self._process = process
        self._log = ""

    async def started(self):
        while line := (await self._process.stdout.readline()).decode(errors="replace"):
            self._log += line
            if found := re.search(r"server is listening on (http://\S+)", line):
                self._rest = asyncio.ensure_future(self._process.stdout.read())
                return found[1]
        raise AssertionError(f"llama-server did not start:\n{self._log}")

    async def stop_and_count_requests(self):
        self._process.terminate()
        return (await self._rest).count(b"processing task")


@pytest.fixture
async def llama():
    if missing := [str(path.relative_to(ROOT)) for path in (SERVER, MODEL) if not path.exists()]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"needs {' and '.join(missing)}: run scripts/local-model")
    process = await asyncio.create_subprocess_exec(
        *(SERVER, "--model", MODEL, "--host", "127.0.0.1", "--port", "0"),
        *("--jinja", "--chat-template-file", ROOT / "tests/llm/tools.jinja"),
        *("--ctx-size", "2048", "--parallel", "1", "--threads", "1"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield Llama(process)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def call_then_answer(run):
    """The model is too small to choose, so the server's grammar makes it call a tool, once."""
    if run.run_step > 1:
        return {"temperature": 0, "max_tokens": 24}
    calling = {"tool_choice": "required", "parallel_tool_calls": False}
    return {"temperature": 0, "max_tokens": 200, **calling}


async def one_tool_once(run, tools):
    """And with the required arguments only, none of which can run on for ever."""
    if run.run_step > 1:
        return []
    schema = tools[0].parameters_json_schema
    fields = {name: {**schema["properties"][name], "maxLength": 40} for name in schema["required"]}
    return [replace(tools[0], parameters_json_schema={**schema, "properties": fields})]


@pytest.mark.timeout(300)
async def test_real_model_delegates_and_calls_a_tool_across_a_killed_worker(
    open_app, checkpoints, llama
):
    url, address = await llama.started(), checkpoints.address

    def weather(city: Literal["Paris", "Oslo"]) -> str:
        return f"It is {reach(address, 'weather')} in {city}."

    def small(name, **options):
        provider = OpenAIProvider(base_url=f"{url}/v1", api_key="none")
        model = OpenAIChatModel("smollm2", provider=provider)
        guided = {"model_settings": call_then_answer, "capabilities": [PrepareTools(one_tool_once)]}
        return Agent(model, name=name, **guided, **options)

    looking = Tool(weather, annotations=ToolAnnotations(read_only=True))
    forecaster = llm_agent(small("forecaster", tools=[looking]))
    lead = llm_agent(small("lead"), delegates=[forecaster])
    async with open_app(lead, workers=1) as app:
        handle = await app.start(lead, "What is the weather in Paris?")
        ending = asyncio.ensure_future(handle.completion())
        reaching = asyncio.ensure_future(checkpoints.reached("weather"))
        await asyncio.wait([ending, reaching], return_when=asyncio.FIRST_COMPLETED)
        assert reaching.done(), ending.result()
        kill(reaching.result().pid)
        (await checkpoints.reached("weather")).release("sunny")
        completion, info = await ending, await handle.info()
    assert completion.status == "completed" and completion.result.strip()
    (child,) = info.children
    assert (child.agent, child.status, child.restarts) == ("forecaster", "completed", 1)
    assert info.usage.tokens > child.usage.tokens > 0
    # Each agent made one call and gave one answer. The two from before the kill were not repeated.
    assert await llama.stop_and_count_requests() == 4


QUESTION = "What is the weather in Paris?"


async def on_openai_agents(ctx, url, weather):
    class Watch(agents.RunHooks):
        has_result = False

        async def on_tool_end(self, *details):
            self.has_result = True

    watch = Watch()
    tool = agents.function_tool(weather, is_enabled=lambda *_: not watch.has_result)
    settings = agents.ModelSettings(
        temperature=0, max_tokens=60, tool_choice="required", parallel_tool_calls=False
    )
    model = frameworks.OpenAIAgents(url, "smollm2").model
    small = agents.Agent("small", model=model, tools=[tool], model_settings=settings)
    result = await openai_agents.run(
        ctx, small, QUESTION, hooks=watch, repeatable=["weather"], stream=True
    )
    return result.final_output


async def on_langchain(ctx, url, weather):
    @wrap_model_call
    async def guide(request, handler):
        settings = {"temperature": 0, "max_tokens": 60}
        if len(request.messages) > 1:
            return await handler(request.override(tools=[], model_settings=settings))
        settings["parallel_tool_calls"] = False
        return await handler(request.override(tool_choice="required", model_settings=settings))

    durable = Durable(ctx, repeatable=["weather"], stream=True)
    model = frameworks.LangChain(url, "smollm2").model
    graph = create_agent(model, [weather], middleware=[guide, durable])
    return (await graph.ainvoke({"messages": [QUESTION]}))["messages"][-1].content


@pytest.mark.timeout(300)
@pytest.mark.parametrize("run", [on_openai_agents, on_langchain])
async def test_real_model_calls_a_tool_across_a_killed_worker(open_app, checkpoints, llama, run):
    url, address = await llama.started(), checkpoints.address

    def weather(city: Literal["Paris", "Oslo"]) -> str:
        """The weather in a city."""
        return f"It is {reach(address, 'weather')} in {city}."

    @agent
    async def forecaster(ctx) -> str:
        return await run(ctx, url, weather)

    async with open_app(forecaster, workers=1) as app:
        ending = asyncio.ensure_future((await app.start(forecaster)).completion())
        reaching = asyncio.ensure_future(checkpoints.reached("weather"))
        await asyncio.wait([ending, reaching], return_when=asyncio.FIRST_COMPLETED)
        assert reaching.done(), ending.result()
        kill(reaching.result().pid)
        (await checkpoints.reached("weather")).release("sunny")
        completion = await ending
    assert completion.status == "completed", completion.error
    assert completion.result.strip() and completion.usage.tokens > 0
    assert await llama.stop_and_count_requests() == 2
