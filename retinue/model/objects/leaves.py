"""Values with no parts, such as dates and enums: their stored form, and their equality."""

import base64
import datetime as dt
import enum
import functools
import re
from collections.abc import Callable
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter
from pydantic_core import TzInfo

from retinue.model.objects.classes import name_of
from retinue.model.warnings import warn_once


class Unstorable(Exception):
    """A value has no stored form. The message completes "It cannot be stored:"."""


def is_same_leaf(one: Any, other: Any) -> bool:
    """Whether no program could tell them apart. Unlike `==`, it knows NaN, zones and precision."""
    if one is other:
        return True
    if type(one) is not type(other):
        return False
    if isinstance(one, dt.datetime | dt.time):
        return _pack_time(one) == _pack_time(other)
    if isinstance(one, str | int | bytes):
        return bool(one == other)
    if isinstance(one, float):
        return repr(one) == repr(other)
    try:
        return bool(one == other or (one != one and other != other)) and str(one) == str(other)
    except Exception:  # An array has no truth.
        return False


def pack_leaf(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    if kind is bytes or kind is bytearray:
        return {"bytes": base64.b64encode(value).decode(), "mutable": kind is bytearray}
    if kind is dt.datetime or kind is dt.time:
        return _pack_time(value)
    if kind is ZoneInfo or kind is dt.timezone:
        return {"zone": pack_zone(dt.datetime.min.replace(year=2000, tzinfo=value))}
    if kind is re.Pattern and isinstance(value.pattern, str):
        return {"pattern": value.pattern, "flags": value.flags}
    if isinstance(value, type):
        return {"type": name_of(value)}
    if isinstance(value, enum.Flag):
        return {"enum": name_of(kind), "flags": value.value}
    if isinstance(value, enum.Enum):
        return {"enum": name_of(kind), "member": value.name}
    return _pack_with_pydantic(value)


def unpack_leaf(packed: dict[str, Any], find: Callable[[str], Any]) -> Any:
    match packed:
        case {"bytes": text, "mutable": is_mutable}:
            return (bytearray if is_mutable else bytes)(base64.b64decode(text))
        case {"datetime": text, "zone": zone, "fold": fold}:
            return dt.datetime.fromisoformat(text).replace(tzinfo=unpack_zone(zone), fold=fold)
        case {"time": text, "zone": zone, "fold": fold}:
            return dt.time.fromisoformat(text).replace(tzinfo=unpack_zone(zone), fold=fold)
        case {"zone": zone}:
            return unpack_zone(zone)
        case {"pattern": pattern, "flags": flags}:
            return re.compile(pattern, flags)
        case {"type": name}:
            return find(name)
        case {"enum": name, "flags": flags} if issubclass(kind := find(name), enum.Flag):
            return kind(flags)
        case {"enum": name, "member": member}:
            return find(name).__members__[member]
        case {"parse": name, "json": text}:
            return _adapter_of(find(name)).validate_json(text)
    raise ValueError("its stored form is unknown")


def _pack_time(value: dt.datetime | dt.time) -> dict[str, Any]:
    tag = "datetime" if isinstance(value, dt.datetime) else "time"
    local = value.replace(tzinfo=None).isoformat()
    return {tag: local, "zone": pack_zone(value), "fold": value.fold}


def pack_zone(value: dt.datetime | dt.time) -> Any:
    """A zone's name, or else its offset in seconds with its abbreviation."""
    zone, offset = value.tzinfo, value.utcoffset()
    if isinstance(zone, ZoneInfo) and zone.key is not None:
        return zone.key
    if zone is None or offset is None:
        return None
    if not isinstance(zone, dt.timezone | TzInfo) and zone.utcoffset(None) is None:
        warn_once(
            ("zone", type(zone)),
            f"A time in a {name_of(type(zone))} zone is stored with its offset alone, so sums with "
            "it will ignore summer time. Use zoneinfo.ZoneInfo.",
        )
    return [offset.total_seconds(), value.tzname()]


def unpack_zone(packed: Any) -> dt.tzinfo | None:
    match packed:
        case str():
            return ZoneInfo(packed)
        case [seconds, name]:
            unnamed = dt.timezone(offset := dt.timedelta(seconds=seconds))
            return unnamed if name in (None, unnamed.tzname(None)) else dt.timezone(offset, name)
    return None


def _pack_with_pydantic(value: Any) -> dict[str, Any]:
    """For the many small types that it knows: decimals, paths, ids, addresses."""
    kind: type = type(value)
    if not hasattr(kind, "__next__"):
        try:
            adapter = _adapter_of(kind)
            text = adapter.dump_json(value, warnings="error").decode()
            if is_same_leaf(adapter.validate_json(text), value):
                return {"parse": name_of(kind), "json": text}
        except Exception:
            pass
    raise Unstorable(f"a {kind.__name__} is not data")


def _adapter_of(kind: type) -> TypeAdapter[Any]:
    if (adapter := _adapter_if_any(kind)) is None:
        raise TypeError(f"pydantic does not know {kind.__name__}")
    return adapter


@functools.lru_cache(maxsize=1024)
def _adapter_if_any(kind: type) -> TypeAdapter[Any] | None:
    try:
        return TypeAdapter(kind)
    except Exception:
        return None
