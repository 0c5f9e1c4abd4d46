"""What a worker lends to all the sessions on it."""

import contextlib
import contextvars
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from retinue.actors.definition.registry import Registry
from retinue.actors.replay.memory import MemoryCache
from retinue.actors.steps.processes import Processes
from retinue.model.adapters import Hook
from retinue.model.recent import Recent
from retinue.protocol.link import Ask
from retinue.protocol.settings import Settings

if TYPE_CHECKING:  # It needs the `otel` extra.
    from retinue.actors.steps.spans import Tracing


@dataclass(slots=True)
class Services:
    settings: Settings
    ask: Ask
    threads: Executor
    processes: Processes
    registry: Registry = field(default_factory=lambda: Registry([]))
    adapter: Any = None
    hooks: tuple[Hook, ...] = ()
    deps: Any = None
    tracing: "Tracing | None" = None
    # What turns share, such as a model's client. It closes after them.
    resources: contextlib.AsyncExitStack = field(default_factory=contextlib.AsyncExitStack)
    # As the lifespan left it. Each turn starts from a copy.
    context: contextvars.Context = field(default_factory=contextvars.Context)
    memories: MemoryCache = field(default_factory=MemoryCache)
    # Sessions whose results will come back for the adapter's `complete`.
    just_returned: Recent[str, bool] = field(default_factory=Recent)
