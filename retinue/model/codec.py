"""Payloads: between Python values of an annotated type and JSON text."""

import json
import re
from typing import Any

import pydantic_core
from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError

from retinue.model.errors import InvalidPayload
from retinue.model.text import brief

MAX_NESTING = 200

_CONFIG = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants")
_SURROGATE = re.compile("[\ud800-\udfff]")
_SCALARS = frozenset({int, float, bool, str, type(None)})


class Misfit(Exception):
    """A value does not fit a codec. The caller knows whose value it was, and says so."""


class Codec:
    """Encodes values of one annotated type. What it has encoded, it can decode."""

    def __init__(self, annotation: Any = Any) -> None:
        self.annotation = annotation
        self._adapter = _adapter_for(annotation)

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self.annotation,)

    def encode(self, value: Any) -> str:
        try:
            value = self._adapter.validate_python(value)
            text = self._dump(value)
        except ValidationError as error:
            raise Misfit(describe(error)) from None
        except Exception as error:  # Validators and serialisers are users' code.
            raise Misfit(f"it cannot become JSON ({error})") from None
        if type(value) not in _SCALARS:
            self.decode(text)  # Fail here, at the sender, and not later at the reader.
        return text

    def decode(self, text: str) -> Any:
        try:
            try:
                return self._adapter.validate_json(text)
            except ValidationError:
                if "\\ud" not in text:
                    raise
                return self._adapter.validate_python(json.loads(text))
        except ValidationError as error:
            raise Misfit(describe(error)) from None
        except Exception as error:
            raise Misfit(f"it cannot be read back from JSON ({error})") from None

    def _dump(self, value: Any) -> str:
        options: dict[str, Any] = {"by_alias": True, "round_trip": True, "warnings": False}
        try:
            text = self._adapter.dump_json(value, **options).decode()
            if "\ufffd" not in text:
                return text
        except pydantic_core.PydanticSerializationError as error:
            if "surrogate" not in str(error):
                raise
        # Lone surrogates, as in file names that are not UTF-8, survive only as escapes. In a key,
        # pydantic's JSON mode refuses them or puts U+FFFD in their place.
        plain = self._adapter.dump_python(value, **options)
        if _has_surrogate_key(plain):
            plain = _keeping_keys(plain)
        else:
            plain = self._adapter.dump_python(value, mode="json", **options)
        return json.dumps(plain, separators=(",", ":"))


def _has_surrogate_key(value: Any) -> bool:
    if isinstance(value, dict):
        in_keys = any(isinstance(key, str) and _SURROGATE.search(key) for key in value)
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


def _adapter_for(annotation: Any) -> TypeAdapter[Any]:
    if annotation is Any:  # Nothing could tell base64 from text later, so bytes stay UTF-8.
        return TypeAdapter(Any, config=ConfigDict(ser_json_inf_nan="constants"))
    try:
        return TypeAdapter(annotation, config=_CONFIG)
    except PydanticUserError as error:
        if error.code != "type-adapter-config-unused":
            raise
        return TypeAdapter(annotation)


def describe(error: ValidationError) -> str:
    """The first faults of a validation, each with its field."""
    faults = []
    for fault in error.errors(include_url=False)[:3]:
        if fault["type"] == "json_invalid" and "recursion limit" in fault["msg"]:
            return f"it is nested more than {MAX_NESTING} levels deep"
        field = ".".join(map(str, fault["loc"]))
        said = fault["msg"].removeprefix("Value error, ")
        got = "" if fault["type"] == "missing" else f", got {brief(fault['input'])}"
        faults.append(f"field {field!r}: {said}{got}" if field else f"{said}{got}")
    return "; ".join(faults)


PLAIN = Codec()


def encode(codec: Codec, value: Any, *, what: str, limit: int, code: str = "invalid_input") -> str:
    """Encode a user's payload, or raise an error that begins with `what`."""
    try:
        text = codec.encode(value)
    except Misfit as misfit:
        raise InvalidPayload(f"{what} is invalid: {misfit}.", code) from None
    check_size(text, what=what, limit=limit)
    return text


def check_size(text: str, *, what: str, limit: int) -> None:
    if is_too_large(text, limit):
        raise InvalidPayload(
            f"{what} is larger than the limit of {limit:,} bytes. Pass a reference to the data "
            "instead, or raise Limits.max_payload_bytes.",
            "payload_too_large",
        )


def is_too_large(text: str, limit: int) -> bool:
    if len(text) * 4 <= limit:
        return False
    return len(text) > limit or len(text.encode("utf-8", "surrogatepass")) > limit


def to_json(value: Any) -> str:
    """JSON for Retinue's own plain data, which may hold any text."""
    try:
        return pydantic_core.to_json(value, inf_nan_mode="constants").decode()
    except pydantic_core.PydanticSerializationError:
        return json.dumps(value, separators=(",", ":"))


def from_json(text: str) -> Any:
    try:
        return pydantic_core.from_json(text)
    except ValueError:
        return json.loads(text)
