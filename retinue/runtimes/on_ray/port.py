"""Calls to the supervisor: through Ray, or on its own node through its socket."""

import asyncio
import contextlib
import pickle
import time
from typing import Any

import ray
from ray.exceptions import ActorDiedError, RayActorError, RayError

from retinue.protocol import releases, sockets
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
        self._socket: sockets.Calling | None = None
        self._tried: sockets.Address | None = None

    async def call(self, request: Any) -> Any:
        if self._socket is not None and self._socket.is_open:
            return await self._socket.call(request)
        # Only Ray knows whether a supervisor is restarting or gone, and where the next one is.
        reply, address = pickle.loads(await self._call_actor(request))
        if address != self._tried and address.node == ray.get_runtime_context().get_node_id():
            self._tried = address
            self._socket = await sockets.connect(address.path)
        return reply

    def close(self) -> None:
        if self._socket is not None:
            self._socket.close()

    async def _call_actor(self, request: Any) -> bytes:
        try:
            reply: bytes = await self._supervisor.call.remote(releases.marked(request))
        except ActorDiedError as error:
            raise await self._after_death(error) from None
        except RayActorError as error:
            raise Unreachable from error
        self._dead_since = None
        return reply

    async def _after_death(self, error: Exception) -> Exception:
        self._dead_since = self._dead_since or time.monotonic()
        if self._namespace is None or time.monotonic() > self._dead_since + _SUCCESSOR_WITHIN_S:
            return Gone(str(error))
        self._supervisor = await find(SUPERVISOR, self._namespace) or self._supervisor
        return Unreachable()

    def tell(self, request: Any) -> None:
        self._supervisor.call.remote(releases.marked(request))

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
