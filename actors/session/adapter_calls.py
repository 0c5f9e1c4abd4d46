"""Calling the context adapter: `prepare` before a child runs, and `complete` over its result."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from loguru import logger

from retinue.actors.api import workspaces
from retinue.actors.errors import tracebacks
from retinue.actors.steps import hooks
from retinue.model.adapters import CONTEXT_VERSION, Prepared, WorkspaceSeed
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.errors import InvalidArgument
from retinue.model.statuses import Status
from retinue.model.text import brief
from retinue.protocol.session_commands import Delivered, End, Prime
from retinue.protocol.tasks import awaited
from retinue.protocol.values import Ending

if TYPE_CHECKING:
    from retinue.actors.session.session import Session

# The cause may tell of other tenants, so it goes to the operator's log alone.
_DENIED = End(Ending(Status.REFUSED, "access_denied", "The application did not allow it to run."))


def check_adapter(adapter: Any) -> None:
    if adapter is None:
        return
    methods = [getattr(adapter, name) for name in ("prepare", "complete") if hasattr(adapter, name)]
    if isinstance(adapter, type) or not methods or not all(map(callable, methods)):
        raise InvalidArgument(
            f"adapter must be an object with a `prepare` or `complete` method, not "
            f"{brief(adapter)}."
        )
    if (version := getattr(adapter, "CONTEXT_VERSION", CONTEXT_VERSION)) != CONTEXT_VERSION:
        raise InvalidArgument(
            f"The adapter is written for CONTEXT_VERSION {brief(version)}, and this Retinue has "
            f"{CONTEXT_VERSION}."
        )


def is_needed(session: Session) -> bool:
    """Whether any of the application's code runs before this placement's turn."""
    return session.start.delivering or bool(session.host.code.hooks) or _prepares(session)


async def before_turn(session: Session) -> End | Delivered | None:
    """Returns the placement's last word if it has no turn to run."""
    if session.start.delivering:
        return await _complete(session)
    messages = await _prepare(session) if _prepares(session) else "[]"
    if messages is None:
        return _DENIED
    if not session.start.position:
        await hooks.notify(session, "session_start")
        if messages != "[]" and not session.memory.before.history:
            session.report(Prime(messages))
            session.memory.history.extend(from_json(messages))
    return None


def note_end(session: Session, end: End) -> None:
    if session.host.settings.completes_results and _prepares(session) and end.payload is not None:
        session.host.just_returned.keep(session.id, True)


def _prepares(session: Session) -> bool:
    return bool(session.start.lineage) and hasattr(session.host.code.adapter, "prepare")


async def _prepare(session: Session) -> str | None:
    """Give the session its config and workspace. Returns its messages, or None if denied."""
    try:
        prepared = await awaited(session.host.code.adapter.prepare(session.execution))
        prepared = _checked(Prepared() if prepared is None else prepared)
        limit = session.max_payload_bytes
        messages = encode(PLAIN, prepared.messages, what="Prepared.messages", limit=limit)
        if prepared.workspace is not None:
            workspaces.plant(session, prepared.workspace)
        session.config = dict(prepared.config)
    except BaseException as error:
        _log_unless_cancelled(session, "prepare", error)
        return None
    return messages


def _checked(prepared: Any) -> Prepared:
    # Only types are named: the values may be secrets.
    if not isinstance(prepared, Prepared):
        raise InvalidArgument(f"prepare must return a Prepared, not a {type(prepared).__name__}.")
    kinds: dict[str, Any] = {
        "messages": list | tuple,
        "config": Mapping,
        "workspace": WorkspaceSeed | None,
    }
    for name, kind in kinds.items():
        if not isinstance(value := getattr(prepared, name), kind):
            raise InvalidArgument(f"Prepared.{name} cannot be a {type(value).__name__}.")
    return prepared


async def _complete(session: Session) -> Delivered:
    host, stored = session.host, session.start.payload or ""
    if not hasattr(host.code.adapter, "complete"):
        return Delivered(stored)
    # Straight after the turn, on the worker that ran it, the turn's own `prepare` still stands.
    is_prepared = host.just_returned.pop(session.id, False) or not _prepares(session)
    if not is_prepared and await _prepare(session) is None:
        return Delivered(None)
    try:
        agent = host.registry.agents.get(session.start.agent)
        codec = PLAIN if agent is None else agent._codecs()[1]
        result = await awaited(host.code.adapter.complete(session.execution, codec.decode(stored)))
        what = f"What the adapter made of the result of {session.start.agent}"
        return Delivered(encode(codec, result, what=what, limit=session.max_payload_bytes))
    except BaseException as error:
        _log_unless_cancelled(session, "complete", error)
        return Delivered(None)


def _log_unless_cancelled(session: Session, method: str, error: BaseException) -> None:
    task = asyncio.current_task()
    if isinstance(error, GeneratorExit | KeyboardInterrupt):
        raise error
    if task is not None and task.cancelling():  # A stop or a pause is no denial.
        raise asyncio.CancelledError from None
    logger.warning(
        "The adapter's {} raised for {} ({}).\n{}",
        method,
        session.start.agent,
        session.id,
        tracebacks.user_traceback(error).rstrip(),
    )
