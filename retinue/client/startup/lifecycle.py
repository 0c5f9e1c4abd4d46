"""Opening a deployment or connecting to one, and closing in order."""

import asyncio
import contextlib
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from retinue import telemetry
from retinue.actors.definition.code import Code
from retinue.actors.definition.registry import Registry
from retinue.client.base import catalog
from retinue.client.base.backend import Backend
from retinue.client.base.catalog import NO_CATALOG, Catalog
from retinue.client.direct import build, relay
from retinue.client.direct.backend import SupervisorBackend
from retinue.client.direct.connection import Connection
from retinue.client.direct.deployment import PATIENCE_S, OpenDeployment
from retinue.model.errors import RetinueError, StartFailed, StoreError
from retinue.model.ids import new_id, short_digest
from retinue.policies import Policy
from retinue.protocol import sockets
from retinue.protocol.effects import Logged, Printed
from retinue.protocol.link import Port
from retinue.protocol.requests import AwaitReady, Describe, ReadHealth
from retinue.protocol.settings import Settings, WorkerGroup
from retinue.runtimes import Deploy, cluster
from retinue.supervisor.store.locations import identity_of, is_postgres, own

if TYPE_CHECKING:
    from retinue.runtimes.on_ray.deployment import DeploymentPort


@dataclass(frozen=True)
class Plan:
    """The checked options of `Retinue`."""

    code: Code
    store: str = field(repr=False)
    deploy: Deploy
    name: str
    worker_groups: dict[str, WorkerGroup]
    isolated: bool
    policy: Policy
    log_severity: int
    detached: bool
    version: str
    runtime_env: dict[str, Any] | None = field(repr=False)


@contextlib.asynccontextmanager
async def opened(plan: Plan) -> AsyncIterator[Backend]:
    """Start a deployment. Leaving pauses and ends it, unless it is detached."""
    async with contextlib.AsyncExitStack() as stack:
        settings = _settings(plan, await _take_store(plan, stack))
        port = await stack.enter_async_context(plan.deploy(settings, plan.code))
        if not plan.detached and plan.store != ":memory:" and sockets.are_available():
            await stack.enter_async_context(relay.relaying(settings.store, plan.name, port))
        connection = Connection(new_id("client") if plan.detached else settings.owner_id, port)
        destroy = cast("DeploymentPort", port).destroy if plan.detached else None
        deployment = OpenDeployment(connection, Catalog(plan.code.registry, plan.policy), destroy)
        stack.push_async_callback(deployment.aclose)
        if destroy is None:
            stack.push_async_callback(deployment.pause)
        try:
            await _until_ready(connection)
        except (StartFailed, StoreError):
            if destroy and not await _has_workers(connection):  # A failed upgrade has some.
                await deployment.aclose()
                await destroy()
            raise
        yield SupervisorBackend(deployment)


@contextlib.asynccontextmanager
async def connected(name: str, runtime: str, known: Registry) -> AsyncIterator[Backend]:
    """Join a deployment on Ray. It waits for no worker, so that an unwell one can be reached."""
    async with cluster.connect(runtime, name) as port:
        connection = Connection(new_id("client"), build.SameBuildPort(port))
        deployment = OpenDeployment(connection, NO_CATALOG, cast("DeploymentPort", port).destroy)

        async def describe() -> None:
            live = await connection.ask(Describe())
            deployment.catalog = Catalog(catalog.registry_of(live.agents, known), live.policy)

        async def describe_again() -> None:
            with contextlib.suppress(RetinueError):  # The connection's other users will hear of it.
                await describe()

        async with contextlib.aclosing(deployment):
            await describe()
            # A new supervisor may be that of an upgrade, with other agents.
            connection.on_new_stream.append(lambda: connection.spawn(describe_again()))
            yield SupervisorBackend(deployment)


@contextlib.asynccontextmanager
async def visited(port: Port) -> AsyncIterator[Backend]:
    """Join a deployment for one command: it starts nothing, and hears nothing that agents print."""
    connection = Connection(new_id("client"), build.SameBuildPort(port))
    connection.handlers |= dict.fromkeys((Printed, Logged), lambda effect: None)
    async with contextlib.aclosing(OpenDeployment(connection, NO_CATALOG)) as deployment:
        yield SupervisorBackend(deployment)


async def _take_store(plan: Plan, stack: contextlib.AsyncExitStack) -> str:
    location = plan.store
    if plan.detached:  # Its supervisor takes the store.
        return location if is_postgres(location) else str(Path(location).expanduser().resolve())
    if is_postgres(location):  # It may wait seconds for an owner, which may be on this very loop.
        return await asyncio.to_thread(stack.enter_context, own(location, plan.name))
    if location == ":memory:":  # A file all the same, so that it outlives a supervisor.
        location = f"{stack.enter_context(tempfile.TemporaryDirectory(prefix='retinue-'))}/store"
    return stack.enter_context(own(location, plan.name))


def _settings(plan: Plan, store: str) -> Settings:
    return Settings(
        name=plan.name,
        owner_id=new_id("client"),
        store=store,
        policy=plan.policy,
        worker_groups=plan.worker_groups,
        isolated=plan.isolated,
        log_severity=plan.log_severity,
        completes_results=hasattr(plan.code.adapter, "complete"),
        detached=plan.detached,
        version=plan.version,
        runtime_env=plan.runtime_env,
        build=build.digest(),
        store_digest=store_digest(store, plan.name),
        agents=catalog.listings(plan.code.registry),
        telemetry=telemetry.variables(),
        given=tuple(
            name for name in ("adapter", "lifespan") if getattr(plan.code, name) is not None
        ),
    )


def store_digest(store: str, name: str) -> str:
    """Identify a store. An upgrade compares this across releases, so it never changes."""
    return short_digest(identity_of(store, name))


async def _has_workers(connection: Connection) -> bool:
    with contextlib.suppress(RetinueError, TimeoutError):
        async with asyncio.timeout(PATIENCE_S):
            return bool((await connection.ask(ReadHealth())).workers)
    return False


async def _until_ready(connection: Connection) -> None:
    try:
        while not await connection.ask(AwaitReady()):
            pass
    except RetinueError as error:
        if error.code == "supervisor_lost":
            raise StartFailed(f"The supervisor could not start. {error}") from None
        raise
