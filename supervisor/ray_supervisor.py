"""The supervisor as a Ray actor. Ray restarts it, and each restart takes a new epoch."""

import asyncio
import contextlib
import os
import pickle
import secrets
import time
import traceback
from collections.abc import Callable
from typing import Any

import ray

from retinue.model.collector import tune_collector
from retinue.model.errors import RetinueError
from retinue.patches import on_ray
from retinue.protocol import releases, sockets
from retinue.protocol.settings import Settings
from retinue.protocol.values import Refusal
from retinue.supervisor.core.state import Nodes
from retinue.supervisor.fleet import Fleet
from retinue.supervisor.shell import Supervisor
from retinue.supervisor.store import locations
from retinue.supervisor.store.writer import Displaced


def survey() -> Nodes:
    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    return {node["NodeID"]: dict(node["Resources"]) for node in nodes if node["Alive"]}


def _socket_path() -> str:
    """A new path beside Ray's own sockets and no longer than theirs, so that it fits."""
    return os.path.join(on_ray.sockets_folder(), f"r{secrets.token_hex(5)}")


class RaySupervisor:
    def __init__(self, settings: Settings, make_fleet: Callable[[Any], Fleet]) -> None:
        context = ray.get_runtime_context()
        self._settings = settings
        self._fleet = make_fleet(context.current_actor)
        self._node = context.get_node_id()
        self._is_restart = context.was_current_actor_reconstructed
        self._supervisor: Supervisor | None = None
        self._address = sockets.Address(self._node, _socket_path())
        self._listening = asyncio.ensure_future(sockets.listen(self._address.path, self._answer))
        self._running = asyncio.ensure_future(self._run())

    async def _run(self) -> Refusal:
        try:
            with contextlib.ExitStack() as stack:
                self._supervisor = self._open(stack)
                tune_collector()
                return await self._supervisor.run()
        except Displaced:
            os._exit(1)  # Ray restarts it, unless it has given this process up already.
        except RetinueError as error:
            return Refusal("store_error", str(error))
        except Exception:
            return Refusal("store_error", f"The supervisor has failed:\n{traceback.format_exc()}")

    def _open(self, stack: contextlib.ExitStack) -> Supervisor:
        settings = self._settings
        # No client stays to own a detached deployment's store. In PostgreSQL a predecessor's
        # connection may outlast it, and the epoch fences that.
        if settings.detached and not (self._is_restart and locations.is_postgres(settings.store)):
            stack.enter_context(
                locations.own(
                    settings.store, settings.name, patient=True, owner_id=settings.owner_id
                )
            )
        return Supervisor(
            settings,
            self._fleet,
            lambda: locations.connect(settings.store, settings.name),
            time.time,
            self._node,
            survey=survey,
            commits_in_line=not locations.is_postgres(settings.store),
        )

    async def call(self, request: bytes) -> bytes:
        """Answer a request, and add the address of the socket that is faster from this node."""
        await asyncio.shield(self._listening)
        if not releases.is_marked(request):
            is_allowed = releases.is_for_any_release(request)
            reply = (
                await self._answer(pickle.loads(request)) if is_allowed else releases.OTHER_RELEASE
            )
            return pickle.dumps((reply, sockets.Address("", "")))  # The socket checks no mark.
        # Pickled by us, since Ray's own serialiser costs several times as much.
        return pickle.dumps((await self._answer(pickle.loads(request)), self._address))

    async def _answer(self, request: Any) -> Any:
        if self._supervisor is None:
            await asyncio.sleep(0)  # For `_run` to open the store.
        if self._supervisor is None or self._running.done():
            return await asyncio.shield(self._running)
        return await self._supervisor.call(request)
