"""Calling the context adapter: `prepare` before a child runs, and `complete` over its result."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from typing import Any

from loguru import logger

from retinue.actors.api import workspaces
from retinue.actors.errors import tracebacks
from retinue.actors.session.attempt import RunningAttempt
from retinue.actors.steps import hooks
from retinue.model.adapters import HookEvent, Prepared, WorkspaceSeed
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.errors import InvalidArgument
from retinue.model.statuses import Status
from retinue.protocol.session_commands import Delivered, End, Prime
from retinue.protocol.tasks import awaited
from retinue.protocol.values import Ending

# The cause may tell of other tenants, so it goes to the operator's log alone.
_DENIED = End(Ending(Status.REFUSED, "access_denied", "The application did not allow it to run."))


def is_needed(attempt: RunningAttempt) -> bool:
    """Whether any of the application's code runs before this placement's turn."""
    return attempt.start.delivering or bool(attempt.services.hooks) or _prepares(attempt)


async def before_turn(attempt: RunningAttempt) -> End | Delivered | None:
    """Run the adapter and the start hook. If no turn is to run, return the final command."""
    if attempt.start.delivering:
        return await _complete(attempt)
    messages = await _prepare(attempt) if _prepares(attempt) else "[]"
    if messages is None:
        return _DENIED
    if not attempt.start.position:
        await hooks.notify(
            attempt.hooks, HookEvent("session_start", attempt.execution, attempt.start.agent)
        )
        if messages != "[]" and not attempt.memory.before.history:
            attempt.report(Prime(messages))
            attempt.memory.history.extend(from_json(messages))
    return None


def note_end(attempt: RunningAttempt, end: End) -> None:
    if (
        attempt.services.settings.completes_results
        and _prepares(attempt)
        and end.payload is not None
    ):
        attempt.services.just_returned.keep(attempt.id, True)


def _prepares(attempt: RunningAttempt) -> bool:
    return bool(attempt.start.lineage) and hasattr(attempt.services.adapter, "prepare")


async def _prepare(attempt: RunningAttempt) -> str | None:
    """Give the session its config and workspace. Returns its messages, or None if denied."""
    try:
        prepared = await awaited(attempt.services.adapter.prepare(attempt.execution))
        prepared = _checked(Prepared() if prepared is None else prepared)
        limit = attempt.max_payload_bytes
        messages = encode(PLAIN, prepared.messages, what="Prepared.messages", limit=limit)
        if prepared.workspace is not None:
            workspaces.apply_seed(attempt, prepared.workspace)
        attempt.config = dict(prepared.config)
    except BaseException as error:
        _log_unless_cancelled(attempt, "prepare", error)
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


async def _complete(attempt: RunningAttempt) -> Delivered:
    services, stored = attempt.services, attempt.start.payload or ""
    if not hasattr(services.adapter, "complete"):
        return Delivered(stored)
    # Straight after the turn, on the worker that ran it, the turn's own `prepare` still stands.
    is_prepared = services.just_returned.pop(attempt.id, False) or not _prepares(attempt)
    if not is_prepared and await _prepare(attempt) is None:
        return Delivered(None)
    try:
        agent = services.registry.get(attempt.start.agent)
        codec = PLAIN if agent is None else agent.result
        result = await awaited(services.adapter.complete(attempt.execution, codec.decode(stored)))
        what = f"What the adapter made of the result of {attempt.start.agent}"
        return Delivered(encode(codec, result, what=what, limit=attempt.max_payload_bytes))
    except BaseException as error:
        _log_unless_cancelled(attempt, "complete", error)
        return Delivered(None)


def _log_unless_cancelled(attempt: RunningAttempt, method: str, error: BaseException) -> None:
    task = asyncio.current_task()
    if isinstance(error, GeneratorExit | KeyboardInterrupt):
        raise error
    if task is not None and task.cancelling():  # A stop or a pause is no denial.
        raise asyncio.CancelledError from None
    logger.warning(
        "The adapter's {} raised for {} ({}).\n{}",
        method,
        attempt.start.agent,
        attempt.id,
        tracebacks.user_traceback(error).rstrip(),
    )
