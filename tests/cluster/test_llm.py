"""LLM agents on real workers: how they get there, and what a SIGKILL costs them."""

import asyncio
import threading

import agents
import pytest
from langchain.agents import create_agent
from langchain.tools import tool
from pydantic import BaseModel
from pydantic_ai import Agent, RunContext

from retinue import InvalidAgent, Retinue, agent, llm
from retinue.integrations import openai_agents
from retinue.integrations.langchain import Durable
from retinue.llm import llm_agent
from tests.llm import frameworks
from tests.llm.providers import KEY, Provider, Use
from tests.llm.scripts import Script
from tests.support import kill, reach

# No copy can be made of it, so it can reach a worker by its name alone.
_script = Script("imported")
_script.local = threading.local()
imported = llm_agent(_script.agent("imported"))


def make_agent():
    script = Script("made")
    script.local = threading.local()
    return script.agent("made")


async def test_killed_worker_repeats_no_finished_request_and_no_tool(open_app, checkpoints):
    address = checkpoints.address

    class Receipt(BaseModel):
        paid: bool

    def look_up(run: RunContext[str]) -> str:
        return reach(address, run.deps)

    def pay() -> str:
        return reach(address, "pay")

    checkpoints.open("look up", "42 euros")
    async with Provider().serving() as provider:
        provider.replies = [
            [Use("look_up", {})],
            [Use("pay", {})],
            [Use("final_result", {"paid": False})],
        ]
        # Defined here, so that it goes by value, with its client and its types.
        plain = Agent(provider.model("openai"), tools=[look_up, pay], output_type=Receipt)
        cashier = llm_agent(plain, name="cashier", deps="look up")
        claude = llm_agent(Agent(provider.model("anthropic")), name="claude")
        async with open_app(cashier, claude, imported, llm_agent(make_agent), workers=1) as app:
            handle = await app.start(cashier, "Pay the bill.")
            kill((await checkpoints.reached("pay")).pid)
            completion = await handle.completion()
            others = [app.run(name, "go") for name in ("claude", "imported", "made")]
            assert await asyncio.gather(*others) == ["fine", "imported", "made"]
    assert (completion.result, completion.usage.tokens) == (Receipt(paid=False), 330)
    assert (checkpoints.count("look up"), checkpoints.count("pay")) == (1, 1)
    assert (len(provider.requests), provider.keys) == (4, {KEY})
    told = [each["content"] for each in provider.requests[2]["messages"] if each["role"] == "tool"]
    assert told[0] == "42 euros" and "outcome of this call is unknown" in told[1]


async def test_each_frameworks_own_objects_reach_a_worker_and_outlast_its_death(
    open_app, checkpoints
):
    address = checkpoints.address

    def look(where: str) -> str:
        """Look."""
        return reach(address, where)

    async with Provider().serving() as provider:
        # Defined here, as in a script, so that they go by value with their clients.
        plain = Agent(provider.model("openai"), tools=[look])
        model = frameworks.OpenAIAgents(provider.url).model
        looker = agents.Agent("looker", model=model, tools=[agents.function_tool(look)])
        others = {"handoffs": [agents.handoff(looker)], "tools": [looker.as_tool("ask", "Ask.")]}
        desk = looker.clone(**others)
        chat_model, tools = frameworks.LangChain(provider.url).model, [tool(look)]

        @agent
        async def on_pydantic_ai(ctx) -> str:
            return (await llm.run(ctx, plain, "go")).output

        @agent
        async def on_openai_agents(ctx) -> str:
            return (await openai_agents.run(ctx, desk, "go")).final_output

        @agent
        async def on_langchain(ctx) -> str:
            graph = create_agent(chat_model, tools, middleware=[Durable(ctx)])
            return (await graph.ainvoke({"messages": ["go"]}))["messages"][-1].content

        checkpoints.open("near", "seen")
        looks = [[Use("look", {"where": each})] for each in ("near", "far")]
        runs = {
            on_pydantic_ai: looks,
            on_openai_agents: [[Use("transfer_to_looker", {})], *looks],
            on_langchain: looks,
        }
        async with open_app(*runs, workers=1) as app:
            for number, (each, replies) in enumerate(runs.items(), 1):
                provider.replies, provider.requests = list(replies), []
                handle = await app.start(each)
                kill((await checkpoints.reached("far")).pid)
                assert await handle == "fine"
                assert len(provider.requests) == len(replies) + 1
                assert checkpoints.count("near") == checkpoints.count("far") == number
                assert "is unknown" in frameworks.results_in(provider.requests[-1])[-1]


async def test_agent_that_cannot_be_copied_says_what_to_do():
    with pytest.raises(InvalidAgent, match="Pass a function that makes the agent"):
        async with Retinue([llm_agent(make_agent())], store=":memory:"):
            pass


async def test_agent_that_is_overridden_is_not_sent_to_call_its_real_model():
    plain = Script().agent()
    with plain.override(model="test"), pytest.raises(InvalidAgent, match="TestApp"):
        async with Retinue([llm_agent(plain)], store=":memory:"):
            pass
