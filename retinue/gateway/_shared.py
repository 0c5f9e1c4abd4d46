"""What all the requests to one gateway share."""

import asyncio
from collections.abc import Callable
from typing import Any

from retinue.client.app import Retinue
from retinue.client.direct.deployment import Deployment
from retinue.gateway._trail import Tail

SHARED = "retinue.shared"  # Its key in the scope.
_ENVELOPE_BYTES = 64 * 1024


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
    def deployment(self) -> Deployment:
        return self.app._deployment

    @property
    def max_payload_bytes(self) -> int:
        """The largest that any route takes."""
        policy = self.deployment.policy
        profiles = (each.limits for each in policy.routes.values())
        own = (each for each in profiles if "max_payload_bytes" in each.model_fields_set)
        return max(each.max_payload_bytes for each in (policy.limits, *own))

    @property
    def max_body_bytes(self) -> int:
        return self._max_body_bytes or self.max_payload_bytes + _ENVELOPE_BYTES

    async def ask_together(self, request: Any) -> Any:
        """Those who ask the same at the same time get one answer, however many they are."""
        key = type(request)
        if key not in self._under_way:
            task = self._under_way[key] = asyncio.ensure_future(self.app._ask(request))
            task.add_done_callback(lambda _: self._forget(key))
        return await asyncio.shield(self._under_way[key])

    def _forget(self, key: type) -> None:
        if not (task := self._under_way.pop(key)).cancelled():
            task.exception()  # Its waiters may have gone, which is no reason for asyncio to warn.
