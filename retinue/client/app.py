"""`Retinue`: it opens a deployment, and is the operator's client of it."""

import contextlib
import os
import re
from collections.abc import AsyncIterator, Iterable, Mapping
from types import ModuleType
from typing import Any, Self, TypedDict, TypeVar, Unpack, overload

from retinue.actors.adapting import check_adapter
from retinue.actors.agents import Agent, with_overrides
from retinue.actors.registry import AnyAgent, Registry, encode_input
from retinue.actors.worker import Code, Lifespan
from retinue.client import answers, console, opening
from retinue.client import options as checks
from retinue.client.connection import AS_OPERATOR
from retinue.client.handles import ClientHandle, Deployment
from retinue.client.routes import Route
from retinue.client.streams import Streams
from retinue.client.surfaces import ShowItem, Surfaces
from retinue.model.adapters import Hook
from retinue.model.digest import digest
from retinue.model.errors import InvalidArgument, InvalidCall
from retinue.model.handles import Handle
from retinue.model.ids import is_child_id, new_id, run_route
from retinue.model.items import Answer, Grant, Prompt
from retinue.model.records import DeadLetter, Event, Health
from retinue.model.sessions import Info
from retinue.model.statuses import Kind, Status
from retinue.model.text import brief, check_name
from retinue.model.workers import DEFAULT_GROUP, Workers
from retinue.policies import Budget, Policy
from retinue.protocol import client_commands as commands
from retinue.protocol import requests
from retinue.protocol.arguments import check_choice, check_count, check_type
from retinue.runtimes import runtime_named
from retinue.runtimes.cluster import check_address

In = TypeVar("In")
Out = TypeVar("Out")

DEFAULT_STORE = ".retinue/retinue.db"
PAGE = 1_000
MAX_PAGE = 1_000_000


class RunOptions(TypedDict, total=False):
    id: str | None
    reply_to: str | None
    source: str | None
    timeout: float | None
    budget: Budget | None


