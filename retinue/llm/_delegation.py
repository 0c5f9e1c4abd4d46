"""The tools with which a model runs children. They are agent code, so a replay runs them too."""

import asyncio
import contextlib
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from pydantic_ai import FunctionToolset, ModelResponse, RunContext, ToolDefinition, ToolFailed

from retinue.actors.api.context import Context
from retinue.actors.definition.agents import AgentSpec, AnyAgent, spec_of
from retinue.llm import _excerpts
from retinue.model.codec import DoesNotFit, to_json
from retinue.model.errors import Forbidden, InvalidArgument, InvalidPayload, NotFound, Overloaded
from retinue.model.handles import Handle
from retinue.model.sessions import Info
from retinue.model.statuses import Kind

_BRING_RESULTS = frozenset({"delegate", "wait", "stop", "read_result"})
_MAX_CORRECTIONS = 5
_MAX_LISTED = 100
_LATER = {
    Kind.CONVERSATION: "Its result comes to you in a later turn, unless you `wait` for it.",
    Kind.DELEGATE: "Use `wait` to get its result: it is stopped when you give your final answer.",
}


@dataclass(slots=True)
class Children:
    """What one turn knows of its children."""

    ctx: Context
    kind: Kind
    delegates: Mapping[str, AnyAgent]
    budget: int
    handles: dict[str, Handle[Any]] = field(default_factory=dict)
    unreported: dict[str, None] = field(default_factory=dict)

    def handle(self, id: str) -> Handle[Any]:
        return self.handles.get(id) or self.ctx.session(id)

    def share(self, run: RunContext[Any]) -> int:
        """The calls of one response are answered in one request, so they split the budget."""
        response = next(m for m in reversed(run.messages) if isinstance(m, ModelResponse))
        sharers = sum(call.tool_name in _BRING_RESULTS for call in response.tool_calls)
        return max(1, self.budget // max(1, sharers))

    async def infos(self) -> list[Info]:
        return (await self.ctx.session(self.ctx.execution.id).info(depth=1)).children


CHILDREN: ContextVar[Children] = ContextVar("retinue_llm_children")


@contextlib.contextmanager
def _correctable() -> Iterator[Children]:
    """A mistake of the model's goes back to it, and uses none of its retries."""
    try:
        yield CHILDREN.get()
    except (Forbidden, NotFound) as error:
        raise ToolFailed(f"{error} Use list_children for the ids of your children.") from None
    except (InvalidArgument, InvalidPayload, Overloaded) as error:
        raise ToolFailed(str(error)) from None


async def delegate(
    run: RunContext[Any],
    agent: str,
    input: Any = None,
    background: bool = False,
    label: str | None = None,
) -> str:
    """Give a task to another agent, and get its result. Call this several times in one response
    to run several at once. The agent sees nothing but its input.

    Args:
        agent: The name of the agent.
        input: The whole task, in the form that this agent takes.
        background: Return the child's id at once, and do not wait for its result.
        label: A few words that name the task.
    """
    with _correctable() as children:
        if (found := children.delegates.get(agent)) is None:
            names = ", ".join(children.delegates)
            raise ToolFailed(f"There is no agent named {agent!r}. Choose from: {names}.")
        value = _input_for(spec_of(found), input)
        handle = children.ctx.spawn(found, value, label=label, background=background)
        children.handles[handle.id] = handle
        if background and await _exists(handle):
            children.unreported[handle.id] = None
            return f"Started {agent} in the background as {handle.id}. {_LATER[children.kind]}"
        return _excerpts.page(await handle.completion(), 0, children.share(run))


def _input_for(agent: AgentSpec, input: Any) -> Any:
    if not agent.takes_input:
        return None
    codec = agent.input
    try:
        return codec.parse(to_json(input))
    except DoesNotFit as misfit:
        if isinstance(input, str):  # Many models write an object as JSON text.
            with contextlib.suppress(DoesNotFit):
                return codec.parse(input)
        why = f"The input of {agent.name} is invalid: {misfit}. It takes {_takes(agent)}."
        raise ToolFailed(why) from None


async def _exists(handle: Handle[Any]) -> bool:
    """A refused spawn makes no session, and has its completion at once."""
    try:
        return not (await handle.info(depth=0)).status.is_final
    except (Forbidden, NotFound):
        return False


async def wait(
    run: RunContext[Any],
    ids: list[str] | None = None,
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None,
) -> str:
    """Wait for background children to end, and get their results.

    Args:
        ids: The children to wait for. By default, all whose results you have yet to get.
        timeout: The most seconds to wait. Children that have not ended by then go on.
    """
    with _correctable() as children:
        infos = {info.id: info for info in await children.infos()}
        running = [id for id, info in infos.items() if not info.status.is_final]
        ids = list(dict.fromkeys(ids or [*children.unreported, *running]))
        if not ids:
            return "No child is running."
        for id in ids:  # Before any result is taken, which an error would then lose.
            if id not in infos and id not in children.handles:
                await children.handle(id).info(depth=0)
        tasks = {id: asyncio.create_task(children.handle(id).completion()) for id in ids}
        try:
            ended, _ = await asyncio.wait(tasks.values(), timeout=timeout)
        finally:
            for task in tasks.values():
                task.cancel()
        completions = [task.result() for task in tasks.values() if task in ended]
        for completion in completions:
            children.unreported.pop(completion.session_id, None)
        late = [f"{id} is still running." for id, task in tasks.items() if task not in ended]
        return "\n".join([*_excerpts.excerpts(completions, children.share(run)), *late])


async def steer(id: str, text: str) -> str:
    """Send guidance to a running child. It reads it before its next decision.

    Args:
        id: The child's id.
        text: The guidance.
    """
    with _correctable() as children:
        if not (receipt := await children.handle(id).steer(text)):
            raise ToolFailed(f"The steer was not queued for {id}: {receipt.reason}.")
        return "Queued. If the child ends without seeing it, its result will say so."


async def stop(run: RunContext[Any], id: str) -> str:
    """Stop a child and everything that it started.

    Args:
        id: The child's id.
    """
    with _correctable() as children:
        handle = children.handle(id)
        await handle.stop()
        children.unreported.pop(id, None)
        return _excerpts.page(await handle.completion(), 0, children.share(run))


async def list_children() -> str:
    """List your children, with the id and the status of each."""
    with _correctable() as children:
        infos = await children.infos()
        infos.sort(key=lambda info: (info.status.is_final, -info.created_at))
        lines = [
            to_json({"id": i.id, "agent": i.agent, "label": i.label, "status": i.status})
            for i in infos[:_MAX_LISTED]
        ]
        if len(infos) > _MAX_LISTED:
            lines.append(f"And {len(infos) - _MAX_LISTED} older ones.")
        return "\n".join(lines) or "You have no children."


async def read_result(
    run: RunContext[Any], id: str, offset: Annotated[int, Field(ge=0)] = 0
) -> str:
    """Read more of a child's result, when you were shown only a part.

    Args:
        id: The child's id.
        offset: The character to start from.
    """
    with _correctable() as children:
        handle = children.handle(id)
        if await _is_running(handle, children):
            raise ToolFailed(f"{id} is still running. Use wait.")
        children.unreported.pop(id, None)
        return _excerpts.page(await handle.completion(), offset, children.share(run))


async def _is_running(handle: Handle[Any], children: Children) -> bool:
    if handle.id in children.handles:
        return await _exists(handle)
    return not (await handle.info(depth=0)).status.is_final


def toolset(delegates: Mapping[str, AnyAgent]) -> FunctionToolset[Any]:
    menu = "\n".join(map(_entry, delegates.values()))
    all_text = all(spec_of(each).input.annotation is str for each in delegates.values())

    async def describe(run: RunContext[Any], tool: ToolDefinition) -> ToolDefinition:
        """The schema guides the model. The check is `delegate`'s own, whose errors say more."""
        schema = tool.parameters_json_schema
        fields = {name: dict(each) for name, each in schema["properties"].items()}
        fields["agent"]["enum"] = list(delegates)
        if all_text:
            fields["input"] = {"type": "string", "description": fields["input"]["description"]}
        required = ["agent", "input"] if all_text else ["agent"]
        return replace(
            tool,
            description=f"{tool.description}\n\nThe agents:\n{menu}",
            parameters_json_schema={**schema, "properties": fields, "required": required},
        )

    tools = FunctionToolset[Any](max_retries=_MAX_CORRECTIONS, id="retinue")
    tools.add_function(delegate, prepare=describe, durable=False, strict=False)
    for function in (wait, steer, stop, list_children, read_result):
        tools.add_function(function, durable=False)
    return tools


def _entry(agent: AnyAgent) -> str:
    purpose = " ".join((agent.__doc__ or "").split())
    return f"- {agent.name}: {purpose}{purpose and ' '}It takes {_takes(spec_of(agent))}."


def _takes(agent: AgentSpec) -> str:
    if not agent.takes_input:
        return "no input"
    annotation = agent.input.annotation
    if annotation is str:
        return "text"
    return f"JSON with the schema {to_json(TypeAdapter(annotation).json_schema())}"
