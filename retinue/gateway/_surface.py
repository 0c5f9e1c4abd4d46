"""The WebSocket, which is a surface: an item counts as shown only once it is acknowledged."""

import asyncio
import contextlib
import itertools
import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from retinue.gateway._access import Access, first_of
from retinue.gateway._endpoint import PATIENCE_S, Name
from retinue.gateway._guard import deny
from retinue.gateway._quota import cost_of
from retinue.gateway._replies import refusal, unavailable
from retinue.model.codec import describe
from retinue.model.errors import InvalidArgument, RetinueError, RetryAfter, Undeliverable
from retinue.model.items import Item, Prompt, Said
from retinue.model.text import brief
from retinue.protocol import wire
from retinue.protocol.requests import ReadGateOwner
from retinue.protocol.viewers import Owner

MAX_FRAME_BYTES = 64 * 1024
MAX_GLOBS = 100
_TYPE_NAMES = {kind: name for name, kind in wire.ITEM_TYPES.items()}
_RESTARTING = 1012
_BYTES_PER_VALUE = 3  # In the densest JSON.


class SurfaceFailed(Exception):
    """What the other side of the socket reported."""


class _Query(BaseModel):
    model_config = ConfigDict(extra="forbid")

    routes: Annotated[list[Name], Field(max_length=MAX_GLOBS)]
    approves: bool = True
    output: bool = True


class _Report(BaseModel):
    type: Literal["ack", "retry_after", "undeliverable", "failed", "detach"]
    seq: int | None = None
    seconds: float = Field(default=1, ge=0, le=1e9)
    error: str = "It gave no reason."


async def serve(socket: WebSocket) -> None:
    access = Access(socket)
    try:
        query = _read_query(socket)
        routes = access.bearer.narrow(query.routes)
        surface = _Surface(access, socket, query)
        async with asyncio.timeout(PATIENCE_S) as deadline, surface.attached(routes):
            deadline.reschedule(None)
            await surface.serve(routes)
    except TimeoutError:
        await deny(socket, refusal(unavailable("The supervisor does not answer.")))
    except RetinueError as error:
        await deny(socket, refusal(error))
    else:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # It may be closed already.
            await socket.close(_RESTARTING if access.shared.draining.is_set() else 1000)


def _read_query(socket: WebSocket) -> _Query:
    given = socket.query_params
    if unknown := given.keys() - _Query.model_fields.keys():  # Its value may be a token.
        raise InvalidArgument(f"A surface has no parameter {brief(min(unknown))}.")
    try:
        return _Query.model_validate({**given, "routes": given.getlist("routes") or ["*"]})
    except ValidationError as error:
        raise InvalidArgument(f"The query is invalid: {describe(error)}.") from None


class _Surface:
    def __init__(self, access: Access, socket: WebSocket, query: _Query) -> None:
        self._access = access
        self._socket = socket
        self._query = query
        self._is_open = asyncio.Event()
        self._sending = asyncio.Lock()  # So a slow reader has one frame written out, and no more.
        self._seqs = itertools.count(1)
        self._unanswered: dict[int, asyncio.Future[_Report]] = {}

    def attached(self, routes: list[str]) -> contextlib.AbstractAsyncContextManager[None]:
        if self._access.shared.draining.is_set():
            raise unavailable("The gateway is shutting down.")
        surfaces = self._access.shared.deployment.surfaces
        return surfaces.attach(self._show, routes, self._query.approves, self._query.output)

    async def serve(self, routes: list[str]) -> None:
        offered = wire.SUBPROTOCOL in self._socket.scope.get("subprotocols", ())
        with contextlib.suppress(WebSocketDisconnect):
            await self._socket.accept(wire.SUBPROTOCOL if offered else None)
            await self._send({"type": "attached", "routes": routes})
            self._is_open.set()
            await first_of(self._listen(), self._access.shared.draining.wait())
        self._is_open.clear()

    async def _listen(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            try:
                report = _read_report(frame := message.get("text") or message.get("bytes") or "")
            except InvalidArgument as error:
                await self._send({"type": "error", "code": error.code, "message": str(error)})
                await self._count_needless(frame)
                continue
            if report.type == "detach":
                return
            # One that comes after the item's timeout is dropped, and the item comes again.
            waiting = self._unanswered.get(report.seq or 0)
            if waiting is not None and not waiting.done():
                waiting.set_result(report)
            else:
                await self._count_needless(frame)

    async def _count_needless(self, frame: str | bytes) -> None:
        """Charge a frame that answers nothing as a request, before the next is read."""
        if (quota := self._access.bearer.quota) is not None:
            quota.charge(1 + cost_of(len(frame), len(frame) // _BYTES_PER_VALUE))
            await quota.wait_out_debt()

    async def _show(self, item: Item) -> None:
        await self._check_wanted(item)
        seq, policy = next(self._seqs), self._access.shared.catalog.policy
        timeout = policy.for_route(item.route).delivery.timeout
        shown = wire.item_to_json(item)
        frame = {"type": _TYPE_NAMES[type(item)], "seq": seq, "timeout": timeout, "item": shown}
        answer = self._unanswered[seq] = asyncio.get_running_loop().create_future()
        try:
            await self._is_open.wait()
            # A socket that breaks is no failure of the item's. This is cancelled as it detaches.
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await self._send(frame)
            _raise_unless_shown(await answer)
        finally:
            del self._unanswered[seq]

    async def _check_wanted(self, item: Item) -> None:
        if isinstance(item, Said) or self._access.viewer is None:
            return
        if not self._access.sees_gate(await self._of(item)):
            raise Undeliverable("It is another principal's prompt.")

    async def _of(self, item: Item) -> Owner | None:
        if isinstance(item, Prompt):
            return Owner(item.principal, (item.route,))
        return await self._access.ask(ReadGateOwner(item.id))

    async def _send(self, frame: dict[str, Any]) -> None:
        async with self._sending:
            await self._socket.send_text(wire.dumps(frame))


def _read_report(frame: str | bytes) -> _Report:
    if len(frame) > MAX_FRAME_BYTES:
        raise InvalidArgument(f"A frame may have at most {MAX_FRAME_BYTES:,} bytes.")
    try:
        report = _Report.model_validate(json.loads(frame))
    except ValidationError as error:
        raise InvalidArgument(f"The frame is invalid: {describe(error)}.") from None
    except (ValueError, RecursionError):
        raise InvalidArgument('A frame must be JSON, such as {"type": "ack", "seq": 1}.') from None
    if report.seq is None and report.type != "detach":
        raise InvalidArgument("The frame needs the seq of the frame that it answers.")
    return report


def _raise_unless_shown(report: _Report) -> None:
    if report.type == "retry_after":
        raise RetryAfter(report.seconds)
    if report.type == "undeliverable":
        raise Undeliverable(report.error)
    if report.type == "failed":
        raise SurfaceFailed(report.error)
