"""The options of `Retinue`, checked before anything starts."""

import contextlib
import functools
import os
from collections.abc import Iterable, Mapping
from typing import Any

from retinue.actors.definition.code import Lifespan
from retinue.actors.definition.registry import Registry
from retinue.client.api.client import MAX_WORKERS
from retinue.model.adapters import Hook
from retinue.model.errors import InvalidArgument
from retinue.model.text import brief, check_name
from retinue.model.workers import DEFAULT_GROUP, MAX_BY_DEFAULT, Workers
from retinue.protocol.arguments import check_count, check_number, check_type
from retinue.protocol.settings import WorkerGroup
from retinue.supervisor.store.locations import is_postgres


def check_store(store: Any) -> str:
    location = os.fspath(store) if isinstance(store, str | os.PathLike) else None
    if not isinstance(location, str) or not location.strip() or "\0" in location:
        raise InvalidArgument(f'store must be a path or ":memory:", not {brief(store)}.')
    if "://" in location and not is_postgres(location):
        scheme = location.partition("://")[0]  # Only this is quoted: a URL may hold a password.
        raise InvalidArgument(
            f"store must be a SQLite path or a postgresql:// URL, not a {brief(scheme)} URL."
        )
    return location


def check_workers(
    workers: Any, runtime: str, registry: Registry
) -> tuple[dict[str, WorkerGroup], dict[str, Lifespan]]:
    """The groups of workers, and the lifespans of those that have their own."""
    groups = workers if isinstance(workers, Mapping) else {}
    if workers is not None and not isinstance(workers, Mapping):
        groups = {
            DEFAULT_GROUP: Workers(check_count("workers", workers, least=1, most=MAX_WORKERS))
        }
    worker_groups, lifespans = {DEFAULT_GROUP: WorkerGroup(_default_count(runtime), {})}, {}
    for name, group in groups.items():
        what = f"workers[{check_name('The name of a group of workers', name)!r}]"
        worker_groups[name] = _worker_group(
            what, check_type(what, group, Workers), least=int(name == DEFAULT_GROUP)
        )
        if (lifespan := check_lifespan(group.lifespan)) is not None:
            lifespans[name] = lifespan
    for each in registry.specs():
        if each.options.on not in (None, *worker_groups):
            raise InvalidArgument(
                f"{each.name} is to run on {each.options.on!r}, but the app has no such group of "
                f"workers. Add it: workers={{{each.options.on!r}: Workers(...)}}."
            )
    return worker_groups, lifespans


def _worker_group(what: str, group: Workers, least: int) -> WorkerGroup:
    resources = {
        check_name(f"A resource of {what}", name): check_number(name, amount, positive=True)
        for name, amount in check_type(f"The resources of {what}", group.resources, dict).items()
    }
    count = check_count(f"The count of {what}", group.count, least=least, most=MAX_WORKERS)
    if group.max_count is None:
        return WorkerGroup(count, resources)
    return WorkerGroup(
        count,
        resources or {"CPU": 1},  # Ray's autoscaler sees nothing but resources.
        check_count(
            f"The max_count of {what}", group.max_count, least=max(count, 1), most=MAX_WORKERS
        ),
        check_count(f"The sessions_per_worker of {what}", group.sessions_per_worker, least=1),
        check_number(f"The shrink_after of {what}", group.shrink_after),
    )


def check_detached(detached: Any, runtime: str, store: str) -> bool:
    if check_type("detached", detached, bool) and (runtime == "inline" or store == ":memory:"):
        raise InvalidArgument(
            "A detached deployment outlives this process, so it needs a Ray cluster as runtime=, "
            "and a store that is not in memory."
        )
    return bool(detached)


def _default_count(runtime: str) -> int | None:
    if runtime != "local":
        return 1 if runtime == "inline" else None
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MAX_BY_DEFAULT)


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
