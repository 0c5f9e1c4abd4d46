"""Payloads: between Python values of an annotated type and JSON text."""

from retinue.model.codec.json_text import from_json, json_of, to_json
from retinue.model.codec.sizes import MAX_NESTING, check_size, is_too_large
from retinue.model.codec.typed import PLAIN, UNTYPED, Codec, DoesNotFit, describe, encode

__all__ = [
    "MAX_NESTING",
    "PLAIN",
    "UNTYPED",
    "Codec",
    "DoesNotFit",
    "check_size",
    "describe",
    "encode",
    "from_json",
    "is_too_large",
    "json_of",
    "to_json",
]
