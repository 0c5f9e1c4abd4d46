"""`Codec`: values of one annotated type, to payloads and back."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, PydanticUserError, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from retinue.model.codec import schemas
from retinue.model.codec.corrections import Comparison, Correction, Corrector
from retinue.model.codec.dumping import dump, dump_with_base64
from retinue.model.codec.hints import Hint, is_plain
from retinue.model.codec.json_text import Sections, from_json, is_json_alone, sections_of, to_json
from retinue.model.codec.sizes import (
    MAX_NESTING,
    ReadAhead,
    TooLarge,
    is_too_large,
    measured,
    too_large,
)
from retinue.model.codec.untyped import lost_class
from retinue.model.errors import InvalidPayload
from retinue.model.objects.leaves import Unstorable
from retinue.model.objects.lost import STARS
from retinue.model.objects.packing import is_same
from retinue.model.objects.shapes import SCALARS
from retinue.model.text import brief, message_of
from retinue.model.warnings import warn_once

_CONFIG = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants")
_TOO_DEEP = f"it is nested more than {MAX_NESTING} levels deep"
# Corrections spell out classes, so they may be several times as long as the JSON that they correct.
_CORRECTIONS_PER_BYTE = 8


class DoesNotFit(Exception):
    """A value does not fit a codec. The caller knows whose value it was, and says so."""


class Codec:
    """Encodes values of one annotated type. What it has encoded, it decodes as it was sent."""

    def __init__(self, annotation: Any = Any, warns: bool = False) -> None:
        """`warns` is for an annotation that a user wrote or left out, and so can improve."""
        self.annotation = annotation
        self._warns = warns
        self._adapter = _adapter_for(annotation)
        self._is_plain = is_plain(annotation)

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self.annotation, self._warns)

    def encode(self, value: Any, limit: int = sys.maxsize) -> str:
        """Raises `DoesNotFit`, or `TooLarge` if its JSON has more than `limit` bytes."""
        try:
            value = self._checked(value if type(value) in SCALARS else measured(value, limit))
            if type(value) not in SCALARS and isinstance(value, Iterator):
                value = ReadAhead(list(value))  # Validation wrapped it in its own.
            text, is_whole = self._dump(value)
        except TooLarge:
            raise
        except ValidationError as error:
            raise DoesNotFit(describe(error)) from None
        except Exception as error:  # Validators and serialisers are users' code.
            raise DoesNotFit(f"it cannot become JSON ({message_of(error)})") from None
        if is_too_large(text, limit):
            raise TooLarge
        if self._is_plain and type(value) in SCALARS:
            return text
        try:
            correction = _whole(value, limit) if is_whole else self._correction(value, text, limit)
        except Unstorable as why:
            raise DoesNotFit(f"JSON would change it, and it cannot be kept whole: {why}") from None
        except RecursionError:
            raise DoesNotFit(_TOO_DEEP) from None
        except DoesNotFit:
            raise
        except Exception as error:
            raise DoesNotFit(f"comparing it with its JSON raised ({message_of(error)})") from None
        return text if correction is None else Sections(text, to_json(correction)).payload

    def decode(self, payload: str) -> Any:
        """The value of a payload that `encode` made."""
        if is_json_alone(payload):
            return self.parse(payload)
        text, corrections, _ = sections_of(payload)
        if not corrections:
            return self.parse(text)
        correction = from_json(corrections)
        value = None if "to" in correction else self.parse(text)
        try:
            return Corrector(self._classes).apply(value, correction)
        except Exception as error:
            raise DoesNotFit(f"it cannot be restored ({message_of(error)})") from None

    def parse(self, text: str) -> Any:
        """The value of JSON from anywhere, as its validators make it."""
        try:
            try:
                return self._adapter.validate_json(text)
            except ValidationError:
                if "\\ud" not in text:
                    raise
                return self._adapter.validate_python(json.loads(text))
        except ValidationError as error:
            raise DoesNotFit(describe(error)) from None
        except Exception as error:
            raise DoesNotFit(f"it cannot be read back from JSON ({message_of(error)})") from None

    def warn_of_lost_class(self, value: Any, what: str) -> None:
        if not self._warns or type(value) in SCALARS or not self._has_untyped_places:
            return
        if (lost := lost_class(value, self._hint)) is not None:
            warn_once(
                ("untyped", what, lost),
                f"{what} has {lost}, which arrives as plain JSON: a string, a number, a list or a "
                "dict. To keep its type, use a function whose annotation names that type, and is "
                "one that pydantic knows.",
            )

    def _dump(self, value: Any) -> tuple[str, bool]:
        """Its JSON, and whether that is only for show, so that the value must be stored whole."""
        try:
            return dump(self._adapter, value), False
        except PydanticSerializationError as error:
            if "utf-8" not in str(error):
                raise
        if self._is_plain:
            raise ValueError(
                "it has bytes that are not UTF-8, and no annotation says that they are bytes"
            )
        # A model or a dataclass ignores `_CONFIG`, and by default takes its bytes for text.
        return dump_with_base64(self._adapter, value), True

    def _checked(self, value: Any) -> Any:
        """The value as its type. A validator that would change it at every hop is not applied."""
        checked = self._check(value)
        if not self._runs_functions or is_same(checked, value):
            return checked
        try:
            is_settled = is_same(self._check(checked), checked)
        except Exception:
            is_settled = False
        return checked if is_settled else _unconverted(value, checked)

    def _correction(self, value: Any, text: str, limit: int) -> Correction | None:
        comparison, field = _comparison(limit), "value"
        try:
            got = self.parse(text)  # Here, at the sender, and not first at the reader.
        except DoesNotFit as misfit:
            if str(misfit) == _TOO_DEEP or not self._has_its_types(value):
                raise
            return comparison.whole(value, field)
        if self._is_plain and STARS not in text:
            return None
        return comparison.of(value, got, self._hint, field)

    def _has_its_types(self, value: Any) -> bool:
        """The fields of a dataclass are checked by nothing when it is made."""
        try:
            self._adapter.dump_python(value, warnings="error")
        except Exception:
            return False
        return True

    @cached_property
    def _check(self) -> Callable[[Any], Any]:
        return schemas.checker_of(self._adapter, _CONFIG)

    @cached_property
    def _runs_functions(self) -> bool:
        return schemas.runs_functions(self._adapter)

    @cached_property
    def _has_untyped_places(self) -> bool:
        return schemas.has_untyped_places(self._adapter)

    @cached_property
    def _classes(self) -> list[type]:
        return schemas.classes_in(self._adapter)

    @cached_property
    def _hint(self) -> Hint:
        return Hint([self.annotation])


class _Plain(Codec):
    """For what is read back as plain JSON, by any reader: mail, state, history and output."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _Plain, ()

    def decode(self, payload: str) -> Any:
        return self.parse(sections_of(payload).json)

    def _correction(self, value: Any, text: str, limit: int) -> None:
        got = self.parse(text)
        if STARS in text:
            comparison = Comparison(limit)
            comparison.of(value, got, self._hint, "value")
            for field in comparison.lost_secrets:
                warn_once(
                    ("secret", field),
                    f"The secret {field} is stored as {STARS}, and will be read back so. Keep "
                    "secrets out of mail, ctx.state and ctx.history.",
                )


