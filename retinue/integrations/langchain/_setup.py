"""What else `create_agent` was given: what that asks of us, and what cannot be journaled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from langchain.agents import middleware as library
from langchain.agents.middleware import AgentMiddleware, HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver

from retinue.model.errors import InvalidAgent

# Their hooks call a model or start a process, outside any request or tool.
_DO_THEIR_OWN_IO = (
    library.AutoModeMiddleware,
    library.LLMToolEmulator,
    library.LLMToolSelectorMiddleware,
    library.ModelRouterMiddleware,
    library.ShellToolMiddleware,
    library.SummarizationMiddleware,
    library.ToolSearchMiddleware,
)
_WRAPPING = ("wrap_model_call", "wrap_tool_call")


@dataclass(slots=True)
class Setup:
    has_own_retry: bool = False
    fallbacks: list[Any] = field(default_factory=list)
    reviewed: Mapping[str, Any] = field(default_factory=dict)  # By HumanInTheLoopMiddleware.


def read(ours: AgentMiddleware[Any, Any], arguments: Mapping[str, Any]) -> Setup:
    _check_graph(arguments)
    setup, given = Setup(), list(arguments["middleware"])
    others = [each for each in given if each is not ours]
    for each in others:
        if isinstance(each, _DO_THEIR_OWN_IO):
            raise InvalidAgent(
                f"{each.name} does I/O outside the model's requests and the tools, so it cannot be "
                "journaled. Leave it out, and do that work in a step or a tool."
            )
        if given.index(each) > given.index(ours) and any(_has(each, hook) for hook in _WRAPPING):
            raise InvalidAgent(
                f"{each.name} comes after Durable, so it would run inside steps, and a replay "
                "would lack what it did. Put Durable last."
            )
        if isinstance(each, HumanInTheLoopMiddleware):
            _check_reviewer(each, others)
            setup.reviewed = each.interrupt_on
        if isinstance(each, library.ModelFallbackMiddleware):
            setup.fallbacks += each.models
        setup.has_own_retry |= isinstance(each, library.ModelRetryMiddleware)
    return setup


def _check_graph(arguments: Mapping[str, Any]) -> None:
    saver = arguments["checkpointer"]
    if saver and not (type(saver) is InMemorySaver and not saver.storage):
        raise InvalidAgent(
            "A replay would find its own messages in this checkpointer. Leave it out, and keep the "
            "messages in ctx.history."
        )
    if arguments["cache"] is not None:
        raise InvalidAgent("A graph's cache would make a replay differ. Leave `cache` out.")


def _check_reviewer(reviewer: HumanInTheLoopMiddleware[Any, Any], others: list[Any]) -> None:
    """We take its place by jumping past it, and so past every other hook of its kind."""
    can_approve = all("approve" in x["allowed_decisions"] for x in reviewer.interrupt_on.values())
    is_alone = not any(each is not reviewer and _has(each, "after_model") for each in others)
    if not (can_approve and is_alone and reviewer.interrupt_mode == "batched"):
        raise InvalidAgent(
            f"{reviewer.name} becomes a gate only in its default mode, if each of its tools may be "
            "approved, and if no other middleware has after_model. Leave it out, and write "
            f"Durable(ctx, approve={sorted(reviewer.interrupt_on)})."
        )


def _has(middleware: Any, hook: str) -> bool:
    kind = type(middleware)
    return any(getattr(kind, x) is not getattr(AgentMiddleware, x) for x in (hook, f"a{hook}"))
