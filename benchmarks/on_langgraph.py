"""The workloads on LangGraph, which commits a checkpoint to SQLite before it goes on.

A child is a subgraph, since that has checkpoints of its own as a session has a journal.
"""

import asyncio
import functools
import operator
import sys
import uuid
from typing import Annotated, Any, TypedDict

from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Send

from benchmarks.measuring import hand_back, rounds


class Parent(TypedDict):
    count: int
    numbers: Annotated[list[int], operator.add]


class Child(TypedDict):
    number: int


async def same(state: Child) -> Child:
    return state


CHILD = StateGraph(Child).add_node("same", same).add_edge(START, "same").compile()


async def call_child(state: Child) -> dict[str, list[int]]:
    return {"numbers": [(await CHILD.ainvoke(state))["number"]]}


async def next_child(state: Parent) -> dict[str, list[int]]:
    return await call_child({"number": len(state["numbers"])})


async def next_step(state: Parent) -> dict[str, list[int]]:
    return {"numbers": [len(state["numbers"])]}


async def all_at_once(state: Parent) -> list[Send]:
    return [Send("node", {"number": number}) for number in range(state["count"])]


async def again_or_end(state: Parent) -> str:
    return "node" if len(state["numbers"]) < state["count"] else END


def graph_of(name: str) -> StateGraph:
    graph = StateGraph(Parent)
    if name == "fanout":
        return graph.add_node("node", call_child).add_conditional_edges(START, all_at_once)
    graph.add_node("node", next_step if name == "steps" else next_child)
    return graph.add_edge(START, "node").add_conditional_edges("node", again_or_end)


async def run(saver: Any, name: str, parents: int, each: int) -> list[list[int]]:
    graph = graph_of(name).compile(checkpointer=saver)

    async def parent() -> list[int]:
        config = {"configurable": {"thread_id": str(uuid.uuid4())}, "recursion_limit": 10 * each}
        return sorted((await graph.ainvoke({"count": each}, config, durability="sync"))["numbers"])

    return await asyncio.gather(*(parent() for _ in range(parents)))


async def main(names: list[str]) -> None:
    samples = {}
    async with AsyncSqliteSaver.from_conn_string("langgraph.db") as saver:
        for name in names:
            samples[name] = await rounds(name, functools.partial(run, saver), count=3)
    hand_back(samples)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
