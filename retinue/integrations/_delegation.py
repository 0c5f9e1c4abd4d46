"""The tools with which a model runs children. They are agent code, so a replay runs them too."""

import asyncio
import contextlib
import copy
import functools
import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, create_model

from retinue.actors.api.context import Context
from retinue.actors.definition.agents import Agent, AgentSpec, AnyAgent, spec_of
from retinue.integrations import _excerpts
from retinue.integrations._effects import Effects
from retinue.model.codec import DoesNotFit, describe, to_json
from retinue.model.errors import (
    Forbidden,
    InvalidAgent,
    InvalidArgument,
    InvalidPayload,
    NotFound,
    Overloaded,
)
from retinue.model.handles import Handle
from retinue.model.sessions import Info
from retinue.model.statuses import Kind
from retinue.model.text import brief

_MAX_LISTED = 100
_IN_A_LATER_TURN = "Its result comes to you in a later turn, unless you `wait` for it."
_ONLY_BY_WAITING = "Use `wait` to get its result: it is stopped when you give your final answer."

_Id = Annotated[str, Field(description="The child's id.")]


@dataclass(frozen=True, slots=True)
class DelegationTool:
    """A tool for the model, with the JSON schema of its arguments.

    `await call(arguments)` gives text for the model. For a mistake of the model's, it raises
    `InvalidArgument`, whose message is for the model too.
    """

    name: str
    description: str
    schema: dict[str, Any]
    call: Callable[[Mapping[str, Any]], Awaitable[str]]


@dataclass(slots=True)
class Children:
    """What one run knows of its children."""

    ctx: Context
    effects: Effects
    delegates: Mapping[str, AnyAgent]
    budget: int
    handles: dict[str, Handle[Any]] = field(default_factory=dict)
    unreported: dict[str, None] = field(default_factory=dict)
    sharers: int = 0

    def handle(self, id: str) -> Handle[Any]:
        return self.handles.get(id) or self.ctx.session(id)

    def begin_round(self) -> None:
        self.sharers = 0

    @property
    def share(self) -> int:
        """The calls of one response are answered in one request, so they split the budget."""
        return max(1, self.budget // max(1, self.sharers))

    async def infos(self) -> list[Info]:
        return (await self.ctx.session(self.ctx.execution.id).info(depth=1)).children


def checked(name: str, delegates: Any) -> dict[str, AnyAgent]:
    if isinstance(delegates, str) or not isinstance(delegates, Iterable):
        raise InvalidAgent(f"The delegates of {name} must be a list, not {brief(delegates)}.")
    by_name: dict[str, AnyAgent] = {}
    for each in delegates:
        if not isinstance(each, Agent) or spec_of(each).kind is not Kind.DELEGATE:
            raise InvalidAgent(
                f"Each delegate of {name} must come from @agent, llm_agent or graph, and "
                f"{brief(each)} does not."
            )
        if by_name.setdefault(each.name, each) is not each:
            raise InvalidAgent(f"Two delegates of {name} are named {each.name!r}. Rename one.")
    return by_name


async def delegate(
    children: Children,
    agent: Annotated[str, Field(description="The name of the agent.")],
    input: Annotated[
        Any, Field(description="The whole task, in the form that this agent takes.")
    ] = None,
    background: Annotated[
        bool, Field(description="Return the child's id at once, and do not wait for its result.")
    ] = False,
    label: Annotated[str | None, Field(description="A few words that name the task.")] = None,
) -> str:
    """Give a task to another agent, and get its result. Call this several times in one response
    to run several at once. The agent sees nothing but its input.
    """
    if (found := children.delegates.get(agent)) is None:
        names = ", ".join(children.delegates)
        raise InvalidArgument(f"There is no agent named {agent!r}. Choose from: {names}.")
    value = _input_for(spec_of(found), input)
    with children.effects.noting("delegate", {"agent": agent, "input": input}) as returned:
        handle = children.ctx.spawn(found, value, label=label, background=background)
        children.handles[handle.id] = handle
        if background and await _exists(handle):
            children.unreported[handle.id] = None
            later = _IN_A_LATER_TURN if children.effects.has_next_turn else _ONLY_BY_WAITING
            result = f"Started {agent} in the background as {handle.id}. {later}"
        else:
            result = _excerpts.page(await handle.completion(), 0, children.share)
        returned(lambda: result)
    return result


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
        raise InvalidArgument(why) from None


async def _exists(handle: Handle[Any]) -> bool:
    """A refused spawn makes no session, and has its completion at once."""
    try:
        return not (await handle.info(depth=0)).status.is_final
    except (Forbidden, NotFound):
        return False


async def wait(
    children: Children,
    ids: Annotated[
        list[str] | None,
        Field(
            description="The children to wait for. By default, all whose results you have yet to "
            "get."
        ),
    ] = None,
    timeout: Annotated[
        Annotated[float, Field(gt=0, allow_inf_nan=False)] | None,
        Field(description="The most seconds to wait. Children that have not ended by then go on."),
    ] = None,
) -> str:
    """Wait for background children to end, and get their results."""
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
    return "\n".join([*_excerpts.excerpts(completions, children.share), *late])


async def steer(
    children: Children, id: _Id, text: Annotated[str, Field(description="The guidance.")]
) -> str:
    """Send guidance to a running child. It reads it before its next decision."""
    if not (receipt := await children.handle(id).steer(text)):
        raise InvalidArgument(f"The steer was not queued for {id}: {receipt.reason}.")
    return "Queued. If the child ends without seeing it, its result will say so."


async def stop(children: Children, id: _Id) -> str:
    """Stop a child and everything that it started."""
    handle = children.handle(id)
    await handle.stop()
    children.unreported.pop(id, None)
    return _excerpts.page(await handle.completion(), 0, children.share)


async def list_children(children: Children) -> str:
    """List your children, with the id and the status of each."""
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
    children: Children,
    id: _Id,
    offset: Annotated[int, Field(ge=0, description="The character to start from.")] = 0,
) -> str:
    """Read more of a child's result, when you were shown only a part."""
    handle = children.handle(id)
    if await _is_running(handle, children):
        raise InvalidArgument(f"{id} is still running. Use wait.")
    children.unreported.pop(id, None)
    return _excerpts.page(await handle.completion(), offset, children.share)


