"""Pickling the user's code for workers, or saying which part cannot be."""

import dataclasses
import io
import os
import pkgutil
import sys
from typing import Any

from ray import cloudpickle

from retinue.actors.definition import imports
from retinue.actors.definition.code import Code
from retinue.actors.worker.ray_worker import Shipment
from retinue.model.errors import InvalidAgent
from retinue.patches import on_loguru
from retinue.runtimes.on_ray import clients
from retinue.runtimes.packing import own_sources


def pack(code: Code, environment: dict[str, str | None] | None) -> Shipment:
    """With an `environment`, workers are on this machine. Without, they are sent the sources."""
    parts: dict[str, Any] = {f"The agent {n}": each for n, each in code.registry.agents.items()}
    parts.update({"The lifespan": code.lifespan, "The adapter": code.adapter})
    parts.update({f"Hook {number}": hook for number, hook in enumerate(code.hooks, 1)})
    parts.update({f"The lifespan of {name!r}": each for name, each in code.lifespans.items()})
    modules = {getattr(part, "__module__", None) or "builtins" for part in parts.values()}
    by_value = [
        sys.modules[m] for m in modules if m in sys.modules and not imports.is_importable(m)
    ]
    try:
        for module in by_value:
            cloudpickle.register_pickle_by_value(module)  # type: ignore[no-untyped-call]
        try:
            packed = _dumps(code)
        except Exception as error:
            raise _unshippable(parts, error) from None
    finally:
        for module in by_value:
            cloudpickle.unregister_pickle_by_value(module)  # type: ignore[no-untyped-call]
    if environment is None:
        return Shipment(packed, sources=own_sources())
    return Shipment(packed, [os.path.abspath(each) for each in sys.path], os.getcwd(), environment)


def _unshippable(parts: dict[str, Any], error: Exception) -> InvalidAgent:
    culprit = "The code"
    for name, part in parts.items():
        try:
            _dumps(part)
        except Exception:
            culprit = name
            break
    return InvalidAgent(
        f"{culprit} cannot be shipped to a worker: {error}. It or a function that it uses refers "
        "to something that lives in one process, such as a lock, a socket or a client. Make that "
        "in a lifespan and reach it with retinue.current().deps, or move the code into a module. "
        "Pass a function that makes the agent, if it is one of llm_agent's."
    )


_DATACLASS_MARKERS = {id(dataclasses.MISSING): "MISSING", id(dataclasses.KW_ONLY): "KW_ONLY"}


class _Pickler(cloudpickle.CloudPickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)  # type: ignore[no-untyped-call]
        self._renewals: dict[int, tuple[Any, Any]] = {}

    def reducer_override(self, obj: Any) -> Any:
        if id(obj) in self._renewals:
            return self._renewals[id(obj)][1]
        if (renewal := clients.renewal_of_decorator(obj)) is not None:
            return renewal
        if clients.is_holder(obj):
            self._renewals |= clients.renewals_in(obj)
        # A copy of the logger would write to the worker's own stderr, which nobody reads.
        if obj is on_loguru.core():
            return on_loguru.core, ()
        # A dataclass that goes by value has markers in its fields, which are compared by identity.
        if id(obj) in _DATACLASS_MARKERS:
            return pkgutil.resolve_name, (f"dataclasses:{_DATACLASS_MARKERS[id(obj)]}",)
        return super().reducer_override(obj)  # type: ignore[no-untyped-call]


def _dumps(value: Any) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer).dump(value)  # type: ignore[no-untyped-call]
    return buffer.getvalue()
