"""From a command's flags to a deployment, whether or not it is running."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import TypeVar

from loguru import logger

from retinue.cli.base import tokens
from retinue.client.api.client import Client, backend_of
from retinue.client.app import Retinue
from retinue.client.base.backend import Backend
from retinue.client.direct import relay
from retinue.client.startup.lifecycle import visited
from retinue.client.startup.options import check_store
from retinue.client.store import OfflineBackend, StoreBackend
from retinue.model.errors import InvalidArgument, NotFound, RetinueError, StartFailed, StoreError
from retinue.model.records import Health
from retinue.model.text import check_name
from retinue.protocol import requests
from retinue.protocol.requests import Request
from retinue.runtimes import cluster
from retinue.supervisor.offline import owning
from retinue.supervisor.store.read_only import reading

T = TypeVar("T")

_PATIENCE_S = 2  # With an owner whose answer the store can nearly give too.


@dataclass(frozen=True)
class Location:
    """Where a deployment is. Of `url`, `cluster` and `store`, the first that is set counts."""

    name: str
    url: str | None = field(repr=False)
    cluster: str | None
    store: str | None = field(repr=False)
    is_default: bool  # No flag, variable or setting said where.


class Source:
    """A deployment, for one command: its supervisor, its store, or both."""

    def __init__(self, owner: Backend | None, store: StoreBackend | None = None) -> None:
        self.owner = owner
        self.store = store
        self.app = Client(owner or store)  # For what changes something.
        self.reads = Client(store or owner)  # Reading the store costs its owner nothing.
        self.is_offline = isinstance(store, OfflineBackend)  # This command holds the store.
        self._is_silent = False

    @property
    def is_live(self) -> bool:
        if self.is_offline:
            return False
        return self.owner is not None or (self.store is not None and self.store.reader.has_owner())

    async def ask(self, request: Request[T]) -> T:
        """Answer from the store if there is one. Only the owner knows a session's progress."""
        wants_owner = self.store is not None and isinstance(request, requests.ReadInfo)
        from_owner = await self._from_owner(request) if wants_owner else None
        return from_owner or await backend_of(self.reads).ask(request)

    async def health(self) -> Health | None:
        """The supervisor's health, or None if none answers."""
        if self.store is None:
            return await self.app.health()
        return await self._from_owner(requests.ReadHealth())

    async def _from_owner(self, request: Request[T]) -> T | None:
        if self.owner is None or self._is_silent:
            return None
        try:
            async with asyncio.timeout(_PATIENCE_S):
                return await self.owner.ask(request)
        except NotFound:
            raise
        except (TimeoutError, RetinueError) as error:
            is_refused = isinstance(error, RetinueError) and error.code == "other_release"
            if is_refused and isinstance(request, requests.ReadHealth):  # It is not just silent.
                raise
            self._is_silent = True
            return None


@contextlib.asynccontextmanager
async def reached(
    location: Location, *, or_any_cluster: bool = False, or_offline: bool = False
) -> AsyncIterator[Source]:
    """With `or_offline`, a store that nobody has open is taken, so that it can be changed."""
    check_name("name", location.name)
    async with contextlib.AsyncExitStack() as stack:
        if location.url is not None:
            yield await _by_url(location.url, stack)
        elif location.cluster is not None:
            yield await _by_cluster_or_store(location, location.cluster, stack)
        elif or_any_cluster and location.is_default:
            yield await _by_store_or_any_cluster(location, stack)
        elif or_offline and _is_unowned(location):
            yield _offline(location, stack)
        else:
            yield await _by_store(location, stack)


async def _by_url(url: str, stack: contextlib.AsyncExitStack) -> Source:
    if not (token := os.environ.get(tokens.OPERATOR, "").strip()):
        raise InvalidArgument(f"--url needs one of the gateway's tokens in {tokens.OPERATOR}.")
    app = await stack.enter_async_context(Retinue.connect(url=url, token=token))
    return Source(backend_of(app))


async def _by_cluster(name: str, address: str, stack: contextlib.AsyncExitStack) -> Source:
    port = await stack.enter_async_context(cluster.connect(cluster.check_address(address), name))
    return Source(await stack.enter_async_context(visited(port)))


async def _by_cluster_or_store(
    location: Location, address: str, stack: contextlib.AsyncExitStack
) -> Source:
    try:
        return await _by_cluster(location.name, address, stack)
    except (NotFound, StartFailed) as error:
        if location.store is None:
            raise
        logger.warning("{} Using the store instead.", error)
        return await _by_store(location, stack)


async def _by_store_or_any_cluster(location: Location, stack: contextlib.AsyncExitStack) -> Source:
    """Try the store, and then this machine's cluster, which a bare `retinue deploy` joins."""
    try:
        source = await _by_store(location, stack)
    except StoreError as error:
        if error.code == "no_store":
            with contextlib.suppress(NotFound, StartFailed):
                return await _by_cluster(location.name, "auto", stack)
        raise
    if source.owner is None and source.is_live:
        with contextlib.suppress(NotFound, StartFailed):
            return await _by_cluster(location.name, "auto", stack)
    return source


async def _by_store(location: Location, stack: contextlib.AsyncExitStack) -> Source:
    if (store := check_store(location.store)) == ":memory:":
        raise InvalidArgument("No other process can see a store in memory. Run it with a path.")
    if (port := await relay.reach(store, location.name)) is None:
        return Source(None, StoreBackend(stack.enter_context(reading(store, location.name))))
    stack.callback(port.close)
    try:
        readable = StoreBackend(stack.enter_context(reading(store, location.name)))
    except StoreError:  # Its owner still answers, and can say what is wrong with it.
        readable = None
    return Source(await stack.enter_async_context(visited(port)), readable)


def _is_unowned(location: Location) -> bool:
    if (store := check_store(location.store)) == ":memory:":
        return False
    try:
        with reading(store, location.name) as reader:
            return not reader.has_owner()
    except StoreError as error:
        # Taking it migrates it, or says that it has an owner.
        return error.code == "store_too_old"


def _offline(location: Location, stack: contextlib.AsyncExitStack) -> Source:
    store = check_store(location.store)
    owner = stack.enter_context(owning(store, location.name))
    return Source(None, OfflineBackend(stack.enter_context(reading(store, location.name)), owner))
