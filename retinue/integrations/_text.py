"""Text that any client can send."""

from typing import Any

from pydantic_core import PydanticSerializationError, to_jsonable_python

from retinue.model.codec import to_json
from retinue.model.codec.dumping import SURROGATE


def mended(value: Any) -> Any:
    """JSON data with U+FFFD for each half of a character, and halves that belong together joined.

    No client can send a lone surrogate, so one in a history would fail every later request.
    """
    if isinstance(value, str):
        if value.isascii() or not SURROGATE.search(value):
            return value
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if type(value) is dict:
        return {mended(key): mended(each) for key, each in value.items()}
    return [mended(each) for each in value] if type(value) is list else value


def text_of(value: Any) -> str:
    """Text as it is, and anything else as JSON."""
    if not isinstance(value, str):
        try:
            value = to_json(to_jsonable_python(value, bytes_mode="hex"))
        except (PydanticSerializationError, UnicodeError):
            value = repr(value)
    return str(mended(value))
