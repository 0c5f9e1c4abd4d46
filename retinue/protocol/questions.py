"""A question's answer, judged by its JSON schema: its choices, what fits, and what a person typed.

Clients do this, since a schema's patterns are users' code, and the supervisor runs none.
"""

import contextlib
import functools
import json
import uuid
from datetime import date, datetime, time, timedelta
from typing import Any

import pydantic_core
from pydantic import TypeAdapter, ValidationError

from retinue.model.errors import InvalidPayload
from retinue.model.text import brief

MAX_QUESTION_CHARS = 4_000
MAX_ANSWER_BYTES = 64 * 1024

Schema = dict[str, Any]

_EXAMPLES = {"date": "2030-01-31", "date-time": "2030-01-31T09:00+01:00", "time": "09:00"}
_TYPES = {"integer": "a whole number", "number": "a number", "string": "text"}
_WORDS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}


def choices_of(schema: Schema) -> list[Any] | None:
    """Every value that fits, if they are a fixed set."""
    return _choices(schema, schema)


def _choices(part: Schema, whole: Schema) -> list[Any] | None:
    if "$ref" in part:  # One that is an enum refers to nothing more.
        part = whole.get("$defs", {}).get(part["$ref"].rpartition("/")[2], {})
        return list(part["enum"]) if "enum" in part else None
    if "enum" in part or "const" in part:
        return list(part.get("enum", [part.get("const")]))
    if "anyOf" in part:
        members = [_choices(each, whole) for each in part["anyOf"]]
        return None if None in members else [x for each in members for x in each or ()]
    fixed: dict[str, list[Any]] = {"boolean": [True, False], "null": [None]}
    return fixed.get(str(part.get("type")))


def label_of(choice: Any) -> str:
    if choice is None or isinstance(choice, bool):
        return "None" if choice is None else "Yes" if choice else "No"
    return choice if isinstance(choice, str) else json.dumps(choice, ensure_ascii=False)


def expected(schema: Schema) -> str:
    """What to answer with, in words."""
    if (choices := choices_of(schema)) is not None:
        return f"one of: {', '.join(map(label_of, choices))}"
    kind = str(schema.get("type"))
    if "format" in schema:
        example = _EXAMPLES.get(schema["format"])
        return f"a {schema['format']}" + (f", as in {example}" if example else "")
    if kind in _TYPES or not schema:
        return _TYPES.get(kind, "text")
    if kind == "array" and "type" in schema.get("items", {}):
        return "a list, with commas between"
    if "properties" in schema:
        return f"a JSON object with: {', '.join(schema['properties'])}"
    return "text or JSON"


def misfit(schema: Schema, value: Any) -> str | None:
    """Why this plain JSON value does not fit, or None if it does."""
    import jsonschema  # type: ignore[import-untyped]
    import referencing

    # With a registry of its own, it fetches no schema that a reference names.
    validator = jsonschema.Draft202012Validator(
        schema, format_checker=_format_checker(), registry=referencing.Registry()
    )
    try:
        fault = jsonschema.exceptions.best_match(validator.iter_errors(value))
    except Exception:  # As for a pattern that only pydantic can read. The agent checks it too.
        return None
    if fault is None:
        return None
    field = ".".join(map(str, fault.absolute_path))
    return f"field {field!r}: " * bool(field) + str(fault.message)[:300]


@functools.cache
def _format_checker() -> Any:
    """Formats as pydantic reads them, since it makes the agent's value."""
    import jsonschema
    from pydantic import AnyUrl

    formats = {"date": date, "date-time": datetime, "time": time, "duration": timedelta}
    checker = jsonschema.FormatChecker(())
    for name, kind in {**formats, "uuid": uuid.UUID, "uri": AnyUrl}.items():
        check = functools.partial(_has_format, TypeAdapter(kind))
        checker.checks(name, raises=ValidationError)(check)
    return checker


def _has_format(adapter: TypeAdapter[Any], value: Any) -> bool:
    return not isinstance(value, str) or adapter.validate_python(value) is not None


def read_typed(schema: Schema, text: str) -> Any:
    """The value that a person means by this text. Raises `InvalidPayload` if none fits."""
    text = text.strip()
    if (choices := choices_of(schema)) is not None:
        return _read_choice(choices, text, schema)
    # Text comes first, so that "42" stays text wherever text will do.
    readings: list[Any] = [text]
    with contextlib.suppress(ValueError):
        readings.append(_json(text))
    items = [each.strip() for each in text.split(",")]
    with contextlib.suppress(ValueError):
        readings.append(_json(f"[{text}]"))
    for reading in (*readings, items):
        if misfit(schema, reading) is None:
            return reading
    nearest = readings[1] if len(readings) > 1 and schema.get("type") != "string" else text
    why = misfit(schema, nearest)
    raise InvalidPayload(f"{why}. Answer with {expected(schema)}.", "invalid_value")


def _json(text: str) -> Any:
    return pydantic_core.from_json(text, allow_inf_nan=False)


def _read_choice(choices: list[Any], text: str, schema: Schema) -> Any:
    exact = [each for each in choices if label_of(each) == text]
    similar = [each for each in choices if label_of(each).casefold() == text.casefold()]
    as_word = [each for each in choices if each is _WORDS.get(text.lower(), ...)]
    for found in (exact, similar, as_word):
        if len(found) == 1:
            return found[0]
    raise InvalidPayload(f"{brief(text)} is not {expected(schema)}.", "invalid_value")
