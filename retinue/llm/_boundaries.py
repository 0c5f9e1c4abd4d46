"""Where people reach into a run: steers between its requests, and gates before its tools."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from typing import Any

from pydantic_ai import (
    Agent,
    DeferredToolRequests,
    DeferredToolResults,
    RunContext,
    ToolCallPart,
    ToolDenied,
    ToolFailed,
    UserPromptPart,
)
from pydantic_ai.capabilities import AbstractCapability, AgentNode, NodeResult

from retinue.llm._durability import current_run

_NO_EXECUTOR = "This tool is run outside the agent, and nothing here can run it."


class Steering(AbstractCapability[Any]):
    """The library puts what is enqueued after the results of any open tool calls."""

    async def before_node_run(
        self, ctx: RunContext[Any], *, node: AgentNode[Any]
    ) -> AgentNode[Any]:
        if Agent.is_model_request_node(node):
            await _enqueue_steers(ctx)
        return node

    async def after_node_run(
        self, ctx: RunContext[Any], *, node: AgentNode[Any], result: NodeResult[Any]
    ) -> NodeResult[Any]:
        if Agent.is_end_node(result):  # A steer that came during the last request reopens the run.
            await _enqueue_steers(ctx)
        return result


async def _enqueue_steers(run: RunContext[Any]) -> None:
    for text in await current_run().bridge.steers():
        run.enqueue(text)


@dataclass
class Recalling(AbstractCapability[Any]):
    """What an unfinished turn did comes before the prompt, and so stays in the history."""

    earlier: str | None

    async def before_node_run(
        self, ctx: RunContext[Any], *, node: AgentNode[Any]
    ) -> AgentNode[Any]:
        if self.earlier is not None and Agent.is_model_request_node(node):
            parts = list(node.request.parts)
            prompts = (n for n, part in enumerate(parts) if isinstance(part, UserPromptPart))
            parts.insert(next(prompts, len(parts)), UserPromptPart([self.earlier]))
            node.request.parts, self.earlier = parts, None
        return node


class Gates(AbstractCapability[Any]):
    """Each call that needs approval is a gate of its own. They are all asked at once."""

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[Any], *, requests: DeferredToolRequests
    ) -> DeferredToolResults:
        calls = requests.approvals
        answers = await asyncio.gather(*(_ask(call) for call in calls))
        external = [] if current_run().has_caller else requests.calls
        return requests.build_results(
            approvals={c.tool_call_id: answer for c, answer in zip(calls, answers, strict=True)},
            calls={call.tool_call_id: ToolFailed(_NO_EXECUTOR) for call in external},
        )


async def _ask(call: ToolCallPart) -> bool | ToolDenied:
    refusal = await current_run().bridge.approve(call.tool_name, call.args_as_dict())
    return True if refusal is None else ToolDenied(refusal)
