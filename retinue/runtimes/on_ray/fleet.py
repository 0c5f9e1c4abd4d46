"""Workers as named, detached Ray actors."""

import asyncio
import contextlib
import dataclasses
from typing import Any

import ray
from ray.exceptions import ActorDiedError, OutOfMemoryError, RayActorError, RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from retinue.actors.worker.ray_worker import RayWorker
from retinue.patches import on_ray
from retinue.protocol.settings import Settings
from retinue.runtimes.on_ray.port import RayPort, find, namespace_of
from retinue.supervisor.core.sessions.losses import Cause
from retinue.supervisor.fleet import Loss

# Calls wait inside the actors, so Ray's default of 1,000 at once could starve the rest.
# And it puts an actor that asks for no resource at all on a random node, whichever is preferred.
ACTOR = {"num_cpus": 0, "memory": 1 << 20, "max_concurrency": 100_000, "enable_task_events": False}
_OPTION_OF = {"CPU": "num_cpus", "GPU": "num_gpus", "memory": "memory"}
_ENVIRONMENT_S = 600  # What Ray allows by default for setting up a `runtime_env`.
_OUT_OF_MEMORY = "Ray killed it, because its node was running out of memory."


def near(node: str, *, soft: bool = True) -> Any:
    return NodeAffinitySchedulingStrategy(node, soft=soft)


def _ran_out_of_memory(name: str) -> bool:
    dead = on_ray.dead_actors()
    return any(each["Name"] == name and each["DeathCause"].HasField("oom_context") for each in dead)


class RayFleet:
    """Workers as Ray actors. A new supervisor finds them again by name."""

    def __init__(self, settings: Settings, supervisor: Any) -> None:
        self._settings = dataclasses.replace(settings, store="")  # It may hold a password.
        self._namespace = namespace_of(settings.name)
        self._port = RayPort(supervisor, self._namespace if settings.detached else None)
        self._class: Any = ray.remote(RayWorker)

    def _name(self, worker_id: str) -> str:
        return f"{self._settings.owner_id}/{worker_id}"

    async def launch(self, worker_id: str, worker_group: str, node: str | None) -> None:
        group = self._settings.worker_groups[worker_group]
        needs = group.resources
        anywhere = "SPREAD" if group.max_count is None else "DEFAULT"  # Which fills nodes in turn.
        # An autoscaler adds no node for memory that its types of node do not declare.
        options: dict[str, Any] = {**ACTOR, "memory": None} if needs else {**ACTOR}
        options |= {_OPTION_OF[name]: needs[name] for name in needs if name in _OPTION_OF}
        actor = self._class.options(
            name=self._name(worker_id),
            namespace=self._namespace,
            lifetime="detached",
            get_if_exists=True,
            resources={name: needs[name] for name in needs if name not in _OPTION_OF},
            scheduling_strategy=anywhere if node is None else near(node),
            **options,
        )
        worker = actor.remote(worker_id, worker_group, self._settings, self._port)
        if not needs:  # Otherwise it may rightly wait for them, and tell an autoscaler so.
            await self._await_process(worker)

    async def _await_process(self, worker: Any) -> None:
        """Ray tries for ever to start a process, and tells nobody when it cannot."""
        has_environment = bool(ray.get_runtime_context().runtime_env)
        seconds = self._settings.launch_s + (_ENVIRONMENT_S if has_environment else 0)
        try:
            await asyncio.wait_for(worker.__ray_ready__.remote(), seconds)
        except RayError:
            return  # `watch` finds out why.
        except TimeoutError:
            if not on_ray.is_alive(worker):  # Or else its loop is busy.
                raise TimeoutError(
                    f"Ray started no process for it in {seconds:g} s. If Ray's temporary folder "
                    "has been cleaned, restart Ray on that node. On the local runtime, restart "
                    "this program. Otherwise see raylet.out in that folder."
                ) from None

    async def watch(self, worker_id: str) -> Loss:
        actor = await find(self._name(worker_id), self._namespace)
        while actor is not None:
            try:
                error = await actor.ended.remote()
            except ActorDiedError as death:
                return Loss(Cause.NODE_LOST if "its node has died" in str(death) else Cause.DIED)
            except OutOfMemoryError:
                return Loss(Cause.OUT_OF_MEMORY, _OUT_OF_MEMORY)
            except RayActorError:
                await asyncio.sleep(0.05)  # Out of reach, which is how a death begins too.
            except RayError as fault:  # Such as a `runtime_env` that cannot be set up.
                return Loss(Cause.START_FAILED, str(fault))
            else:
                return Loss(Cause.NODE_LOST) if error is None else Loss(Cause.START_FAILED, error)
        # The memory monitor often kills the supervisor too, whose successor then finds no worker.
        if await asyncio.to_thread(_ran_out_of_memory, self._name(worker_id)):
            return Loss(Cause.OUT_OF_MEMORY, _OUT_OF_MEMORY)
        return Loss(Cause.DIED)

    async def retire(self, worker_id: str, *, graceful: bool) -> None:
        actor = await find(self._name(worker_id), self._namespace)
        if actor is None:
            return
        if graceful:
            with contextlib.suppress(RayError, TimeoutError):
                await asyncio.wait_for(actor.retire.remote(), self._settings.retirement_s)
        ray.kill(actor)
