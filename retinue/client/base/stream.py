"""`Stream`: a route's live deltas, for one reader."""

import asyncio
from collections import deque
from typing import Self

from retinue.model.codec import from_json
from retinue.model.items import Delta
from retinue.protocol.effects import Streamed

MAX_UNREAD = 10_000


class Stream:
    """What sessions on a route emit, as an async iterator. A slow reader loses the oldest items."""

    def __init__(self) -> None:
        self._deltas: deque[Streamed] = deque(maxlen=MAX_UNREAD)
        self._stirred = asyncio.Event()
        self._is_closed = False

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Delta:
        while not self._deltas:
            if self._is_closed:
                raise StopAsyncIteration
            self._stirred.clear()
            await self._stirred.wait()
        each = self._deltas.popleft()
        return Delta(each.session_id, each.turn_id, each.attempt, from_json(each.text))

    async def aclose(self) -> None:
        """Stop listening. What has arrived can still be read."""
        self._is_closed = True
        self._stirred.set()


class WritableStream(Stream):
    """A stream as its backend has it."""

    @property
    def is_closed(self) -> bool:
        return self._is_closed

    def add(self, delta: Streamed) -> None:
        self._deltas.append(delta)
        self._stirred.set()

    def close(self) -> None:
        self._is_closed = True
        self._stirred.set()
