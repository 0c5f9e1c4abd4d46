"""Function tools as steps, and the tools with which the model delegates."""

import contextlib
import copy
import json
from collections.abc import Mapping
from typing import Any

from agents import FunctionTool, Usage
from agents.tool_context import ToolContext

from retinue.integrations import Bridge, DelegationTool
from retinue.integrations._steps import can_be_stored
from retinue.integrations._worker import is_in_step
from retinue.model.errors import InvalidArgument, OutcomeUnknown

_MARK = "retinue_adapted"
_COUNTS = ("requests", "input_tokens", "output_tokens", "total_tokens")


def is_adapted(tool: FunctionTool) -> bool:
    return hasattr(tool, _MARK)


def as_agent_code(tool: FunctionTool) -> FunctionTool:
    marked = copy.copy(tool)
    setattr(marked, _MARK, True)
    return marked


def as_step(tool: FunctionTool, bridge: Bridge, *, once: bool, keep_changes: bool) -> FunctionTool:
    async def invoke(context: ToolContext[Any], arguments: str) -> Any:
        if is_in_step():
            return await tool.on_invoke_tool(context, arguments)
        own = copy.copy(context)
        own.usage = copy.copy(context.usage)
        own.usage.request_usage_entries = list(context.usage.request_usage_entries)

        async def body() -> Any:
            before = [getattr(own.usage, name) for name in _COUNTS]
            output = await tool.on_invoke_tool(own, arguments)
            used = [getattr(own.usage, x) - n for x, n in zip(_COUNTS, before, strict=True)]
            # The SDK marks the context if it has turned an exception into this output.
            marks = {k: v for k, v in vars(own).items() if v is True}
            # The model is shown `str(output)` in any case.
            return [output if can_be_stored(output) else str(output), marks, used]

        try:
            output, marks, used = await bridge.tool(
                tool.qualified_name,
                body,
                arguments_of(arguments),
                returns=object,
                once=once,
                changes={"context": context.context} if keep_changes else {},
                describe=lambda result: str(result[0]),
            )
        except OutcomeUnknown as error:
            return str(error)
        vars(context).update(marks)
        if any(used):  # By an agent that the tool ran with this context.
            context.usage.add(Usage(**dict(zip(_COUNTS, used, strict=True))))
        return output

    stepped = as_agent_code(tool)
    stepped.on_invoke_tool = invoke
    if callable(tool.needs_approval):
        stepped.needs_approval = _guarded(tool)
    return stepped


def _guarded(tool: FunctionTool) -> Any:
    """The SDK asks a person if validation changes the arguments that the rule would be shown.

    It does so only for a tool that still has its own `on_invoke_tool`.
    """
    rule: Any = tool.needs_approval
    prepare = getattr(tool.on_invoke_tool, "prepare_arguments", None)

    def needs_approval(context: Any, arguments: dict[str, Any], call_id: str) -> Any:
        prepared = prepare and prepare(json.dumps(arguments), tool.name)
        return bool(prepared and not prepared.unchanged) or rule(context, arguments, call_id)

    return needs_approval


def arguments_of(text: str | None) -> Any:
    """A tool call's arguments as data, or as text if the model wrote no valid JSON."""
    with contextlib.suppress(ValueError):
        return json.loads(text or "{}")
    return text


def for_delegation(tool: DelegationTool) -> FunctionTool:
    async def invoke(context: ToolContext[Any], text: str) -> str:
        if not isinstance(arguments := arguments_of(text), Mapping):
            return "The arguments are invalid: they must be a JSON object."
        try:
            return await tool.call(arguments)
        except InvalidArgument as mistake:
            return str(mistake)

    return as_agent_code(
        FunctionTool(tool.name, tool.description, tool.schema, invoke, strict_json_schema=False)
    )
