"""Calling the application's hooks. They run on the worker's real loop, and never in a replay."""

from collections.abc import Sequence

from loguru import logger

from retinue.actors.errors import tracebacks
from retinue.model.adapters import Hook, HookEvent
from retinue.protocol.tasks import awaited


async def consult(hooks: Sequence[Hook], event: HookEvent) -> None:
    """Call each hook. What one raises is raised here, and those after it are not called."""
    for hook in hooks:
        await awaited(hook(event))


async def notify(hooks: Sequence[Hook], event: HookEvent) -> None:
    """Call each hook. What one raises is logged, and changes nothing."""
    for hook in hooks:
        try:
            await awaited(hook(event))
        except (Exception, SystemExit) as error:
            logger.error("A {} hook raised.\n{}", event.kind, tracebacks.user_traceback(error))
