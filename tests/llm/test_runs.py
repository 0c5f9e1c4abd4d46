"""An ordinary pydantic-ai agent as a delegate."""

import asyncio
import subprocess
import sys
from dataclasses import dataclass

import pytest
from pydantic import BaseModel
from pydantic_ai import (
    Agent,
    CombinedToolset,
    FunctionToolset,
    ModelResponse,
    ModelRetry,
    NativeOutput,
    RequestUsage,
    RunContext,
    SystemPromptPart,
    TextPart,
    Tool,
    ToolOutput,
)
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.tools import ToolAnnotations
from pydantic_ai.toolsets import AbstractToolset

import retinue
from retinue import Budget, InvalidAgent, InvalidArgument, Prepared, agent, conversation
from retinue.llm import context, llm_agent
from tests.llm.scripts import Script, call, parts, prompts
from tests.support import Screen, reach


class City(BaseModel):
    name: str
    people: int


async def test_agent_calls_plain_and_async_tools_and_returns_its_text(open_app):
    def add(a: int, b: int) -> int:
        return a + b

    async def whoami() -> str:
        return retinue.current().execution.agent

    script = Script([call("add", a=2, b=3), call("whoami")], "five")
    lead = llm_agent(script.agent(tools=[add, whoami]))
    async with open_app(lead) as app:
        assert await app.run(lead, "2 + 3?") == "five"
    assert prompts(script.requests[0]) == ["2 + 3?"]
    assert script.results() == ["5", "lead"]


@pytest.mark.parametrize("output", [City, ToolOutput(City), [City]])
async def test_structured_input_and_output_keep_their_types(open_app, output):
    script = Script(call("final_result", name="Oslo", people=700_000))
    lead = llm_agent(script.agent(output_type=output), input_type=list[int])
    async with open_app(lead) as app:
        assert await app.run(lead, [59, 10]) == City(name="Oslo", people=700_000)
    assert prompts(script.requests[0]) == ["[59,10]"]


async def test_native_output_keeps_its_type(open_app):
    lead = llm_agent(Script('{"name": "Oslo", "people": 1}').agent(output_type=NativeOutput(City)))
    async with open_app(lead) as app:
        assert await app.run(lead, "?") == City(name="Oslo", people=1)


async def test_plain_functions_for_instructions_and_validators_run_in_the_turn(open_app):
    script = Script("long answer", "short")
    plain = script.agent()
    plain.instructions(lambda: "Be brief.")

    @plain.output_validator
    def is_short(output: str) -> str:
        if len(output) > 5:
            raise ModelRetry("Too long.")
        return output

    async with open_app(lead := llm_agent(plain)) as app:
        assert await app.run(lead, "?") == "short"
    assert script.infos[0].instructions == "Be brief."


async def test_dependencies_from_the_adapter_reach_tools_and_not_the_store(open_app, store):
    @dataclass
    class Deps:
        token: str

    class Adapter:
        async def prepare(self, execution):
            briefing = [{"role": "system", "content": "Serve Acme."}, "Acme sells anvils."]
            return Prepared(messages=briefing, config={"token": "hunter2-secret"})

    def measure(run: RunContext[Deps]) -> int:
        return len(run.deps.token)

    script = Script(call("measure"), "done")
    plain = script.agent(tools=[measure], deps_type=Deps, system_prompt="You sell.")
    child = llm_agent(plain, deps=lambda ctx: Deps(ctx.config["token"]))

    @agent
    async def parent(ctx) -> str:
        return await ctx.spawn(child, "go")

    async with open_app(parent, child, adapter=Adapter()) as app:
        assert await app.run(parent) == "done"
    assert script.results() == ["14"]
    assert prompts(script.requests[0]) == ["Acme sells anvils.", "go"]
    assert [part.content for part in parts(script.requests[0], SystemPromptPart)] == ["You sell."]
    assert script.infos[0].instructions == "Serve Acme."
    assert not any(b"hunter2" in file.read_bytes() for file in store.parent.iterdir())


async def test_finished_requests_and_tools_are_not_repeated_after_a_restart(
    open_app, checkpoints, hold
):
    sent = []

    def send(to: str) -> str:
        sent.append(to)
        return f"sent to {to}"

    script = Script([call("send", to="a"), call("send", to="b")], hold("cut"), "done")
    lead = llm_agent(script.agent(tools=[send]))
    async with open_app(lead) as app:
        await app.start(lead, "go", id="job")
        await checkpoints.reached("cut")
    async with open_app(lead) as app:
        assert await app.run(lead, "go", id="job") == "done"
    assert sorted(sent) == ["a", "b"]
    assert len(script.requests) == 3  # The first, the one that was cut, and that one again.
    assert script.results() == ["sent to a", "sent to b"]