async def _is_running(handle: Handle[Any], children: Children) -> bool:
    if handle.id in children.handles:
        return await _exists(handle)
    return not (await handle.info(depth=0)).status.is_final


Function = Callable[..., Awaitable[str]]


def tools_of(children: Children) -> list[DelegationTool]:
    if not children.delegates:
        return []
    first, *others = (
        DelegationTool(
            function.__name__,
            " ".join((function.__doc__ or "").split()),
            copy.deepcopy(_schema_of(function)),
            functools.partial(_call, function, children),
        )
        for function in (delegate, wait, steer, stop, list_children, read_result)
    )
    return [_with_menu(first, children.delegates), *others]


async def _call(function: Function, children: Children, arguments: Mapping[str, Any]) -> str:
    try:
        valid = _parameters_of(function).model_validate(arguments)
    except ValidationError as error:
        raise InvalidArgument(f"The arguments are invalid: {describe(error)}.") from None
    children.sharers += function in (delegate, wait, stop, read_result)
    try:
        return await function(children, **dict(valid))
    except (Forbidden, NotFound) as error:
        raise InvalidArgument(f"{error} Use list_children for the ids of your children.") from None
    except (InvalidPayload, Overloaded) as error:
        raise InvalidArgument(str(error)) from None


@functools.cache
def _parameters_of(function: Function) -> type[BaseModel]:
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        name: (hints[name], ... if each.default is each.empty else each.default)
        for name, each in list(inspect.signature(function).parameters.items())[1:]
    }
    return create_model(function.__name__, __config__=ConfigDict(extra="forbid"), **fields)


@functools.cache
def _schema_of(function: Function) -> dict[str, Any]:
    schema = _parameters_of(function).model_json_schema()
    for each in (schema, *schema["properties"].values()):
        del each["title"]
    return schema


def _with_menu(tool: DelegationTool, delegates: Mapping[str, AnyAgent]) -> DelegationTool:
    """The schema guides the model. The check is `delegate`'s own, whose errors say more."""
    fields = tool.schema["properties"]
    fields["agent"]["enum"] = list(delegates)
    if all(spec_of(each).input.annotation is str for each in delegates.values()):
        fields["input"] = {"type": "string", "description": fields["input"]["description"]}
        tool.schema["required"] = ["agent", "input"]
    menu = "\n".join(map(_entry, delegates.values()))
    description = f"{tool.description}\n\nThe agents:\n{menu}\n\n{_excerpts.MEANING}"
    return DelegationTool(tool.name, description, tool.schema, tool.call)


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
