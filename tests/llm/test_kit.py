"""The tools of `retinue.testing` take LLM agents as they take any other."""

import itertools

import pytest
from pydantic_ai import Agent, ModelResponse, RunContext, TextPart
from pydantic_ai.models.function import FunctionModel

from retinue.llm import context, llm_agent, llm_conversation
from retinue.testing import SimulationFailed, replay_store, simulate
from tests.llm.providers import Use
from tests.llm.scripts import call, results


def calling(tool, **arguments):
    """A model that makes this call, and then answers with its result."""

    async def respond(messages, info):
        done = results(messages)
        return ModelResponse([TextPart(done[-1]) if done else call(tool, **arguments)])

    return FunctionModel(respond)


def clerk(model, *, asks=True):
    plain = Agent(model, name="clerk")

    @plain.instructions
    def for_the_shop(run: RunContext):
        return f"You work for {run.deps['shop']}."

    @plain.tool_plain(requires_approval=asks)
    def refund(order: str):
        return f"refunded {order}"

    return llm_agent(plain)


def test_a_sound_tree_of_llm_agents_passes_the_simulation():
    lead = Agent(calling("delegate", agent="clerk", input="17"), name="desk")
    desk = llm_conversation(lead, [clerk(calling("refund", order="17"))])

    async def scenario(app):
        route = app.route("web:ann", principal="ann")
        await route.send("refund 17", id="first")
        await route.answer((await app.next_prompt()).id, False, note="too late")
        async for event in app.watch():
            if event.kind == "delivered" and app.said:
                break
        assert "too late" in app.said[0].text

    simulate([desk], scenario, seeds=5, deps={"shop": "acme"})


def test_the_simulation_names_the_line_of_a_tool_that_is_not_deterministic():
    plain, counter = Agent(calling("count"), name="lead"), itertools.count()

    @plain.tool(durable=False)
    async def count(run: RunContext):
        return await context(run).step(str, next(counter))

    with pytest.raises(SimulationFailed, match=r"(?s)not deterministic.*next\(counter\)"):
        simulate([llm_agent(plain)], run_the_lead, seeds=0)


async def run_the_lead(app):
    await app.run("lead", "go")


async def test_replay_store_checks_an_llm_agent_and_asks_no_model(retinue_app, store, provider):
    provider.replies = [[Use("refund", {"order": "17"})]]
    deps = {"shop": "acme"}
    app = await retinue_app([clerk(provider.model("openai"))], store=store, deps=deps)
    await app.start("clerk", "17")
    prompt = await app.next_prompt()

    assert await replay_store(store, [clerk(provider.model("openai"))], deps=deps) == []
    (misfit,) = await replay_store(store, [clerk(provider.model("openai"), asks=False)], deps=deps)
    assert (misfit.session_id, misfit.reason) == (prompt.session_id, "replay_mismatch")
    assert len(provider.requests) == 1
