"""JSON as it crosses HTTP. It is strict, so that any language reads it, and keeps any text."""

import dataclasses
import functools
import json
import math
from typing import Any, TypeVar

import pydantic_core
from pydantic import TypeAdapter

from retinue.model.files import file_from_json, file_to_json
from retinue.model.items import Item, Prompt, PromptClosed, Said
from retinue.model.transcripts import Line

T = TypeVar("T")

ITEM_TYPES: dict[str, type] = {"said": Said, "prompt": Prompt, "prompt_closed": PromptClosed}
SUBPROTOCOL = "retinue"
# A browser cannot give a WebSocket a header, so it offers this and the token in base64url.
BEARER_SUBPROTOCOL = "bearer."


def dumps(value: Any) -> str:
    """A float that JSON lacks becomes "NaN", "Infinity" or "-Infinity"."""
    try:
        text = pydantic_core.to_json(value, inf_nan_mode="strings").decode()
        if "\ufffd" not in text:  # Which is what pydantic makes of a lone surrogate in a key.
            return text
    except (pydantic_core.PydanticSerializationError, ValueError):
        pass
    return json.dumps(_plain(value), separators=(",", ":"))


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return {each.name: _plain(getattr(value, each.name)) for each in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, float) and not math.isfinite(value):
        return json.dumps(value)
    return value


def read(kind: type[T], data: Any) -> T:
    """Plain JSON as one of Retinue's own types. Fields that a newer gateway adds are ignored."""
    value: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return value


def item_to_json(item: Item | Line) -> Any:
    """What to give `dumps` for an item or a line. A file's content goes in base64."""
    if not (isinstance(item, Said | Line) and item.files):
        return item
    fields = {each.name: getattr(item, each.name) for each in dataclasses.fields(item)}
    return {**fields, "files": [*map(file_to_json, item.files)]}


def read_item(type_name: str, data: dict[str, Any]) -> Item:
    item: Item = read_with_files(ITEM_TYPES[type_name], data)
    return item


def read_with_files(kind: type[T], data: dict[str, Any]) -> T:
    return read(kind, {**data, "files": tuple(map(file_from_json, data.get("files", ())))})


_adapter = functools.cache(TypeAdapter)
