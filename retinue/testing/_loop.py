"""An event loop on virtual time, whose callbacks belong to processes that can be frozen."""

import asyncio
import contextvars
import heapq
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any


class Stuck(Exception):
    """Nothing can run any more, or virtual time has passed its limit."""


class VirtualProcess:
    """A stand-in for a process: all that runs in its context."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.is_dead = False
        self.is_frozen = False
        self.was_paused = False
        self.backlog: list[asyncio.Handle] = []
        self.context = contextvars.copy_context()
        self.context.run(PROCESS.set, self)


PROCESS: contextvars.ContextVar[VirtualProcess | None] = contextvars.ContextVar(
    "process", default=None
)


class VirtualLoop(asyncio.BaseEventLoop):
    """Time jumps to the next timer when nothing is ready, and threads' work is done in line."""

    _ready: Any
    _scheduled: list[Any]

    def __init__(self, thread_delay: Callable[[], float], limit_s: float) -> None:
        super().__init__()
        self.now = 0.0
        self.limit_s = limit_s
        self.tasks: dict[asyncio.Task[Any], None] = {}  # A frozen task must not be collected.
        self._thread_delay = thread_delay

    def time(self) -> float:
        return self.now

    def create_task(self, coro: Any, **options: Any) -> asyncio.Task[Any]:
        task = super().create_task(coro, **options)
        self.tasks[task] = None
        task.add_done_callback(self.tasks.pop, context=contextvars.Context())
        return task

    def run_in_executor(  # type: ignore[override]
        self, executor: Executor | None, func: Callable[..., Any], *args: Any
    ) -> asyncio.Future[Any]:
        future = self.create_future()

        def work() -> None:
            if future.cancelled():
                return
            try:
                future.set_result(func(*args))
            except Exception as error:
                future.set_exception(error)

        self.call_later(self._thread_delay(), work)
        return future

    def thaw(self, process: VirtualProcess) -> None:
        process.is_frozen = False
        self._ready.extend(process.backlog)
        process.backlog.clear()

    def _run_once(self) -> None:
        if not self._ready:
            self._advance()
        for _ in range(len(self._ready)):
            handle = self._ready.popleft()
            if handle._cancelled:
                continue
            process = handle._context.get(PROCESS)
            if process is not None and process.is_frozen:
                process.backlog.append(handle)
            else:
                handle._run()

    def _advance(self) -> None:
        timers = self._scheduled
        while timers and timers[0]._cancelled:
            heapq.heappop(timers)
        if not timers or timers[0]._when > self.limit_s:
            raise Stuck(f"It had not finished after {self.now:.0f} s of virtual time.")
        self.now = max(self.now, timers[0]._when)
        while timers and timers[0]._when <= self.now:
            self._ready.append(heapq.heappop(timers))

    def _timer_handle_cancelled(self, handle: asyncio.TimerHandle) -> None:
        pass

    def _write_to_self(self) -> None:
        pass
