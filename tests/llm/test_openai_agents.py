"""What is particular to the OpenAI Agents SDK."""

import threading
from dataclasses import dataclass, field

import agents
import pytest
from agents import Agent, RunConfig, RunContextWrapper, Runner, function_tool, handoff

from retinue import agent
from retinue.integrations.openai_agents import run
from tests.llm.frameworks import OpenAIAgents, results_in
from tests.llm.providers import KEY, Refusal, Use


@pytest.fixture
def model(provider):
    return OpenAIAgents(provider.url).model


@dataclass
class Cart:
    items: list[str] = field(default_factory=list)


@function_tool
def add(run: RunContextWrapper[Cart], item: str) -> Cart:
    """Add."""
    run.context.items.append(item)
    return Cart([item])


async def test_handoffs_in_a_cycle_with_a_context_that_tools_change(twice, provider, model):
    desk, shop = Agent("desk", model=model), Agent("shop", model=model, tools=[add])
    desk.handoffs, shop.handoffs = [handoff(shop)], [desk]
    names = ["transfer_to_shop", "add", "transfer_to_desk", "transfer_to_shop"]
    provider.replies = [[Use(each, {"item": "tea"} if each == "add" else {})] for each in names]

    async def body(ctx):
        result = await run(ctx, desk, "go", context=(cart := Cart()))
        return result.final_output, result.last_agent is shop, cart.items

    assert await twice(body) == (("fine", True, ["tea"]), 550)
    assert "Cart(items=['tea'])" in results_in(provider.requests[-1])
    assert len(provider.requests) == 5 and shop.tools == [add] and shop.model is model


@pytest.mark.parametrize("on_stream", [None, lambda event: None], ids=["plain", "streamed"])
async def test_agent_as_a_tool_is_durable_and_its_approvals_are_gates(
    twice, provider, model, on_stream
):
    paid = []

    @function_tool(needs_approval=True)
    def pay(amount: int) -> str:
        """Pay."""
        paid.append(amount)
        return "paid"

    clerk = Agent("clerk", model=model, tools=[pay]).as_tool("clerk", "Pays.", on_stream=on_stream)
    provider.replies = [
        [Use("clerk", {"input": "pay"})],
        [Use("pay", {"amount": 5})],
        "It is paid.",
    ]

    async def body(ctx):
        return (await run(ctx, Agent("lead", model=model, tools=[clerk]), "go")).final_output

    assert await twice(body, approve=1) == ("fine", 440)
    assert (paid, results_in(provider.requests[-1])) == ([5], ["It is paid."])


async def test_agents_that_a_guardrail_and_a_tool_run_are_charged(twice, provider, model):
    judge = Agent("judge", model=model)

    @agents.input_guardrail(run_in_parallel=False)
    async def check(context, agent, input):
        verdict = (await Runner.run(judge, input)).final_output
        return agents.GuardrailFunctionOutput(verdict, tripwire_triggered=verdict == "bad")

    @function_tool
    async def ask(context: RunContextWrapper) -> str:
        """Ask."""
        return (await Runner.run(judge, "well?", context=context)).final_output

    provider.replies = ["good", [Use("ask", {})], "asked", "done", "bad"]

    async def body(ctx):
        lead = Agent("lead", model=model, tools=[ask], input_guardrails=[check])
        result = await run(ctx, lead, "go")
        with pytest.raises(agents.InputGuardrailTripwireTriggered):
            await run(ctx, lead, "go")
        return result.final_output, result.context_wrapper.usage.total_tokens

    assert await twice(body) == (("done", 330), 550)


async def test_rule_for_approval_is_not_passed_by_a_value_that_validation_changes(
    twice, provider, model
):
    async def is_forced(context, arguments, call_id):
        return arguments["force"] is True

    @function_tool(needs_approval=is_forced)
    def wipe(force: bool) -> str:
        """Wipe."""
        return f"forced: {force}"

    provider.replies = [[Use("wipe", {"force": each})] for each in (False, "true", True)]

    async def body(ctx):
        return (await run(ctx, Agent("lead", model=model, tools=[wipe]), "go")).final_output

    assert await twice(body, approve=2) == ("fine", 440)


async def test_tools_that_raise_or_return_anything_are_seen_as_without_retinue(
    twice, provider, model
):
    class Opaque:
        lock = None

        def __str__(self):
            return "opaque"

    @function_tool
    def odd(fails: bool):
        """Odd."""
        if fails:
            raise ValueError("no")
        (value := Opaque()).lock = threading.Lock()
        return value

    lead = Agent("lead", model=model, tools=[odd])
    calls = [Use("odd", {"fails": True}), Use("odd", {"fails": False}), Use("odd", {"x": 1})]
    provider.replies = [calls, "fine", calls]
    await Runner.run(lead, "go")

    async def body(ctx):
        return (await run(ctx, lead, "go")).final_output

    await twice(body)
    assert results_in(provider.requests[3]) == results_in(provider.requests[1])


async def test_model_by_name_makes_the_request_that_it_makes_without_retinue(
    twice, provider, monkeypatch
):
    # The SDK shares one client, whose connections may belong to an earlier test's loop.
    monkeypatch.setattr("agents.models.openai_provider._http_client", None)
    lead = Agent("lead", model="gpt-5", instructions="Be brief.", tools=[add])
    config = RunConfig(model_provider=agents.OpenAIProvider(base_url=provider.url, api_key=KEY))
    await Runner.run(lead, "go", run_config=config)

    async def body(ctx):
        return (await run(ctx, lead, "go", run_config=config)).final_output

    assert await twice(body) == ("fine", 110)
    assert provider.requests[0] == provider.requests[1]


async def test_agent_with_a_retry_of_its_own_keeps_that_one_alone(retinue_app, provider, model):
    provider.respond = lambda request: Refusal(503)
    retry = agents.ModelRetrySettings(max_retries=4, policy=lambda context: True)
    lead = Agent("lead", model=model, model_settings=agents.ModelSettings(retry=retry))

    @agent
    async def main(ctx):
        await run(ctx, lead, "go")

    app = await retinue_app([main])
    assert (await (await app.start(main)).completion()).status == "failed"
    assert len(provider.requests) <= 5 + 2  # The client itself retries the first.


SHELL = Agent("ops", tools=[agents.LocalShellTool(lambda request: "")])


@pytest.mark.parametrize(
    ("parts", "options", "name"),
    [
        ({"mcp_servers": [object()]}, {}, "mcp_servers of lead"),
        ({"handoffs": [handoff(SHELL)]}, {}, "LocalShellTool of ops"),
        ({"tools": [SHELL.as_tool("ops", "Ops.")]}, {}, "LocalShellTool of ops"),
        ({}, {"session": object()}, "A session cannot"),
        ({}, {"repeatable": ["serch"]}, "'serch', but no tool"),
    ],
)
async def test_what_cannot_be_durable_is_refused_before_any_request(
    retinue_app, provider, model, parts, options, name
):
    @agent
    async def main(ctx):
        await run(ctx, Agent("lead", model=model, **parts), "go", **options)

    app = await retinue_app([main])
    assert name in (await (await app.start(main)).completion()).error
    assert provider.requests == []


async def test_bare_runner_in_agent_code_gets_an_error_that_names_the_way(in_agent, model):
    async def main(ctx):
        await Runner.run(Agent("lead", model=model), "go")

    with pytest.raises(Exception, match=r"retinue\.integrations\.openai_agents\.run"):
        await in_agent(main)
