"""A model's text, live on the route. It is emitted inside a step, so a replay is silent."""

import contextlib
from collections.abc import AsyncIterable, Iterator
from contextvars import ContextVar
from typing import Any

from pydantic_ai import (
    AgentStreamEvent,
    PartDeltaEvent,
    PartStartEvent,
    RunContext,
    TextPart,
    TextPartDelta,
)

from retinue.actors.replay.scope import current

_LENGTHS: ContextVar[list[int]] = ContextVar("retinue_llm_emitted")


@contextlib.contextmanager
def retracting() -> Iterator[None]:
    """Around one try at a request. If it fails, listeners are told how much text to take back."""
    lengths: list[int] = []
    _LENGTHS.set(lengths)
    try:
        yield
    except Exception:
        if lengths:
            current().emit({"discard": sum(lengths)})
        raise


async def emit_text(ctx: RunContext[Any], events: AsyncIterable[AgentStreamEvent]) -> None:
    async for event in events:
        match event:
            case (
                PartStartEvent(part=TextPart(content=text))
                | PartDeltaEvent(delta=TextPartDelta(content_delta=text))
            ) if text:
                current().emit(text)
                _LENGTHS.get().append(len(text))
