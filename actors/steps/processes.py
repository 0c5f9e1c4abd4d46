"""`ctx.exec`: a step that runs a command under a guard, and may leave it in the background."""

from __future__ import annotations

import asyncio
import contextlib
import os
import selectors
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import TYPE_CHECKING, Any

from retinue.actors.steps import steps
from retinue.model.errors import InvalidArgument
from retinue.model.messages import Process
from retinue.model.text import brief
from retinue.protocol.session_commands import Record
from retinue.protocol.values import EntryKind

if TYPE_CHECKING:
    from retinue.actors.session.session import Session

MAX_OUTPUT_BYTES = 1024 * 1024
_GUARD = os.path.join(os.path.dirname(__file__), "guard.py")

Word = str | os.PathLike[str]


class _Capture:
    """The start and the end of a stream, in bounded memory."""

    def __init__(self, limit: int) -> None:
        self._half = limit // 2
        self._kept = bytearray()
        self._left_out = 0

    def add(self, chunk: bytes) -> None:
        self._kept += chunk
        if (excess := len(self._kept) - 2 * self._half) > 0:
            del self._kept[self._half : self._half + excess]
            self._left_out += excess

    def text(self) -> str:
        gap = f"\n[{self._left_out:,} bytes left out]\n".encode() if self._left_out else b""
        return (self._kept[: self._half] + gap + self._kept[self._half :]).decode(errors="replace")


class Command:
    """A running command. `ended` resolves once it and all that it started are gone."""

    def __init__(self, id: str, spec: Exec, threads: Executor) -> None:
        self.id = id
        self._spec = spec
        guard_control, self._control = os.pipe()
        self._status, guard_status = os.pipe()
        theirs = (guard_control, guard_status)
        try:
            self._guard = subprocess.Popen(
                [sys.executable, "-I", "-S", _GUARD, *map(str, (os.getpid(), *theirs)), *spec.argv],
                cwd=spec.cwd,
                env={**os.environ, **spec.env},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=theirs,
                start_new_session=True,
            )
        except BaseException:
            os.close(self._control)
            os.close(self._status)
            raise
        finally:
            os.close(guard_control)
            os.close(guard_status)
        self._switch = os.fdopen(self._control, "wb", buffering=0)
        self.ended = asyncio.get_running_loop().run_in_executor(threads, self._collect)

    def kill(self) -> None:
        with contextlib.suppress(OSError, ValueError):
            self._switch.write(b"x")

    def _collect(self) -> Process | OSError:
        # JSON may spell a byte with six, and there are two streams.
        limit = min(MAX_OUTPUT_BYTES, self._spec.session.max_payload_bytes // 16)
        stdout, stderr, status = _Capture(limit), _Capture(limit), _Capture(64)
        with self._guard, self._switch, open(self._status, "rb") as report:
            streams = {self._guard.stdout: stdout, self._guard.stderr: stderr, report: status}
            timed_out = self._drain(streams)
        word, _, number = status.text().partition(" ")
        if word == "errno":
            return OSError(int(number), os.strerror(int(number)), self._spec.argv[0])
        return Process(self.id, False, int(number or -9), stdout.text(), stderr.text(), timed_out)

    def _drain(self, streams: dict[Any, _Capture]) -> bool:
        limit = self._spec.time_limit
        deadline = None if limit is None else time.monotonic() + limit
        timed_out = False
        with selectors.DefaultSelector() as selector:
            for stream, capture in streams.items():
                selector.register(stream, selectors.EVENT_READ, capture)
            while selector.get_map():
                if deadline is not None and time.monotonic() >= deadline:
                    deadline, timed_out = None, True
                    self.kill()
                wait = None if deadline is None else min(deadline - time.monotonic(), 3600)
                for key, _ in selector.select(wait):
                    if chunk := os.read(key.fd, 1 << 16):
                        key.data.add(chunk)
                    else:
                        selector.unregister(key.fileobj)
        return timed_out


class Exec(steps.Step):
    """It runs only once: a command that a crash cut raises `OutcomeUnknown`."""

    def __init__(
        self,
        session: Session,
        argv: Sequence[Word],
        cwd: Word | None,
        env: Mapping[str, str] | None,
        time_limit: float | None,
        background_after: float | None,
    ) -> None:
        self.argv = _check_argv(argv)
        self.cwd = None if cwd is None else _word("cwd", cwd)
        self.env = _check_env(env)
        self.time_limit = time_limit
        self.background_after = background_after
        name = steps.name_of(Exec, f"exec {os.path.basename(self.argv[0])}")
        super().__init__(session, name, Exec, (), steps.codec_of(Process), once=True)

    async def attempt(self) -> Record:
        host = self.session.host
        command = host.start_command(f"p{self.key[1:]}", self, host.threads)
        try:
            if self.background_after != 0:
                await asyncio.wait([command.ended], timeout=self.background_after)
        except asyncio.CancelledError:
            command.kill()
            await asyncio.wait([command.ended])
            raise
        if self.background_after == 0 or not command.ended.done():
            host.keep_process(command)
            running = self.encode(Process(command.id, running=True))
            return Record(EntryKind.VALUE.value, None, running, process_id=command.id)
        outcome = command.ended.result()
        if isinstance(outcome, OSError):
            raise outcome
        if outcome.timed_out:
            raise TimeoutError(
                f"{self.argv[0]} took more than {self.time_limit:g} s, and was killed."
            )
        return Record(EntryKind.VALUE.value, None, self.encode(outcome))


def _check_argv(argv: Sequence[Word]) -> list[str]:
    if isinstance(argv, str | bytes) or not isinstance(argv, Sequence) or not argv:
        raise InvalidArgument(
            f'ctx.exec takes a list such as ["ls", "-l"], not {brief(argv)}. No shell reads it; '
            'for one, use ["sh", "-c", script].'
        )
    if argv[0] == "":
        raise InvalidArgument("The first word of a command names its program, and is empty.")
    return [_word("Each word of a command", word) for word in argv]


def _word(what: str, word: Word) -> str:
    text = os.fspath(word) if isinstance(word, str | os.PathLike) else None
    if not isinstance(text, str) or "\0" in text:
        raise InvalidArgument(f"{what} must be a string or a path with no NUL, not {brief(word)}.")
    return text


def _check_env(env: Mapping[str, str] | None) -> dict[str, str]:
    # No value is ever quoted in an error: they may be secrets.
    if env is not None and not isinstance(env, Mapping):
        raise InvalidArgument("env must be a dict of strings.")
    for name, value in (env or {}).items():
        if not isinstance(value, str) or "\0" in value or "=" in _word("A name in env", name):
            raise InvalidArgument(
                f"env[{brief(name)}] must be a string with no NUL, named with no =."
            )
    return dict(env or {})
