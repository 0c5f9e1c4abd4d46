"""A route's live deltas over HTTP."""

import asyncio
import contextlib
import weakref

import httpx

from retinue.client.direct.streams import Stream
from retinue.client.remote.transport import Transport, data_of, path_of
from retinue.model.items import Delta
from retinue.protocol import wire
from retinue.protocol.effects import Streamed

_RECONNECT_S = 0.1


class _RemoteStream(Stream):
    reading: asyncio.Task[None]

    async def __anext__(self) -> Delta:
        try:
            return await super().__anext__()
        except StopAsyncIteration:
            if self.reading.done() and not self.reading.cancelled():
                self.reading.result()  # The gateway refused it.
            raise

    async def aclose(self) -> None:
        self.reading.cancel()
        await super().aclose()


def open_stream(transport: Transport, key: str) -> Stream:
    transport.check_open()
    stream = _RemoteStream()
    held = weakref.ref(stream)  # Weak, so that leaving an `async for` ends the subscription.
    stream.reading = transport.spawn(_read(transport, key, held))
    stream.reading.add_done_callback(lambda _: _end(held()))
    weakref.finalize(stream, _cancel, stream.reading)
    return stream


def _end(stream: Stream | None) -> None:
    if stream is not None:
        stream._close()


def _cancel(task: asyncio.Task[None]) -> None:
    with contextlib.suppress(RuntimeError):  # Its loop is closed.
        task.get_loop().call_soon_threadsafe(task.cancel)


async def _read(transport: Transport, key: str, held: "weakref.ref[_RemoteStream]") -> None:
    async def connect() -> httpx.Response:
        path = path_of("routes", key, "stream")
        return await transport.retrying(lambda: transport.open_stream(path, {}))

    # In the route's order, so that it has the deltas of a message that is sent next.
    async with transport.queue(path_of("routes", key)):
        response = await connect()
    while True:
        async with contextlib.aclosing(data_of(response)) as deltas:
            async for data in deltas:
                _add(held(), key, wire.read(Delta, data))
        await asyncio.sleep(_RECONNECT_S)
        response = await connect()


def _add(stream: Stream | None, key: str, delta: Delta) -> None:
    if stream is not None:
        text = wire.dumps(delta.payload)
        stream._deltas.append(Streamed(key, delta.session_id, delta.turn_id, delta.attempt, text))
        stream._stirred.set()
