"""The handle of a session, in a client."""

from typing import Any, TypeVar

from retinue.client.base.backend import AS_OPERATOR, Backend
from retinue.model.codec import PLAIN, encode
from retinue.model.handles import Handle
from retinue.model.sessions import Completion, Info, Receipt
from retinue.model.text import check_name, is_name
from retinue.protocol.arguments import check_count, check_type
from retinue.protocol.requests import ReadInfo
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller

T = TypeVar("T")


class ClientHandle(Handle[T]):
    __slots__ = ("_backend", "_caller")

    def __init__(self, backend: Backend, id: str, caller: Caller = AS_OPERATOR) -> None:
        self.id = id
        self._backend = backend
        self._caller = caller

    @property
    def _id(self) -> str:
        return check_name("A session's id", self.id)

    async def completion(self) -> Completion[T]:
        return await self._backend.completion(self._id)

    async def steer(self, text: str) -> Receipt:
        return await steer(self._backend, self._caller, self.id, text)

    async def send(self, payload: Any) -> Receipt:
        backend = self._backend
        id, limit = backend.new_id("m"), backend.catalog.policy.limits.max_payload_bytes
        text = await backend.encode(lambda: encode(PLAIN, payload, what="The mail", limit=limit))
        receipt: Receipt = await backend.perform(Send(id, self._id, text), self._caller)
        return receipt

    async def stop(self) -> None:
        await self._backend.perform(Stop(self._id), self._caller)

    async def restart(self) -> None:
        await self._backend.perform(RestartBlocked(self._id), self._caller)

    async def info(self, depth: int = 1, *, width: int | None = None) -> Info:
        """`width` bounds the children of each session, with the unfinished and failed first."""
        width = None if width is None else check_count("width", width)
        return await self._backend.ask(ReadInfo(self._id, check_count("depth", depth), width))


async def steer(backend: Backend, caller: Caller, target_id: str | None, text: str) -> Receipt:
    """Steer a session, or with no `target_id` the conversation on the caller's route."""
    id = backend.new_id("st")
    check_type("A steer", text, str)
    if target_id is not None and not is_name(target_id):
        return Receipt(id, False, "unknown_session" if caller == AS_OPERATOR else "forbidden")
    receipt: Receipt = await backend.perform(Steer(id, target_id, text), caller)
    return receipt
