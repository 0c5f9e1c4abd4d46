"""`Code`: all of the user's that a worker runs."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from retinue.actors.definition.registry import Registry
from retinue.model.adapters import CONTEXT_VERSION, Hook
from retinue.model.errors import InvalidArgument
from retinue.model.text import brief

Lifespan = Callable[[], contextlib.AbstractAsyncContextManager[Any]]


@dataclass(frozen=True)
class Code:
    registry: Registry
    lifespan: Lifespan | None = None
    adapter: Any = None
    hooks: tuple[Hook, ...] = ()
    lifespans: dict[str, Lifespan] = field(default_factory=dict)  # Of groups that have their own.

    def for_worker_group(self, worker_group: str) -> "Code":
        return replace(self, lifespan=self.lifespans.get(worker_group, self.lifespan))


def check_adapter(adapter: Any) -> None:
    if adapter is None:
        return
    methods = [getattr(adapter, name) for name in ("prepare", "complete") if hasattr(adapter, name)]
    if isinstance(adapter, type) or not methods or not all(map(callable, methods)):
        raise InvalidArgument(
            f"adapter must be an object with a `prepare` or `complete` method, not "
            f"{brief(adapter)}."
        )
    if (version := getattr(adapter, "CONTEXT_VERSION", CONTEXT_VERSION)) != CONTEXT_VERSION:
        raise InvalidArgument(
            f"The adapter is written for CONTEXT_VERSION {brief(version)}, and this Retinue has "
            f"{CONTEXT_VERSION}."
        )
