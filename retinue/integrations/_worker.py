"""What `retinue.llm` takes from the worker beside a `Bridge`. None of it is public."""

import contextlib
import itertools
import weakref
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from retinue.actors.api.context import Context
from retinue.actors.errors import blocks
from retinue.actors.replay.scheduler import InTurnExecutor
from retinue.actors.replay.scope import STEP, TURN
from retinue.actors.session.attempt import attempt_of

if TYPE_CHECKING:  # It needs the `otel` extra.
    from retinue.actors.steps.spans import Tracing

_runs: weakref.WeakKeyDictionary[object, "itertools.count[int]"] = weakref.WeakKeyDictionary()


def is_in_step() -> bool:
    return STEP.get() is not None


def is_in_session() -> bool:
    return TURN.get() is not None


def is_in_turn() -> bool:
    return is_in_session() and not is_in_step()


def new_run_id(ctx: Context) -> str:
    """A replay gets the same."""
    attempt = attempt_of(ctx)
    return f"{attempt.key}-{next(_runs.setdefault(attempt, itertools.count()))}"


def resources(ctx: Context) -> contextlib.AsyncExitStack:
    """It closes with the worker, on its real loop."""
    return attempt_of(ctx).services.resources


def tracing(ctx: Context) -> "Tracing | None":
    return attempt_of(ctx).services.tracing


def has_unsent_spans(ctx: Context) -> bool:
    """A placement may have ended between a step's record and the end of the span around it."""
    return tracing(ctx) is not None and attempt_of(ctx).is_live()


async def lifespan_value(ctx: Context) -> Any:
    attempt = attempt_of(ctx)
    if "lifespan" in attempt.start.lacking:
        await attempt.block(blocks.for_missing("lifespan"))
    return attempt.deps


@dataclass(frozen=True, slots=True)
class Shared:
    """Marks a value of `changes` that all runs in the process are given."""

    value: Any


class Threads(InTurnExecutor):
    """An executor for a library's plain functions. Only those inside a step go to a thread."""

    def __init__(self, ctx: Context) -> None:
        self._threads: Executor = attempt_of(ctx).threads

    def submit(self, fn: Any, /, *args: Any, **kwargs: Any) -> Any:
        return self._threads.submit(fn, *args, **kwargs)
