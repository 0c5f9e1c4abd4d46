"""Handles in a client."""

from typing import Any, TypeVar

from retinue.client.direct.connection import AS_OPERATOR, Connection
from retinue.client.direct.deployment import Deployment
from retinue.model.codec import PLAIN, encode
from retinue.model.handles import Handle
from retinue.model.ids import new_id
from retinue.model.sessions import Completion, Info, Receipt
from retinue.model.text import check_name, is_name
from retinue.protocol.arguments import check_count, check_type
from retinue.protocol.completions import read_completion
from retinue.protocol.requests import ReadInfo
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller, Topic

T = TypeVar("T")


class ClientHandle(Handle[T]):
    __slots__ = ("_deployment",)

    def __init__(self, deployment: Deployment, id: str) -> None:
        self.id = id
        self._deployment = deployment

    @property
    def _id(self) -> str:
        return check_name("A session's id", self.id)

    async def completion(self) -> Completion[T]:
        happened = await self._deployment.connection.watch(Topic("completion", self._id))
        decode = self._deployment.registry.decode_result
        return read_completion(happened.data, happened.payload, decode)

    async def steer(self, text: str) -> Receipt:
        return await steer(self._deployment.connection, AS_OPERATOR, self.id, text)

    async def send(self, payload: Any) -> Receipt:
        id, limit = new_id("m"), self._deployment.policy.limits.max_payload_bytes
        text = encode(PLAIN, payload, what="The mail", limit=limit)
        reason = await self._deployment.connection.submit(Send(id, self._id, text), once=id)
        return Receipt(id, reason is None, reason)

    async def stop(self) -> None:
        connection = self._deployment.connection
        await connection.submit(Stop(self._id), once=True)
        await connection.watch(Topic("stopped", self.id))

    async def restart(self) -> None:
        await self._deployment.connection.submit(RestartBlocked(self._id), once=True)

    async def info(self, depth: int = 1, *, width: int | None = None) -> Info:
        """`width` bounds the children of each session, with the unfinished and failed first."""
        width = None if width is None else check_count("width", width)
        request = ReadInfo(self._id, check_count("depth", depth), width)
        info: Info = await self._deployment.connection.ask(request)
        return info


async def steer(
    connection: Connection,
    caller: Caller,
    target_id: str | None,
    text: str,
    once: str | None = None,
) -> Receipt:
    id = new_id("st")
    check_type("A steer", text, str)
    if target_id is not None and not is_name(target_id):
        return Receipt(id, False, "unknown_session" if caller == AS_OPERATOR else "forbidden")
    reason = await connection.submit(Steer(id, target_id, text), caller, once=once or id)
    return Receipt(id, reason is None, reason)