class Retinue:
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

    _exit: contextlib.AsyncExitStack | None = None
    _parts: tuple[Deployment, Surfaces, Streams] | None = None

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
        check_adapter(adapter)
        deploy, registry = runtime_named(runtime), Registry(agents)
        location = checks.check_store(store)
        pools, lifespans = checks.check_workers(workers, runtime, registry)
        entered, called = checks.check_lifespan(lifespan), checks.check_hooks(hooks)
        self._plan = opening.Plan(
            code=Code(registry, entered, adapter, called, lifespans),
            store=location,
            deploy=deploy,
            name=check_name("name", name),
            pools=pools,
            isolated=check_type("isolated", isolated, bool),
            policy=Policy() if policy is None else check_type("policy", policy, Policy),
            log_severity=console.severity_of(log_level),
            detached=checks.check_detached(detached, runtime, location),
            version="" if version is None else check_name("version", version),
            runtime_env=None
            if runtime_env is None
            else check_type("runtime_env", runtime_env, dict),
        )

    @classmethod
    def connect(
        cls,
        name: str = "default",
        *,
        runtime: str = "auto",
        agents: Iterable[AnyAgent | ModuleType] = (),
    ) -> "Retinue":
        """A client, inside `async with`, of a deployment that is running on a Ray cluster.

        It reconnects by itself, and leaving it leaves the deployment running. It takes agents by
        name, and results come as plain JSON, unless their `agents` are given for their types.
        """
        address = runtime if runtime == "local" else check_address(runtime)
        return _Connected(check_name("name", name), address, Registry(agents))

    def _opening(self) -> contextlib.AbstractAsyncContextManager[Deployment]:
        return opening.opened(self._plan)

    async def __aenter__(self) -> Self:
        if self._exit is not None:
            raise InvalidCall("This app is already open.")
        async with contextlib.AsyncExitStack() as stack:
            deployment = await stack.enter_async_context(self._opening())
            surfaces, streams = Surfaces(deployment.connection), Streams(deployment.connection)
            stack.callback(streams.close)
            if not isinstance(self, _Connected):  # An operator can reach an unwell deployment.
                await opening.until_ready(deployment.connection)
            self._parts = deployment, surfaces, streams
            self._exit = stack.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        stack, self._exit = self._exit, None
        if stack is not None:
            await stack.aclose()

    async def shutdown(self) -> None:
        """Pause unfinished work and end the deployment, even a detached one."""
        deployment = self._open[0]
        if self._exit is not None and deployment.outlives_client:
            await opening.pause(deployment.connection, deployment.policy)
            await deployment.connection.destroy()
        await self.__aexit__()

    async def scale(self, count: int, group: str = DEFAULT_GROUP) -> None:
        """Set how many workers a group has. Those that go finish their running steps first."""
        size = check_count(
            "count", count, least=int(group == DEFAULT_GROUP), most=checks.MAX_WORKERS
        )
        await self._open[0].connection.submit(
            commands.Scale(check_name("group", group), size), once=True
        )

    @property
    def _open(self) -> tuple[Deployment, Surfaces, Streams]:
        if self._parts is None:
            raise InvalidCall(
                "The app is not open. Use `async with Retinue(...) as app:`.", "closed"
            )
        return self._parts

    async def _ask(self, request: Any) -> Any:
        return await self._open[0].connection.ask(request)

    @overload
    async def start(
        self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]
    ) -> Handle[Out]: ...
    @overload
    async def start(
        self, agent: Agent[None, Out], **options: Unpack[RunOptions]
    ) -> Handle[Out]: ...
    @overload
    async def start(
        self, agent: str, input: Any = None, **options: Unpack[RunOptions]
    ) -> Handle[Any]: ...
    async def start(
        self, agent: AnyAgent | str, input: Any = None, **options: Unpack[RunOptions]
    ) -> Handle[Any]:
        """Start a run, and return its handle once that is stored.

        The same `id` again is the same run; with another agent or input it raises `IdConflict`.
        `reply_to` is the routing key for its output and prompts, and `source` is for policies.
        """
        deployment = self._open[0]
        run = plan_run(deployment.registry, deployment.policy, agent, input, options)
        await deployment.connection.submit(run)
        return ClientHandle(deployment, run.id)

    @overload
    async def run(self, agent: Agent[In, Out], input: In, **options: Unpack[RunOptions]) -> Out: ...
    @overload
    async def run(self, agent: Agent[None, Out], **options: Unpack[RunOptions]) -> Out: ...
    @overload
    async def run(self, agent: str, input: Any = None, **options: Unpack[RunOptions]) -> Any: ...
    async def run(self, agent: Any, input: Any = None, **options: Unpack[RunOptions]) -> Any:
        """Start a run, and wait for its result. Raises `SessionFailed` if it has none."""
        return await (await self.start(agent, input, **options))

    def session(self, id: str) -> Handle[Any]:
        """The handle of any session."""
        return ClientHandle(self._open[0], id)

    def route(self, key: str, *, principal: str, agent: AnyAgent | str | None = None) -> Route:
        """A routing key, as this principal. `agent` is needed only among several conversations."""
        deployment, _, streams = self._open
        return Route(deployment, streams, key, principal, agent)

    def surface(
        self, show: ShowItem, routes: str | Iterable[str] = "*", approves: bool = True
    ) -> contextlib.AbstractAsyncContextManager[None]:
        """Inside `async with`, `await show(item)` gets the items of the routes that match.

        Returning means that a person can see it. It may raise `RetryAfter` or `Undeliverable`.
        """
        return self._open[1].attach(show, routes, approves)

    async def prompts(self) -> list[Prompt]:
        """The open prompts, the oldest first."""
        return list(await self._ask(requests.ReadPrompts(None)))

    async def answer(
        self, prompt_id: str, approve: bool, scope: answers.Scope = "once", note: str | None = None
    ) -> Answer:
        """Answer a prompt. Approving with the scope "conversation" or "always" makes a grant."""
        connection = self._open[0].connection
        return await answers.answer(connection, AS_OPERATOR, prompt_id, approve, scope, note)

    async def grants(self) -> list[Grant]:
        """The standing approvals, trusted routes among them."""
        return list(await self._ask(requests.ReadGrants()))

    async def revoke(self, id: str) -> None:
        """End a grant."""
        await self._open[0].connection.submit(commands.Revoke(check_name("id", id)), once=True)

    async def dead_letters(self, after: str | None = None, limit: int = PAGE) -> list[DeadLetter]:
        """A page of what could not be delivered. `after` is the last id of the page before."""
        if after is not None and not re.fullmatch(r"d_\d{1,18}", str(after)):
            raise InvalidArgument(f"after must be the id of a dead letter, not {brief(after)}.")
        request = requests.ReadDeadLetters(int(after[2:]) if after else 0, _page(limit))
        return list(await self._ask(request))

    async def redeliver(self, id: str) -> None:
        """Send a dead letter on its way again."""
        await self._open[0].connection.submit(commands.Redeliver(check_name("id", id)), once=True)

    async def sessions(
        self,
        parent_id: str | None = None,
        status: str | None = None,
        after: str | None = None,
        limit: int = PAGE,
    ) -> list[Info]:
        """A page of sessions, the oldest first. `after` is the last id of the page before."""
        request = requests.ReadSessions(
            _optional_id("parent_id", parent_id),
            None if status is None else check_choice("status", status, list(Status)),
            _optional_id("after", after),
            _page(limit),
        )
        return list(await self._ask(request))

    async def events(
        self, after: int = 0, session_id: str | None = None, limit: int = PAGE
    ) -> list[Event]:
        """A page of the audit trail. `after` is the last `seq` of the page before."""
        only = _optional_id("session_id", session_id)
        return list(
            await self._ask(requests.ReadEvents(check_count("after", after), only, _page(limit)))
        )

    async def watch(self, after: int = 0, session_id: str | None = None) -> AsyncIterator[Event]:
        """The audit trail after this `seq`, and then live, with none missed or repeated."""
        only = _optional_id("session_id", session_id)
        while True:
            request = requests.ReadEvents(check_count("after", after), only, PAGE, wait=True)
            for event in await self._ask(request):
                after = event.seq
                yield event

    async def health(self) -> Health:
        """Where the supervisor and the workers run, and counts of what is in use."""
        health: Health = await self._ask(requests.ReadHealth())
        return health

    async def check(self) -> list[str]:
        """Check the whole store against the guarantees. Returns a sentence for each violation."""
        return list(await self._ask(requests.Check()))

    async def prune(self) -> None:
        """Delete now what is past `Retention`. This also happens by itself, in the background."""
        await self._ask(requests.Prune())


