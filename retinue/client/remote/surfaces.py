"""A surface over the gateway's WebSocket, which is opened again whenever it breaks."""

import asyncio
import contextlib
import inspect
import logging
from collections.abc import AsyncIterator, Iterable
from typing import Any

from loguru import logger
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from retinue.actors.exceptions import sentence
from retinue.client.remote.transport import Away, Transport, path_of
from retinue.client.surfaces import ShowItem
from retinue.model.codec import from_json
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable
from retinue.model.items import Item
from retinue.model.text import brief, check_name
from retinue.protocol import wire
from retinue.protocol.arguments import check_type

_REMEMBERED = 10_000
_LEAVING_S = 1.0
_RETRY_S = 1.0
_SOCKET_LOG = logging.getLogger(__name__)
_SOCKET_LOG.setLevel(logging.WARNING)  # At DEBUG, websockets logs the headers, token and all.


@contextlib.asynccontextmanager
async def attach(
    transport: Transport, show: ShowItem, routes: str | Iterable[str], approves: bool
) -> AsyncIterator[None]:
    if not callable(show):
        raise InvalidArgument(f"show must be an async function of one item, not {brief(show)}.")
    given = routes if isinstance(routes, Iterable) and not isinstance(routes, str) else [routes]
    globs = [check_name("A glob of routes", each) for each in given]
    check_type("approves", approves, bool)
    if not globs:  # To the gateway, that would mean all of them.
        yield
        return
    surface = _Surface(transport, show, {"routes": globs, "approves": approves})
    await transport.run(surface.connect)
    listening = transport.spawn(surface.listen())
    try:
        yield
    finally:
        await surface.leave(listening)


class _Surface:
    _socket: ClientConnection

    def __init__(self, transport: Transport, show: ShowItem, query: dict[str, Any]) -> None:
        url = transport.url.join(path_of("surface")).copy_merge_params(query)
        self._url = str(url.copy_with(scheme=url.scheme.replace("http", "ws")))
        self._transport = transport
        self._show = show
        self._showing: dict[str, asyncio.Task[None]] = {}
        # What it has shown lately, so that a lost acknowledgement does not show it again.
        self._shown: dict[tuple[str, type, str], None] = {}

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
        showing = list(self._showing.values())
        try:  # One that is all but done is acknowledged, and so never repeated.
            await asyncio.wait([listening, *showing], timeout=_LEAVING_S)
        finally:
            for task in showing:
                task.cancel()
            await self._detach()

    async def _detach(self) -> None:
        """The gateway closes the socket once the surface is gone."""
        with contextlib.suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(5 * _LEAVING_S):
                await self._socket.send(wire.dumps({"type": "detach"}))
                async for _ in self._socket:
                    pass
        await self._socket.close()

    def _begin_show(self, frame: dict[str, Any]) -> None:
        if frame["type"] not in wire.ITEM_TYPES:
            return
        item: Item = wire.read(wire.ITEM_TYPES[frame["type"]], frame["item"])
        handling = self._handle(self._socket, item, frame, self._showing.get(item.id))
        task = self._showing[item.id] = self._transport.spawn(handling)
        task.add_done_callback(
            lambda _: self._showing.get(item.id) is task and self._showing.pop(item.id)
        )

    async def _handle(
        self,
        socket: ClientConnection,
        item: Item,
        frame: dict[str, Any],
        before: asyncio.Task[None] | None,
    ) -> None:
        if before is not None:  # A prompt's closing never overtakes the prompt.
            await asyncio.wait([before])
        report: dict[str, Any] = {"type": "ack"}
        try:
            async with asyncio.timeout(frame["timeout"]):
                await self._show_once(item)
        except RetryAfter as error:
            report = {"type": "retry_after", "seconds": error.seconds}
        except Undeliverable as error:
            report = {"type": "undeliverable", "error": str(error)[:2_000]}
        except Exception as error:
            report = {"type": "failed", "error": sentence(error)[:2_000]}
        with contextlib.suppress(ConnectionClosed):  # Then the item comes again.
            await socket.send(wire.dumps({**report, "seq": frame["seq"]}))

    async def _show_once(self, item: Item) -> None:
        key = (item.id, type(item), item.route)
        if key in self._shown:
            return
        if inspect.isawaitable(result := self._show(item)):
            await result
        self._shown[key] = None
        if len(self._shown) > _REMEMBERED:
            del self._shown[next(iter(self._shown))]
