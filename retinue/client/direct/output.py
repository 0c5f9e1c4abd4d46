"""What the actors print and log, put out in this process."""

import contextlib
import logging
import sys
from typing import Any

from loguru import logger

from retinue.model.errors import InvalidArgument
from retinue.model.text import brief, storable
from retinue.protocol.effects import Logged, Printed


def print_text(printed: Printed) -> None:
    stream = getattr(sys, printed.stream)
    with contextlib.suppress(OSError, ValueError, AttributeError):  # A closed pipe stops no work.
        try:
            stream.write(printed.text)
        except UnicodeError:
            stream.write(printed.text.encode("ascii", "backslashreplace").decode())
        stream.flush()


def log(logged: Logged) -> None:
    if logged.record is not None:
        _handle(*logged.record)
        return

    def place(record: Any) -> None:
        record["name"], record["function"], record["line"] = logged.origin
        record["extra"].update(logged.extra)

    level: str | int = logged.level
    try:
        logger.level(logged.level)
    except ValueError:
        level = logged.severity or 0
    logger.patch(place).log(level, "{}", storable(logged.message, 1 << 20))


def _handle(fields: dict[str, Any], was_handled: bool) -> None:
    """A record of the standard `logging` goes to this process's handlers, as if made here."""
    record = logging.makeLogRecord(fields)
    target = logging.getLogger(record.name)
    if target.hasHandlers() or not was_handled:  # With none, it goes to stderr as a last resort.
        with contextlib.suppress(Exception):  # A broken filter stops no work.
            target.handle(record)


def severity_of(level: str) -> int:
    try:
        return logger.level(level.upper()).no
    except (ValueError, AttributeError):
        raise InvalidArgument(
            f'log_level must be a level of loguru, such as "INFO" or "WARNING", not {brief(level)}.'
        ) from None
