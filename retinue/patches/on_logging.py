"""The standard `logging`: dropping records, and seeing every one."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from typing import Any

_DROPPED = -1  # Below the level of any handler.


@contextlib.contextmanager
def dropping_unless(is_wanted: Callable[[], bool]) -> Iterator[None]:
    """Inside this, no handler takes a record that is made while `is_wanted` is false."""
    previous = logging.getLogRecordFactory()

    def make_record(*arguments: Any, **options: Any) -> logging.LogRecord:
        record = previous(*arguments, **options)
        if not is_wanted():
            record.levelno = _DROPPED
        return record

    logging.setLogRecordFactory(make_record)
    try:
        yield
    finally:
        if logging.getLogRecordFactory() is make_record:  # Or another has been put around ours.
            logging.setLogRecordFactory(previous)


def intercept(take: Callable[[logging.LogRecord, bool], None]) -> None:
    """For the rest of the process, `take` gets each record, and whether a handler had it too.

    A handler of ours would miss loggers that do not propagate, and would disarm `basicConfig`.
    """
    call_handlers = logging.Logger.callHandlers

    def call_ours_too(self: logging.Logger, record: logging.LogRecord) -> None:
        if is_handled := self.hasHandlers():
            call_handlers(self, record)
        if record.levelno != _DROPPED:
            take(record, is_handled)

    logging.Logger.callHandlers = call_ours_too  # type: ignore[method-assign]
