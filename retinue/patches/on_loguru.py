"""loguru: a patcher beside the application's own. Nothing public reads or unsets one."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from loguru import logger


def core() -> Any:
    """What every copy of the logger shares: its sinks, levels and patcher."""
    return logger._core  # type: ignore[attr-defined]


@contextlib.contextmanager
def patching(patch: Callable[[Any], None]) -> Iterator[None]:
    previous = core().patcher

    def both(record: Any) -> None:
        if previous is not None:
            previous(record)
        patch(record)

    core().patcher = both
    try:
        yield
    finally:
        if core().patcher is both:
            core().patcher = previous


def drop(record: Any) -> None:
    """loguru has no filter for all sinks, but a sink passes over a record below its level."""
    record["level"].no = -1
