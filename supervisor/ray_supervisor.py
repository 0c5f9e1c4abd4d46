"""The supervisor as a Ray actor. Ray restarts it, and each restart takes a new epoch."""

import asyncio
import pickle
import time
import traceback
from collections.abc import Callable
from typing import Any

import ray

from retinue.protocol.settings import Settings
from retinue.protocol.values import Refusal
from retinue.supervisor.fleet import Fleet
from retinue.supervisor.shell import Supervisor
from retinue.supervisor.store.sqlite import Sqlite
from retinue.supervisor.store.writer import Superseded


class RaySupervisor:
    def __init__(self, settings: Settings, make_fleet: Callable[[Any], Fleet]) -> None:
        context = ray.get_runtime_context()
        self._supervisor = Supervisor(
            settings,
            make_fleet(context.current_actor),
            lambda: Sqlite(settings.store),
            time.time,
            context.get_node_id(),
        )
        self._running = asyncio.ensure_future(self._run())

    async def _run(self) -> Refusal:
        try:
            await self._supervisor.run()
        except Superseded:
            return Refusal("store_in_use", "Another supervisor has taken this store over.")
        except Exception:
            return Refusal("store_error", f"The supervisor has failed:\n{traceback.format_exc()}")
        raise AssertionError("the supervisor runs until it is cancelled")

    async def call(self, request: bytes) -> bytes:
        # Pickled by us, since Ray's own serialiser costs several times as much.
        if self._running.done():
            return pickle.dumps(self._running.result())
        return pickle.dumps(await self._supervisor.call(pickle.loads(request)))
