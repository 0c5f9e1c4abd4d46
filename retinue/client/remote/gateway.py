"""A gateway that has been reached, and what it has said of its deployment and of our token."""

import asyncio
import contextlib
from typing import Any, Self

from retinue.actors.definition.registry import Registry
from retinue.client.base import catalog
from retinue.client.remote.transport import Away, Throttled, Transport, path_of, pauses
from retinue.model.errors import StartFailed
from retinue.policies import Limits, Policy
from retinue.protocol.settings import Listing
from retinue.protocol.values import Options

_DEPLOYMENT = path_of("deployment")


async def _described(transport: Transport) -> Any:
    waits = pauses()
    while True:
        with contextlib.suppress(Throttled):
            return await transport.attempt("GET", _DEPLOYMENT, {})
        await asyncio.sleep(next(waits))


class Gateway:
    registry: Registry
    policy: Policy  # Only the widest limit on payloads. The gateway applies the rest.
    principal: str | None  # None for the operator's token.

    def __init__(self, transport: Transport, known: Registry) -> None:
        self.transport = transport
        self.has_types = bool(known.agents)  # Whether this client has any agent's code.
        self._known = known

    @classmethod
    async def reach(cls, transport: Transport, known: Registry) -> Self:
        """Only this call is not made again: an address that never answered is likely wrong."""
        gateway = cls(transport, known)
        try:
            gateway._learn(await _described(transport))
        except Away as away:
            raise StartFailed(
                f"No gateway answers at {transport.url} ({away}). Start one with `retinue serve`, "
                "and give the address that it prints.",
                "unreachable",
            ) from None
        except (KeyError, TypeError):
            raise transport.refusal(200, b"") from None
        return gateway

    async def describe_again(self) -> None:
        self._learn(await self.transport.get(_DEPLOYMENT))

    def _learn(self, deployment: dict[str, Any]) -> None:
        listed = {
            each["name"]: Listing(each["kind"], Options(), each["input_schema"])
            for each in deployment["agents"]
        }
        self.registry = catalog.registry_of(listed, self._known.agents.values())
        self.policy = Policy(limits=Limits(max_payload_bytes=deployment["max_payload_bytes"]))
        self.principal = deployment["principal"]
        self.transport.max_body_bytes = deployment["max_body_bytes"]
