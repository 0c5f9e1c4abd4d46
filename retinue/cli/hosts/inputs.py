"""A run's JSON input: as it is typed, from a file, or from stdin."""

import json
import sys
from pathlib import Path

from retinue.model.errors import InvalidArgument, InvalidPayload
from retinue.model.text import brief

_MAX_BYTES = 1024**3  # Far past any payload's limit. It is for a device that never ends.


def read(given: str | None) -> str | None:
    """The input's text: as given, from @FILE, or from stdin for `-`. No JSON looks like those."""
    if given == "-":
        return _text("Stdin", sys.stdin.buffer.read(_MAX_BYTES + 1))
    if given is None or not given.startswith("@"):
        return given
    where = f"The input file {brief(given[1:], 200)}"
    try:
        with Path(given[1:]).expanduser().open("rb") as file:
            return _text(where, file.read(_MAX_BYTES + 1))
    except OSError as error:
        raise InvalidArgument(f"{where} cannot be read: {error.strerror}.") from None


def _text(where: str, data: bytes) -> str:
    if len(data) > _MAX_BYTES:
        raise InvalidPayload(f"{where} has over {_MAX_BYTES:,} bytes. Pass a path to the data.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise InvalidPayload(f"{where} is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
    if not text.strip():
        raise InvalidPayload(f"{where} is empty. Put the input there, as JSON.")
    return text
