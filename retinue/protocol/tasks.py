"""The little that asyncio lacks."""

import asyncio
import inspect
from typing import Any, TypeVar

F = TypeVar("F", bound=asyncio.Future[Any])


class Tasks(dict[asyncio.Future[Any], None]):
    """Tasks that nobody awaits, held until they end. An event loop holds them only weakly."""

    __slots__ = ()

    def keep(self, task: F) -> F:
        self[task] = None
        task.add_done_callback(self.pop)
        return task

    def cancel(self) -> None:
        for task in self:
            task.cancel()


async def awaited(result: Any) -> Any:
    """What a user's function gave, whether or not it was an `async def`."""
    return await result if inspect.isawaitable(result) else result
