"""Starting, finding, upgrading and ending a deployment's supervisor."""

import asyncio
import contextlib
import dataclasses
import functools
import os
import pickle
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

import ray
from loguru import logger
from ray.exceptions import RayError

from retinue.actors.worker.ray_worker import Shipment, shipment_key
from retinue.model.errors import NotFound, RetinueError, StartFailed
from retinue.patches import on_ray
from retinue.protocol import link
from retinue.protocol.requests import Describe, Quiesce
from retinue.protocol.settings import Description, Settings
from retinue.protocol.values import Refusal
from retinue.runtimes.on_ray.fleet import ACTOR, RayFleet, near
from retinue.runtimes.on_ray.port import SUPERVISOR, RayPort, find, namespace_of
from retinue.runtimes.on_ray.tracing import TracedSupervisor
from retinue.supervisor.ray_supervisor import RaySupervisor, survey
from retinue.supervisor.store.locations import is_postgres

_HANDOVER_LINGERS_S = 10  # For the deployer to collect its answer, and Ray the new supervisor.


class DeploymentPort(RayPort):
    """A client's port, which can also end the deployment."""

    def __init__(self, supervisor: Any, name: str, *, follows: bool) -> None:
        super().__init__(supervisor, namespace_of(name) if follows else None)
        self._name = name

    async def destroy(self) -> None:
        await self.end()
        _delete_shipments(self._name)


@contextlib.asynccontextmanager
async def deploy(
    settings: Settings, shipment: Shipment, runtime_env: dict[str, Any] | None = None
) -> AsyncIterator[link.Port]:
    """Unless it is detached, the supervisor ends with this process, and the workers with it."""
    live = await find(SUPERVISOR, namespace_of(settings.name))
    if live is not None:
        with contextlib.closing(RayPort(live)) as predecessor:
            settings = await _prepare_to_succeed(predecessor, settings)
    # In the cluster's own storage: an argument this large would be lost with this process.
    on_ray.kv_put(shipment_key(settings.name, settings.version), pickle.dumps(shipment))
    _warn_if_pinned(settings)
    start = _Start(settings, runtime_env, ray.get_runtime_context().get_node_id())
    if live is not None and settings.detached:
        supervisor = await _replace_from_the_cluster(live, start)
    else:
        supervisor = await _replace(live, start)
    port = DeploymentPort(supervisor, settings.name, follows=settings.detached)
    try:
        yield port
    finally:
        if not settings.detached:
            await port.destroy()
        port.close()


class _Start(NamedTuple):
    settings: Settings
    runtime_env: dict[str, Any] | None
    node: str  # The deployer's, where a SQLite store is.


class _Handover:
    """An actor that replaces a supervisor, so that a deployer's death never leaves none."""

    def __init__(self, live: Any, start: _Start) -> None:
        self._replacing = asyncio.ensure_future(self._replace(live, start))

    async def _replace(self, live: Any, start: _Start) -> Any:
        try:
            with contextlib.closing(RayPort(live)) as predecessor:
                # This actor may have been so slow to start that the deployer's pause has lapsed.
                await _quiesce_if_rebuilt(predecessor, start.settings)
            return await _replace(live, start)
        except StartFailed as error:
            return Refusal(error.code, str(error))
        finally:
            asyncio.get_running_loop().call_later(_HANDOVER_LINGERS_S, os._exit, 0)

    async def successor(self) -> Any:
        """The new supervisor, or a refusal."""
        return await asyncio.shield(self._replacing)


async def _replace_from_the_cluster(live: Any, start: _Start) -> Any:
    actor: Any = ray.remote(_Handover)
    options = {"runtime_env": start.runtime_env, "scheduling_strategy": near(start.node), **ACTOR}
    try:
        handover = actor.options(lifetime="detached", **options).remote(live, start)
        successor = await handover.successor.remote()
    except (RayError, ValueError, TypeError) as error:
        raise StartFailed(f"Ray could not carry the upgrade out: {error}") from None
    if isinstance(successor, Refusal):
        raise StartFailed(successor.message, successor.code)
    return successor


async def _replace(live: Any, start: _Start) -> Any:
    """End the live supervisor, if there is one, and start the next."""
    if live is not None:
        with contextlib.closing(RayPort(live)) as predecessor:
            await predecessor.end()
        name, version = start.settings.name, start.settings.version
        for key in on_ray.kv_list(shipment_key(name)):
            if key != shipment_key(name, version):
                on_ray.kv_delete(key)
    return _start(*start)


def _warn_if_pinned(settings: Settings) -> None:
    is_pinned = not is_postgres(settings.store)
    if is_pinned and len(survey()) > 1 and settings.log_severity <= logger.level("WARNING").no:
        logger.warning(
            "The store is a SQLite file, so the supervisor is pinned to this node. If this node is "
            "lost, all work stops until it is deployed again with that file. Use a PostgreSQL "
            "store to survive the loss of any node."
        )


def _start(settings: Settings, runtime_env: dict[str, Any] | None, node: str) -> Any:
    options = {
        "name": SUPERVISOR,
        "namespace": namespace_of(settings.name),
        "max_restarts": -1,
        "lifetime": "detached" if settings.detached else None,
        "scheduling_strategy": near(node, soft=is_postgres(settings.store)),
        "runtime_env": runtime_env,
        **ACTOR,
    }
    try:
        actor = ray.remote(TracedSupervisor if settings.telemetry else RaySupervisor)
        return actor.options(**options).remote(settings, functools.partial(RayFleet, settings))
    except (ValueError, TypeError) as error:
        if "already taken" in str(error):
            raise _in_use(settings.name) from None
        raise StartFailed(f"Ray refused the supervisor: {error}") from None


async def _prepare_to_succeed(port: RayPort, settings: Settings) -> Settings:
    """Raise unless these settings may replace the live supervisor's. Returns those to use."""
    try:
        live: Description = await link.ask(port, Describe())
    except (link.Gone, RetinueError):  # It has failed, and holds only its name.
        return settings
    if not (live.detached and settings.detached) or live.version == settings.version:
        raise _in_use(settings.name)
    if live.store != settings.description.store:
        raise StartFailed(
            f"The deployment {settings.name!r} has another store, which an upgrade cannot change. "
            "Shut it down first, or pass its store."
        )
    if live.build == settings.description.build:  # Its workers go on under the new supervisor.
        return dataclasses.replace(settings, owner_id=live.owner_id)
    await _quiesce_if_rebuilt(port, settings)
    return settings


async def _quiesce_if_rebuilt(port: RayPort, settings: Settings) -> None:
    """Workers may not understand another build's supervisor, so they finish their steps and end."""
    with contextlib.suppress(link.Gone, RetinueError):  # It has failed, and has nothing to finish.
        if (await link.ask(port, Describe())).build != settings.description.build:
            while not await link.ask(port, Quiesce()):
                pass


def _in_use(name: str) -> StartFailed:
    return StartFailed(
        f"A deployment named {name!r} is already running on this Ray cluster. Reach it with "
        f"`async with Retinue.connect({name!r}, runtime=...)`, or pass another name=. To upgrade "
        "a detached one, pass detached=True and another version=.",
        "name_in_use",
    )


async def connect(name: str) -> DeploymentPort:
    supervisor = await find(SUPERVISOR, namespace_of(name))
    if supervisor is None:
        message = f"No deployment named {name!r} is running on this Ray cluster."
        raise NotFound(message, "unknown_deployment")
    return DeploymentPort(supervisor, name, follows=True)


def _delete_shipments(name: str) -> None:
    on_ray.kv_delete(shipment_key(name), del_by_prefix=True)
