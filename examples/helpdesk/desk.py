"""A help desk that hands refunds to a clerk in the background. Each refund needs approval.

It needs no key: its models are scripts. For real ones, write `Agent("anthropic:claude-haiku-4-5")`.
"""

import contextlib
from collections.abc import AsyncIterator

from pydantic_ai import Agent, ModelResponse, RunContext, TextPart, ToolCallPart, ToolReturnPart
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.tools import ToolAnnotations

from retinue import current
from retinue.llm import llm_agent, llm_conversation

Refunds = dict[str, tuple[str, str]]  # From an idempotency key to a tenant and an order.


@contextlib.asynccontextmanager
async def open_refunds() -> AsyncIterator[Refunds]:
    """Each worker enters this once. Open your database or your payment client here."""
    yield {}


async def desk_script(messages, info) -> ModelResponse:
    last = messages[-1].parts[-1]
    if isinstance(last, ToolReturnPart):
        return ModelResponse([TextPart("I have asked the clerk.")])
    if isinstance(last.content, list):  # A child's result, inside <child_output>.
        return ModelResponse([TextPart(last.content[1].split(">")[1].split("<")[0])])
    if last.content.startswith("refund "):
        task = {"agent": "clerk", "input": last.content.removeprefix("refund "), "background": True}
        return ModelResponse([ToolCallPart("delegate", task)])
    return ModelResponse([TextPart("Try: refund 17")])


async def clerk_script(messages, info) -> ModelResponse:
    last = messages[-1].parts[-1]
    if isinstance(last, ToolReturnPart):
        return ModelResponse([TextPart(last.model_response_str())])
    return ModelResponse([ToolCallPart("refund", {"order": last.content})])


bookkeeper = Agent(FunctionModel(clerk_script), name="clerk", deps_type=Refunds)


@bookkeeper.tool(requires_approval=True, annotations=ToolAnnotations(idempotent=True))
def refund(run: RunContext[Refunds], order: str) -> str:
    """Refund an order."""
    tenant = current().execution.principal  # Never an argument, which the model would choose.
    run.deps[current().key] = tenant, order
    return f"Order {order} is refunded."


clerk = llm_agent(bookkeeper, description="Refunds an order, given its number.")
desk = llm_conversation(Agent(FunctionModel(desk_script), name="desk"), delegates=[clerk])
