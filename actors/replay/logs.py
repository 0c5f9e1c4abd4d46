"""The standard `logging` module on Ray: a worker's records go to the owner's handlers."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from retinue.model.objects.shapes import SCALARS
from retinue.model.text import brief, message_of, storable
from retinue.patches import on_logging
from retinue.protocol.effects import Logged

_MAX_CHARS = 1 << 20


class Levels(NamedTuple):
    """The levels that a process has set, by logger. `disabled` is that of `logging.disable`."""

    loggers: dict[str, int]
    disabled: int
    is_configured: bool  # Whether its root has a handler.


def levels_here() -> Levels:
    levels = {name: each.level for name, each in _loggers()}
    return Levels(levels, logging.root.manager.disable, bool(logging.root.handlers))


def _loggers() -> list[tuple[str, logging.Logger]]:
    """All but Ray's, which are its own affair. The root has no name."""
    known = [("", logging.root), *logging.root.manager.loggerDict.items()]
    return [(n, each) for n, each in known if isinstance(each, logging.Logger) and not _is_rays(n)]


def _is_rays(name: str) -> bool:
    return name.partition(".")[0] == "ray"


def take_over(forward: Callable[[Logged], None], levels: Levels, *, has_owner: bool) -> None:
    """In a worker's own process, once the user's modules have been imported."""
    for name, level in levels.loggers.items():
        if level:
            logging.getLogger(name).setLevel(level)
    logging.disable(levels.disabled)
    if has_owner:  # It imported the same modules, so each of these handlers has a twin there.
        for _, each in _loggers():
            each.handlers.clear()
        if levels.is_configured:  # Or `basicConfig`, which `logging.info` calls, would add one.
            logging.root.addHandler(logging.NullHandler())

    def take(record: logging.LogRecord, is_handled: bool) -> None:
        if not _is_rays(record.name):
            fields = _fields_of(record)
            forward(Logged(record.levelname, fields["msg"], {}, record=(fields, is_handled)))

    on_logging.intercept(take)


def _fields_of(record: logging.LogRecord) -> dict[str, Any]:
    """As `logging.makeLogRecord` takes them, in plain data."""
    try:
        message = record.getMessage()
    except Exception as error:
        message = f"{brief(record.msg)} could not be formatted: {message_of(error)}"
    trace = record.exc_text
    if record.exc_info and not trace:
        trace = logging.Formatter().formatException(record.exc_info)
    fields = {name: _plain(each) for name, each in vars(record).items() if name != "args"}
    return fields | {"msg": storable(message, _MAX_CHARS), "exc_info": None, "exc_text": trace}


def _plain(value: Any, depth: int = 0) -> Any:
    if type(value) in SCALARS:
        return value
    if type(value) is list and depth < 4:
        return [_plain(each, depth + 1) for each in value]
    if type(value) is dict and depth < 4:
        return {str(key): _plain(each, depth + 1) for key, each in value.items()}
    return message_of(value)
