"""A validated value as JSON, whatever text it holds."""

import json
import re
from typing import Any

import pydantic_core
from pydantic import TypeAdapter

SURROGATE = re.compile("[\ud800-\udfff]")


def dump(adapter: TypeAdapter[Any], value: Any) -> str:
    options: dict[str, Any] = {"by_alias": True, "round_trip": True, "warnings": False}
    try:
        text = adapter.dump_json(value, **options).decode()
        if "\ufffd" not in text:
            return text
    except pydantic_core.PydanticSerializationError as error:
        if "surrogate" not in str(error):
            raise
    # Lone surrogates, as in file names that are not UTF-8, survive only as escapes. In a key,
    # pydantic's JSON mode refuses them or puts U+FFFD in their place.
    plain = adapter.dump_python(value, **options)
    if _has_surrogate_key(plain):
        plain = _keeping_keys(plain)
    else:
        plain = adapter.dump_python(value, mode="json", **options)
    return json.dumps(plain, separators=(",", ":"))


def dump_with_base64(adapter: TypeAdapter[Any], value: Any) -> str:
    """JSON in which all bytes are base64, whatever the classes that hold them say."""
    plain = adapter.dump_python(value, by_alias=True, round_trip=True, warnings=False)
    return pydantic_core.to_json(plain, bytes_mode="base64").decode()


def _has_surrogate_key(value: Any) -> bool:
    if isinstance(value, dict):
        in_keys = any(isinstance(key, str) and SURROGATE.search(key) for key in value)
        return in_keys or any(map(_has_surrogate_key, value.values()))
    return isinstance(value, list | tuple) and any(map(_has_surrogate_key, value))


def _keeping_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {_keeping_keys(key): _keeping_keys(each) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [_keeping_keys(each) for each in value]
    if isinstance(value, bytes | bytearray):  # How they are spelled depends on a type we have lost.
        raise ValueError("it holds both bytes and a key with a lone surrogate")
    return pydantic_core.to_jsonable_python(value)
