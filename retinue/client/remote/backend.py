"""The backend of `Retinue.connect(url=, token=)`: a gateway."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from typing import Any, TypeVar

import httpx

from retinue.actors.definition.registry import Registry
from retinue.client.base.backend import Backend, ShowItem
from retinue.client.base.catalog import NO_CATALOG, Catalog, registry_of
from retinue.client.base.stream import Stream
from retinue.client.remote import commands, queries, streams, surfaces
from retinue.client.remote.transport import Away, Throttled, Transport, path_of, pauses
from retinue.model.codec import to_json
from retinue.model.codec.json_text import Sections
from retinue.model.errors import InvalidCall, StartFailed
from retinue.model.records import Event
from retinue.model.sessions import Completion
from retinue.model.statuses import Status
from retinue.model.transcripts import Line
from retinue.policies import Limits, Policy
from retinue.protocol import wire
from retinue.protocol.client_commands import Verb
from retinue.protocol.requests import Request
from retinue.protocol.settings import Listing
from retinue.protocol.values import Caller, Options

T = TypeVar("T")

_DEPLOYMENT = path_of("deployment")


@contextlib.asynccontextmanager
async def connected(url: httpx.URL, token: str, known: Registry) -> AsyncIterator[Backend]:
    async with contextlib.aclosing(Transport(url, token)) as transport:
        backend = HttpBackend(transport, known)
        await backend.greet()
        yield backend


class HttpBackend(Backend):
    catalog = NO_CATALOG

    def __init__(self, transport: Transport, known: Registry) -> None:
        self._transport = transport
        self._known = known

    async def greet(self) -> None:
        """Fetch the first catalog. An address that has never answered is likely wrong: no retry."""
        waits = pauses()
        while True:
            try:
                return self._learn(await self._transport.attempt("GET", _DEPLOYMENT, {}))
            except Throttled:
                await asyncio.sleep(next(waits))
            except Away as away:
                raise StartFailed(
                    f"No gateway answers at {self._transport.url} ({away}). Start one with "
                    "`retinue serve`, and give the address that it prints.",
                    "unreachable",
                ) from None
            except (KeyError, TypeError):
                raise self._transport.refusal(200, b"") from None

    async def refresh_catalog(self) -> bool:
        self._learn(await self._transport.get(_DEPLOYMENT))
        return True

    def _learn(self, deployment: dict[str, Any]) -> None:
        listed = {
            each["name"]: Listing(each["kind"], Options(), each["input_schema"])
            for each in deployment["agents"]
        }
        # Only the widest limit on payloads is known here. The gateway applies the rest.
        policy = Policy(limits=Limits(max_payload_bytes=deployment["max_payload_bytes"]))
        registry = registry_of(listed, self._known)
        self.catalog = Catalog(registry, policy, deployment["principal"], is_complete=False)
        self._transport.max_body_bytes = deployment["max_body_bytes"]

    async def ask(self, request: Request[T]) -> T:
        reply: T = await queries.ask(self._transport, request)
        return reply

    async def perform(self, command: Verb, caller: Caller) -> Any:
        return await commands.perform(self._transport, command, caller)

    async def completion(self, session_id: str) -> Completion[Any]:
        path = path_of("sessions", session_id, "completion")
        data = await self._transport.get_outcome(path, corrections=bool(self._known.agents))
        plain: Completion[Any] = wire.read(Completion, data)
        if plain.status is not Status.COMPLETED:
            return plain
        corrections = to_json(data["corrections"]) if data.get("corrections") else ""
        payload = Sections(wire.dumps(plain.result), corrections).payload
        return replace(plain, result=self.catalog.registry.decode_result(plain.agent, payload))

    def events(self, after: int, session_id: str | None) -> AsyncIterator[Event]:
        return streams.events(self._transport, after, session_id)

    def follow(self, key: str, after: int, partial: bool) -> AsyncIterator[Line]:
        return streams.lines(self._transport, key, after, partial)

    def stream(self, key: str) -> Stream:
        return streams.deltas(self._transport, key)

    def surface(
        self, show: ShowItem, routes: str | Iterable[str], approves: bool
    ) -> contextlib.AbstractAsyncContextManager[None]:
        return surfaces.attach(self._transport, show, routes, approves)

    async def shutdown(self) -> None:
        raise InvalidCall(
            "A deployment cannot be ended over HTTP. Send `retinue serve` a SIGTERM, or for a "
            "detached deployment run `retinue shutdown`."
        )
