"""Canonical digests: equal values have equal digests, in any process and with any hash seed."""

import dataclasses
import functools
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any

import pydantic_core
from pydantic import BaseModel

from retinue.model.codec import MAX_NESTING
from retinue.model.ids import short_digest


def digest(value: Any) -> str:
    """Digest any value. Objects that are not data, such as clients, count by type alone."""
    return short_digest(canonical(value))


def canonical(value: Any, _inside: tuple[int, ...] = ()) -> str:
    kind = type(value)
    if kind is str or kind is bytes:
        return ascii(value)  # Unlike repr, it does not depend on the version of Unicode.
    if kind is int:
        return hex(value)
    if value is None or kind is float or kind is bool:
        return repr(value)
    if id(value) in _inside or len(_inside) > MAX_NESTING:
        return "..."
    return _compound(value, (*_inside, id(value)))


def _compound(value: Any, inside: tuple[int, ...]) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join([canonical(each, inside) for each in value])}]"
    if isinstance(value, set | frozenset):
        return f"[{','.join(sorted([canonical(each, inside) for each in value]))}]"
    if isinstance(value, BaseModel):
        value = _without_defaults(type(value), dict(value))
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        fields = {each.name: getattr(value, each.name, None) for each in dataclasses.fields(value)}
        value = _without_defaults(type(value), fields)
    if isinstance(value, Mapping):
        pairs = [f"{canonical(k, inside)}:{canonical(v, inside)}" for k, v in value.items()]
        return f"{{{','.join(sorted(pairs))}}}"
    if isinstance(value, Enum):
        return canonical(value.value, inside)
    return canonical(_as_data(value), inside)


def _without_defaults(kind: type, fields: dict[str, Any]) -> dict[str, Any]:
    """Leave out the fields of Retinue's own types that have their defaults.

    A release can then add a field without changing any digest.
    """
    if not kind.__module__.startswith("retinue."):
        return fields
    defaults = _defaults_of(kind)
    return {
        name: held
        for name, held in fields.items()
        if type(held) is not type(defaults[name]) or held != defaults[name]
    }


@functools.cache
def _defaults_of(kind: Any) -> dict[str, Any]:
    if issubclass(kind, BaseModel):
        return {n: f.get_default(call_default_factory=True) for n, f in kind.model_fields.items()}
    fields = dataclasses.fields(kind)
    return {
        f.name: f.default_factory() if callable(f.default_factory) else f.default for f in fields
    }


def _as_data(value: Any) -> Any:
    if isinstance(value, Iterator):  # Reading it would use it up.
        return _type_name(value)
    try:
        return pydantic_core.to_jsonable_python(value, bytes_mode="hex", fallback=_type_name)
    except ValueError:
        return _type_name(value)


def _type_name(value: Any) -> str:
    return f"<{type(value).__name__}>"