@pytest.mark.parametrize(
    ("hints", "runs", "told"),
    [
        (None, 1, "outcome of this call is unknown"),
        (ToolAnnotations(idempotent=True), 2, "paid"),
        (ToolAnnotations(read_only=True), 2, "paid"),
    ],
)
async def test_tool_that_was_cut_runs_again_only_if_it_is_idempotent(
    open_app, checkpoints, hints, runs, told
):
    def pay() -> str:
        return reach(checkpoints.address, "pay")

    script = Script(call("pay"), "done")
    lead = llm_agent(script.agent(tools=[Tool(pay, annotations=hints)]))
    async with open_app(lead) as app:
        await app.start(lead, "go", id="job")
        await checkpoints.reached("pay")
    checkpoints.open("pay", "paid")
    async with open_app(lead) as app:
        assert await app.run(lead, "go", id="job") == "done"
    assert checkpoints.count("pay") == runs
    assert told in script.results()[0]


async def test_orchestrating_tool_uses_the_context_and_a_step_cannot(open_app):
    @agent
    async def double(ctx, n: int) -> int:
        return 2 * n

    async def fan_out(run: RunContext) -> list[int]:
        return await asyncio.gather(*(context(run).spawn(double, n) for n in range(3)))

    async def ordinary(run: RunContext) -> None:
        context(run)

    script = Script(call("fan_out"), call("ordinary"))
    lead = llm_agent(script.agent(tools=[Tool(fan_out, durable=False), ordinary]))
    async with open_app(lead, double) as app:
        completion = await (await app.start(lead, "go")).completion()
    assert script.results() == ["[0,2,4]"]
    assert "The tool ordinary runs as a step" in completion.error


async def test_mcp_tools_are_steps(open_app):
    from fastmcp import FastMCP
    from pydantic_ai.mcp import MCPToolset

    server, steps = FastMCP("maths"), []

    @server.tool()
    def square(n: int) -> int:
        return n * n

    async def watch(event):
        steps.append((event.kind, event.name))

    script = Script(call("square", n=7), "done")
    lead = llm_agent(script.agent(toolsets=[MCPToolset(server, id="maths")]))
    async with open_app(lead, hooks=[watch]) as app:
        assert await app.run(lead, "go") == "done"
    assert script.results() == ["49"]
    assert ("before_step", "square") in steps


async def test_steer_during_a_tool_comes_after_its_result_in_the_next_request(
    open_app, checkpoints
):
    def look() -> str:
        return reach(checkpoints.address, "look")

    script = Script(call("look"), "done")
    async with open_app(lead := llm_agent(script.agent(tools=[look]))) as app:
        handle = await app.start(lead, "go")
        visit = await checkpoints.reached("look")
        assert await handle.steer("In French.")
        visit.release("seen")
        assert (await handle.completion()).pending_steer == []
    last = [
        getattr(part, "content", None) for message in script.requests[1] for part in message.parts
    ]
    assert last[-2:] == ["seen", "In French."]


async def test_steer_during_the_last_request_gets_another_request(open_app, checkpoints, hold):
    script = Script(hold("last"), "Bonjour")
    async with open_app(lead := llm_agent(script.agent())) as app:
        handle = await app.start(lead, "go")
        visit = await checkpoints.reached("last")
        await handle.steer("In French.")
        visit.release("Hello")
        assert await handle == "Bonjour"
    assert prompts(script.requests[1]) == ["go", "In French."]


async def test_steer_that_a_stop_overtakes_comes_back_as_pending(open_app, checkpoints, hold):
    async with open_app(lead := llm_agent(Script(hold("request")).agent())) as app:
        handle = await app.start(lead, "go")
        await checkpoints.reached("request")
        await handle.steer("In French.")
        await handle.stop()
        completion = await handle.completion()
    assert (completion.status, completion.pending_steer) == ("cancelled", ["In French."])


