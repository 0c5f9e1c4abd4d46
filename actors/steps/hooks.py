"""Calling the application's hooks. They run on the worker's real loop, and never in a replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from loguru import logger

from retinue.actors.errors import tracebacks
from retinue.model.adapters import HookEvent, HookKind
from retinue.protocol.tasks import awaited

if TYPE_CHECKING:
    from retinue.actors.session.session import Session


async def consult(session: Session, kind: HookKind, name: str) -> None:
    """What a hook raises is raised here, and the hooks after it are not called."""
    for hook in session.host.code.hooks:
        await awaited(hook(HookEvent(kind, session.execution, name)))


async def notify(session: Session, kind: HookKind, name: str | None = None) -> None:
    """What a hook raises is logged, and changes nothing."""
    event = HookEvent(kind, session.execution, name or session.start.agent)
    for hook in session.host.code.hooks:
        try:
            await awaited(hook(event))
        except (Exception, SystemExit) as error:
            logger.error("A {} hook raised.\n{}", kind, tracebacks.user_traceback(error))
