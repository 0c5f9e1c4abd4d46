"""Turning traces on in an actor. While they are off, nothing of OpenTelemetry is imported."""

from __future__ import annotations

from typing import TYPE_CHECKING

from retinue import telemetry
from retinue.protocol.settings import Settings
from retinue.supervisor.shell import Supervisor

if TYPE_CHECKING:
    from retinue.telemetry.spans import Spans


def trace_sessions(supervisor: Supervisor, settings: Settings) -> Spans | None:
    spans = telemetry.open_spans(settings.name, settings.telemetry)
    if spans is not None:
        from retinue.supervisor import session_spans

        supervisor.observers.append(session_spans.SessionSpans(spans).committed)
    return spans
