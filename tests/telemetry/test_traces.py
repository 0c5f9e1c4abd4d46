import os
import subprocess
import sys

import pytest
from opentelemetry.sdk.trace import TracerProvider

from retinue import agent, conversation, telemetry
from retinue.llm import llm_agent
from tests.llm.scripts import Script, call
from tests.programs.terminals import finish
from tests.support import until

TOP, LEAF = "invoke_agent top", "invoke_agent leaf"


def shout(text: str) -> str:
    return text.upper()


def stumble(text: str) -> None:
    raise ValueError(text)


@agent
async def leaf(ctx, text: str) -> str:
    await ctx.step(shout, text)
    if text == "wait":
        await ctx.approve("go on")
    return await ctx.step(shout, text, name="again")


@agent
async def top(ctx, text: str) -> str:
    return await ctx.spawn(leaf, text)


@agent
async def faulty(ctx, text: str) -> None:
    await ctx.step(stumble, text)


@agent(gated=True)
async def guarded(ctx) -> None: ...


@conversation
async def talk(ctx, turn) -> str:
    await ctx.spawn(faulty, turn.text).completion()
    return (await ctx.spawn(guarded).completion()).status


async def approve_the_prompt(app):
    [prompt] = await app.prompts()
    assert await app.answer(prompt.id, True)


async def test_tree_is_one_trace_across_a_pause_and_its_replay_sends_nothing_twice(
    open_app, collector, monkeypatch
):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=hush")
    async with open_app(top, leaf) as app:
        await app.start(top, "wait", id="a")
        await until(app, "gate_opened")
    async with open_app(top, leaf) as app:
        await approve_the_prompt(app)
        await app.session("a")
    below = [f"{TOP} > {LEAF} > execute_tool {name}" for name in ("again", "shout")]
    assert collector.paths() == [TOP, f"{TOP} > {LEAF}", *below]
    assert len({each.trace_id for each in collector.spans}) == 1
    [root], [step] = collector.named(TOP), collector.named("execute_tool shout")
    assert root.attributes["gen_ai.operation.name"] == "invoke_agent"
    assert (root.attributes["gen_ai.agent.name"], root.resource["service.name"]) == (
        "top",
        "retinue",
    )
    assert step.attributes["gen_ai.tool.name"] == "shout"
    assert collector.headers["x-key"] == "hush"


@pytest.mark.parametrize("has_content", [False, True])
async def test_each_turn_is_a_trace_with_its_faults_and_payloads_only_if_asked(
    open_app, collector, monkeypatch, has_content
):
    monkeypatch.setenv("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", str(has_content))
    async with open_app(talk, faulty, guarded) as app:
        for _ in range(2):
            await app.route("dm:1", principal="ann").ask("confidential")
        await until(app, "turn_ended", count=2)
    assert len(collector.paths()) == 8
    assert len({each.trace_id for each in collector.spans}) == 2
    faults = {x.name: x.attributes["error.type"] for x in collector.spans if x.is_error}
    assert faults == {
        "execute_tool stumble": "ValueError",
        "invoke_agent faulty": "exception",
        "invoke_agent guarded": "no_approval_surface",
    }
    assert (b"confidential" in collector.raw) == has_content


async def test_same_run_id_in_another_store_is_another_trace(open_app, collector):
    for _ in range(2):
        async with open_app(leaf, store=":memory:") as app:
            await app.run(leaf, "x", id="a")
    assert len({each.trace_id for each in collector.spans}) == 2


async def test_sampler_keeps_or_drops_a_tree_whole(open_app, collector, monkeypatch):
    monkeypatch.setenv("OTEL_TRACES_SAMPLER", "parentbased_traceidratio")
    monkeypatch.setenv("OTEL_TRACES_SAMPLER_ARG", "0.5")
    async with open_app(top, leaf) as app:
        for _ in range(40):
            await app.run(top, "x")
    assert 0 < len(collector.named(TOP)) < 40
    assert len(collector.paths()) == 4 * len(collector.named(TOP))


