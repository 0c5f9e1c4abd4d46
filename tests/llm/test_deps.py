"""What tools change in `deps` and `usage` outlasts any wait, and typed outputs keep their class."""

import dataclasses

import pytest
from pydantic import BaseModel
from pydantic_ai import Agent, RunContext
from pydantic_ai.models.test import TestModel

from retinue import agent
from retinue.llm import llm_agent
from retinue.testing import TestApp
from tests.llm.scripts import Script, call
from tests.reference import WAYS, stored_bytes


@dataclasses.dataclass
class Cart:
    key: str = "secret-key"
    items: list[str] = dataclasses.field(default_factory=list)


def shop(ordered, **options):
    script = Script([call("add", item="book"), call("add", item="pen")], call("checkout"), "done")
    clerk = script.agent(deps_type=Cart)

    @clerk.tool
    def add(run: RunContext[Cart], item: str) -> str:
        run.deps.items.append(item)
        run.usage.details[item] = 1
        return "added"

    @clerk.tool(requires_approval=True)
    def checkout(run: RunContext[Cart]) -> str:
        ordered.append((sorted(run.deps.items), sorted(run.usage.details)))
        return "ordered"

    return llm_agent(clerk, **options)


async def buy(clerk, way, store):
    async with TestApp([clerk], store=store) as app:
        run = await app.start(clerk, "buy")
        prompt = await app.next_prompt()
        await app.advance(5 if way == "quick" else 120)
        if way == "crashed":
            await app.crash()
        await app.answer(prompt.id, True)
        assert await run == "done"


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("is_shared", [False, True], ids=["made for the run", "shared"])
async def test_an_approved_tool_sees_what_earlier_tools_changed(store, way, is_shared):
    ordered = []
    await buy(shop(ordered, deps=Cart() if is_shared else lambda ctx: Cart()), way, store)
    assert ordered == [(["book", "pen"], ["book", "pen"])]
    assert b"secret-key" not in stored_bytes(store)


async def test_changes_to_deps_can_be_kept_out_of_the_store(store):
    ordered = []
    await buy(shop(ordered, deps=lambda ctx: Cart(), keep_changes=False), "parked", store)
    assert ordered == [([], ["book", "pen"])]


class Approve(BaseModel):
    reason: str


class Reject(BaseModel):
    reason: str


async def test_the_caller_gets_the_output_that_the_model_chose(open_app):
    script = Script(call("final_result_Reject", reason="fraud"))
    judge = llm_agent(script.agent(output_type=Approve | Reject))
    async with open_app(judge) as app:
        assert await app.run(judge, "loan?") == Reject(reason="fraud")


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
async def test_running_a_library_agent_in_agent_code_names_llm_agent(open_app):
    bare = Agent(TestModel(), tools=[lambda: "in a thread"])

    @agent
    async def careless(ctx):
        await bare.run("hi")

    async with open_app(careless) as app:
        assert "retinue.llm.llm_agent" in (await (await app.start(careless)).completion()).error
