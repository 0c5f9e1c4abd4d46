"""`retinue.llm.run`, and the idioms of pydantic-ai that must work as they are."""

import asyncio
import functools
from dataclasses import dataclass

import pytest
from pydantic_ai import (
    Agent,
    BinaryContent,
    DeferredToolRequests,
    ExternalToolset,
    FunctionToolset,
    ImageUrl,
    ModelHTTPError,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelResponse,
    ModelRetry,
    RunContext,
    TextPart,
    ToolDefinition,
    UserPromptPart,
    exceptions,
)
from pydantic_ai.capabilities import ModelFallback
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.test import TestModel
from pydantic_ai.toolsets import DynamicToolset

from retinue import InvalidAgent, Limiter, Limits, Policy, Retry, agent, conversation, llm
from retinue.integrations import Price
from retinue.testing import TestApp
from tests.llm.providers import Refusal, Use
from tests.llm.scripts import Script, call, prompts

PICTURE = BinaryContent(b"\x89PNG\xff", media_type="image/png")


@dataclass
class Claim:
    who: str
    photos: list[BinaryContent]


@pytest.mark.parametrize(
    ("input_type", "input", "prompt"),
    [
        (list[str | BinaryContent], ["What is it?", PICTURE], ["What is it?", PICTURE]),
        (ImageUrl, ImageUrl("https://example.com/a.png"), [ImageUrl("https://example.com/a.png")]),
        (Claim, Claim("Ann", [PICTURE]), ['{"who":"Ann","photos":["[file 1]"]}', PICTURE]),
        (list[str], ["a", "b"], '["a","b"]'),
    ],
)
async def test_media_in_an_input_reaches_the_model_as_media(retinue_app, input_type, input, prompt):
    script = Script("seen")
    viewer = llm.llm_agent(script.agent(), input_type=input_type)
    await (await retinue_app([viewer])).run(viewer, input)
    assert prompts(script.requests[0]) == [prompt]


async def test_run_takes_media_a_model_and_toolsets_of_its_own(retinue_app):
    script, calls = Script(call("note", text="a"), call("note", text="b"), "seen"), []

    def note(text: str) -> str:
        calls.append(text)
        if text == "a":
            raise ModelRetry("Not that.")
        return "noted"

    @agent
    async def main(ctx) -> str:
        options = {"model": FunctionModel(script.respond), "toolsets": [FunctionToolset([note])]}
        result = await llm.run(ctx, Agent(), ["Look.", PICTURE], **options)
        await ctx.sleep(3600)
        with pytest.raises(InvalidAgent, match="DynamicToolset cannot be journaled"):
            await llm.run(ctx, script.agent(), "x", toolsets=[DynamicToolset(lambda _: None)])
        return result.output

    assert await (await retinue_app([main])).run(main) == "seen"
    assert (prompts(script.requests[0]), calls) == ([["Look.", PICTURE]], ["a", "b"])


async def test_external_tool_is_left_to_the_caller(twice):
    script = Script(call("locate"), "In Oslo.")
    tools = ExternalToolset([ToolDefinition(name="locate")])
    plain = script.agent(toolsets=[tools], output_type=[str, DeferredToolRequests])

    async def body(ctx):
        first = await llm.run(ctx, plain, "Where?")
        answers = first.output.build_results(calls={first.output.calls[0].tool_call_id: "Oslo"})
        options = {"message_history": first.all_messages(), "deferred_tool_results": answers}
        return (await llm.run(ctx, plain, **options)).output

    assert (await twice(body))[0] == "In Oslo." and script.results() == ["Oslo"]


async def test_event_handler_hears_whole_parts_and_a_conversation_goes_on(twice):
    def look() -> str:
        return "seen"

    plain = Agent(TestModel(), tools=[look])

    async def program(run):
        heard = []

        async def listen(_, events):
            heard.extend([each async for each in events if each.event_kind != "part_delta"])

        first = await run(plain, "one", event_stream_handler=listen)
        second = await run(plain, "two", conversation=first.conversation)
        kinds = [each.event_kind for each in heard]
        return kinds, heard[-1].part.content, second.output, second.usage.requests

    answer, _ = await twice(lambda ctx: program(functools.partial(llm.run, ctx)))
    assert answer == await program(Agent.run)


async def test_deps_can_read_the_input(retinue_app):
    script = Script("ok")
    plain = script.agent(instructions=lambda run: f"For {run.deps}.")
    greeter = llm.llm_agent(plain, input_type=Claim, deps=lambda ctx: ctx.input.who)
    await (await retinue_app([greeter])).run(greeter, Claim("Ann", []))
    assert script.infos[0].instructions == "For Ann."


