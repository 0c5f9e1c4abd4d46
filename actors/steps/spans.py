"""A worker's spans: one for each run of a step, and those that a library opens in a turn.

A replay runs no step, so it makes no span for one. It does run a library's code again.
"""

from __future__ import annotations

import contextlib
import contextvars
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from opentelemetry import context, trace

from retinue.actors.replay.journal import Job
from retinue.actors.replay.scope import STEP, TURN, TurnScope
from retinue.actors.steps.steps import Step
from retinue.protocol.session_commands import Record
from retinue.protocol.values import EntryKind
from retinue.telemetry.spans import Ids, Spans, content, identified, ids_of, nanoseconds

# How many spans of each name this placement's turn has opened.
_OPENED: contextvars.ContextVar[Counter[str]] = contextvars.ContextVar("retinue_spans_opened")


def _ids(turn: TurnScope, *names: object) -> Ids:
    return ids_of(turn.start.tree_id, turn.start.born_at, *names)


class Tracing(trace.TracerProvider):
    """As a provider, it is for libraries whose code runs in turns."""

    def __init__(self, spans: Spans) -> None:
        self.spans = spans

    def get_tracer(self, *arguments: Any, **options: Any) -> trace.Tracer:
        return _ReplaySafeTracer(self.spans.provider.get_tracer(*arguments, **options))

    def enter_turn(self, turn: TurnScope) -> None:
        """In the turn's own context, which ends with it."""
        context.attach(self.spans.below(_ids(turn, turn.execution.id)))
        _OPENED.set(Counter())

    async def run(self, job: Job) -> Record:
        if not (isinstance(job, Step) and job.hooked and job.has_span):
            return await job.run()
        attributes: dict[str, Any] = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": job.name,
            "gen_ai.tool.type": "function",
            "gen_ai.tool.call.id": job.key,
            "retinue.session.id": job.host.execution.id,
            "retinue.attempt": job.host.start.attempt,
        }
        name, tracer = f"execute_tool {job.name}", self.spans.tracer
        with tracer.start_as_current_span(
            name, attributes=attributes, record_exception=False, set_status_on_exception=False
        ) as span:
            record = await job.run()
            self._add_outcome(span, record)
            return record

    def _add_outcome(self, span: trace.Span, record: Record) -> None:
        has_content = self.spans.has_content
        if record.kind == EntryKind.ERROR:
            data = record.data
            kind = _kind_of(data)
            span.set_attribute("error.type", kind)
            told = content(str(data.get("message", kind))) if has_content else kind
            span.set_status(trace.StatusCode.ERROR, told)
        elif has_content and record.payload is not None:
            span.set_attribute("gen_ai.tool.call.result", content(record.payload))


class _ReplaySafeTracer(trace.Tracer):
    """A span in a turn has the same id in every replay, and only the first to end it sends it.

    So one that outlasts a placement is still the parent of what earlier placements sent.
    """

    def __init__(self, tracer: trace.Tracer) -> None:
        self._tracer = tracer

    def start_span(self, name: str, *arguments: Any, **options: Any) -> trace.Span:
        turn = TURN.get()
        if turn is None or STEP.get() is not None:
            return self._tracer.start_span(name, *arguments, **options)
        opened = _OPENED.get()
        opened[name] += 1
        if not options.get("start_time"):
            options["start_time"] = nanoseconds(_now_in(turn))
        with identified(_ids(turn, turn.key, name, opened[name])):
            span = self._tracer.start_span(name, *arguments, **options)
        if span.is_recording():
            _end_only_when_new(span, turn)
        return span

    @contextlib.contextmanager
    def start_as_current_span(  # type: ignore[override]
        self, name: str, *arguments: Any, end_on_exit: bool = True, **options: Any
    ) -> Iterator[trace.Span]:
        on_error = {
            k: options[k] for k in ("record_exception", "set_status_on_exception") if k in options
        }
        span = self.start_span(name, *arguments, **options)
        with trace.use_span(span, end_on_exit, **on_error):
            yield span


def _kind_of(error: dict[str, Any]) -> str:
    classes = error.get("exception", {}).get("classes")
    name = classes[0] if classes else error.get("code", "retry_after")
    return str(name).replace(":", ".").removeprefix("builtins.")


def _now_in(turn: TurnScope) -> float:
    is_replay = 0 < turn.start.position >= turn.journal.position
    return turn.journal.loop.now if is_replay else time.time()


def _end_only_when_new(span: trace.Span, turn: TurnScope) -> None:
    end = span.end

    def end_if_new(end_time: int | None = None) -> None:
        del span.end
        if turn.is_live():  # Not in a replay, nor while a placement that is over unwinds.
            end(end_time)

    span.end = end_if_new  # type: ignore[method-assign]
