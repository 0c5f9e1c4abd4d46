"""From a command's flags to a deployment, whether or not it is running."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

from loguru import logger

from retinue.actors.definition.registry import Registry
from retinue.cli.base import tokens
from retinue.client.app import Retinue
from retinue.client.direct import relay
from retinue.client.direct.connection import Connection
from retinue.client.direct.deployment import Deployment
from retinue.client.startup.options import check_store
from retinue.model.errors import InvalidArgument, NotFound, RetinueError, StartFailed, StoreError
from retinue.model.ids import new_id
from retinue.model.records import Health
from retinue.model.text import check_name
from retinue.policies import Policy
from retinue.protocol import requests
from retinue.protocol.effects import Logged, Printed
from retinue.protocol.link import Port
from retinue.runtimes import cluster
from retinue.supervisor.store.read_only import Reader, reading

_PATIENCE_S = 2  # With an owner whose answer the store can nearly give too.


@dataclass(frozen=True)
class Place:
    """Where a deployment is. Of `url`, `cluster` and `store`, the first that is set counts."""

    name: str
    url: str | None = field(repr=False)
    cluster: str | None
    store: str | None = field(repr=False)
    is_default: bool  # No flag, variable or setting said where.


class Source:
    """A deployment, for one command."""

    def __init__(self, app: Retinue | None, reader: Reader | None = None) -> None:
        self._app = app
        self._is_silent = False
        self.reader = reader

    @property
    def is_live(self) -> bool:
        return self._app is not None or (self.reader is not None and self.reader.has_owner())

    @property
    def app(self) -> Retinue:
        """For what only a running supervisor can do."""
        if self._app is not None:
            return self._app
        if self.is_live:
            raise RetinueError(
                "This store's deployment is running, but not in a process of yours on this "
                "machine. Reach it with --runtime and its Ray cluster's address, or with --url.",
                "unreachable",
            )
        raise RetinueError(
            "Nothing is running on this store, so nothing was changed. Go on with the deployment "
            "first (`retinue run` with the same --id, `chat`, `serve`, or your program), and then "
            "repeat this.",
            "not_running",
        )

    async def ask(self, request: Any) -> Any:
        """The store answers if it can, which costs the owner nothing."""
        if self.reader is None:
            return await self.app._ask(request)
        has_progress = isinstance(request, requests.ReadInfo)  # Which is in memory alone.
        return (has_progress and await self._from_owner(request)) or self.reader.answer(request)

    async def health(self) -> Health | None:
        """None if no supervisor answers."""
        health: Health | None = await (
            self.app.health() if self.reader is None else self._from_owner(requests.ReadHealth())
        )
        return health

    async def _from_owner(self, request: Any) -> Any:
        if self._app is None or self._is_silent:
            return None
        try:
            async with asyncio.timeout(_PATIENCE_S):
                return await self._app._ask(request)
        except NotFound:
            raise
        except (TimeoutError, RetinueError):
            self._is_silent = True
            return None


@contextlib.asynccontextmanager
async def reached(place: Place, *, or_any_cluster: bool = False) -> AsyncIterator[Source]:
    check_name("name", place.name)
    async with contextlib.AsyncExitStack() as stack:
        if place.url is not None:
            yield await _by_url(place.url, stack)
        elif place.cluster is not None:
            yield await _by_cluster_or_store(place, place.cluster, stack)
        elif or_any_cluster and place.is_default:
            yield await _by_store_or_any_cluster(place, stack)
        else:
            yield await _by_store(place, stack)


async def _by_url(url: str, stack: contextlib.AsyncExitStack) -> Source:
    if not (token := os.environ.get(tokens.OPERATOR, "").strip()):
        raise InvalidArgument(f"--url needs one of the gateway's tokens in {tokens.OPERATOR}.")
    app = Retinue.connect(url=url, token=token)
    from retinue.cli.over_http import GatewaySource  # Only now is its extra known to be there.

    return GatewaySource(await stack.enter_async_context(app))


async def _by_cluster(name: str, address: str, stack: contextlib.AsyncExitStack) -> Source:
    port = await stack.enter_async_context(cluster.connect(cluster.check_address(address), name))
    return Source(await stack.enter_async_context(_Bystander(port)))


async def _by_cluster_or_store(
    place: Place, address: str, stack: contextlib.AsyncExitStack
) -> Source:
    try:
        return await _by_cluster(place.name, address, stack)
    except (NotFound, StartFailed) as error:
        if place.store is None:
            raise
        logger.warning("{} Using the store instead.", error)
        return await _by_store(place, stack)


async def _by_store_or_any_cluster(place: Place, stack: contextlib.AsyncExitStack) -> Source:
    """As after a bare `retinue deploy`, which joins whichever cluster this machine is in."""
    try:
        source = await _by_store(place, stack)
    except StoreError as error:
        if error.code == "no_store":
            with contextlib.suppress(NotFound, StartFailed):
                return await _by_cluster(place.name, "auto", stack)
        raise
    if source._app is None and source.is_live:
        with contextlib.suppress(NotFound, StartFailed):
            return await _by_cluster(place.name, "auto", stack)
    return source


async def _by_store(place: Place, stack: contextlib.AsyncExitStack) -> Source:
    if (store := check_store(place.store)) == ":memory:":
        raise InvalidArgument("No other process can see a store in memory. Run it with a path.")
    if (port := await relay.reach(store, place.name)) is None:
        return Source(None, stack.enter_context(reading(store, place.name)))
    stack.callback(port.close)
    try:
        reader = stack.enter_context(reading(store, place.name))
    except StoreError:  # Its owner still answers, and can say what is wrong with it.
        reader = None
    return Source(await stack.enter_async_context(_Bystander(port)), reader)


class _Bystander(Retinue):
    """A client that starts nothing, and keeps what agents print out of a command's output."""

    def __init__(self, port: Port) -> None:
        self._port = port

    def _opening(self) -> contextlib.AbstractAsyncContextManager[Deployment]:
        connection = Connection(new_id("client"), self._port)
        connection.handlers |= {Printed: _ignore, Logged: _ignore}
        return contextlib.aclosing(Deployment(connection, Registry([]), Policy()))


def _ignore(effect: object) -> None:
    pass
