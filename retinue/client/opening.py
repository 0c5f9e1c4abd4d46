"""Opening a deployment: its options are checked before anything starts, and it closes in order."""

import asyncio
import contextlib
import functools
import os
import tempfile
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from typing import Any

from retinue.actors.worker import Code, Lifespan
from retinue.client.connection import Connection
from retinue.model.adapters import Hook
from retinue.model.errors import InvalidArgument, RetinueError, StartFailed
from retinue.model.ids import new_id
from retinue.model.text import brief
from retinue.policies import Policy
from retinue.protocol.client_commands import Pause
from retinue.protocol.requests import AwaitReady, AwaitRetired
from retinue.protocol.settings import Settings
from retinue.runtimes import Deploy
from retinue.supervisor.store import sqlite

MAX_DEFAULT_WORKERS = 8
_PAUSE_S = 10


@dataclass(frozen=True)
class Plan:
    """The checked options of `Retinue`."""

    code: Code
    store: str
    deploy: Deploy
    name: str
    workers: int
    isolated: bool
    policy: Policy
    log_severity: int


@contextlib.asynccontextmanager
async def opened(plan: Plan) -> AsyncIterator[Connection]:
    async with contextlib.AsyncExitStack() as stack:
        location = plan.store
        if location == ":memory:":  # A file all the same, so that it outlives a supervisor.
            location = (
                f"{stack.enter_context(tempfile.TemporaryDirectory(prefix='retinue-'))}/store"
            )
        settings = Settings(
            name=plan.name,
            owner_id=new_id("client"),
            store=stack.enter_context(sqlite.own(location, plan.name)),
            policy=plan.policy,
            workers=plan.workers,
            isolated=plan.isolated,
            log_severity=plan.log_severity,
            completes_results=hasattr(plan.code.adapter, "complete"),
        )
        port = await stack.enter_async_context(plan.deploy(settings, plan.code))
        connection = Connection(settings.owner_id, port)
        stack.push_async_callback(connection.close)
        stack.push_async_callback(_pause, connection, settings)
        yield connection


async def until_ready(connection: Connection) -> None:
    try:
        while not await connection.ask(AwaitReady()):
            pass
    except RetinueError as error:
        if error.code == "supervisor_lost":
            raise StartFailed(f"The supervisor could not start. {error}") from None
        raise


async def _pause(connection: Connection, settings: Settings) -> None:
    """If this fails, the next opening finds what a crash would have left, and goes on from that."""
    with contextlib.suppress(RetinueError, TimeoutError):
        async with asyncio.timeout(_PAUSE_S):
            await connection.submit(Pause())
        async with asyncio.timeout(settings.retirement_s + _PAUSE_S):
            await connection.ask(AwaitRetired())
            await connection.drain()


def check_store(store: Any) -> str:
    location = os.fspath(store) if isinstance(store, str | os.PathLike) else None
    if not isinstance(location, str) or not location.strip() or "\0" in location:
        raise InvalidArgument(f'store must be a path or ":memory:", not {brief(store)}.')
    if "://" in location:  # Only the scheme is quoted: a URL may hold a password.
        scheme = location.partition("://")[0]
        raise InvalidArgument(f"store must be a SQLite path, and {brief(scheme)} URLs are not one.")
    return location


def default_workers(runtime: str) -> int:
    if runtime == "inline":
        return 1
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_DEFAULT_WORKERS)


def check_hooks(hooks: Any) -> tuple[Hook, ...]:
    listed = tuple(hooks) if isinstance(hooks, Iterable) else (hooks,)
    if not all(map(callable, listed)):
        raise InvalidArgument(f"hooks must be a list of async functions, not {brief(hooks)}.")
    return listed


def check_lifespan(lifespan: Any) -> Lifespan | None:
    """A function that makes the context manager, whether the user gave that or the manager."""
    if isinstance(lifespan, contextlib._AsyncGeneratorContextManager):  # It works only once.
        manager: Any = lifespan
        remake = contextlib.asynccontextmanager(manager.func)
        return functools.partial(remake, *manager.args, **manager.kwds)
    if hasattr(lifespan, "__aenter__") and not isinstance(lifespan, type):
        return functools.partial(_same, lifespan)
    if lifespan is None or callable(lifespan):
        checked: Lifespan | None = lifespan
        return checked
    raise InvalidArgument(
        f"lifespan must be an async context manager, or a function that makes one, not "
        f"{brief(lifespan)}."
    )


def _same(manager: Any) -> Any:
    return manager
