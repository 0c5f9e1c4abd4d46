"""Spawning: one child, a lazy map over many, or the members of a supervision group."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Self, TypedDict, TypeVar, Unpack, overload

from retinue.actors.api.handles import ChildHandle, TurnHandle
from retinue.actors.api.host import ContextHost
from retinue.actors.definition.agents import Agent, AgentSpec, with_overrides
from retinue.actors.definition.registry import encode_input
from retinue.actors.replay.journal import resolve
from retinue.model.digest import digest
from retinue.model.errors import Escalated, InvalidArgument, InvalidCall, UnknownAgent
from retinue.model.handles import Handle
from retinue.model.sessions import Completion
from retinue.model.statuses import Kind
from retinue.model.text import brief, check_name
from retinue.policies import Budget, Restart
from retinue.protocol.filters import check_label, check_tags
from retinue.protocol.session_commands import Block, Spawn
from retinue.protocol.values import DEFAULT_RESTART, GroupRule

In = TypeVar("In")
Out = TypeVar("Out")

_ON_FAILURE = DEFAULT_RESTART._replace(when="failure")


class ChildOptions(TypedDict, total=False):
    timeout: float | None
    restart: Restart | None
    budget: Budget | None
    continues: str | None
    tags: Mapping[str, str] | None


def spawn(
    host: ContextHost,
    agent: Agent[Any, Any] | str,
    input: Any,
    label: str | None,
    chosen: ChildOptions,
    *,
    background: bool = False,
    group: GroupRule | None = None,
) -> TurnHandle[Any]:
    host.check_in_turn("Spawning")
    if unknown := chosen.keys() - ChildOptions.__annotations__.keys():
        raise InvalidArgument(
            f"Spawning has no option {min(unknown)!r}. An agent takes one input, by position: to "
            "pass several values, put them in one dataclass or pydantic model."
        )
    host.require("approvals")
    found = _find(host, agent)
    payload = encode_input(found, input, host.max_payload_bytes)
    options, continues, tags = found.options, chosen.get("continues"), None
    if chosen:
        overrides = chosen.get("restart"), chosen.get("timeout"), chosen.get("budget")
        options = with_overrides(options, *overrides)
        continues = None if continues is None else check_name("continues", continues)
        tags = check_tags(chosen.get("tags"))
    if group is not None and options.restart is None:
        options = options._replace(restart=_ON_FAILURE)
    if label is not None:
        label = check_label(label)
    call = f"spawn {found.name}({digest(input)}){' in the background' if background else ''}"
    reuse = host.journal.reuse
    has_new_start = continues is not None and reuse is not None and reuse.has_run_anew(continues)
    id = host.journal.next_id("s", call, is_new=has_new_start)
    handle: TurnHandle[Any] = (TurnHandle if background else ChildHandle)(host, id)
    command = Spawn(
        id, found.name, payload, label, options, background, found.gated, group, continues, tags
    )
    host.journal.submit(call, command, handle._hear)
    return handle


def _find(host: ContextHost, agent: Agent[Any, Any] | str) -> AgentSpec:
    try:
        return host.registry.find(agent, Kind.DELEGATE)
    except UnknownAgent as error:
        # A name may be a user's or a model's, whose error the agent means to catch.
        if host.start.inherited and isinstance(agent, Agent):
            host.block_soon(Block("unknown_agent", str(error)))
        raise


class Map(Generic[Out]):
    """What `ctx.map` returns. It holds at most `concurrency` children, ended or not, at a time."""

    def __init__(
        self,
        host: ContextHost,
        start: Callable[[Any], TurnHandle[Out]],
        inputs: Iterable[Any],
        concurrency: int,
    ) -> None:
        if isinstance(inputs, str | bytes) or not isinstance(inputs, Iterable):
            raise InvalidArgument(f"ctx.map takes an iterable of inputs, not {brief(inputs)}.")
        self._host = host
        self._start = start
        self._inputs = enumerate(inputs)
        self._room = concurrency
        self._held = 0
        self._ended: deque[tuple[int, ChildHandle[Out]]] = deque()
        self._readers: list[asyncio.Future[None]] = []

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Completion[Out]:
        while self._held < self._room and (item := next(self._inputs, None)) is not None:
            self._follow(item[0], self._start(item[1]))
        while not self._ended:
            if not self._held:
                raise StopAsyncIteration
            self._readers.append(self._host.journal.loop.create_future())
            await self._readers[-1]
        index, handle = self._ended.popleft()
        self._held -= 1
        self._wake_readers()
        return await handle._completion_at(index)

    def _follow(self, index: int, handle: TurnHandle[Out]) -> None:
        assert isinstance(handle, ChildHandle)

        def ended() -> None:
            self._ended.append((index, handle))
            self._wake_readers()

        handle._listeners.append(ended)
        self._held += 1

    def _wake_readers(self) -> None:
        while self._readers:
            resolve(self._readers.pop(0), None)


class Group:
    """Children that are supervised together. The block waits for them all when it ends."""

    def __init__(self, host: ContextHost, rule: GroupRule) -> None:
        self._host = host
        self._rule = rule
        self._members: list[TurnHandle[Any]] = []
        self._is_open = False

    @overload
    def spawn(
        self,
        agent: Agent[In, Out],
        input: In,
        *,
        label: str | None = None,
        **options: Unpack[ChildOptions],
    ) -> Handle[Out]: ...
    @overload
    def spawn(
        self, agent: Agent[None, Out], *, label: str | None = None, **options: Unpack[ChildOptions]
    ) -> Handle[Out]: ...
    def spawn(
        self,
        agent: Agent[Any, Any],
        input: Any = None,
        *,
        label: str | None = None,
        **options: Unpack[ChildOptions],
    ) -> Handle[Any]:
        """As `ctx.spawn`. A member restarts on failure, unless it has a `restart` of its own."""
        if not self._is_open:
            raise InvalidCall("group.spawn works only inside `async with ctx.group(...) as group`.")
        self._members.append(spawn(self._host, agent, input, label, options, group=self._rule))
        return self._members[-1]

    async def __aenter__(self) -> Self:
        self._is_open = True
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        try:
            if error is None:
                await self._wait()
        finally:
            self._is_open = False
            if not isinstance(error, GeneratorExit):
                # Any are left only if the block or the wait was cut short.
                for member in reversed(self._members):
                    await member.stop()
        if error is None or isinstance(error, Exception):
            await self._raise_escalation()

    async def _wait(self) -> None:
        for member in self._members:
            await member.completion()

    async def _raise_escalation(self) -> None:
        for member in self._members:
            completion = await member.completion()
            if completion.reason == "restart_limit":
                raise Escalated(completion)
