"""The thread on which the store is written. Work there is tried again until the store can do it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from retinue.supervisor.store.database import Unavailable

T = TypeVar("T")

_LONGEST_RETRY_S = 1.0


class StoreThread:
    def __init__(self, log: Callable[[str, str], None]) -> None:
        self._log = log
        self._thread = ThreadPoolExecutor(1, "retinue-store")
        self._waiting_since: dict[object, float] = {}  # The oldest first.
        self._fault: str | None = None
        self.lasting_fault: str | None = None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        loop, wait, ticket = asyncio.get_running_loop(), 0.0, object()
        self._waiting_since[ticket] = loop.time()
        try:
            while True:
                try:
                    return await loop.run_in_executor(self._thread, work, *arguments)
                except Unavailable as error:
                    self._note(str(error), wait)
                wait = min(wait * 2 or 0.01, _LONGEST_RETRY_S)
                await asyncio.sleep(wait)
        finally:
            del self._waiting_since[ticket]
            if not self._waiting_since:
                self._fault = self.lasting_fault = None

    def _note(self, fault: str, waited_s: float) -> None:
        self._fault = fault
        if not waited_s:
            self._log("ERROR", f"The store is unavailable ({fault}). Work waits until it is back.")
        elif waited_s == _LONGEST_RETRY_S:
            self.lasting_fault = fault

    def outage(self, longer_than_s: float) -> str | None:
        """A sentence, if the store has kept work waiting for so long."""
        now = asyncio.get_running_loop().time()
        seconds = now - next(iter(self._waiting_since.values()), now)
        if seconds <= longer_than_s:
            return None
        if self._fault is None:
            return f"The store has not answered for {seconds:.0f} s. All work waits for it."
        return (
            f"The store has been unavailable for {seconds:.0f} s ({self._fault}). All work waits "
            "until it is back."
        )

    def close(self) -> None:
        self._thread.shutdown()
