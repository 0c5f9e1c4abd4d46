"""The deterministic event loop on which one turn runs.

It has a first-in, first-out queue, no I/O and no clock of its own. Only the journal adds to the
queue from outside, one entry at a time, so the same entries always bring the same run. That makes
`gather`, `TaskGroup`, `wait`, `sleep` and `timeout` durable as they are.
"""

import asyncio
import contextlib
import sys
from collections import deque
from collections.abc import AsyncGenerator, Callable, Coroutine
from concurrent.futures import Executor
from contextvars import Context
from typing import Any, NoReturn

from retinue.actors.errors.refusals import refusal
from retinue.actors.errors.tracebacks import may_be_ctrl_c
from retinue.patches import on_asyncio

StartTimer = Callable[[float, Callable[[], None]], Callable[[], None]]

_CLOSING_ROUNDS = 20


# asyncio keeps futures in sets, which iterate in the order of their hashes. Ours are serial numbers
# and not addresses, so that order is the same in every process.
class _Future(asyncio.Future[Any]):
    __slots__ = ("serial",)
    serial: int

    def __hash__(self) -> int:
        return self.serial


class _Task(asyncio.Task[Any]):
    __slots__ = ("serial",)
    serial: int

    def __hash__(self) -> int:
        return self.serial


class InTurnExecutor(Executor):
    """For a library that sends all plain functions to threads. In a turn, they are just called."""


class TurnLoop(asyncio.AbstractEventLoop):
    def __init__(
        self, seed: int, now: float, start_timer: StartTimer, on_thread: Callable[[], None]
    ) -> None:
        """`seed` keeps this turn's hashes apart from others' in asyncio's global set of tasks.

        `on_thread` is called, in that thread, when another thread tries to wake the turn.
        """
        self._on_thread = on_thread
        self.now = now
        self._serial = seed << 10
        self._start_timer = start_timer
        self._ready: deque[asyncio.Handle] = deque()
        self._tasks: dict[asyncio.Task[Any], None] = {}
        self._timers: dict[int, Callable[[], None]] = {}

    def settle(self) -> None:
        """Run until every task waits for something from outside."""
        ready = self._ready
        if not ready:
            return
        outer, hooks = on_asyncio.running_loop(), sys.get_asyncgen_hooks()
        on_asyncio.set_running_loop(self)
        sys.set_asyncgen_hooks(None, self._close_generator)
        try:
            while ready:
                handle = ready.popleft()
                if not handle.cancelled():
                    try:
                        on_asyncio.run_callback(handle)
                    except (SystemExit, KeyboardInterrupt) as error:
                        # The task has it as its exception. It must not end the worker.
                        if may_be_ctrl_c(error):
                            raise
        finally:
            sys.set_asyncgen_hooks(*hooks)
            on_asyncio.set_running_loop(outer)

    def close(self) -> None:
        """Unwind the tasks that are left, now and not at some later garbage collection."""
        for _ in range(_CLOSING_ROUNDS):
            if not self._tasks:
                return
            for task in list(self._tasks):
                task.cancel()
            self.settle()
        for task in self._tasks:  # These swallow every cancellation.
            on_asyncio.forget_task(task)
            with contextlib.suppress(BaseException):
                task.get_coro().close()

    def _close_generator(self, generator: AsyncGenerator[Any, Any]) -> None:
        if on_asyncio.running_loop() is self:
            self.create_task(generator.aclose())

    def time(self) -> float:
        return self.now

    def call_soon(  # type: ignore[override]
        self, callback: Callable[..., object], *args: Any, context: Context | None = None
    ) -> asyncio.Handle:
        handle = asyncio.Handle(callback, args, self, context)
        self._ready.append(handle)
        return handle

    def call_soon_threadsafe(self, *args: Any, **kwargs: Any) -> asyncio.Handle:  # type: ignore[override]
        if on_asyncio.running_loop() is self:  # A library that merely might be in a thread.
            return self.call_soon(*args, **kwargs)
        self._on_thread()  # The turn would never hear of this error.
        raise refusal("call_soon_threadsafe")

    def call_later(  # type: ignore[override]
        self,
        delay: float,
        callback: Callable[..., object],
        *args: Any,
        context: Context | None = None,
    ) -> asyncio.TimerHandle:
        handle = asyncio.TimerHandle(self.now + delay, callback, args, self, context)

        def ring() -> None:
            del self._timers[id(handle)]
            self._ready.append(handle)

        self._timers[id(handle)] = self._start_timer(delay, ring)
        return handle

    def call_at(  # type: ignore[override]
        self,
        when: float,
        callback: Callable[..., object],
        *args: Any,
        context: Context | None = None,
    ) -> asyncio.TimerHandle:
        return self.call_later(when - self.now, callback, *args, context=context)

    def _timer_handle_cancelled(self, handle: asyncio.TimerHandle) -> None:
        if (cancel := self._timers.pop(id(handle), None)) is not None:
            cancel()

    def create_future(self) -> asyncio.Future[Any]:
        future = _Future(loop=self)
        future.serial = self._serial = self._serial + 1
        return future

    def create_task(  # type: ignore[override]
        self,
        coro: Coroutine[Any, Any, Any],
        *,
        name: str | None = None,
        context: Context | None = None,
    ) -> asyncio.Task[Any]:
        task = _Task.__new__(_Task)
        task.serial = self._serial = self._serial + 1  # Its constructor already hashes it.
        task.__init__(coro, loop=self, name=name, context=context)  # type: ignore[misc]
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        return task

    def run_in_executor(  # type: ignore[override]
        self, executor: Executor | None, func: Callable[..., Any], *args: Any
    ) -> asyncio.Future[Any]:
        if not isinstance(executor, InTurnExecutor):
            _refuse("run_in_executor")()
        future = self.create_future()
        future.set_result(func(*args))
        return future

    def get_debug(self) -> bool:
        return False

    def is_running(self) -> bool:
        return True

    def is_closed(self) -> bool:
        return False

    def get_task_factory(self) -> None:
        return None

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        error = context.get("exception")
        asyncio.log.logger.error(context.get("message"), exc_info=error)  # type: ignore[attr-defined]


def _refuse(name: str) -> Callable[..., NoReturn]:
    def method(*args: Any, **kwargs: Any) -> NoReturn:
        raise refusal(name)

    return method


for _name in vars(asyncio.AbstractEventLoop):
    if not _name.startswith("_") and _name not in vars(TurnLoop):
        setattr(TurnLoop, _name, _refuse(_name))
