"""Calls to the supervisor's actor."""

import asyncio
import contextlib
import pickle
import time
from typing import Any

import ray
from ray.exceptions import ActorDiedError, RayActorError, RayError

from retinue.protocol.link import Gone, Unreachable
from retinue.protocol.requests import ReadHealth

SUPERVISOR = "supervisor"
_SUCCESSOR_WITHIN_S = 30


def namespace_of(name: str) -> str:
    return f"retinue/{name}"


async def find(actor: str, namespace: str) -> Any:
    try:
        return await asyncio.to_thread(ray.get_actor, actor, namespace)
    except ValueError:
        return None


class RayPort:
    def __init__(self, supervisor: Any, namespace: str | None = None) -> None:
        """With a `namespace`, it looks there for a successor when an upgrade ends this actor."""
        self._supervisor = supervisor
        self._namespace = namespace
        self._dead_since: float | None = None

    async def call(self, request: Any) -> Any:
        try:
            reply = await self._supervisor.call.remote(pickle.dumps(request))
        except ActorDiedError as error:
            raise await self._after_death(error) from None
        except RayActorError as error:
            raise Unreachable from error
        self._dead_since = None
        return pickle.loads(reply)

    async def _after_death(self, error: Exception) -> Exception:
        self._dead_since = self._dead_since or time.monotonic()
        if self._namespace is None or time.monotonic() > self._dead_since + _SUCCESSOR_WITHIN_S:
            return Gone(str(error))
        self._supervisor = await find(SUPERVISOR, self._namespace) or self._supervisor
        return Unreachable()

    def tell(self, request: Any) -> None:
        self._supervisor.call.remote(pickle.dumps(request))

    async def end(self) -> None:
        """Kill the supervisor. Its name and its store are free once this returns."""
        ray.kill(self._supervisor)
        self._namespace = None
        with contextlib.suppress(Gone, TimeoutError, RayError):
            async with asyncio.timeout(10):
                while True:
                    with contextlib.suppress(Unreachable):
                        await self.call(ReadHealth())
                    await asyncio.sleep(0.01)