async def test_orchestrating_tool_runs_another_agent_durably(retinue_app):
    inner, outer = Script("inner"), Script(call("ask"), "outer")
    plain = outer.agent()

    @plain.tool(durable=False)
    async def ask(run: RunContext) -> str:
        result = await llm.run(llm.context(run), inner.agent(), "go")
        await asyncio.sleep(3600)
        return result.output

    lead = llm.llm_agent(plain)
    assert await (await retinue_app([lead])).run(lead, "go") == "outer"
    assert outer.results() == ["inner"]


async def test_override_reaches_a_turn_and_its_tools_and_then_ends(retinue_app):
    inner = Agent("openai:gpt-4o", defer_model_check=True)
    outer = Agent(TestModel(custom_output_text="real"), name="outer")

    async def ask() -> str:
        return (await inner.run("go")).output

    asker = Agent("openai:gpt-4o", defer_model_check=True, tools=[ask], name="asker")
    app = await retinue_app([llm.llm_conversation(outer), llm.llm_agent(asker)])
    route = app.route("web:ann", principal="ann")
    with outer.override(model=TestModel(custom_output_text="fake")):
        assert await route.ask("x") == "fake"
    assert await route.ask("x") == "real"
    with (
        asker.override(model=TestModel()),
        inner.override(model=TestModel(custom_output_text="in")),
    ):
        assert await app.run("asker", "x") == '{"ask":"in"}'


async def test_override_from_before_the_app_opened(retinue_app):
    plain = Agent(TestModel(custom_output_text="real"), name="lead")
    with plain.override(model=TestModel(custom_output_text="fake")):
        assert await (await retinue_app([llm.llm_agent(plain)])).run("lead", "x") == "fake"


async def test_many_runs_share_a_model_with_the_agents_that_their_tools_run(open_app, provider):
    model = provider.model("openai")
    inner = Agent(model)

    async def ask() -> str:
        return (await inner.run("inner")).output

    def respond(request):
        return [Use("ask", {})] if "tools" in request and len(request["messages"]) == 1 else "fine"

    provider.respond = respond
    child = llm.llm_agent(Agent(model, tools=[ask]), name="child")

    @agent
    async def parent(ctx) -> int:
        return len([each async for each in ctx.map(child, ["go"] * 60, concurrency=12)])

    async with open_app(parent, child) as app:
        completion = await (await app.start(parent)).completion()
    assert (completion.result, completion.usage.tokens) == (60, 60 * 330)


async def test_price_is_found_by_the_models_name(retinue_app, provider):
    prices = {"gpt-4": Price(1, 1), "gpt-4o": Price(input=1000, output=0)}
    lead = llm.llm_agent(Agent(provider.model("openai")), name="lead", price=prices)
    completion = await (await (await retinue_app([lead])).start(lead, "go")).completion()
    assert completion.usage.usd == pytest.approx(0.1)


@pytest.mark.parametrize("status", [429, 503])
async def test_fallback_comes_at_the_fourth_request_and_its_last_model_is_waited_for(
    retinue_app, provider, status
):
    refusal = Refusal(status, headers={"retry-after": "5"})
    provider.replies = [refusal] * 10
    plain = Agent(
        provider.model("anthropic"), capabilities=[ModelFallback(provider.model("openai"))]
    )
    policy = Policy(limits=Limits(limiters={"llm": Limiter(slots=1)}))
    app = await retinue_app([llm.llm_agent(plain, name="lead")], policy=policy)
    assert await app.run("lead", "go") == "fine"
    assert [each["model"] for each in provider.requests] == ["claude-haiku-4-5"] * 3 + [
        "gpt-4o"
    ] * 8


class Odd(exceptions.ModelAPIError):
    pass


@pytest.mark.parametrize(
    "make",
    [
        lambda: exceptions.ModelEmptyResponseError("m", "Nothing came."),
        lambda: exceptions.ModelRequestTimeout("m", 3.0),
        lambda: Odd("m", "Odd."),
        lambda: ModelHTTPError.for_category(
            exceptions.ModelOverloadedError,
            status_code=529,
            model_name="m",
            headers={"x-should-retry": "false", "retry-after": "7"},
        ),
    ],
)
async def test_error_keeps_its_class_and_its_hints_in_a_replay_too(retinue_app, make):
    def fail(messages):
        raise make()

    def facts(error):
        hint = getattr(error, "provider_retry_hint", None)
        return type(error), str(error), error.retry_after, hint

    script, caught = Script(fail), []

    @agent
    async def main(ctx):
        with pytest.raises(exceptions.ModelAPIError) as raised:
            await llm.run(ctx, script.agent(), "go", retry=Retry(attempts=1))
        caught.append(facts(raised.value))
        await ctx.sleep(3600)

    await (await retinue_app([main])).run(main)
    assert caught == [facts(make())] * 2


