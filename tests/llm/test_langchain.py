"""What is particular to LangChain's `create_agent`."""

from dataclasses import dataclass, field
from typing import Annotated

import pytest
from langchain.agents import AgentState, create_agent
from langchain.agents import middleware as library
from langchain.agents.structured_output import ProviderStrategy
from langchain.tools import ToolRuntime, tool
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import RemoveMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_stream_writer
from langgraph.types import Command, interrupt
from pydantic import BaseModel

from retinue import agent
from retinue.integrations.langchain import Durable
from tests.llm.frameworks import LangChain, results_in, said_in
from tests.llm.providers import Refusal, Use

GO = {"messages": [{"role": "user", "content": "go"}]}


@pytest.fixture
def model(provider):
    return LangChain(provider.url).model


@dataclass
class Cart:
    items: list[str] = field(default_factory=list)


class Counting(AgentState):
    count: Annotated[int, lambda a, b: a + b]


class Verdict(BaseModel):
    score: int


def pay(amount: int) -> str:
    """Pay."""
    return f"paid {amount}"


async def test_commands_artifacts_context_and_ids_are_the_same_in_a_replay(twice, provider, model):
    @tool
    def forget(runtime: ToolRuntime[Cart]) -> Command:
        """Forget the first message."""
        runtime.context.items.append("tea")
        gone = RemoveMessage(id=runtime.state["messages"][0].id)
        done = ToolMessage("forgotten", tool_call_id=runtime.tool_call_id)
        return Command(update={"count": 2, "messages": [gone, done]})

    @tool(response_format="content_and_artifact")
    def fetch() -> tuple[str, Cart]:
        """Fetch."""
        return "fetched", Cart(["whole"])

    provider.replies = [[Use("forget", {}), Use("fetch", {}), Use("unknown", {})], '{"score": 3}']

    async def body(ctx):
        options = {"state_schema": Counting, "response_format": ProviderStrategy(Verdict)}
        graph = create_agent(model, [forget, fetch], middleware=[Durable(ctx)], **options)
        return await graph.ainvoke({"messages": ["old", "go"]}, context=(cart := Cart())), cart

    (state, cart), _ = await twice(body)
    assert (state["count"], state["structured_response"]) == (2, Verdict(score=3))
    assert (cart.items, state["messages"][3].artifact) == (["tea"], Cart(["whole"]))
    assert said_in(provider.requests[1]) == ["go"]


async def test_astream_gives_whole_messages_updates_and_what_tools_write(twice, provider, model):
    def report(runtime: ToolRuntime) -> str:
        """Report."""
        runtime.stream_writer("one")
        get_stream_writer()("two")
        return "reported"

    provider.replies = [[Use("report", {})]]

    async def body(ctx):
        graph = create_agent(model, [report], middleware=[Durable(ctx)])
        heard = [x async for x in graph.astream(GO, stream_mode=["messages", "custom", "updates"])]
        texts = [str(each[0].text) for mode, each in heard if mode == "messages"]
        return texts, [each for mode, each in heard if mode == "custom"]

    assert await twice(body) == ((["", "reported", "fine"], ["one", "two"]), 220)


async def test_human_in_the_loop_middleware_becomes_a_gate(twice, provider, model):
    when = {"allowed_decisions": ["approve"], "when": lambda x: x.tool_call["args"]["amount"] > 9}
    provider.replies = [[Use("pay", {"amount": 1}), Use("pay", {"amount": 10})]]

    async def body(ctx):
        middleware = [library.HumanInTheLoopMiddleware({"pay": when}), Durable(ctx)]
        graph = create_agent(model, [pay], middleware=middleware, checkpointer=InMemorySaver())
        state = await graph.ainvoke(GO, {"configurable": {"thread_id": "1"}})
        return state["messages"][-1].content

    assert await twice(body, approve=1) == ("fine", 220)
    assert results_in(provider.requests[1]) == ["paid 1", "paid 10"]


