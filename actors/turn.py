"""One call of an agent function: its input, and what its return or its exception becomes."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

from retinue.actors import exceptions
from retinue.actors.context import Context
from retinue.actors.mailbox import read_message
from retinue.actors.registry import AnyAgent
from retinue.model.codec import Misfit, encode
from retinue.model.errors import InvalidPayload
from retinue.model.messages import Turn
from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import End
from retinue.protocol.values import Ending

if TYPE_CHECKING:
    from retinue.actors.session import Session

_COMPLETED = Ending(Status.COMPLETED)
_CANCELLED = End(Ending(Status.CANCELLED))


async def run(session: Session) -> End:
    agent = await _find_agent(session)
    arguments = await _arguments(session, agent)
    try:
        result = await agent._function(Context(session), *arguments)
    except GeneratorExit:
        raise
    except BaseException as error:  # `sys.exit()` too: it fails this session, and no other.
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


def note_on_failure(main: asyncio.Task[End]) -> str:
    """A replay that raises makes none of its recorded calls, and the exception is why."""
    error = end_of(main).ending.error if main.done() else None
    return "" if error is None else f" The replay failed with: {error}"


def _failure(error: BaseException) -> End:
    sentence, traceback = exceptions.sentence(error), exceptions.user_traceback(error)
    return End(Ending(Status.FAILED, "exception", sentence, traceback))


async def _find_agent(session: Session) -> AnyAgent:
    name = session.start.agent
    kind = Kind.DELEGATE if session.start.letters is None else Kind.CONVERSATION
    agent = session.host.registry.agents.get(name)
    if agent is None or agent._kind is not kind:
        error = f"The app has no {kind} agent named {name!r} any more. Add it again, or stop this."
        await session.block("unknown_agent", error)
    return agent


async def _arguments(session: Session, agent: AnyAgent) -> tuple[Any, ...]:
    start = session.start
    try:
        if start.letters is not None:
            messages = [read_message(letter, session.host.registry) for letter in start.letters]
            return (Turn(messages, start.tree_id),)
        return (agent._codecs()[0].decode(start.payload or ""),) if agent._takes_input else ()
    except (Misfit, InvalidPayload) as misfit:
        await session.misfit(f"The stored input of {agent.name}", misfit)
