"""What all the requests to one gateway share."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from retinue.client.app import Retinue, deployment_of
from retinue.client.base.catalog import Catalog
from retinue.client.direct.deployment import OpenDeployment
from retinue.gateway._trail import Tail
from retinue.protocol.requests import Request

SHARED = "retinue.shared"  # Its key in the scope.
_ENVELOPE_BYTES = 64 * 1024

T = TypeVar("T")


class Shared:
    def __init__(
        self, app: Retinue, max_body_bytes: int | None, connections: Callable[[], int]
    ) -> None:
        self.app = app
        self.connections = connections
        self.tail = Tail(app)
        self.draining = asyncio.Event()
        self._max_body_bytes = max_body_bytes
        self._under_way: dict[Any, asyncio.Task[Any]] = {}

    @property
    def deployment(self) -> OpenDeployment:
        return deployment_of(self.app)

    @property
    def catalog(self) -> Catalog:
        return self.deployment.catalog

    @property
    def max_payload_bytes(self) -> int:
        """The largest that any route takes."""
        policy = self.catalog.policy
        profiles = (each.limits for each in policy.routes.values())
        own = (each for each in profiles if "max_payload_bytes" in each.model_fields_set)
        return max(each.max_payload_bytes for each in (policy.limits, *own))

    @property
    def max_body_bytes(self) -> int:
        return self._max_body_bytes or self.max_payload_bytes + _ENVELOPE_BYTES

    async def ask_together(self, request: Request[T]) -> T:
        """Those who ask the same at the same time get one answer, however many they are."""
        key = type(request)
        if key not in self._under_way:
            task = self._under_way[key] = asyncio.ensure_future(
                self.deployment.connection.ask(request)
            )
            task.add_done_callback(lambda _: self._forget(key))
        reply: T = await asyncio.shield(self._under_way[key])
        return reply

    def _forget(self, key: type) -> None:
        if not (task := self._under_way.pop(key)).cancelled():
            task.exception()  # Its waiters may have gone, which is no reason for asyncio to warn.
