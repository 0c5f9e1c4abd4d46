"""One call of an agent function: its input, and what its return or its exception becomes."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from types import FrameType
from typing import Any, Protocol

from retinue.actors.api import passes
from retinue.actors.api.context import Context
from retinue.actors.api.host import ContextHost
from retinue.actors.definition.agents import AgentSpec
from retinue.actors.errors import blocks, causes, lines, refusals, tracebacks
from retinue.actors.replay.mailbox import read_message
from retinue.model.codec import DoesNotFit, encode
from retinue.model.errors import InvalidCall, InvalidPayload, UnknownAgent
from retinue.model.messages import Turn
from retinue.model.objects import shapes
from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import Block, End
from retinue.protocol.values import CONTINUED, Ending

_COMPLETED = Ending(Status.COMPLETED)
_CANCELLED = End(Ending(Status.CANCELLED))


class TurnHost(ContextHost, Protocol):
    is_cancelled: bool


async def run(host: TurnHost) -> End:
    agent = await _find_agent(host)
    shapes.note_own_module(agent.module)
    if host.start.lacking:
        await _check_setup(host)
    arguments = await _arguments(host, agent)
    try:
        result = await agent.function(Context(host, *arguments), *arguments)
    except GeneratorExit:
        raise
    except BaseException as error:  # `sys.exit()` too: it fails this session, and no other.
        if (next_input := passes.next_input(error)) is not None:
            return _with_memory(host, CONTINUED, next_input)
        if issubclass(type(error), UnknownAgent) and host.start.inherited:
            await host.block(Block("unknown_agent", str(error)))
        # The supervisor already holds the ending of a cancelled turn, and a traceback is costly.
        if host.is_cancelled:
            return _CANCELLED
        return _failure(error)._replace(cause=causes.position_of(error, host.journal.last_timer))
    if host.is_continuing:
        return _failure(InvalidCall(passes.WAS_CAUGHT))
    try:
        what, limit = f"The result of {agent.name}", host.max_payload_bytes
        payload = encode(agent.result, result, what=what, limit=limit, code="invalid_result")
    except InvalidPayload as error:
        return End(Ending(Status.FAILED, error.code, str(error)))
    end = _with_memory(host, _COMPLETED, payload)
    return end._replace(markdown=True) if agent.markdown else end


def _with_memory(host: TurnHost, ending: Ending, payload: str) -> End:
    try:
        return End(ending, payload, host.memory.change(host.start.agent, host.max_payload_bytes))
    except InvalidPayload as error:
        return End(Ending(Status.FAILED, error.code, str(error)))


def end_of(main: asyncio.Task[End]) -> End:
    try:
        return main.result()
    except BaseException as error:
        return _failure(error)


def _failure(error: BaseException, waiting: Iterable[FrameType] = ()) -> End:
    sentence = refusals.explained(error, tracebacks.sentence(error), waiting)
    return End(Ending(Status.FAILED, "exception", sentence, tracebacks.user_traceback(error)))


def end_for_thread(main: asyncio.Task[End] | None) -> End:
    """The failure of a turn that waits for a thread that its own code started."""
    where = lines.waiting_line(main)
    return _failure(refusals.refusal(f"it waits for one at {where}"), lines.frames_of(main))


async def _find_agent(host: TurnHost) -> AgentSpec:
    name = host.start.agent
    kind = Kind.DELEGATE if host.start.messages is None else Kind.CONVERSATION
    agent = host.registry.get(name)
    if agent is None or agent.kind is not kind:
        error = f"The app has no {kind} agent named {name!r} any more. Add it again, or stop this."
        await host.block(Block("unknown_agent", error))
    return agent


async def _check_setup(host: TurnHost) -> None:
    """Block the session if this opening lacks set-up that the whole turn relies on.

    Other parts of the set-up are checked by the call that needs them.
    """
    for part in ("limits", "adapter") if host.start.lineage else ("limits",):
        if part in host.start.lacking:
            await host.block(blocks.for_missing(part))


async def _arguments(host: TurnHost, agent: AgentSpec) -> tuple[Any, ...]:
    start = host.start
    try:
        if start.messages is not None:
            messages = [read_message(message, host.registry) for message in start.messages]
            return (Turn(messages, start.tree_id),)
        return (agent.input.decode(start.payload or ""),) if agent.takes_input else ()
    except (DoesNotFit, InvalidPayload) as misfit:
        await host.block(blocks.for_misfit(f"The stored input of {agent.name}", misfit))
