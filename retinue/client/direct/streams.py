"""Live deltas, handed to every listener of a route."""

import weakref

from retinue.client.base.stream import Stream, WritableStream
from retinue.client.direct.connection import Connection
from retinue.protocol.client_commands import Listen
from retinue.protocol.effects import Streamed


class Streams:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # Weak, so that leaving an `async for` ends the subscription.
        self._by_route: dict[str, list[weakref.ref[WritableStream]]] = {}
        connection.handlers[Streamed] = self._deliver
        connection.on_new_stream.append(self._listen_again)

    def open(self, key: str) -> Stream:
        self._connection.check_open()
        stream = WritableStream()
        listening = self._listening(key)
        self._by_route[key] = [*map(weakref.ref, listening), weakref.ref(stream)]
        if not listening:
            self._connection.post(Listen(key, on=True))
        return stream

    def close(self) -> None:
        for key in self._by_route:
            for stream in self._listening(key):
                stream.close()

    def _listening(self, key: str) -> list[WritableStream]:
        streams = (reference() for reference in self._by_route.get(key, ()))
        return [each for each in streams if each is not None and not each.is_closed]

    def _deliver(self, streamed: Streamed) -> None:
        listening = self._listening(streamed.route)
        for stream in listening:
            stream.add(streamed)
        if not listening and self._by_route.pop(streamed.route, None) is not None:
            self._connection.post(Listen(streamed.route, on=False))

    def _listen_again(self) -> None:
        for key in self._by_route:
            self._connection.post(Listen(key, on=True))
