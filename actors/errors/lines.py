"""Finding the line of users' code that a message should point at."""

import asyncio
import concurrent.futures
import functools
import os
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any, NamedTuple

from retinue import actors, model
from retinue.model.objects.shapes import is_library
from retinue.patches.on_asyncio import running_loop

# Whole folders, and by their real paths, since `actors` may be reached through a link.
_MACHINERY = tuple(
    os.path.dirname(os.path.realpath(file)) + os.sep
    for file in (actors.__file__, model.__file__, asyncio.__file__, concurrent.futures.__file__)
)


class Line(NamedTuple):
    file: str
    number: int

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"


@functools.lru_cache(maxsize=1024)
def is_machinery(file: str) -> bool:
    """Whether this file is Retinue's or asyncio's, whose frames tell a user nothing."""
    return os.path.realpath(file).startswith(_MACHINERY)


def calling_line(main: asyncio.Task[Any] | None) -> Line | None:
    """In a turn, the user's line that is making this call.

    A task that `gather` made of a `ctx` call has none. It gets the line where `main` waits.
    """
    if main is None or running_loop() is not main.get_loop():
        return waiting_line(main)
    frame: FrameType | None = sys._getframe(1)
    while frame is not None and frame.f_globals.get("__name__") != "asyncio.events":
        if _is_users(frame):
            return Line(frame.f_code.co_filename, frame.f_lineno)
        frame = frame.f_back
    return waiting_line(main)


def waiting_line(task: asyncio.Task[Any] | None) -> Line | None:
    """The user's innermost line at which this task waits."""
    frames = [each for each in frames_of(task) if _is_users(each)]
    return Line(frames[-1].f_code.co_filename, frames[-1].f_lineno) if frames else None


def frames_of(task: asyncio.Task[Any] | None) -> Iterator[FrameType]:
    """Yield the frames in which this task waits, the outermost first."""
    coroutine: Any = task and task.get_coro()
    while (frame := getattr(coroutine, "cr_frame", None)) is not None:
        yield frame
        coroutine = coroutine.cr_await


def _is_users(frame: FrameType) -> bool:
    return not is_library(frame.f_globals.get("__name__"))
