"""The supervisor's metrics, for Prometheus. Every label comes from a fixed set of our own."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import HistogramMetricFamily as Histogram
from prometheus_client.core import Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from retinue.model.statuses import FINAL
from retinue.protocol.requests import MAX_COUNTED, Metrics

F = TypeVar("F", Counter, Gauge)

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
# Those worth an alert are there from the start, which a label that is yet to be seen is not.
_OF_EVENTS = {
    "sessions_spawned": ("spawned", "Sessions made."),
    "restarts": ("restarted", "Restarts of sessions."),
    "workers_lost": ("worker_lost", "Workers that died, stalled or lost their node."),
    "deliveries": ("delivered", "Items that a surface acknowledged."),
    "delivery_retries": ("delivery_retry", "Deliveries that will be tried again."),
    "dead_letters": ("dead_letter", "Dead letters made."),
}


def exposition(metrics: Metrics, connections: int) -> bytes:
    return generate_latest(_Snapshot(metrics, connections))


class _Snapshot(Collector):
    def __init__(self, metrics: Metrics, connections: int) -> None:
        self._metrics = metrics
        self._connections = connections

    def collect(self) -> Iterator[Metric]:
        yield from _gauges(self._metrics)
        yield from _totals(self._metrics)
        help = "Requests, streams and WebSockets that are open on this gateway."
        yield Gauge("retinue_gateway_connections", help, self._connections)


def _gauges(now: Metrics) -> Iterator[Metric]:
    yield _by(Gauge, "retinue_sessions", "Sessions under way.", "status", now.sessions)
    yield _by(Gauge, "retinue_queue_depth", "What is waiting its turn.", "queue", now.queues)
    yield Gauge("retinue_workers", "Workers that are ready.", now.workers)
    yield Gauge("retinue_surfaces", "Surfaces that are attached.", now.surfaces)
    yield Gauge("retinue_open_gates", "Gates that wait for a decision.", now.gates)
    counts = {kind: len(sentences) for kind, sentences in now.problems.items()}
    yield _by(Gauge, "retinue_problems", "What holds work up. See /v1/health.", "kind", counts)
    help = f"Dead letters in the store, counted up to {MAX_COUNTED}."
    yield Gauge("retinue_dead_letters_stored", help, now.dead_letters)


def _totals(now: Metrics) -> Iterator[Metric]:
    ended = {status.value: now.events.get(status, 0) for status in FINAL}
    yield _by(Counter, "retinue_completions", "Delegates that have ended.", "status", ended)
    for name, (kind, help) in _OF_EVENTS.items():
        yield Counter(f"retinue_{name}", help, now.events.get(kind, 0))
    yield _by(Counter, "retinue_events", "Events of the audit trail.", "kind", now.events)
    yield Counter("retinue_step_errors", "Tries at a step that raised.", now.step_errors)
    yield Counter("retinue_usage_tokens", "Tokens charged.", now.tokens)
    yield Counter("retinue_usage_usd", "US dollars charged.", now.usd)
    buckets = [(floatToGoString(bound), count) for bound, count in now.commits]  # type: ignore[no-untyped-call]
    help = "The time to write one batch to the store."
    yield Histogram("retinue_commit_seconds", help, buckets, now.commit_seconds)


def _by(kind: type[F], name: str, help: str, label: str, values: Mapping[str, int]) -> F:
    family = kind(name, help, labels=[label])
    for key, value in sorted(values.items()):
        family.add_metric([key], value)
    return family
