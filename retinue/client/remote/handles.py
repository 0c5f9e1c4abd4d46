"""Handles over HTTP."""

from dataclasses import replace
from typing import Any, TypeVar

from retinue.client.api.client import MAX_PAGE
from retinue.client.remote.gateway import Gateway
from retinue.client.remote.transport import Transport, path_of
from retinue.model.codec import PLAIN, encode, from_json, to_json
from retinue.model.codec.json_text import Sections
from retinue.model.errors import InvalidPayload
from retinue.model.handles import Handle
from retinue.model.ids import new_id
from retinue.model.sessions import Completion, Info, Receipt
from retinue.model.statuses import Status
from retinue.model.text import check_name, is_name
from retinue.protocol import wire
from retinue.protocol.arguments import check_count, check_type

T = TypeVar("T")


class RemoteHandle(Handle[T]):
    __slots__ = ("_gateway", "_transport")

    def __init__(self, gateway: Gateway, id: str) -> None:
        self.id = id
        self._gateway = gateway
        self._transport = gateway.transport

    def _path(self, *rest: str) -> str:
        return path_of("sessions", check_name("A session's id", self.id), *rest)

    async def completion(self) -> Completion[T]:
        data = await self._transport.get_outcome(
            self._path("completion"), corrections=self._gateway.has_types
        )
        plain: Completion[Any] = wire.read(Completion, data)
        if plain.status is not Status.COMPLETED:
            return plain
        corrections = to_json(data["corrections"]) if data.get("corrections") else ""
        payload = Sections(wire.dumps(plain.result), corrections).payload
        result = self._gateway.registry.decode_result(plain.agent, payload)
        return replace(plain, result=result)

    async def steer(self, text: str) -> Receipt:
        check_type("A steer", text, str)
        if not is_name(self.id):
            return Receipt(new_id("st"), False, "unknown_session")
        return await send_steer(self._transport, self._path("steer"), {"text": text}, self._path())

    async def send(self, payload: Any) -> Receipt:
        limit = self._gateway.policy.limits.max_payload_bytes
        body = {"payload": from_json(encode(PLAIN, payload, what="The mail", limit=limit))}
        reply = await self._transport.post(self._path("mail"), body, order=self._path())
        return wire.read(Receipt, reply)

    async def stop(self) -> None:
        await self._transport.post_for_outcome(self._path("stop"), None, order=self._path())

    async def restart(self) -> None:
        await self._transport.post(self._path("restart"), order=self._path())

    async def info(self, depth: int = 1, *, width: int | None = None) -> Info:
        most = MAX_PAGE if width is None else min(check_count("width", width), MAX_PAGE)
        data = await self._transport.get(
            self._path(), depth=min(check_count("depth", depth), MAX_PAGE), width=most
        )
        return wire.read(Info, data)


async def send_steer(transport: Transport, path: str, body: dict[str, Any], order: str) -> Receipt:
    try:
        return wire.read(Receipt, await transport.post(path, body, order=order))
    except InvalidPayload as error:  # A steer never raises for its text.
        return Receipt(new_id("st"), False, error.code)
