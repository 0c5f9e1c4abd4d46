"""The audit trail, transcripts and deltas, as server-sent events. A broken one is opened again."""

import asyncio
import contextlib
import weakref
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any

import httpx
from httpx_sse import EventSource

from retinue.client.base.stream import Stream, WritableStream
from retinue.client.remote.transport import Transport, path_of
from retinue.model.codec import from_json
from retinue.model.items import Delta
from retinue.model.records import Event
from retinue.model.transcripts import Line
from retinue.protocol import wire
from retinue.protocol.effects import Streamed

_RECONNECT_S = 0.1


async def events(transport: Transport, after: int, session_id: str | None) -> AsyncIterator[Event]:
    path, query = path_of("events"), {"after": after, "session_id": session_id}
    while True:
        response = await transport.until_answered(lambda: transport.open_stream(path, query))
        async with contextlib.aclosing(_data_of(response)) as received:
            async for data in received:
                query["after"] = data["seq"]
                yield wire.read(Event, data)
        transport.check_open()
        await asyncio.sleep(_RECONNECT_S)


async def lines(transport: Transport, key: str, after: int, partial: bool) -> AsyncIterator[Line]:
    path, query = path_of("routes", key, "follow"), {"after": after, "partial": partial}
    while True:
        response = await transport.until_answered(lambda: transport.open_stream(path, query))
        line = None
        async with contextlib.aclosing(_data_of(response)) as received:
            async for data in received:
                query["after"] = data["seq"]
                yield (line := wire.read_with_files(Line, data))
        transport.check_open()
        if line is not None and line.partial:  # The next stream would not tell that it has ended.
            yield Line(line.seq, line.time, "assistant", "", partial=True)
        await asyncio.sleep(_RECONNECT_S)


class _RemoteStream(WritableStream):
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


def deltas(transport: Transport, key: str) -> Stream:
    transport.check_open()
    stream = _RemoteStream()
    held = weakref.ref(stream)  # Weak, so that leaving an `async for` ends the subscription.
    stream.reading = transport.spawn(_read(transport, key, held))
    stream.reading.add_done_callback(lambda _: _end(held()))
    weakref.finalize(stream, _cancel, stream.reading)
    return stream


def _end(stream: WritableStream | None) -> None:
    if stream is not None:
        stream.close()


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
        async with contextlib.aclosing(_data_of(response)) as received:
            async for data in received:
                _add(held(), key, wire.read(Delta, data))
        await asyncio.sleep(_RECONNECT_S)
        response = await connect()


def _add(stream: WritableStream | None, key: str, delta: Delta) -> None:
    if stream is not None:
        text = wire.dumps(delta.payload)
        stream.add(Streamed(key, delta.session_id, delta.turn_id, delta.attempt, text))


async def _data_of(response: httpx.Response) -> AsyncGenerator[Any, None]:
    """The data of a stream's events, until it ends or breaks."""
    async with (
        contextlib.aclosing(response),
        contextlib.aclosing(EventSource(response).aiter_sse()) as received,
    ):
        with contextlib.suppress(httpx.TransportError):
            async for event in received:
                if event.data:  # A keep-alive has none.
                    yield from_json(event.data)
