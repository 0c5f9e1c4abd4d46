"""A deployment on Ray: its supervisor actor, its fleet of worker actors, and the port between."""

import asyncio
import contextlib
import dataclasses
import functools
import io
import os
import pickle
import pkgutil
import sys
from collections.abc import AsyncIterator
from typing import Any

import ray
from loguru import logger
from ray import cloudpickle
from ray.exceptions import ActorDiedError, RayActorError, RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from retinue.actors import shipping
from retinue.actors.ray_worker import RayWorker, Shipment
from retinue.actors.worker import Code
from retinue.model.errors import InvalidAgent, StartFailed
from retinue.protocol.link import Gone, Port, Unreachable
from retinue.protocol.requests import ReadHealth
from retinue.protocol.settings import Settings
from retinue.supervisor.core.losses import Cause
from retinue.supervisor.fleet import Loss
from retinue.supervisor.ray_supervisor import RaySupervisor

# Calls wait inside the actors, so Ray's default of 1,000 at once could starve the rest.
_ACTOR = {"num_cpus": 0, "max_concurrency": 100_000, "enable_task_events": False}


def is_running() -> bool:
    return bool(ray.is_initialized())


def start_cluster(**options: Any) -> None:
    # Ray prints a paragraph on the user's stdout for each lost process, and has no option against
    # that. The supervisor logs the loss.
    ray._private.worker._worker_logs_enabled = False
    ray.init(**options)


def stop_cluster() -> None:
    ray.shutdown()
    ray._private.worker._worker_logs_enabled = True


class RayPort:
    def __init__(self, supervisor: Any) -> None:
        self._supervisor = supervisor

    async def call(self, request: Any) -> Any:
        try:
            return pickle.loads(await self._supervisor.call.remote(pickle.dumps(request)))
        except ActorDiedError as error:
            raise Gone(str(error)) from None
        except RayActorError as error:
            raise Unreachable from error

    def tell(self, request: Any) -> None:
        self._supervisor.call.remote(pickle.dumps(request))


class RayFleet:
    """It keeps nothing that a new supervisor would miss: workers are found again by name."""

    def __init__(self, settings: Settings, shipment: Shipment, supervisor: Any) -> None:
        self._settings = settings
        self._shipment = shipment
        self._port = RayPort(supervisor)
        self._namespace = _namespace(settings)
        self._class: Any = ray.remote(RayWorker)

    def _name(self, worker_id: str) -> str:
        return f"{self._settings.owner_id}/{worker_id}"

    async def _find(self, worker_id: str) -> Any:
        try:
            return await asyncio.to_thread(ray.get_actor, self._name(worker_id), self._namespace)
        except ValueError:
            return None

    async def launch(self, worker_id: str, pool: str) -> None:
        actor = self._class.options(
            name=self._name(worker_id),
            namespace=self._namespace,
            lifetime="detached",
            get_if_exists=True,
            **_ACTOR,
        )
        actor.remote(worker_id, self._settings, self._shipment, self._port)

    async def watch(self, worker_id: str) -> Loss:
        actor = await self._find(worker_id)
        while actor is not None:
            try:
                error = await actor.ended.remote()
            except ActorDiedError as death:
                return Loss(Cause.NODE_LOST if _node_died(death) else Cause.DIED)
            except RayActorError:
                await asyncio.sleep(0.05)  # Out of reach, which is how a death begins too.
            except RayError as fault:
                return Loss(Cause.DIED, str(fault))
            else:
                return Loss(Cause.NODE_LOST) if error is None else Loss(Cause.START_FAILED, error)
        return Loss(Cause.DIED)

    async def retire(self, worker_id: str, *, graceful: bool) -> None:
        actor = await self._find(worker_id)
        if actor is None:
            return
        if graceful:
            with contextlib.suppress(RayError, TimeoutError):
                await asyncio.wait_for(actor.retire.remote(), self._settings.retirement_s)
        ray.kill(actor)


def _node_died(death: ActorDiedError) -> bool:
    return "its node has died" in str(death)


