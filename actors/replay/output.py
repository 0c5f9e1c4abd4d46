"""Users' `print` and `logger` calls: they reach the owner's terminal once, not on replay."""

import sys
import threading
from collections.abc import Callable
from typing import Any, TextIO

from loguru import logger

from retinue.actors.replay.scope import STEP, TURN
from retinue.model.text import brief, storable
from retinue.model.warnings import IS_OWN_WARNING
from retinue.patches import on_loguru
from retinue.protocol.effects import Logged, Printed

Forward = Callable[[Printed | Logged], None]

_MAX_CHARS = 1 << 20


def is_audible() -> bool:
    """Whether a print or a log record should be shown now. In a replay, it should not."""
    turn = TURN.get()
    return turn is None or STEP.get() is not None or IS_OWN_WARNING.get() or turn.is_live()


class _Lines(threading.local):
    text = ""


class _Stream:
    """Stands in for stdout or stderr. It forwards whole lines, so threads do not mix theirs."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._partial = _Lines()
        self.real: TextIO = getattr(sys, name)
        self.forward: Forward | None = None

    def write(self, text: str) -> int:
        if not is_audible():
            return len(text)
        if self.forward is None:
            return self.real.write(text)
        self._partial.text += text
        if text.endswith("\n") or len(self._partial.text) > _MAX_CHARS:
            self.flush()
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        if self.forward is None:
            self.real.flush()
        elif self._partial.text:
            text, self._partial.text = self._partial.text, ""
            self.forward(Printed(self._name, text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


_STDOUT, _STDERR = _Stream("stdout"), _Stream("stderr")


def flush() -> None:
    if _STDOUT.forward is not None:
        _STDOUT.flush()
        _STDERR.flush()


class Turns:
    """A context manager that filters a turn's prints, even in a process that is not a worker's."""

    def __enter__(self) -> None:
        self._streams = sys.stdout, sys.stderr
        if _STDOUT.forward is None and sys.stdout is not _STDOUT:
            _STDOUT.real, _STDERR.real = self._streams
            sys.stdout, sys.stderr = _STDOUT, _STDERR

    def __exit__(self, *exception: object) -> None:
        flush()
        sys.stdout, sys.stderr = self._streams


def take_over(forward: Forward, severity: int) -> None:
    """In a worker's own process: send all that it prints and logs to the clients."""
    _STDOUT.real, _STDERR.real = sys.stdout, sys.stderr
    _STDOUT.forward = _STDERR.forward = forward
    sys.stdout, sys.stderr = _STDOUT, _STDERR

    def sink(message: Any) -> None:
        record = message.record
        extra = {key: _plain(value) for key, value in record["extra"].items()}
        origin = (record["name"] or "", record["function"], record["line"])
        text = storable(str(message).removesuffix("\n"), _MAX_CHARS)
        forward(Logged(record["level"].name, text, extra, origin, record["level"].no))

    logger.remove()
    # Without `diagnose`, since the values of variables may be secrets.
    logger.add(sink, level=severity, format="{message}", backtrace=False, diagnose=False)


def _plain(value: Any) -> Any:
    return value if value is None or type(value) in (bool, int, float, str) else brief(value, 1000)


def bind_session(record: Any) -> None:
    """Give a record of loguru's the session that made it, or drop it if that is a replay."""
    if (turn := TURN.get()) is not None:
        execution = turn.execution
        record["extra"].update(session=execution.id, agent=execution.agent, root=execution.root_id)
        if record["level"].no < turn.log_severity or not is_audible():
            on_loguru.drop(record)
