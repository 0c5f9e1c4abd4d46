"""The threads in which plain functions run as steps."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

MAX_THREADS = 1_024
_IDLE_S = 30.0


class StepThreads(Executor):
    """As many daemon threads as there are blocking steps, up to a limit.

    The standard pool joins its threads at exit, so one blocked step would hold a process up.
    """

    def __init__(self) -> None:
        self._work: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None]
        self._work = queue.SimpleQueue()
        self._lock = threading.Lock()
        self._threads = 0
        self._unfinished = 0

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        with self._lock:
            self._unfinished += 1
            grows = self._threads < min(self._unfinished, MAX_THREADS)
            self._threads += grows
        self._work.put((future, lambda: fn(*args, **kwargs)))
        if grows:
            threading.Thread(target=self._serve, name="retinue-step", daemon=True).start()
        return future

    def shutdown(self, wait: bool = False, *, cancel_futures: bool = False) -> None:
        for _ in range(self._threads):
            self._work.put(None)

    def _serve(self) -> None:
        while True:
            try:
                item = self._work.get(timeout=_IDLE_S)
            except queue.Empty:
                with self._lock:
                    if self._threads > self._unfinished:
                        self._threads -= 1
                        return
                continue
            if item is None:
                return
            self._run(*item)
            del item

    def _run(self, future: Future[Any], call: Callable[[], Any]) -> None:
        try:
            if future.set_running_or_notify_cancel():
                future.set_result(call())
        except BaseException as error:
            future.set_exception(error)
        finally:
            with self._lock:
                self._unfinished -= 1
