"""A surface over the gateway's WebSocket, which is opened again whenever it breaks."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import AsyncIterator, Iterable
from typing import Any

from loguru import logger
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from retinue.actors.errors.tracebacks import sentence
from retinue.client.base.backend import ShowItem
from retinue.client.base.display import LEAVING_S, Display, check_surface
from retinue.client.remote.transport import Away, Transport, path_of
from retinue.model.codec import from_json
from retinue.model.errors import RetinueError, RetryAfter, Undeliverable
from retinue.model.items import Item
from retinue.protocol import wire

_RETRY_S = 1.0
_SOCKET_LOG = logging.getLogger(__name__)
_SOCKET_LOG.setLevel(logging.WARNING)  # At DEBUG, websockets logs the headers, token and all.


@contextlib.asynccontextmanager
async def attach(
    transport: Transport, show: ShowItem, routes: str | Iterable[str], approves: bool
) -> AsyncIterator[None]:
    globs = check_surface(show, routes, approves)
    if not globs:  # To the gateway, that would mean all of them.
        yield
        return
    surface = _SocketSurface(transport, show, {"routes": globs, "approves": approves})
    await transport.run(surface.connect)
    listening = transport.spawn(surface.listen())
    try:
        yield
    finally:
        await surface.leave(listening)


class _SocketSurface:
    _socket: ClientConnection

    def __init__(self, transport: Transport, show: ShowItem, query: dict[str, Any]) -> None:
        url = transport.url.join(path_of("surface")).copy_merge_params(query)
        self._url = str(url.copy_with(scheme=url.scheme.replace("http", "ws")))
        self._transport = transport
        self._show = show
        self._display = Display(transport)

    async def connect(self) -> None:
        await self._transport.retrying(self._open_socket)

    async def _open_socket(self) -> None:
        try:
            self._socket = await connect(
                self._url,
                additional_headers=self._transport.headers,
                max_size=None,
                logger=_SOCKET_LOG,
            )
            await self._socket.recv()  # It is attached.
        except InvalidStatus as error:
            response = error.response
            raise self._transport.refusal(response.status_code, bytes(response.body)) from None
        except (OSError, WebSocketException) as error:
            raise Away(sentence(error)) from None

    async def listen(self) -> None:
        while True:
            with contextlib.suppress(ConnectionClosed):
                async for text in self._socket:
                    self._begin_show(from_json(str(text)))
            await self._reconnect()

    async def _reconnect(self) -> None:
        is_told = False
        while True:
            try:
                return await self.connect()
            except RetinueError as error:
                if not is_told:
                    logger.error("A surface cannot attach again, and keeps trying: {}", error)
                is_told = True
                await asyncio.sleep(_RETRY_S)

    async def leave(self, listening: asyncio.Task[None]) -> None:
        listening.cancel()
        try:
            await asyncio.wait([listening], timeout=LEAVING_S)
            await self._display.finish()
        finally:
            await self._detach()

    async def _detach(self) -> None:
        """Ask to be detached, and wait: the gateway closes the socket once the surface is gone."""
        with contextlib.suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(5 * LEAVING_S):
                await self._socket.send(wire.dumps({"type": "detach"}))
                async for _ in self._socket:
                    pass
        await self._socket.close()

    def _begin_show(self, frame: dict[str, Any]) -> None:
        if frame["type"] not in wire.ITEM_TYPES:
            return
        item = wire.read_item(frame["type"], frame["item"])
        self._display.begin(item, functools.partial(self._attempt, self._socket, item, frame))

    async def _attempt(self, socket: ClientConnection, item: Item, frame: dict[str, Any]) -> None:
        report: dict[str, Any] = {"type": "ack"}
        try:
            async with asyncio.timeout(frame["timeout"]):
                await self._display.once(item, lambda: self._show(item))
        except RetryAfter as error:
            report = {"type": "retry_after", "seconds": error.seconds}
        except Undeliverable as error:
            report = {"type": "undeliverable", "error": str(error)[:2_000]}
        except Exception as error:
            report = {"type": "failed", "error": sentence(error)[:2_000]}
        with contextlib.suppress(ConnectionClosed):  # Then the item comes again.
            await socket.send(wire.dumps({**report, "seq": frame["seq"]}))
