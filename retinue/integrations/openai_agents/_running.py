"""`run`: the SDK's own loop, as agent code."""

import asyncio
from collections.abc import Collection
from typing import Any

from agents import Agent, RunResult, RunState, ToolApprovalItem, TResponseInputItem

from retinue.actors.api.context import Context
from retinue.integrations import Bridge
from retinue.integrations._bridge import BridgeOptions, check_names
from retinue.integrations.openai_agents import _tools
from retinue.integrations.openai_agents._agents import Copies
from retinue.integrations.openai_agents._steers import Steers
from retinue.model.errors import InvalidAgent, InvalidArgument
from retinue.model.text import brief
from retinue.patches import on_openai_agents
from retinue.protocol.arguments import check_type

_ON_THE_SERVER = ("conversation_id", "previous_response_id", "auto_previous_response_id")


async def run(
    ctx: Context,
    agent: Agent[Any],
    input: str | list[TResponseInputItem],
    *,
    repeatable: Collection[str] = (),
    keep_changes: bool = True,
    **options: Any,
) -> RunResult:
    """As `Runner.run(agent, input, **options)`, with each model request and tool call as a step.

    It also takes `delegates`, `limiter`, `retry`, `price`, `stream` and `result_chars`, as a
    `Bridge` does. `repeatable` names the tools that may run again if a crash cuts them. With
    `keep_changes` False, what tools change in `context` is not stored, and a replay lacks it.
    """
    own = {name: options.pop(name) for name in BridgeOptions.__annotations__ if name in options}
    bridge = Bridge(ctx, **own)
    _check(agent, input, options)
    copies = Copies(
        bridge,
        streams=own.get("stream", False),
        repeatable=check_names("repeatable", repeatable),
        keep_changes=check_type("keep_changes", keep_changes, bool),
    )
    first = copies.agent(agent)
    if unknown := set(repeatable) - copies.tool_names:
        raise InvalidArgument(f"repeatable names {min(unknown)!r}, but no tool has that name.")
    if taken := {each.name for each in first.tools} & {each.name for each in bridge.tools}:
        raise InvalidAgent(
            f"{agent.name} needs the name {min(taken)!r} to delegate. Rename that tool."
        )
    first.tools = [*first.tools, *map(_tools.for_delegation, bridge.tools)]
    config = options["run_config"] = copies.config(options.get("run_config"), agent)
    steers = config.call_model_input_filter = Steers(
        bridge,
        config.call_model_input_filter,
        server_keeps_input=any(map(options.get, _ON_THE_SERVER)),
    )
    on_openai_agents.install()
    token = on_openai_agents.ADAPT.set(copies.for_inner_run)
    try:
        result = await on_openai_agents.unadapted_run(
            first, _after(bridge.earlier(), input), **options
        )
        while result.interruptions:
            state = await _decided(bridge, result)
            kept = {name: each for name, each in options.items() if name != "context"}
            result = await on_openai_agents.unadapted_run(first, state, **kept)
    finally:
        on_openai_agents.ADAPT.reset(token)
    steers.add_to(result, agent)
    _show_originals(result, copies)
    bridge.finish()
    return result


def _check(agent: Any, input: Any, options: dict[str, Any]) -> None:
    if not isinstance(agent, Agent):
        raise InvalidAgent(f"Expected an agents.Agent, not {brief(agent)}.")
    if isinstance(input, RunState):
        raise InvalidArgument(
            "A RunState cannot be the input. Approvals are gates, and the run goes on by itself."
        )
    if options.get("session") is not None:
        raise InvalidArgument(
            "A session cannot be journaled. Keep the items in ctx.history: pass [*ctx.history, "
            "message] as the input, and then add the new ones of result.to_input_list()."
        )


def _after(earlier: str | None, input: Any) -> Any:
    """The input, with what an unfinished turn did before its last message."""
    if earlier is None:
        return input
    items = [{"role": "user", "content": input}] if isinstance(input, str) else list(input)
    ends_with_a_person = bool(items) and items[-1].get("role") == "user"
    items.insert(len(items) - ends_with_a_person, {"role": "user", "content": earlier})
    return items


async def _decided(bridge: Bridge, result: RunResult) -> RunState[Any]:
    """Each call that needs approval is a gate of its own. They are all asked at once."""

    async def ask(call: ToolApprovalItem) -> str | None:
        return await bridge.approve(call.name or "a tool", _tools.arguments_of(call.arguments))

    state = result.to_state()
    refusals = await asyncio.gather(*map(ask, result.interruptions))
    for call, refusal in zip(result.interruptions, refusals, strict=True):
        if refusal is None:
            state.approve(call)
        else:
            state.reject(call, rejection_message=refusal)
    return state


def _show_originals(result: RunResult, copies: Copies) -> None:
    on_openai_agents.set_last_agent(result, copies.original(result.last_agent))
    for item in result.new_items:
        for name in ("agent", "source_agent", "target_agent"):
            if hasattr(item, name):
                setattr(item, name, copies.original(getattr(item, name)))
