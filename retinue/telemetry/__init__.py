"""OpenTelemetry traces. This module says whether they are on; only then is the rest imported."""

from __future__ import annotations

import functools
import importlib.util
import os
from typing import TYPE_CHECKING

from loguru import logger

if TYPE_CHECKING:
    from retinue.telemetry.spans import Spans

_MODULES = ("opentelemetry.sdk.trace", "opentelemetry.exporter.otlp.proto.http")
_FOR_HTTP = (":4318", "/v1/traces")  # How an endpoint ends that is clearly not for gRPC.


def variables() -> dict[str, str]:
    """The `OTEL_*` variables if they ask for traces, for actors whose node may not have them."""
    is_asked = _endpoint() or _setting("TRACES_EXPORTER") == "otlp"
    exporters = (_setting("TRACES_EXPORTER") or "otlp").replace(" ", "").split(",")
    if not is_asked or "otlp" not in exporters or _setting("SDK_DISABLED") == "true":
        return {}
    # They may have been set for another program, so neither fault stops this one.
    protocol = _setting("EXPORTER_OTLP_TRACES_PROTOCOL") or _setting("EXPORTER_OTLP_PROTOCOL")
    if protocol == "grpc":
        _warn_once(
            "No traces are sent, since Retinue speaks OTLP over HTTP and not gRPC. Set "
            "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf, with the collector's port for that."
        )
        return {}
    if not _is_installed():
        return {}
    if not protocol and _endpoint() and not _endpoint().rstrip("/").endswith(_FOR_HTTP):
        _warn_once(
            "Traces are sent by OTLP over HTTP, though Python's SDK takes an endpoint with no "
            "protocol for one of gRPC. Give the collector's port for HTTP, usually 4318, and set "
            "OTEL_EXPORTER_OTLP_TRACES_PROTOCOL=http/protobuf."
        )
    return {name: value for name, value in os.environ.items() if name.startswith("OTEL_")}


def open_spans(deployment: str, given: dict[str, str]) -> Spans | None:
    """None when traces are off. `given` is what `variables` returned, in the deployment's owner.

    This node's own variables come first.
    """
    if not given or not _is_installed():
        return None
    from retinue.telemetry.spans import Spans

    if _endpoint():  # The owner's headers and certificates are for the owner's collector.
        given = {name: given[name] for name in given if not name.startswith("OTEL_EXPORTER_OTLP_")}
    os.environ.update(given | dict(os.environ))  # The SDK reads them from nowhere else.
    try:
        return Spans(deployment)
    except Exception as error:
        _warn_once(f"No traces are sent, since an OTEL_* variable is invalid: {error}")
        return None


def _endpoint() -> str:
    return _setting("EXPORTER_OTLP_TRACES_ENDPOINT") or _setting("EXPORTER_OTLP_ENDPOINT")


def _setting(name: str) -> str:
    return os.environ.get(f"OTEL_{name}", "").strip().lower()


def _is_installed() -> bool:
    try:
        if all(map(importlib.util.find_spec, _MODULES)):
            return True
    except ImportError:
        pass
    _warn_once("No traces are sent. They need an extra: pip install 'retinue[otel]'")
    return False


@functools.cache
def _warn_once(message: str) -> None:
    logger.warning("{}", message)
