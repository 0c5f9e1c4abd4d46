"""The threads in which plain functions run as steps."""

import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

from retinue.protocol.requests import ThreadTrouble

MAX_THREADS = 1_024  # For steps whose outcome is still wanted.
MAX_WITH_ABANDONED = 4 * MAX_THREADS
# A worker asks to be replaced once so many threads are abandoned, or have been for a long time.
MAX_ABANDONED = 2 * MAX_THREADS
MAX_STUCK = 256
_IDLE_S = 30.0
_LONG_WAIT_S = 3.0


class _Call(Future[Any]):
    """A future that tells its pool when it is cancelled, even if it has begun to run."""

    def __init__(self, on_cancel: Callable[["_Call"], None]) -> None:
        super().__init__()
        self._on_cancel = on_cancel

    def cancel(self) -> bool:
        was_in_time = super().cancel()
        self._on_cancel(self)
        return was_in_time


class StepThreads(Executor):
    """As many daemon threads as there are blocking steps, up to a limit.

    A step that cannot get a thread waits for one. A thread whose step was cancelled cannot be
    killed, so it is abandoned: it runs on, and no longer counts towards `MAX_THREADS`.

    The standard pool joins its threads at exit, so one blocked step would hold a process up.
    """

    def __init__(self) -> None:
        self._work: queue.SimpleQueue[tuple[_Call, Callable[[], Any]] | None] = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._threads = 0
        self._waiting: dict[_Call, float] = {}  # Each with the time since when.
        self._running: set[_Call] = set()
        self._abandoned: dict[_Call, float] = {}
        self._was_refused = False
        self._is_shut_down = False

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        call = _Call(self._note_cancelled)
        with self._lock:
            self._waiting[call] = time.monotonic()
        self._work.put((call, lambda: fn(*args, **kwargs)))
        self.grow()
        return call

    def shutdown(self, wait: bool = False, *, cancel_futures: bool = False) -> None:
        self._is_shut_down = True
        for _ in range(self._threads):
            self._work.put(None)

    def grow(self) -> None:
        """Start the threads that waiting steps need, as far as the system allows just now."""
        while self._reserve_thread():
            try:
                threading.Thread(target=self._serve, name="retinue-step", daemon=True).start()
            except RuntimeError:  # Such as at a container's limit on processes.
                with self._lock:
                    self._threads -= 1
                self._was_refused = True
                return
            self._was_refused = False

    def trouble(self, worker_id: str, stuck_after: float) -> ThreadTrouble | None:
        """What to report, if anything. A thread is stuck once it has been abandoned that long."""
        now = time.monotonic()
        with self._lock:
            has_waited = now - next(iter(self._waiting.values()), now) >= _LONG_WAIT_S
            waiting = len(self._waiting) if has_waited else 0
            abandoned = len(self._abandoned)
            stuck = sum(now - since >= stuck_after for since in self._abandoned.values())
        refused = self._was_refused and waiting > 0
        worn_out = abandoned >= MAX_ABANDONED or stuck >= (1 if refused else MAX_STUCK)
        if waiting or worn_out:
            return ThreadTrouble(worker_id, waiting, abandoned, refused, worn_out)
        return None

    def _needed(self) -> int:
        wanted = min(len(self._waiting) + len(self._running), MAX_THREADS)
        return min(wanted + len(self._abandoned), MAX_WITH_ABANDONED)

    def _reserve_thread(self) -> bool:
        with self._lock:
            grows = self._threads < self._needed() and not self._is_shut_down
            self._threads += grows
        return grows

    def _note_cancelled(self, call: _Call) -> None:
        with self._lock:
            self._waiting.pop(call, None)
            if call in self._running:
                self._running.remove(call)
                self._abandoned[call] = time.monotonic()
        self.grow()

    def _serve(self) -> None:
        while True:
            try:
                item = self._work.get(timeout=_IDLE_S)
            except queue.Empty:
                with self._lock:
                    if self._threads > self._needed():
                        self._threads -= 1
                        return
                continue
            if item is None:
                return
            self._run(*item)
            del item
            with self._lock:
                if self._threads > MAX_THREADS + len(self._abandoned):  # An abandoned one is back.
                    self._threads -= 1
                    return

    def _run(self, call: _Call, function: Callable[[], Any]) -> None:
        with self._lock:
            self._waiting.pop(call, None)
            if not call.set_running_or_notify_cancel():
                return
            self._running.add(call)
        try:
            call.set_result(function())
        except BaseException as error:
            call.set_exception(error)
        finally:
            with self._lock:
                self._running.discard(call)
                self._abandoned.pop(call, None)
