"""What Retinue adds to a model request, and how the store grows with an LLM conversation."""

import asyncio
from pathlib import Path

import pydantic_ai
from pydantic_ai import Agent, ModelMessage, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import AgentInfo, FunctionModel

from benchmarks.measuring import check, hand_back, milliseconds
from retinue import Limiter, Limits, Policy, Retinue
from retinue.llm import llm_agent, llm_conversation

REQUESTS = 20  # In one run. All but the last call a tool, whose step counts as added too.
WARM_UP = 3
SAMPLES = 15
TURNS = 500
WORDS = "word " * 40


async def call_tools(messages: list[ModelMessage], info: AgentInfo) -> ModelResponse:
    is_last = len(messages) >= 2 * REQUESTS - 1
    return ModelResponse([TextPart("done") if is_last else ToolCallPart("nothing")])


async def nothing() -> None:
    """A tool with a side effect, as far as Retinue knows."""


async def reply(messages: list[ModelMessage], info: AgentInfo) -> ModelResponse:
    return ModelResponse([TextPart(f"{len(messages)} {WORDS}")])


def make_caller() -> Agent[None, str]:
    return Agent(FunctionModel(call_tools), tools=[nothing])


free = llm_agent(make_caller, name="free")
limited = llm_agent(make_caller, name="limited", limiter="slots")
# With no compaction, each request carries the whole conversation.
chat = llm_conversation(Agent(FunctionModel(reply), name="chat"), compact_at=None)


async def added(app: Retinue, name: str) -> list[float]:
    """Each run on Retinue is set against one of the same agent on pydantic-ai alone."""
    bare = make_caller()

    async def run_bare() -> str:
        return (await bare.run("go")).output

    taken = [
        await milliseconds(app.run(name, "go"), "done") - await milliseconds(run_bare(), "done")
        for _ in range(WARM_UP + SAMPLES)
    ]
    return [each / REQUESTS for each in taken[WARM_UP:]]


async def store_bytes(first: int, last: int) -> int:
    """Of the closed store, after the turns from `first` up to `last`."""
    async with Retinue([chat], store="chat.db", runtime="inline") as app:
        route = app.route("long", principal="person")
        for turn in range(first, last):
            check(await route.ask(f"{turn} {WORDS}"), f"{2 * turn + 1} {WORDS}")
    return sum(path.stat().st_size for path in Path().glob("chat.db*"))


async def growth() -> float:
    """The second half of the turns against the first: 1 in proportion, and 3 by the square."""
    empty, half = await store_bytes(0, 0), await store_bytes(0, TURNS // 2)
    return (await store_bytes(TURNS // 2, TURNS) - half) / (half - empty)


async def main() -> None:
    pydantic_ai.BANNER_ENABLED = False
    policy = Policy(limits=Limits(limiters={"slots": Limiter(slots=4)}))
    async with Retinue([free, limited], policy=policy) as app:
        samples = {"request": await added(app, "free"), "limited": await added(app, "limited")}
    hand_back({**samples, "growth": [await growth()]})


if __name__ == "__main__":
    asyncio.run(main())
