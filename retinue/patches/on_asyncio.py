"""asyncio: the order of `wait` and `as_completed`, and what a loop of our own needs."""

import asyncio
import contextlib
from collections.abc import Iterable, Iterator
from typing import Any

running_loop = asyncio._get_running_loop  # None where `get_running_loop` would raise.
set_running_loop = asyncio._set_running_loop


def run_callback(handle: asyncio.Handle) -> None:
    handle._run()


def forget_task(task: asyncio.Task[Any]) -> None:
    """It may be collected before it has ended, with no complaint."""
    task._log_destroy_pending = False  # type: ignore[attr-defined]


@contextlib.contextmanager
def keeping_order(loop_class: type) -> Iterator[None]:
    """On loops of this class, `wait` and `as_completed` start coroutines in the order given.

    Both put their arguments through `set()` only to drop repeats, which starts bare coroutines in
    the order of their addresses. Shadowing that one name fixes both, however they were imported.
    """

    def set_or_list(items: Iterable[Any] | None = None) -> Any:
        if items is None:
            return set()
        return list(dict.fromkeys(items)) if isinstance(running_loop(), loop_class) else set(items)

    vars(asyncio.tasks)["set"] = set_or_list
    try:
        yield
    finally:
        del vars(asyncio.tasks)["set"]