def _whole(value: Any, limit: int) -> Correction:
    return {**_comparison(limit).whole(value, "value"), "why": "type"}


def _comparison(limit: int) -> Comparison:
    return Comparison(_CORRECTIONS_PER_BYTE * max(limit, 1 << 20))


def _unconverted(sent: Any, checked: Any) -> Any:
    """`checked`, with what was sent wherever that already had the right type."""
    kind = type(sent)
    if kind is not type(checked):
        return checked
    if kind is dict and sent.keys() == checked.keys():
        return {key: _unconverted(each, checked[key]) for key, each in sent.items()}
    if kind in (list, tuple) and len(sent) == len(checked):
        return kind(map(_unconverted, sent, checked))
    return sent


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
            return _TOO_DEEP
        field = ".".join(map(str, fault["loc"]))
        said = fault["msg"].removeprefix("Value error, ")
        got = "" if fault["type"] == "missing" else f", got {brief(fault['input'])}"
        faults.append(f"field {field!r}: {said}{got}" if field else f"{said}{got}")
    return "; ".join(faults)


PLAIN: Codec = _Plain()
UNTYPED = Codec(warns=True)  # As `PLAIN`, but a secret in it raises when it is used.


def encode(codec: Codec, value: Any, *, what: str, limit: int, code: str = "invalid_input") -> str:
    """Encode a user's payload, or raise an error that begins with `what`."""
    try:
        payload = codec.encode(value, limit)
    except TooLarge:
        raise too_large(what, limit) from None
    except DoesNotFit as misfit:
        raise InvalidPayload(f"{what} is invalid: {misfit}.", code) from None
    codec.warn_of_lost_class(value, what)
    return payload