async def test_request_too_large_is_compacted_as_an_overflow(open_app, provider):
    too_large = Refusal(429, "Request too large for gpt-4o on tokens per min", "tokens")
    provider.replies = ["one", too_large, "A summary.", "two"]
    async with open_app(llm.llm_conversation(Agent(provider.model("openai")), name="c")) as app:
        route = app.route("web:ann", principal="ann")
        assert [await route.ask("my first words"), await route.ask("again")] == ["one", "two"]
    assert "my first words" not in str(provider.requests[-1])


async def test_conversation_that_has_half_a_character_in_its_history_recovers(open_app, provider):
    @conversation(name="chat")
    async def before(ctx, turn):
        messages = [ModelRequest([UserPromptPart("hi")]), ModelResponse([TextPart("cut \ud83d")])]
        ctx.history.extend(ModelMessagesTypeAdapter.dump_python(messages, mode="json"))

    async with open_app(before) as app:
        await app.route("web:ann", principal="ann").ask("hi")
    async with open_app(llm.llm_conversation(Agent(provider.model("openai")), name="chat")) as app:
        assert await app.route("web:ann", principal="ann").ask("again") == "fine"
    assert provider.requests[0]["messages"][1]["content"] == "cut \ufffd"


@pytest.mark.parametrize(
    "result",
    ["a\x00b", float("nan"), b"\xff\xfe", {"\ud83d": ["\udc00"]}, {"kind": "binary"}, 10**400, ""],
    ids=lambda each: ascii(each)[:20],
)
async def test_no_result_of_a_tool_wedges_a_conversation(open_app, provider, result):
    def read():
        return result

    provider.replies = [[Use("read", {})], ""]
    chat = llm.llm_conversation(Agent(provider.model("openai"), tools=[read]), name="chat")
    async with open_app(chat) as app:
        route = app.route("web:ann", principal="ann")
        await asyncio.gather(route.ask("first"), return_exceptions=True)
        provider.replies.clear()
        assert [await route.ask("second"), await route.ask("third")] == ["fine"] * 2


async def test_faults_and_tools_in_a_journal_of_format_1_replay(open_app, checkpoints):
    """That release stored a fault as a result, and no arguments in a tool's call."""
    details = {"model_name": "m", "body": None, "retry_after": None}
    fault = {"category": None, "status": 503, "message": "", "passing": True, "details": details}
    asking = ModelResponse([call("pay", amount=5)], model_name="m")
    response = ModelMessagesTypeAdapter.dump_python([asking], mode="json")[0]

    @agent(name="lead")
    async def released(ctx, prompt: str):
        await ctx.take_steers()
        await ctx.step(lambda: {"fault": fault}, name="model.request")
        await ctx.sleep(0)
        await ctx.step(lambda: {"value": response, "tokens": 7, "usd": 0}, name="model.request")
        await ctx.charge(7, 0)
        await ctx.step(lambda: {"kind": "tool_return", "result": "paid"}, name="pay", once=True)
        await ctx.take_steers()
        await checkpoints.step(ctx, "cut")

    def pay(amount: int) -> str:
        raise AssertionError("It ran again.")

    async with open_app(released) as app:
        await app.start(released, "go", id="run")
        await checkpoints.reached("cut")
    script = Script("done")
    async with open_app(llm.llm_agent(script.agent(tools=[pay]))) as app:
        assert await app.session("run") == "done"
    assert script.results() == ["paid"]


async def test_retry_of_a_journal_of_format_1_repeats_no_tool(retinue_app, store):
    asking = ModelResponse([call("check"), call("pay", amount=5)], model_name="m")
    response = ModelMessagesTypeAdapter.dump_python([asking], mode="json")[0]

    async def fail():
        raise ValueError("a bug")

    @agent(name="lead")
    async def released(ctx, prompt: str):
        await ctx.take_steers()
        await ctx.step(lambda: {"value": response, "tokens": 0, "usd": 0}, name="model.request")
        paid = {"kind": "tool_return", "result": "paid"}
        steps = ctx.step(fail, name="check"), ctx.step(lambda: paid, name="pay", once=True)
        raise (await asyncio.gather(*steps, return_exceptions=True))[0]

    def check() -> str:
        return "checked"

    def pay(amount: int) -> str:
        raise AssertionError("It ran again.")

    async with TestApp([released], store=store) as app:
        await (await app.start(released, "go", id="run")).completion()
    script = Script("done")
    app = await retinue_app([llm.llm_agent(script.agent(tools=[check, pay]))], store=store)
    await app.session("run").retry()
    assert (await app.session("run"), script.results()) == ("done", ["checked", "paid"])
