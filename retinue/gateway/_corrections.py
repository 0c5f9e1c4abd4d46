"""Corrections over HTTP: what a Python client needs beside a value's JSON to have it exactly.

One that holds a value may show a field that the JSON hides, or set one past its validators. So only
the operator gets and gives those.
"""

from typing import Any

from retinue.model.codec import Codec, DoesNotFit, from_json, json_of, to_json
from retinue.model.codec.corrections import without_values
from retinue.model.codec.json_text import Sections, sections_of
from retinue.model.errors import InvalidPayload

_USE_A_TAG = "Give the members of a union a tag field, as pydantic's `discriminator` reads."


def input_of(
    codec: Codec, input: Any, corrections: dict[str, Any] | None, *, is_operator: bool
) -> Any:
    """The value of a request's input. Raises `DoesNotFit`."""
    text = to_json(input)
    if not corrections:
        return codec.parse(text)
    if is_operator:
        return codec.decode(Sections(text, to_json(corrections)).payload)
    try:
        corrections = without_values(corrections, dropped := list[str]())
    except (AttributeError, TypeError, ValueError, RecursionError):
        raise DoesNotFit("its corrections are not as a client makes them") from None
    if not set(dropped) - {"hidden"}:
        value = codec.decode(Sections(text, to_json(corrections)).payload)
        if json_of(codec.encode(value)) == json_of(codec.encode(codec.parse(text))):
            return value
    raise DoesNotFit(
        f"JSON alone would change it, and only the operator's token may send more. {_USE_A_TAG} "
        "Leave conversions to the agent"
    )


def corrections_of(payload: str | None, *, is_operator: bool) -> dict[str, Any] | None:
    if not (text := sections_of(payload or "").corrections):
        return None
    corrections: dict[str, Any] = from_json(text)
    if is_operator:
        return corrections
    corrections = without_values(corrections, dropped := list[str]())
    if "type" in dropped:
        raise InvalidPayload(
            "JSON alone would give this value another type, and only the operator's token may "
            f"read more. {_USE_A_TAG}",
            "invalid_result",
        )
    return corrections
