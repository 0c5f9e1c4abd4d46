"""LangChain: what `create_agent` was given, and LangSmith's use of threads."""

import functools
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

import langsmith
from langchain.agents import create_agent
from langsmith._runtime_overrides import get_runtime_overrides


@functools.cache
def keep_langsmith_off_threads(is_in_turn: Callable[[], bool]) -> None:
    """Stop LangSmith's use of a thread around each middleware, even with tracing off."""
    previous = get_runtime_overrides().aio_to_thread

    async def to_thread(default: Any, context: Any, /, *call: Any, **options: Any) -> Any:
        if is_in_turn():
            return context.run(*call, **options)
        if previous is not None:
            return await previous(default, context, *call, **options)
        return await default(context, *call, **options)

    langsmith.set_runtime_overrides(aio_to_thread=to_thread)


def arguments_of_create_agent() -> dict[str, Any] | None:
    """The arguments of the `create_agent` call under way. No public API gives them."""
    frame: FrameType | None = sys._getframe(1)
    while frame is not None and frame.f_code is not create_agent.__code__:
        frame = frame.f_back
    return None if frame is None else dict(frame.f_locals)
