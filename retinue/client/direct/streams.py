"""Live deltas, handed to every listener of a route."""

import asyncio
import weakref
from collections import deque
from typing import Self

from retinue.client.direct.connection import Connection
from retinue.model.codec import from_json
from retinue.model.items import Delta
from retinue.protocol.client_commands import Listen
from retinue.protocol.effects import Streamed

MAX_UNREAD = 10_000


class Stream:
    """The deltas of a route, from the moment this was made. A slow reader loses the oldest."""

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
        self._close()

    def _close(self) -> None:
        self._is_closed = True
        self._stirred.set()


class Streams:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # Weak, so that leaving an `async for` ends the subscription.
        self._by_route: dict[str, list[weakref.ref[Stream]]] = {}
        connection.handlers[Streamed] = self._deliver
        connection.on_new_stream.append(self._listen_again)

    def open(self, key: str) -> Stream:
        self._connection.check_open()
        stream = Stream()
        listening = self._listening(key)
        self._by_route[key] = [*map(weakref.ref, listening), weakref.ref(stream)]
        if not listening:
            self._connection.post(Listen(key, on=True))
        return stream

    def close(self) -> None:
        for key in self._by_route:
            for stream in self._listening(key):
                stream._close()

    def _listening(self, key: str) -> list[Stream]:
        streams = (reference() for reference in self._by_route.get(key, ()))
        return [each for each in streams if each is not None and not each._is_closed]

    def _deliver(self, streamed: Streamed) -> None:
        listening = self._listening(streamed.route)
        for stream in listening:
            stream._deltas.append(streamed)
            stream._stirred.set()
        if not listening and self._by_route.pop(streamed.route, None) is not None:
            self._connection.post(Listen(streamed.route, on=False))

    def _listen_again(self) -> None:
        for key in self._by_route:
            self._connection.post(Listen(key, on=True))