async def test_interrupt_in_a_tool_ends_the_run_and_a_command_resumes_it(twice, provider, model):
    def ask() -> str:
        """Ask."""
        return interrupt("Which?")

    provider.replies = [[Use("ask", {})]]

    async def body(ctx):
        graph = create_agent(model, [ask], middleware=[Durable(ctx)], checkpointer=InMemorySaver())
        config = {"configurable": {"thread_id": "1"}}
        (question,) = (await graph.ainvoke(GO, config))["__interrupt__"]
        state = await graph.ainvoke(Command(resume="Blue"), config)
        return question.value, state["messages"][-2].content

    assert await twice(body) == (("Which?", "Blue"), 220)


async def test_other_middleware_and_callbacks_work_and_a_tools_own_agent_is_charged(
    twice, provider, model
):
    class Counter(BaseCallbackHandler):
        requests = 0

        def on_llm_end(self, response, **_):
            self.requests += 1

    def ask() -> str:
        """Ask."""
        return create_agent(model).invoke(GO)["messages"][-1].content

    counter, provider.replies = Counter(), [[Use("ask", {})], "inner"]

    async def body(ctx):
        others = [
            library.dynamic_prompt(lambda request: "Be brief."),
            library.TodoListMiddleware(),
            library.ModelCallLimitMiddleware(run_limit=5),
            library.ToolRetryMiddleware(),
        ]
        graph = create_agent(model, [ask], middleware=[*others, Durable(ctx)])
        return (await graph.ainvoke(GO, {"callbacks": [counter]}))["messages"][-2].content

    assert await twice(body) == ("inner", 330)
    assert counter.requests == 3 and "Be brief." in str(provider.requests[0])


async def test_fallback_comes_at_the_fourth_request(twice, provider, model):
    provider.replies = [Refusal(503)] * 3
    other = LangChain(provider.url, "gpt-4o-mini").model

    async def body(ctx):
        graph = create_agent(
            model, middleware=[library.ModelFallbackMiddleware(other), Durable(ctx)]
        )
        return (await graph.ainvoke(GO))["messages"][-1].content

    assert await twice(body) == ("fine", 110)
    assert [each["model"] for each in provider.requests] == ["gpt-4o"] * 3 + ["gpt-4o-mini"]


def used_checkpointer():
    (saver := InMemorySaver()).storage["a thread"] = {}
    return saver


@pytest.mark.parametrize(
    ("options", "name"),
    [
        (
            lambda ctx, _: {"middleware": [Durable(ctx), library.TodoListMiddleware()]},
            "Durable last",
        ),
        (
            lambda ctx, model: {
                "middleware": [library.SummarizationMiddleware(model), Durable(ctx)]
            },
            "SummarizationMiddleware does I/O",
        ),
        (
            lambda ctx, _: {
                "middleware": [
                    library.HumanInTheLoopMiddleware({"pay": True}),
                    library.ModelCallLimitMiddleware(run_limit=5),
                    Durable(ctx),
                ]
            },
            "Durable(ctx, approve=['pay'])",
        ),
        (lambda ctx, _: {"middleware": [Durable(ctx, approve=["pey"])]}, "'pey', but no tool"),
        (lambda ctx, _: {"middleware": [Durable(ctx, approve="pay")]}, "a list of the names"),
        (
            lambda ctx, _: {"middleware": [Durable(ctx)], "checkpointer": used_checkpointer()},
            "this checkpointer",
        ),
        (lambda ctx, _: {}, "retinue.integrations.langchain.Durable(ctx)"),
    ],
)
async def test_what_cannot_be_durable_is_refused_before_any_request(
    retinue_app, provider, model, options, name
):
    @agent
    async def main(ctx):
        await create_agent(model, [pay], **options(ctx, model)).ainvoke(GO)

    app = await retinue_app([main])
    assert name in (await (await app.start(main)).completion()).error
    assert provider.requests == []


async def test_plain_invoke_is_refused(in_agent, model):
    async def main(ctx):
        create_agent(model, middleware=[Durable(ctx)]).invoke(GO)

    with pytest.raises(Exception, match="ainvoke"):
        await in_agent(main)
