"""Users' `print` and `logger` calls: they reach the owner's terminal once, not on replay."""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from loguru import logger

from retinue.actors.replay import logs
from retinue.actors.replay.scope import SESSION, STEP
from retinue.model.text import brief, storable
from retinue.model.warnings import IS_OWN_WARNING
from retinue.protocol.effects import Logged, Printed

Forward = Callable[[Printed | Logged], None]

_MAX_CHARS = 1 << 20


def _is_audible() -> bool:
    session = SESSION.get()
    return session is None or STEP.get() is not None or IS_OWN_WARNING.get() or session.speaks()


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
        if not _is_audible():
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
    """Around turn code: its prints go through us, also in a process that is not ours."""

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


class _Patcher:
    """Binds the session to each record, and drops those of a replay.

    loguru has no filter for all sinks, but a sink passes over a record that is below its level.
    """

    users = 0
    previous: Any = None

    def __call__(self, record: Any) -> None:
        if self.previous is not None:
            self.previous(record)
        session = SESSION.get()
        if session is None:
            return
        execution = session.execution
        record["extra"].update(session=execution.id, agent=execution.agent, root=execution.root_id)
        if record["level"].no < session.host.settings.log_severity or not _is_audible():
            record["level"].no = -1


_PATCHER = _Patcher()
_SILENCING = contextlib.ExitStack()


@contextlib.contextmanager
def binding_logs() -> Iterator[None]:
    core = logger._core  # type: ignore[attr-defined]  # Nothing public reads or unsets a patcher.
    if core.patcher is not _PATCHER:
        _PATCHER.previous, core.patcher = core.patcher, _PATCHER
    if not _PATCHER.users:
        _SILENCING.enter_context(logs.silencing(_is_audible))
    _PATCHER.users += 1
    try:
        yield
    finally:
        _PATCHER.users -= 1
        if not _PATCHER.users:
            _SILENCING.close()
        if not _PATCHER.users and core.patcher is _PATCHER:
            core.patcher = _PATCHER.previous
