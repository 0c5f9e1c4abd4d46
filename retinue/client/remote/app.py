"""`Retinue.connect(url=, token=)`."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable
from typing import Any, Self

from retinue.actors.definition.agents import AnyAgent
from retinue.actors.definition.registry import Registry
from retinue.client.api import answers
from retinue.client.api.client import not_open
from retinue.client.api.routes import Route
from retinue.client.api.runs import RunOptions, optional_id, plan_run
from retinue.client.app import Retinue
from retinue.client.base.display import ShowItem
from retinue.client.remote import surfaces
from retinue.client.remote.gateway import Gateway
from retinue.client.remote.handles import RemoteHandle
from retinue.client.remote.pages import read_pages
from retinue.client.remote.routes import RemoteRoute, send_answer
from retinue.client.remote.transport import Transport, check_token, check_url, data_of, path_of
from retinue.model.codec import from_json
from retinue.model.codec.json_text import sections_of
from retinue.model.errors import InvalidCall, InvalidPayload, UnknownAgent
from retinue.model.handles import Handle
from retinue.model.items import Answer, Grant, Prompt
from retinue.model.records import DeadLetter, Event, Health
from retinue.model.sessions import Info
from retinue.protocol import client_commands as commands
from retinue.protocol import requests, wire
from retinue.protocol.arguments import check_count

_RECONNECT_S = 0.1


class RemoteApp(Retinue):
    _gateway: Gateway | None = None

    def __init__(self, url: str | None, token: str | None, known: Registry) -> None:
        self._url, self._token, self._known = check_url(url), check_token(token), known

    async def __aenter__(self) -> Self:
        if self._exit is not None:
            raise InvalidCall("This app is already open.")
        async with contextlib.AsyncExitStack() as stack:
            transport = Transport(self._url, self._token)
            stack.push_async_callback(transport.close)
            self._gateway = await Gateway.reach(transport, self._known)
            self._exit = stack.pop_all()
        return self

    async def shutdown(self) -> None:
        raise InvalidCall(
            "A deployment cannot be ended over HTTP. Send `retinue serve` a SIGTERM, or for a "
            "detached deployment run `retinue shutdown`."
        )

    @property
    def _deployment(self) -> Any:
        raise InvalidCall("This needs the deployment itself or a client on Ray, not one over HTTP.")

    @property
    def _reached(self) -> Gateway:
        if self._gateway is None:
            raise not_open()
        return self._gateway

    async def _start(self, agent: AnyAgent | str, input: Any, options: RunOptions) -> str:
        gateway = self._reached
        try:
            run = plan_run(gateway.registry, gateway.policy, agent, input, options)
        except (UnknownAgent, InvalidPayload):  # It may have been upgraded since we asked.
            await gateway.describe_again()
            run = plan_run(gateway.registry, gateway.policy, agent, input, options)
        budget = run.options.budget
        body = {
            "agent": run.agent,
            "input": from_json(run.payload),
            "id": run.id,
            "reply_to": run.reply_to,
            "source": run.source,
            "timeout": run.options.timeout,
            "budget": budget and budget._asdict(),
        }
        if corrections := sections_of(run.payload).corrections:
            body["corrections"] = from_json(corrections)
        await gateway.transport.post(path_of("runs"), body)
        return run.id

    def session(self, id: str) -> Handle[Any]:
        return RemoteHandle(self._reached, id)

    def route(self, key: str, *, principal: str, agent: AnyAgent | str | None = None) -> Route:
        return RemoteRoute(self._reached, self.surface, key, principal, agent)

    def surface(
        self, show: ShowItem, routes: str | Iterable[str] = "*", approves: bool = True
    ) -> contextlib.AbstractAsyncContextManager[None]:
        return surfaces.attach(self._reached.transport, show, routes, approves)

    async def answer(
        self, prompt_id: str, approve: bool, scope: answers.Scope = "once", note: str | None = None
    ) -> Answer:
        answer = answers.checked(prompt_id, approve, scope, note)
        return await send_answer(self._reached.transport, (), answer, {})

    async def watch(self, after: int = 0, session_id: str | None = None) -> AsyncIterator[Event]:
        transport, path = self._reached.transport, path_of("events")
        query = {
            "after": check_count("after", after),
            "session_id": optional_id("session_id", session_id),
        }
        while True:
            response = await transport.until_answered(lambda: transport.open_stream(path, query))
            async with contextlib.aclosing(data_of(response)) as events:
                async for data in events:
                    query["after"] = data["seq"]
                    yield wire.read(Event, data)
            transport.check_open()
            await asyncio.sleep(_RECONNECT_S)

    async def _ask(self, request: Any) -> Any:
        transport = self._reached.transport
        query: dict[str, Any]
        match request:
            case requests.ReadSessions(parent_id, status, after, limit):
                query = {"parent_id": parent_id, "status": status, "after": after}
                return await read_pages(transport, Info, path_of("sessions"), query, limit)
            case requests.ReadEvents(after, session_id, limit):
                path, query = path_of("events", "page"), {"session_id": session_id, "after": after}
                return await read_pages(transport, Event, path, query, limit, by="seq")
            case requests.ReadDeadLetters(after, limit):
                path, query = path_of("dead-letters"), {"after": f"d_{after}"}
                return await read_pages(transport, DeadLetter, path, query, limit)
            case requests.ReadPrompts():
                return await read_pages(transport, Prompt, path_of("prompts"), {})
            case requests.ReadGrants():
                return await read_pages(transport, Grant, path_of("grants"), {})
            case requests.ReadHealth():
                return wire.read(Health, await transport.get(path_of("health")))
            case requests.Check():
                return await transport.at_length("GET", path_of("check"))
            case requests.Prune():
                return await transport.at_length("POST", path_of("prune"))
        raise InvalidCall(f"{type(request).__name__} cannot be asked over HTTP.")

    async def _submit(self, command: Any) -> None:
        post = self._reached.transport.post
        match command:
            case commands.Revoke(id):
                await post(path_of("grants", id, "revoke"))
            case commands.Redeliver(id):
                await post(path_of("dead-letters", id, "redeliver"))
            case commands.Scale(group, count):
                await post(path_of("scale"), {"group": group, "count": count})
            case _:
                raise InvalidCall(f"{type(command).__name__} cannot be sent over HTTP.")
