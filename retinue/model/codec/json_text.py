"""The text of a payload: a value's JSON, and then what else is stored beside it.

    JSON [RS corrections [RS changes]]

RS is the record separator, which JSON never holds unescaped. The corrections make the value exact,
and the changes are those that a step made in place. Each is JSON too, or empty.
"""

import json
from typing import Any, NamedTuple

import pydantic_core

_SEPARATOR = "\x1e"


class Sections(NamedTuple):
    json: str
    corrections: str = ""
    changes: str = ""

    @property
    def payload(self) -> str:
        return _SEPARATOR.join(self).rstrip(_SEPARATOR)


def sections_of(payload: str) -> Sections:
    return Sections(*payload.split(_SEPARATOR, 2))


def is_json_alone(payload: str) -> bool:
    return _SEPARATOR not in payload


def json_of(payload: str) -> str:
    """The value's own JSON, as any reader without its type sees it."""
    return payload.partition(_SEPARATOR)[0]


def to_json(value: Any) -> str:
    """JSON for Retinue's own plain data, which may hold any text."""
    try:
        return pydantic_core.to_json(value, inf_nan_mode="constants").decode()
    except pydantic_core.PydanticSerializationError:
        return json.dumps(value, separators=(",", ":"))


def from_json(payload: str) -> Any:
    text = json_of(payload)
    try:
        return pydantic_core.from_json(text)
    except ValueError:
        return json.loads(text)
