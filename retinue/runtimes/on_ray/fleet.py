"""Workers as named, detached Ray actors."""

import asyncio
import contextlib
import dataclasses
from typing import Any

import ray
from ray.exceptions import ActorDiedError, RayActorError, RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from retinue.actors.ray_worker import RayWorker
from retinue.protocol.settings import Settings
from retinue.runtimes.on_ray.port import RayPort, find, namespace_of
from retinue.supervisor.core.losses import Cause
from retinue.supervisor.fleet import Loss

# Calls wait inside the actors, so Ray's default of 1,000 at once could starve the rest.
# And it puts an actor that asks for no resource at all on a random node, whichever is preferred.
ACTOR = {"num_cpus": 0, "memory": 1 << 20, "max_concurrency": 100_000, "enable_task_events": False}
_OPTION_OF = {"CPU": "num_cpus", "GPU": "num_gpus", "memory": "memory"}


def near(node: str, *, soft: bool = True) -> Any:
    return NodeAffinitySchedulingStrategy(node, soft=soft)


class RayFleet:
    """It keeps nothing that a new supervisor would miss: workers are found again by name."""

    def __init__(self, settings: Settings, supervisor: Any) -> None:
        self._settings = dataclasses.replace(settings, store="")  # It may hold a password.
        self._namespace = namespace_of(settings.name)
        self._port = RayPort(supervisor, self._namespace if settings.detached else None)
        self._class: Any = ray.remote(RayWorker)

    def _name(self, worker_id: str) -> str:
        return f"{self._settings.owner_id}/{worker_id}"

    async def launch(self, worker_id: str, pool: str, node: str | None) -> None:
        needs = self._settings.pools[pool].resources
        options = {**ACTOR, **{_OPTION_OF[n]: needs[n] for n in needs if n in _OPTION_OF}}
        actor = self._class.options(
            name=self._name(worker_id),
            namespace=self._namespace,
            lifetime="detached",
            get_if_exists=True,
            resources={name: needs[name] for name in needs if name not in _OPTION_OF},
            scheduling_strategy="SPREAD" if node is None else near(node),
            **options,
        )
        actor.remote(worker_id, pool, self._settings, self._port)

    async def watch(self, worker_id: str) -> Loss:
        actor = await find(self._name(worker_id), self._namespace)
        while actor is not None:
            try:
                error = await actor.ended.remote()
            except ActorDiedError as death:
                return Loss(Cause.NODE_LOST if "its node has died" in str(death) else Cause.DIED)
            except RayActorError:
                await asyncio.sleep(0.05)  # Out of reach, which is how a death begins too.
            except RayError as fault:  # Such as a `runtime_env` that cannot be set up.
                return Loss(Cause.START_FAILED, str(fault))
            else:
                return Loss(Cause.NODE_LOST) if error is None else Loss(Cause.START_FAILED, error)
        return Loss(Cause.DIED)

    async def retire(self, worker_id: str, *, graceful: bool) -> None:
        actor = await find(self._name(worker_id), self._namespace)
        if actor is None:
            return
        if graceful:
            with contextlib.suppress(RayError, TimeoutError):
                await asyncio.wait_for(actor.retire.remote(), self._settings.retirement_s)
        ray.kill(actor)