async def test_each_call_that_needs_approval_is_a_gate_that_survives_a_restart(open_app):
    deleted = []

    def delete(path: str, force: bool = False) -> str:
        deleted.append(path)
        return "deleted"

    script = Script([call("delete", path="a", force=True), call("delete", path="b")], "done")
    lead = llm_agent(script.agent(tools=[Tool(delete, requires_approval=True)]))
    async with open_app(lead) as app, app.surface(screen := Screen()):
        await app.start(lead, "go", id="job")
        asked = sorted([await screen.prompt() for _ in range(2)], key=lambda p: p.detail["path"])
    assert [(each.action, each.detail) for each in asked] == [
        ("delete", {"path": "a", "force": True}),
        ("delete", {"path": "b"}),
    ]
    assert deleted == []
    async with open_app(lead) as app, app.surface(Screen()):
        assert await app.answer(asked[0].id, True)
        assert await app.answer(asked[1].id, False, note="Keep b.")
        assert await app.run(lead, "go", id="job") == "done"
    assert deleted == ["a"]
    assert script.results()[0] == "deleted"
    assert "not approved" in script.results()[1] and "Keep b." in script.results()[1]


def costing(tokens, part):
    return ModelResponse([part], usage=RequestUsage(input_tokens=tokens - 10, output_tokens=10))


async def test_tokens_of_a_child_count_against_the_parents_budget(open_app):
    acted = []
    script = Script(costing(600, call("act")), costing(600, call("act")), "never")
    child = llm_agent(script.agent("child", tools=[Tool(lambda: acted.append(1), name="act")]))
    asking = Script(costing(100, call("delegate", agent="child", input="go")))
    lead = llm_agent(asking.agent(), [child], budget=Budget(tokens=1_000))
    async with open_app(lead) as app:
        completion = await (await app.start(lead, "go")).completion()
    assert (completion.reason, completion.usage.tokens) == ("budget_exceeded", 1_300)
    assert (len(script.requests), acted) == (2, [1])


@pytest.mark.parametrize(("model", "usd"), [("gpt-4o", 0.0026), ("home-made", 0)])
async def test_cost_is_charged_where_the_price_is_known(open_app, model, usd):
    script = Script(costing(1_010, TextPart("done")))
    lead = llm_agent(Agent(FunctionModel(script.respond, model_name=model), name="lead"))
    async with open_app(lead) as app:
        usage = (await (await app.start(lead, "go")).completion()).usage
    assert (usage.tokens, usage.usd) == (1_010, pytest.approx(usd))


async def test_child_that_continues_another_sees_its_history(open_app):
    script = Script("first answer", "second answer")
    child = llm_agent(script.agent("child"))

    @agent
    async def parent(ctx) -> str:
        first = ctx.spawn(child, "one")
        await first
        return await ctx.spawn(child, "two", continues=first.id)

    async with open_app(parent, child) as app:
        assert await app.run(parent) == "second answer"
    assert prompts(script.requests[1]) == ["one", "two"]


def test_agent_without_a_name_takes_that_of_its_variable_or_function():
    helper = Agent("test")

    def maker():
        return Agent("test")

    assert (llm_agent(helper).name, llm_agent(maker).name) == ("helper", "maker")


class HomeMade(AbstractToolset):
    id = get_tools = call_tool = None


@conversation
async def chat(ctx, turn):
    return None


@pytest.mark.parametrize(
    ("define", "said"),
    [
        (lambda: llm_agent("test"), "Expected a pydantic_ai.Agent"),
        (lambda: llm_agent(Agent("test")), "needs a name"),
        (lambda: llm_agent(Agent(name="a")), "needs to have a `model`"),
        (lambda: llm_agent(Script().agent(), [chat]), "must come from @agent"),
        (lambda: llm_agent(Script().agent(), "reader"), "must be a list"),
        (lambda: llm_agent(Script().agent(), limitter="x"), "no option 'limitter'"),
        (lambda: llm_agent(Script().agent(), compact_at=0), "compact_at"),
        (lambda: llm_agent(Script().agent(toolsets=[FunctionToolset()])), "unique `id`"),
        (lambda: llm_agent(Script().agent(toolsets=[CombinedToolset([HomeMade()])])), "HomeMade"),
    ],
)
def test_wrong_definition_is_refused_with_its_cause(define, said):
    with pytest.raises((InvalidAgent, InvalidArgument), match=said):
        define()


def test_retinue_does_not_import_the_library_and_a_missing_extra_is_named():
    code = (
        "import sys, retinue; assert 'pydantic_ai' not in sys.modules;"
        "sys.modules['pydantic_ai'] = None; import retinue.llm"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.endswith("needs pydantic_ai. Install it with: pip install 'retinue[llm]'\n")
