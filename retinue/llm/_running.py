"""One run of a pydantic-ai agent, in a turn."""

import copy
import sys
from collections.abc import Sequence
from typing import Any, TypeVar

import pydantic_ai
from pydantic_ai import (
    AgentRunResult,
    ExternalToolset,
    FunctionToolset,
    Tool,
    ToolFailed,
    UserContent,
    WrapperToolset,
    capabilities,
    framing,
)
from pydantic_ai.durable_exec import BaseDurabilityCapability
from pydantic_ai.models import Model
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.instrumented import InstrumentationSettings, InstrumentedModel
from pydantic_ai.toolsets import DynamicToolset

from retinue.actors.api.context import Context
from retinue.integrations import Bridge, DelegationTool, _excerpts, _worker
from retinue.integrations._bridge import BridgeOptions
from retinue.llm import _durability, _format_1
from retinue.llm._boundaries import Gates, Recalling, Steering
from retinue.llm._compaction import Summarising
from retinue.llm._durability import OneRunDurability, Run, ToolsAsSteps, emit_text, journaled
from retinue.llm._models import open_models
from retinue.model.errors import InvalidAgent, InvalidArgument
from retinue.model.text import brief
from retinue.patches import on_pydantic_ai
from retinue.protocol.arguments import check_count, check_type

Out = TypeVar("Out")
LibraryAgent = pydantic_ai.Agent[Any, Any]

_MAX_CORRECTIONS = 5

for _tag in _excerpts.TAGS:  # So that what the library itself frames cannot imitate ours.
    framing.register_tag(_tag)


# The library goes through every capability for each hook, so one is quicker than three.
class _Inner(Gates, Summarising):
    pass


class _Outermost(Steering, _Inner):
    pass


async def run(
    ctx: Context,
    agent: pydantic_ai.Agent[Any, Out],
    user_prompt: str | Sequence[UserContent] | None = None,
    *,
    keep_changes: bool = True,
    compact_at: int | None = None,
    **options: Any,
) -> AgentRunResult[Out]:
    """As `agent.run(user_prompt, **options)`, with each model request and tool call as a step.

    Beside the library's options, it takes these of `llm_agent`: `delegates`, `limiter`, `retry`,
    `price`, `stream`, `result_chars`, `keep_changes` and `compact_at`.
    """
    options |= {"keep_changes": keep_changes, "compact_at": compact_at}
    return await run_with(ctx, agent, user_prompt, options, has_caller=True)


async def run_with(
    ctx: Context, agent: Any, user_prompt: Any, options: dict[str, Any], *, has_caller: bool
) -> AgentRunResult[Any]:
    """`has_caller` says that users' code gets the result, and so could run an external tool."""
    keep_changes, compact_at = options.pop("keep_changes"), options.pop("compact_at")
    own = {name: options.pop(name) for name in BridgeOptions.__annotations__ if name in options}
    bridge = Bridge(ctx, spans=False, **own)
    if not isinstance(agent, pydantic_ai.Agent):
        raise InvalidAgent(
            f"retinue.llm.run takes a pydantic_ai.Agent, not {brief(agent)}. Start one that "
            "llm_agent made with ctx.spawn."
        )
    name = agent.name or ctx.execution.agent
    check_agent(name, agent)
    changes: dict[str, Any] = {}
    if check_type("keep_changes", keep_changes, bool):
        changes["deps"] = options.get("deps")
    if isinstance(options.get("deps"), _worker.Shared):
        options["deps"] = options["deps"].value

    given = options.get("capabilities") or ()
    present = _leaves_of(agent.root_capability, *given)
    fallbacks = [each for each in present if isinstance(each, capabilities.ModelFallback)]
    this_run = Run(
        ctx,
        bridge,
        changes,
        has_caller=has_caller,
        has_own_retry=any(isinstance(each, capabilities.RetryOnModelErrors) for each in present),
        attempts=own["retry"].attempts if own.get("retry") else _format_1.DEFAULT_ATTEMPTS,
        fallbacks=[model for each in fallbacks for model in each.models],
        passes=max((each.passes for each in fallbacks), default=1),
    )
    chosen = on_pydantic_ai.overridden(agent).get("model") or options.get("model") or agent.model
    models = await _open(ctx, agent, [chosen, *this_run.fallbacks])
    can_stream = not (isinstance(chosen, FunctionModel) and chosen.stream_function is None)
    handler = emit_text if own.get("stream") and can_stream else None
    # Steers and earlier calls are for the outer agent, and not one that its tool runs.
    is_outermost = not _durability.is_in_run()
    earlier = bridge.earlier() if is_outermost else None
    options["capabilities"] = [
        *given,
        *_instrumentation(ctx, agent, present),
        *([] if earlier is None else [Recalling(earlier)]),
        _Outermost() if is_outermost else _Inner(),
        *_threshold(compact_at, present),
        OneRunDurability(name=name, models=models, event_stream_handler=handler),
    ]
    options["toolsets"] = [*map(_as_steps, options.get("toolsets") or ()), *_delegation(bridge)]
    if agent.model is None and chosen is not None:  # A durable engine wants one to begin with.
        agent = copy.copy(agent)
        agent.model = chosen
    with journaled(this_run):
        result: AgentRunResult[Any] = await agent.run(
            user_prompt, **{"infer_name": False, **options}
        )
    bridge.finish()
    return result


