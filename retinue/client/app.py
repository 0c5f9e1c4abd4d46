"""`Retinue`: it opens a deployment or connects to one, and is the operator's client of it."""

import contextlib
import functools
import os
from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import Any, Self

from retinue.actors.definition.agents import AnyAgent
from retinue.actors.definition.code import Code, Lifespan, check_adapter
from retinue.actors.definition.registry import Registry
from retinue.client.api.client import Client, backend_of
from retinue.client.base.backend import Backend
from retinue.client.blocking.portal import Portal
from retinue.client.blocking.twins import BlockingRetinue
from retinue.client.direct import output
from retinue.client.direct.backend import SupervisorBackend
from retinue.client.direct.deployment import OpenDeployment
from retinue.client.extras import needing_extra
from retinue.client.startup import lifecycle
from retinue.client.startup import options as checks
from retinue.model.adapters import Hook
from retinue.model.errors import InvalidArgument, InvalidCall
from retinue.model.text import check_name
from retinue.model.workers import Workers
from retinue.policies import Policy
from retinue.protocol.arguments import check_type
from retinue.runtimes import runtime_named
from retinue.runtimes.cluster import check_address

DEFAULT_STORE = ".retinue/retinue.db"


class Retinue(Client):
    """A deployment of agents, open inside `async with`.

    Leaving the block pauses unfinished work, and opening the same store goes on with it.

    Args:
        agents: Agents, or modules that hold them.
        store: A SQLite path, a postgresql:// URL, or ":memory:" for one that ends with the block.
        runtime: "local" for Ray on this machine, "inline" for this process alone, or a Ray address.
        name: Deployments with different names share a cluster or a database, and nothing else.
        workers: How many workers sessions share, or groups of them by name. By default one for
            each CPU, up to 8 on a node.
        lifespan: Entered once in each worker. Its value is `current().deps`.
        isolated: Give every session a worker of its own.
        policy: The deployment's limits, approvals, delivery and retention.
        adapter: Decides what each child sees (`prepare`) and what its parent gets (`complete`).
        hooks: Async functions that are called with each `HookEvent`.
        log_level: What reaches this process's loguru from all actors.
        detached: Keep running on the cluster after this process leaves.
        version: Opening a detached deployment with another one upgrades it.
        runtime_env: Ray's runtime environment for the deployment's actors.
    """

    def __init__(
        self,
        agents: Iterable[AnyAgent | ModuleType] | AnyAgent | ModuleType,
        *,
        store: str | os.PathLike[str] = DEFAULT_STORE,
        runtime: str = "local",
        name: str = "default",
        workers: int | Mapping[str, Workers] | None = None,
        lifespan: Lifespan | contextlib.AbstractAsyncContextManager[Any] | None = None,
        isolated: bool = False,
        policy: Policy | None = None,
        adapter: object = None,
        hooks: Iterable[Hook] = (),
        log_level: str = "WARNING",
        detached: bool = False,
        version: str | None = None,
        runtime_env: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(None)
        check_adapter(adapter)
        deploy, registry = runtime_named(runtime), Registry(agents)
        location = checks.check_store(store)
        worker_groups, lifespans = checks.check_workers(workers, runtime, registry)
        entered, called = checks.check_lifespan(lifespan), checks.check_hooks(hooks)
        if runtime_env is not None:
            check_type("runtime_env", runtime_env, dict)
        self._plan = lifecycle.Plan(
            code=Code(registry, entered, adapter, called, lifespans),
            store=location,
            deploy=deploy,
            name=check_name("name", name),
            worker_groups=worker_groups,
            isolated=check_type("isolated", isolated, bool),
            policy=Policy() if policy is None else check_type("policy", policy, Policy),
            log_severity=output.severity_of(log_level),
            detached=checks.check_detached(detached, runtime, location),
            version="" if version is None else check_name("version", version),
            runtime_env=runtime_env,
        )
        self._connect: Callable[[], contextlib.AbstractAsyncContextManager[Backend]] | None = None
        self._exit: contextlib.AsyncExitStack | None = None
        self._another: Callable[[], Retinue] | None = None  # Of the same gateway.

    @classmethod
    def connect(
        cls,
        name: str = "default",
        *,
        runtime: str = "auto",
        url: str | None = None,
        token: str | None = None,
        agents: Iterable[AnyAgent | ModuleType] = (),
    ) -> "Retinue":
        """A client, inside `async with`, of a deployment that is already running.

        It reaches the deployment `name` on the Ray cluster `runtime`, or else the gateway at `url`,
        with the authority of `token`. That needs the extra `server`, and no Ray cluster.

        It reconnects by itself, and leaving it leaves the deployment running. It takes agents by
        name, and results come as plain JSON, unless their `agents` are given for their types.
        """
        app, known = Retinue(()), Registry(agents)
        if url is not None or token is not None:
            if (name, runtime) != ("default", "auto"):
                raise InvalidArgument(
                    "Pass either url= and token= for a gateway, or a name and runtime= for a Ray "
                    "cluster, but not both."
                )
            with needing_extra("server", "Retinue.connect(url=...)"):
                from retinue.client.remote import backend, transport
            gateway = transport.check_url(url), transport.check_token(token)
            app._connect = lambda: backend.connected(*gateway, known)
            app._another = functools.partial(
                cls.connect, url=url, token=token, agents=known.agents.values()
            )
        else:
            address = runtime if runtime == "local" else check_address(runtime)
            check_name("name", name)
            app._connect = lambda: lifecycle.connected(name, address, known)
        return app

    def blocking(self) -> BlockingRetinue:
        """Return this app with blocking calls that work from any thread, as for Flask or Django.

        Use it in place of `async with`. A client of a gateway also works in a forked process.
        """
        if self._exit is not None:
            raise InvalidCall("This app is already open. Call blocking() on one that is not.")
        return BlockingRetinue(Portal(self, self._another))

    async def __aenter__(self) -> Self:
        if self._exit is not None:
            raise InvalidCall("This app is already open.")
        stack = contextlib.AsyncExitStack()
        opening = lifecycle.opened(self._plan) if self._connect is None else self._connect()
        self._opened = await stack.enter_async_context(opening)
        self._exit = stack
        return self

    async def __aexit__(self, *exception: object) -> None:
        stack, self._exit = self._exit, None
        if stack is not None:
            await stack.aclose()

    async def shutdown(self) -> None:
        """Pause unfinished work and end the deployment, even a detached one."""
        backend = self._backend
        if self._exit is not None:
            await backend.shutdown()
        await self.__aexit__()


def deployment_of(app: Retinue) -> OpenDeployment:
    """The connection of an open app to its supervisor, which a gateway and a channel need."""
    if not isinstance(backend := backend_of(app), SupervisorBackend):
        raise InvalidCall(
            "This does not work with a client over HTTP. Use the app that opened the deployment, "
            "or Retinue.connect(runtime=...)."
        )
    return backend.deployment
