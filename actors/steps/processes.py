"""Subprocesses. Each runs under a guard, which kills all that it started when it ends."""

from __future__ import annotations

import asyncio
import contextlib
import os
import selectors
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import asdict
from typing import Any, NamedTuple

from retinue.model.codec import to_json
from retinue.model.messages import Process
from retinue.protocol.session_commands import ProcessEnded

MAX_OUTPUT_BYTES = 1024 * 1024
_GUARD = os.path.join(os.path.dirname(__file__), "guard.py")


class CommandLine(NamedTuple):
    argv: list[str]
    cwd: str | None
    env: dict[str, str]
    time_limit: float | None
    max_payload_bytes: int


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


class Subprocess:
    """A running command. `ended` resolves once it and all that it started are gone."""

    def __init__(self, id: str, spec: CommandLine, threads: Executor) -> None:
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
        limit = min(MAX_OUTPUT_BYTES, self._spec.max_payload_bytes // 16)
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


class Processes:
    """A worker's subprocesses. It keeps those in the background, and reports their ends."""

    def __init__(self, threads: Executor, report: Callable[[ProcessEnded], object]) -> None:
        self.factory: Callable[..., Subprocess] = Subprocess  # A simulation has its own.
        self._threads = threads
        self._report = report
        self._kept: dict[str, Subprocess] = {}

    def start(self, id: str, line: CommandLine) -> Subprocess:
        return self.factory(id, line, self._threads)

    def keep(self, process: Subprocess) -> None:
        self._kept[process.id] = process

    def follow(self, id: str) -> None:
        """Report its end. The supervisor ignores that unless it has been told of the start."""

        def report(ended: asyncio.Future[Process | OSError]) -> None:
            del self._kept[id]
            outcome = ended.result()
            if isinstance(outcome, OSError):  # As a shell reports a command that it cannot run.
                outcome = Process(id, False, 127, stderr=str(outcome))
            self._report(ProcessEnded(id, to_json(asdict(outcome))))

        self._kept[id].ended.add_done_callback(report)

    def kill(self, id: str) -> None:
        if (process := self._kept.get(id)) is not None:
            process.kill()

    def kill_all(self) -> list[asyncio.Future[Any]]:
        """Returns a future for each, which resolves once it is gone."""
        for process in self._kept.values():
            process.kill()
        return [process.ended for process in self._kept.values()]