def check_agent(name: str, agent: LibraryAgent) -> None:
    if (other := BaseDurabilityCapability.from_agent(agent)) is not None:
        raise InvalidAgent(
            f"{name} is already durable on {other.engine_name}. Remove that capability, since "
            "Retinue makes the agent durable."
        )
    for toolset in agent.toolsets:
        toolset.apply(lambda leaf: _check_toolset(name, leaf))


def _check_toolset(name: str, toolset: object) -> None:
    """The library makes steps of the toolsets that it knows. Any other would run in each replay."""
    known: tuple[type, ...] = (FunctionToolset, DynamicToolset, ExternalToolset, WrapperToolset)
    if (mcp := sys.modules.get("pydantic_ai.mcp")) is not None:
        known += (mcp.MCPToolset,)
    if not isinstance(toolset, known):
        raise InvalidAgent(
            f"The calls of {name} to {type(toolset).__name__} cannot be journaled. Give it to the "
            'agent as DynamicToolset(lambda _: toolset, id="...").'
        )


def _as_steps(toolset: Any) -> Any:
    def replace(leaf: Any) -> Any:
        if not isinstance(leaf, FunctionToolset | ExternalToolset):
            raise InvalidAgent(
                f"A {type(leaf).__name__} cannot be journaled if only one run is given it. Pass it "
                "to the agent instead: Agent(toolsets=[...])."
            )
        return ToolsAsSteps(leaf) if isinstance(leaf, FunctionToolset) else leaf

    return toolset.visit_and_replace(replace)


def _leaves_of(*given: Any) -> list[Any]:
    leaves: list[Any] = []
    for each in given:
        if isinstance(each, capabilities.AbstractCapability):
            each.apply(leaves.append)
    return leaves


async def _open(ctx: Context, agent: LibraryAgent, models: list[Any]) -> dict[str, Model]:
    """Keep these models open. Returns them by the ids under which a step finds them."""
    kept, found = open_models(ctx), {}
    for number, each in enumerate(models):
        if isinstance(each, Model):
            found[f"model-{number}"] = each
        elif each and not agent.root_capability.has_resolve_model_id and kept.named(each):
            found[each] = kept.named(each)  # type: ignore[assignment]
    for model in found.values():
        await kept.keep(model)
    return found


def _threshold(compact_at: int | None, present: list[Any]) -> list[Any]:
    has_own = any(isinstance(each, capabilities.CompactionThreshold) for each in present)
    if compact_at is None or has_own:
        return []
    return [capabilities.CompactionThreshold(tokens=check_count("compact_at", compact_at, least=1))]


def _instrumentation(ctx: Context, agent: LibraryAgent, present: list[Any]) -> list[Any]:
    """An agent that its author has instrumented, or told not to be, is left so."""
    has_own = agent.instrument is not None or any(
        isinstance(each, capabilities.Instrumentation | InstrumentedModel)
        for each in (*present, agent.model)
    )
    if (tracing := _worker.tracing(ctx)) is None or has_own:
        return []
    settings = InstrumentationSettings(
        tracer_provider=tracing,
        include_content=tracing.spans.has_content,
        include_binary_content=False,
        include_model_request_parameters=tracing.spans.has_content,
    )
    return [capabilities.Instrumentation(settings)]


def _delegation(bridge: Bridge) -> list[FunctionToolset[Any]]:
    tools = [_tool_of(each) for each in bridge.tools]
    return [FunctionToolset(tools, id="retinue")] if tools else []


def _tool_of(tool: DelegationTool) -> Tool[Any]:
    async def call(**arguments: Any) -> str:
        try:
            return await tool.call(arguments)
        except InvalidArgument as mistake:  # It uses none of the model's retries.
            raise ToolFailed(str(mistake)) from None

    made: Tool[Any] = Tool.from_schema(call, tool.name, tool.description, tool.schema)
    made.durable, made.strict, made.max_retries = False, False, _MAX_CORRECTIONS
    return made
