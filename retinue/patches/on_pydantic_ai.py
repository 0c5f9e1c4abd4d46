"""pydantic-ai: two public methods of `Agent` get a wrapper.

An override lives in the context of the task that entered it, which a turn does not have. And
nothing public reaches a run that a tool starts for itself.
"""

import contextlib
import functools
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

from pydantic_ai import Agent

# A capability for each run that starts in this context.
ADDED_TO_RUNS: ContextVar[Any] = ContextVar("retinue_added_to_runs", default=None)

_override, _iter = Agent.override, Agent.iter
_overrides: dict[object, tuple[Any, dict[str, Any]]] = {}


def install(is_local: Callable[[], bool]) -> None:
    """An override that is entered while `is_local()` is left to its own context."""

    @functools.wraps(_override)
    @contextlib.contextmanager
    def override(self: Any, **values: Any) -> Iterator[None]:
        key = object()
        with _override(self, **values):
            if not is_local():
                _overrides[key] = self, values
            try:
                yield
            finally:
                _overrides.pop(key, None)

    @functools.wraps(_iter)
    def iter(self: Any, *arguments: Any, **options: Any) -> Any:
        if (added := ADDED_TO_RUNS.get()) is not None:
            options["capabilities"] = [*(options.get("capabilities") or ()), added]
        return _iter(self, *arguments, **options)

    Agent.override, Agent.iter = override, iter  # type: ignore[method-assign]


def overridden(agent: object) -> dict[str, Any]:
    """What is overridden of this agent, anywhere in the process."""
    found = (values for each, values in list(_overrides.values()) if each is agent)
    return {name: value for values in found for name, value in values.items()}


@contextlib.contextmanager
def all_overrides() -> Iterator[None]:
    """Enter here each override that is in force anywhere in the process."""
    with contextlib.ExitStack() as stack:
        for agent, values in list(_overrides.values()):
            stack.enter_context(_override(agent, **values))
        yield
