"""Routes over HTTP."""

import asyncio
from collections.abc import Sequence
from typing import Any

from retinue.actors.definition.agents import AnyAgent
from retinue.client.api import answers
from retinue.client.api.client import PAGE
from retinue.client.api.routes import Attach, Route, check_attachments
from retinue.client.direct.streams import Stream
from retinue.client.remote import streams
from retinue.client.remote.gateway import Gateway
from retinue.client.remote.handles import RemoteHandle, send_steer
from retinue.client.remote.pages import read_pages
from retinue.client.remote.transport import Transport, path_of
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.errors import Forbidden, NotFound
from retinue.model.ids import new_id
from retinue.model.items import Answer, Prompt
from retinue.model.principals import OPERATOR, check_principal
from retinue.model.sessions import Info, Receipt
from retinue.model.statuses import Kind
from retinue.model.text import check_name, is_name
from retinue.policies import Busy
from retinue.protocol import wire
from retinue.protocol.arguments import check_count, check_seconds, check_type
from retinue.protocol.client_commands import AnswerPrompt


class RemoteRoute(Route):
    def __init__(
        self,
        gateway: Gateway,
        attach: Attach,
        key: str,
        principal: str,
        agent: AnyAgent | str | None,
    ) -> None:
        self.key = check_name("A routing key", key)
        self.principal = check_principal(principal)
        if gateway.principal not in (None, self.principal):
            raise Forbidden(f"This token speaks only as {gateway.principal!r}.")
        self._gateway = gateway
        self._attach = attach
        self._transport = gateway.transport
        self._as = {"principal": None if self.principal is OPERATOR else self.principal}
        self._agent = None if agent is None else gateway.registry.find(agent, Kind.CONVERSATION)

    def _path(self, *rest: str) -> str:
        return path_of("routes", self.key, *rest)

    async def _do(self, verb: str, **body: Any) -> Any:
        return await self._transport.post(self._path(verb), self._as | body, order=self._path())

    async def _await(self, verb: str, **body: Any) -> Any:
        path = self._path(verb)
        return await self._transport.post_for_outcome(path, self._as | body, order=self._path())

    def _message(
        self, text: str, id: str | None, busy: Busy | None, attachments: Sequence[Any]
    ) -> dict[str, Any]:
        check_attachments(attachments)
        limit = self._gateway.policy.limits.max_payload_bytes
        attached = encode(PLAIN, list(attachments or ()), what="An attachment", limit=limit)
        return {
            "text": check_type("A message", text, str),
            "id": new_id("u") if id is None else check_name("The id of a message", id),
            "busy": busy,
            "attachments": from_json(attached),
            "agent": self._agent and self._agent.name,
        }

    async def send(
        self,
        text: str,
        *,
        id: str | None = None,
        busy: Busy | None = None,
        attachments: Sequence[Any] = (),
    ) -> Receipt:
        message = self._message(text, id, busy, attachments)
        return wire.read(Receipt, await self._do("messages", **message))

    async def ask(
        self,
        text: str,
        *,
        id: str | None = None,
        timeout: float | None = None,
        busy: Busy | None = None,
        attachments: Sequence[Any] = (),
    ) -> str | None:
        message = self._message(text, id, busy, attachments)
        async with asyncio.timeout(None if timeout is None else check_seconds("timeout", timeout)):
            reply: str | None = (await self._await("ask", **message))["reply"]
        return reply

    async def session_id(self) -> str | None:
        id: str | None = (await self._transport.get(self._path()))["session_id"]
        return id

    async def info(self, depth: int = 1) -> Info:
        id = await self.session_id()
        if id is None:
            raise NotFound(f"The route {self.key!r} has no conversation yet. Send a message first.")
        return await RemoteHandle[Any](self._gateway, id).info(depth)

    async def conversations(self, limit: int = 20) -> list[Info]:
        most = min(check_count("limit", limit, least=1), PAGE)
        found = await self._transport.get(self._path("conversations"), limit=most)
        return wire.read(list[Info], found)

    async def history(self, after: int = 0, limit: int | None = None) -> list[Any]:
        start, path = check_count("after", after), self._path("history")
        most = 2**62 if limit is None else check_count("limit", limit, least=1)
        items: list[Any] = []
        while size := min(PAGE, most - len(items)):
            page = await self._transport.get(path, after=start + len(items), limit=size)
            items += page
            if len(page) < size:
                break
        return items

    async def prompts(self) -> list[Prompt]:
        return await read_pages(self._transport, Prompt, self._path("prompts"), {})

    def stream(self) -> Stream:
        return streams.open_stream(self._transport, self.key)

    async def new(self) -> str:
        return await self._bind("new", agent=self._agent and self._agent.name)

    async def resume(self, session_id: str) -> str:
        return await self._bind("resume", session_id=check_name("A session's id", session_id))

    async def branch(self) -> str:
        return await self._bind("branch")

    async def move_to(self, key: str) -> str:
        return await self._bind("move", key=check_name("A routing key", key))

    async def _bind(self, verb: str, **body: Any) -> str:
        return str((await self._do(verb, **body))["id"])

    async def stop(self) -> None:
        await self._await("stop")

    async def steer(self, text: str, session_id: str | None = None) -> Receipt:
        body = self._as | {"text": check_type("A steer", text, str), "session_id": session_id}
        if session_id is not None and not is_name(session_id):
            return Receipt(new_id("st"), False, "forbidden")
        return await send_steer(self._transport, self._path("steer"), body, self._path())

    async def answer(
        self, prompt_id: str, approve: bool, scope: answers.Scope = "once", note: str | None = None
    ) -> Answer:
        answer = answers.checked(prompt_id, approve, scope, note)
        return await send_answer(self._transport, ("routes", self.key), answer, self._as)

    async def trust(self, seconds: float) -> str:
        reply = await self._do("trust", seconds=check_seconds("The time to trust", seconds))
        return str(reply["id"])


async def send_answer(
    transport: Transport, under: tuple[str, ...], answer: AnswerPrompt, speaker: dict[str, Any]
) -> Answer:
    if not is_name(answer.prompt_id):
        return Answer(False, "unknown_prompt")
    body = speaker | {"approve": answer.approve, "scope": answer.scope, "note": answer.note}
    return wire.read(
        Answer, await transport.post(path_of(*under, "prompts", answer.prompt_id), body)
    )
