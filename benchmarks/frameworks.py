"""What Retinue adds to a request and its tool call, in the OpenAI Agents SDK and in LangChain."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import agents
from langchain.agents import create_agent
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from openai.types import responses

from benchmarks.measuring import hand_back, milliseconds
from retinue import Context, Retinue, agent
from retinue.integrations import openai_agents
from retinue.integrations.langchain import Durable

REQUESTS = 20  # In one run. All but the last call a tool, whose step counts as added too.
WARM_UP = 3
SAMPLES = 15
MODEL = "gpt-4o"  # Its name alone, so that each response is priced and charged.


async def nothing() -> str:
    """A tool with a side effect, as far as Retinue knows."""
    return "ok"


class Caller(agents.Model):
    model = MODEL

    async def get_response(self, system_instructions: Any, input: Any, *_: Any, **__: Any) -> Any:
        item: Any = responses.ResponseFunctionToolCall(
            type="function_call", call_id=f"call_{len(input)}", name="nothing", arguments="{}"
        )
        if len(input) >= 2 * REQUESTS - 1:
            text = responses.ResponseOutputText(type="output_text", text="done", annotations=[])
            item = responses.ResponseOutputMessage(
                type="message", id="m", role="assistant", status="completed", content=[text]
            )
        usage = agents.Usage(requests=1, input_tokens=100, output_tokens=10, total_tokens=110)
        return agents.ModelResponse([item], usage, None)

    def stream_response(self, *_: Any, **__: Any) -> Any:
        raise NotImplementedError


class ChatCaller(BaseChatModel):
    @property
    def _llm_type(self) -> str:
        return "caller"

    def bind_tools(self, *_: Any, **__: Any) -> Any:
        return self

    def _generate(self, messages: Any, *_: Any, **__: Any) -> ChatResult:
        call = {"name": "nothing", "args": {}, "id": f"call_{len(messages)}"}
        message = AIMessage(
            "done",
            tool_calls=[] if len(messages) >= 2 * REQUESTS - 1 else [call],
            usage_metadata={"input_tokens": 100, "output_tokens": 10, "total_tokens": 110},
            response_metadata={"model_name": MODEL},
        )
        return ChatResult(generations=[ChatGeneration(message=message)])

    async def _agenerate(self, messages: Any, *_: Any, **__: Any) -> ChatResult:
        return self._generate(messages)


caller = agents.Agent("caller", model=Caller(), tools=[agents.function_tool(nothing)])
OPTIONS: dict[str, Any] = {"max_turns": REQUESTS, "run_config": {"tracing_disabled": True}}


async def bare_openai_agents() -> str:
    return str((await agents.Runner.run(caller, "go", **OPTIONS)).final_output)


@agent
async def on_openai_agents(ctx: Context) -> str:
    return str((await openai_agents.run(ctx, caller, "go", **OPTIONS)).final_output)


async def run_graph(graph: Any) -> str:
    return str((await graph.ainvoke({"messages": ["go"]}))["messages"][-1].content)


@agent
async def on_langchain(ctx: Context) -> str:
    """Making the graph counts as added, since only with Retinue must each run make its own."""
    return await run_graph(create_agent(ChatCaller(), [nothing], middleware=[Durable(ctx)]))


async def added(app: Retinue, name: str, bare: Callable[[], Awaitable[str]]) -> list[float]:
    """Each run on Retinue is set against one of the same agent on its framework alone."""
    taken = [
        await milliseconds(app.run(name), "done") - await milliseconds(bare(), "done")
        for _ in range(WARM_UP + SAMPLES)
    ]
    return [each / REQUESTS for each in taken[WARM_UP:]]


async def main() -> None:
    graph = create_agent(ChatCaller(), [nothing])
    async with Retinue([on_openai_agents, on_langchain]) as app:
        samples = {
            "openai_agents": await added(app, "on_openai_agents", bare_openai_agents),
            "langchain": await added(app, "on_langchain", lambda: run_graph(graph)),
        }
    hand_back(samples)


if __name__ == "__main__":
    asyncio.run(main())