async def test_spans_of_pydantic_ai_nest_in_the_trace_once_each_across_a_replay(
    open_app, collector
):
    script = Script(
        call("shout", text="confidential"),
        call("delegate", agent="leaf", input="x"),
        call("delegate", agent="leaf", input="wait"),
        "confidential",
    )
    lead = llm_agent(script.agent(tools=[shout]), [leaf])
    async with open_app(lead, leaf) as app:
        await app.start(lead, "confidential", id="a")
        await until(app, "gate_opened")
    async with open_app(lead, leaf) as app:
        await approve_the_prompt(app)
        await app.session("a")
    run = "invoke_agent lead > invoke_agent lead"
    nested = [each.removeprefix(run).split(" ")[2:4] for each in collector.paths() if run in each]
    assert [each[0] if each[0] == "chat" else each[1] for each in nested[1:]] == [
        *["chat"] * 4,
        *["delegate"] * 2,
        "shout",
    ]
    assert len({each.trace_id for each in collector.spans}) == 1
    assert b"confidential" not in collector.raw


async def test_exception_of_a_tool_leaves_its_text_out_of_every_span(open_app, collector):
    lead = llm_agent(Script(call("stumble", text="confidential"), "end").agent(tools=[stumble]))
    async with open_app(lead) as app:
        await (await app.start(lead, "go")).completion()
    assert collector.named("execute_tool stumble")[0].is_error
    assert b"confidential" not in collector.raw


async def test_span_that_a_step_opens_itself_nests_under_the_steps(open_app, collector):
    def own_span() -> str:
        with TracerProvider().get_tracer("mine").start_as_current_span("mine") as span:
            return f"{span.parent.span_id:016x}"

    @agent
    async def mine(ctx) -> str:
        return await ctx.step(own_span)

    async with open_app(mine) as app:
        parent_id = await app.run(mine)
    assert collector.named("execute_tool own_span")[0].id.hex() == parent_id


async def test_collector_that_never_answers_holds_up_no_work(open_app, collector):
    collector.answering.clear()
    async with open_app(top, leaf) as app:
        await app.run(top, "first")
        await collector.received(TOP)
        assert [await app.run(top, "x") for _ in range(20)] == ["X"] * 20


PROGRAM = """
import sys, retinue
{}
@retinue.agent
async def one(ctx) -> int:
    return await ctx.step(int, 1)
retinue.run(one, runtime="inline", store=":memory:")
print(any(name.startswith("opentelemetry") and sys.modules[name] for name in sys.modules))
"""


def test_nothing_is_imported_while_traces_are_off(tmp_path):
    done = finish([sys.executable, "-c", PROGRAM.format("")], tmp_path)
    assert (done.stdout, done.stderr) == ("False\n", "")


def test_missing_extra_is_named_and_stops_no_work(tmp_path, collector):
    done = finish(
        [sys.executable, "-c", PROGRAM.format("sys.modules['opentelemetry'] = None")], tmp_path
    )
    assert done.stdout == "False\n"
    assert "pip install 'retinue[otel]'" in done.stderr


@pytest.mark.parametrize(
    ("endpoint", "warns"), [("http://127.0.0.1:4317", True), ("http://127.0.0.1:4318/", False)]
)
def test_an_endpoint_with_no_protocol_is_warned_of_if_it_may_be_for_grpc(endpoint, warns):
    program = "from retinue import telemetry; assert telemetry.variables()"
    variables = {**os.environ, "OTEL_EXPORTER_OTLP_ENDPOINT": endpoint}
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=True)
    assert ("over HTTP" in done.stderr) == warns


async def test_a_node_with_a_collector_of_its_own_takes_neither_the_owners_nor_its_headers(
    collector, monkeypatch
):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    of_owner = {
        "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "http://127.0.0.1:4318/v1/traces",
        "OTEL_EXPORTER_OTLP_HEADERS": "x-key=hush",
        "OTEL_SERVICE_NAME": "shop",
    }
    await telemetry.open_spans("default", of_owner).close()
    assert {name for name in of_owner if name in os.environ} == {"OTEL_SERVICE_NAME"}
