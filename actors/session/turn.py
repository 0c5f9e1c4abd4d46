"""One call of an agent function: its input, and what its return or its exception becomes."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from types import FrameType
from typing import TYPE_CHECKING, Any

from retinue.actors.api.context import Context
from retinue.actors.definition.registry import AnyAgent
from retinue.actors.errors import lines, refusals, setups, tracebacks
from retinue.actors.replay.mailbox import read_message
from retinue.model.codec import Misfit, encode
from retinue.model.errors import InvalidPayload, UnknownAgent
from retinue.model.messages import Turn
from retinue.model.objects import shapes
from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import End
from retinue.protocol.values import Ending

if TYPE_CHECKING:
    from retinue.actors.session.session import Session

_COMPLETED = Ending(Status.COMPLETED)
_CANCELLED = End(Ending(Status.CANCELLED))


async def run(session: Session) -> End:
    agent = await _find_agent(session)
    shapes.note_own_module(agent.__module__)
    if session.start.lacking:
        await _check_setup(session)
    arguments = await _arguments(session, agent)
    try:
        result = await agent._function(Context(session, *arguments), *arguments)
    except GeneratorExit:
        raise
    except BaseException as error:  # `sys.exit()` too: it fails this session, and no other.
        if issubclass(type(error), UnknownAgent) and session.start.inherited:
            await session.block("unknown_agent", str(error))
        # The supervisor already holds the ending of a cancelled turn, and a traceback is costly.
        return _CANCELLED if session.is_cancelled else _failure(error)
    try:
        what, limit = f"The result of {agent.name}", session.max_payload_bytes
        payload = encode(agent._codecs()[1], result, what=what, limit=limit, code="invalid_result")
        return End(_COMPLETED, payload, session.memory.change(agent.name, limit))
    except InvalidPayload as error:
        return End(Ending(Status.FAILED, error.code, str(error)))


def end_of(main: asyncio.Task[End]) -> End:
    try:
        return main.result()
    except BaseException as error:
        return _failure(error)


def note_on_failure(main: asyncio.Task[End] | None) -> str:
    """A replay that raises makes none of its recorded calls, and the exception is why."""
    error = end_of(main).ending.error if main is not None and main.done() else None
    return "" if error is None else f" The replay failed with: {error}"


def _failure(error: BaseException, waiting: Iterable[FrameType] = ()) -> End:
    sentence = refusals.explained(error, tracebacks.sentence(error), waiting)
    return End(Ending(Status.FAILED, "exception", sentence, tracebacks.user_traceback(error)))


def end_for_thread(main: asyncio.Task[End] | None) -> End:
    """For a turn that waits for a thread of its own."""
    where = lines.waiting_line(main)
    return _failure(refusals.refusal(f"it waits for one at {where}"), lines.frames_of(main))


async def _find_agent(session: Session) -> AnyAgent:
    name = session.start.agent
    kind = Kind.DELEGATE if session.start.letters is None else Kind.CONVERSATION
    agent = session.host.registry.agents.get(name)
    if agent is None or agent._kind is not kind:
        error = f"The app has no {kind} agent named {name!r} any more. Add it again, or stop this."
        await session.block("unknown_agent", error)
    return agent


async def _check_setup(session: Session) -> None:
    """What any line of the turn may rely on. The rest is checked by the call that needs it."""
    for part in ("limits", "adapter") if session.start.lineage else ("limits",):
        if part in session.start.lacking:
            await session.block(*setups.block_for(part))


async def _arguments(session: Session, agent: AnyAgent) -> tuple[Any, ...]:
    start = session.start
    try:
        if start.letters is not None:
            messages = [read_message(letter, session.host.registry) for letter in start.letters]
            return (Turn(messages, start.tree_id),)
        return (agent._codecs()[0].decode(start.payload or ""),) if agent._takes_input else ()
    except (Misfit, InvalidPayload) as misfit:
        await session.misfit(f"The stored input of {agent.name}", misfit)
