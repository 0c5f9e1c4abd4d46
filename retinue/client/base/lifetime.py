"""What a connection is, whether to a supervisor or a gateway: an event loop, tasks, and an end."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from retinue.model.errors import InvalidCall, RetinueError
from retinue.protocol.tasks import Tasks

T = TypeVar("T")


class Lifetime:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._tasks = Tasks()
        self._closed: RetinueError | None = None  # What every call raises, once it has ended.

    def check_open(self) -> None:
        if self._closed is not None:
            raise self._closed
        if asyncio._get_running_loop() is not self._loop:
            raise InvalidCall(
                "The client works only on the event loop that opened it. In agent code, use `ctx`."
            )

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """A task that ends when this does."""
        return self._tasks.keep(self._loop.create_task(work))

    async def run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Do something that raises, and does not hang, if this ends first."""
        self.check_open()
        task = self.spawn(work())
        try:
            await asyncio.wait([task])
            if task.cancelled():
                self.check_open()
            return task.result()
        finally:
            task.cancel()