def _namespace(settings: Settings) -> str:
    return f"retinue/{settings.name}"


@contextlib.asynccontextmanager
async def deploy(settings: Settings, shipment: Shipment) -> AsyncIterator[Port]:
    """The supervisor ends with this process, and the workers end when they find it gone."""
    options = {
        "name": "supervisor",
        "namespace": _namespace(settings),
        "max_restarts": -1,
        # Beside this process, since that is where the store's file is.
        "scheduling_strategy": NodeAffinitySchedulingStrategy(
            ray.get_runtime_context().get_node_id(), soft=False
        ),
        **_ACTOR,
    }
    make_fleet = functools.partial(RayFleet, settings, shipment)
    try:
        supervisor: Any = ray.remote(RaySupervisor).options(**options).remote(settings, make_fleet)
    except ValueError:
        raise StartFailed(
            f"A deployment named {settings.name!r} is already running on this Ray cluster. Close "
            "it first, or pass another name=.",
            "name_in_use",
        ) from None
    try:
        yield RayPort(supervisor)
    finally:
        ray.kill(supervisor)
        await _until_gone(RayPort(supervisor))


async def _until_gone(port: RayPort) -> None:
    """Its name and its store are free only once it is."""
    with contextlib.suppress(Gone, TimeoutError):
        async with asyncio.timeout(10):
            while True:
                with contextlib.suppress(Unreachable):
                    await port.call(ReadHealth())
                await asyncio.sleep(0.01)


def pack(code: Code, environment: dict[str, str | None]) -> Shipment:
    """Pickle the user's code, or say which part cannot be."""
    parts: dict[str, Any] = {f"The agent {n}": each for n, each in code.registry.agents.items()}
    parts.update({"The lifespan": code.lifespan, "The adapter": code.adapter})
    parts.update({f"Hook {number}": hook for number, hook in enumerate(code.hooks, 1)})
    modules = {getattr(part, "__module__", None) or "builtins" for part in parts.values()}
    by_value = [
        sys.modules[m] for m in modules if m in sys.modules and not shipping.is_importable(m)
    ]
    try:
        for module in by_value:
            cloudpickle.register_pickle_by_value(module)  # type: ignore[no-untyped-call]
        try:
            packed = _dumps(code)
        except Exception as error:
            raise _unshippable(parts, error) from None
    finally:
        for module in by_value:
            cloudpickle.unregister_pickle_by_value(module)  # type: ignore[no-untyped-call]
    return Shipment(packed, [os.path.abspath(each) for each in sys.path], os.getcwd(), environment)


def _unshippable(parts: dict[str, Any], error: Exception) -> InvalidAgent:
    culprit = "The code"
    for name, part in parts.items():
        try:
            _dumps(part)
        except Exception:
            culprit = name
            break
    return InvalidAgent(
        f"{culprit} cannot be shipped to a worker: {error}. It or a function that it uses refers "
        "to something that lives in one process, such as a lock, a socket or a client. Make that "
        "in a lifespan and reach it with retinue.current().deps, or move the code into a module."
    )


_DATACLASS_MARKERS = {id(dataclasses.MISSING): "MISSING", id(dataclasses.KW_ONLY): "KW_ONLY"}


class _Pickler(cloudpickle.CloudPickler):
    def reducer_override(self, obj: Any) -> Any:
        # A copy of the logger would write to the worker's own stderr, which nobody reads.
        if obj is logger._core:  # type: ignore[attr-defined]
            return _logger_core, ()
        # A dataclass that goes by value has markers in its fields, which are compared by identity.
        if id(obj) in _DATACLASS_MARKERS:
            return pkgutil.resolve_name, (f"dataclasses:{_DATACLASS_MARKERS[id(obj)]}",)
        return super().reducer_override(obj)  # type: ignore[no-untyped-call]


def _logger_core() -> Any:
    return logger._core  # type: ignore[attr-defined]


def _dumps(value: Any) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer).dump(value)  # type: ignore[no-untyped-call]
    return buffer.getvalue()
