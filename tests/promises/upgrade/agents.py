"""What is deployed under the last release, and again under this one. It imports no test code."""

import json
import os
import socket

from pydantic_ai import Agent, ModelResponse, TextPart, Tool, ToolCallPart
from pydantic_ai.models.function import FunctionModel

from retinue import agent, conversation
from retinue.llm import llm_conversation


def reach(name: str) -> str:
    """Report to the test's `Checkpoints`, which counts each visit and may hold it."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(os.environ["CHECKPOINTS"])
        connection.sendall(json.dumps([name, os.getpid()]).encode() + b"\n")
        connection.recv(1)
    return name


@agent
async def chapter(ctx, number: int) -> list[str]:
    return [await ctx.step(reach, f"{verb} {number}") for verb in ("draft", "edit")]


@agent
async def book(ctx) -> list:
    chapters = [await ctx.spawn(chapter, number) for number in range(3)]
    await ctx.say("The book is written.")
    return [*chapters, (await ctx.receive()).payload]


@conversation
async def notebook(ctx, turn):
    ctx.history.append(await ctx.step(reach, turn.text))
    return f"Note {len(ctx.history)}."


def respond(messages, info):
    reach(f"model {len(messages)}")
    if len(messages) == 1:
        return ModelResponse([ToolCallPart("refund", {"order": 7}, "call_1")])
    return ModelResponse([TextPart("Refunded.")])


def refund(order: int) -> str:
    return reach("refund")


shop = llm_conversation(
    Agent(FunctionModel(respond), name="shop", tools=[Tool(refund, requires_approval=True)]),
    stream=False,
)
