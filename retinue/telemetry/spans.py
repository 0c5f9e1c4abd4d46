"""One process's spans. Their ids follow from stored ones, so no context has to travel.

The provider is our own and never the global one, which is the application's.
"""

import asyncio
import contextlib
import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextvars import ContextVar
from typing import NamedTuple

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.sdk.trace.id_generator import RandomIdGenerator
from opentelemetry.sdk.trace.sampling import Decision

from retinue.model.codec import json_of
from retinue.model.text import storable

_CONTENT = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
_CONTENT_CHARS = 16_000
_FLUSH_S = 2  # All that a dead collector can add to the end of a process.
# Unless the variable is set. A crash loses what is unsent, and a wide tree ends in a burst.
_DELAY_MS, _QUEUE = 500, 16_384


class Ids(NamedTuple):
    trace_id: int
    span_id: int


def ids_of(tree_id: str, born_at: float, *names: object) -> Ids:
    """`born_at` is the root's, since a run's id may be used again, in this store or another."""
    tree = f"{tree_id}:{born_at!r}"
    return Ids(_digest(tree, 16), _digest(f"{tree}:{names!r}", 8))


def _digest(text: str, size: int) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=size).digest())


def nanoseconds(seconds: float) -> int:
    return int(seconds * 1e9)


def content(text: str) -> str:
    return storable(json_of(text), _CONTENT_CHARS)


_NEXT: ContextVar[Ids | None] = ContextVar("retinue_span_ids", default=None)


@contextlib.contextmanager
def identified(ids: Ids) -> Iterator[None]:
    """The span that is started in this block gets these ids."""
    token = _NEXT.set(ids)
    try:
        yield
    finally:
        _NEXT.reset(token)


class _Derived(RandomIdGenerator):
    def generate_span_id(self) -> int:
        return ids.span_id if (ids := _NEXT.get()) else super().generate_span_id()

    def generate_trace_id(self) -> int:
        return ids.trace_id if (ids := _NEXT.get()) else super().generate_trace_id()


class Spans:
    def __init__(self, deployment: str) -> None:
        self.has_content = os.environ.get(_CONTENT, "").strip().lower() in (
            "true",
            "span_only",
            "span_and_event",
        )
        self.provider = TracerProvider(
            resource=_resource(deployment), id_generator=_Derived(), shutdown_on_exit=False
        )
        self.provider.add_span_processor(
            BatchSpanProcessor(
                OTLPSpanExporter(),
                max_queue_size=None if "OTEL_BSP_MAX_QUEUE_SIZE" in os.environ else _QUEUE,
                schedule_delay_millis=None
                if "OTEL_BSP_SCHEDULE_DELAY" in os.environ
                else _DELAY_MS,
            )
        )
        self.tracer = self.provider.get_tracer("retinue")

    def below(self, ids: Ids) -> Context:
        """The context inside a span of another process. Each samples a trace as its root is."""
        decision = self.provider.sampler.should_sample(Context(), ids.trace_id, "").decision
        is_sampled = decision is Decision.RECORD_AND_SAMPLE
        flags = trace.TraceFlags(trace.TraceFlags.SAMPLED if is_sampled else 0)
        parent = trace.SpanContext(*ids, is_remote=False, trace_flags=flags)
        return trace.set_span_in_context(trace.NonRecordingSpan(parent), Context())

    async def flush(self) -> None:
        await _briefly(self.provider.force_flush)

    async def close(self) -> None:
        await _briefly(self.provider.shutdown)


def _resource(deployment: str) -> Resource:
    found = Resource.create({"retinue.deployment": deployment, "process.pid": os.getpid()})
    is_named = not str(found.attributes.get("service.name")).startswith("unknown_service")
    return found if is_named else found.merge(Resource({"service.name": "retinue"}))


async def _briefly(work: Callable[[], object]) -> None:
    """In a daemon thread, since the SDK would wait out its retries, and a pool would at exit."""
    done: Future[None] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            work()
        finally:
            done.set_result(None)

    threading.Thread(target=run, name="retinue-flush", daemon=True).start()
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(asyncio.wrap_future(done), _FLUSH_S)