class _Connected(Retinue):
    def __init__(self, name: str, runtime: str, known: Registry) -> None:
        self._arguments = name, runtime, known

    def _opening(self) -> contextlib.AbstractAsyncContextManager[Deployment]:
        return opening.connected(*self._arguments)


def plan_run(
    registry: Registry, policy: Policy, agent: AnyAgent | str, input: Any, options: RunOptions
) -> commands.StartRun:
    if unknown := options.keys() - RunOptions.__annotations__.keys():
        raise InvalidArgument(f"A run has no option {min(unknown)!r}.")
    found = registry.find(agent, Kind.DELEGATE)
    id = _optional_id("A run's id", options.get("id")) or new_id("s")
    if is_child_id(id):
        raise InvalidArgument(f"{id!r} has the form of a child's id. Give the run another.")
    reply_to = _optional_id("reply_to", options.get("reply_to"))
    limit = policy.for_route(reply_to or run_route(id)).limits.max_payload_bytes
    payload = encode_input(found, input, limit)
    return commands.StartRun(
        id,
        found.name,
        payload,
        digest(found._codecs()[0].decode(payload)),
        with_overrides(found._options, None, options.get("timeout"), options.get("budget")),
        reply_to,
        _optional_id("source", options.get("source")),
    )


def _optional_id(what: str, value: str | None) -> str | None:
    return None if value is None else check_name(what, value)


def _page(limit: int) -> int:
    return check_count("limit", limit, least=1, most=MAX_PAGE)
