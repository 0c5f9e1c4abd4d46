"""Keeping steps waiting, just before their function runs or just after."""

import asyncio
from collections import Counter
from typing import Self

from retinue.model.adapters import HookEvent
from retinue.model.sessions import Execution


class Hold:
    """Keeps every step of one name waiting until `release()`, or the end of a `with` block."""

    def __init__(self, step_name: str, *, after: bool) -> None:
        self._moment = ("after_step" if after else "before_step", step_name)
        self._released = asyncio.Event()
        self._arrivals: asyncio.Queue[Execution] = asyncio.Queue()
        self._awaited = 0

    async def reached(self) -> Execution:
        """Wait for the next step to arrive here, and return whose it is."""
        self._awaited += 1
        try:
            return await self._arrivals.get()
        finally:
            self._awaited -= 1

    def release(self) -> None:
        """Let the waiting steps go on, and hold no more."""
        self._released.set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.release()


class Holds:
    """All of an app's. It is one of that app's hooks."""

    def __init__(self) -> None:
        self._holds: list[Hold] = []
        self._waiting: dict[object, tuple[Hold, str]] = {}

    def add(self, hold: Hold) -> Hold:
        self._holds.append(hold)
        return hold

    def is_awaited(self) -> bool:
        return any(hold._awaited and hold._arrivals.empty() for hold in self._holds)

    def by_session(self) -> Counter[str]:
        """How many steps each session has waiting."""
        return Counter(id for hold, id in self._waiting.values() if not hold._released.is_set())

    async def __call__(self, event: HookEvent) -> None:
        for hold in self._holds:
            if hold._moment == (event.kind, event.name) and not hold._released.is_set():
                await self._wait(hold, event.execution)

    async def _wait(self, hold: Hold, execution: Execution) -> None:
        token = object()
        self._waiting[token] = hold, execution.id
        hold._arrivals.put_nowait(execution)
        try:
            await hold._released.wait()
        finally:
            del self._waiting[token]
