"""Keeps an app open on an event loop in its own thread, and runs other threads' calls there."""

import asyncio
import concurrent.futures
import os
import threading
import weakref
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, TypeVar

from retinue.actors.replay.scope import TURN
from retinue.model.errors import InvalidCall
from retinue.patches.on_threading import before_threads_end

T = TypeVar("T")
App = AbstractAsyncContextManager[Any]


class Portal:
    """Runs an app on an event loop in a thread, and makes blocking calls to it.

    It opens at its first call. After a fork, it opens an app that `after_fork` makes.
    """

    def __init__(self, app: App, after_fork: Callable[[], App] | None) -> None:
        self.app = app
        self._after_fork = after_fork
        self._lock = threading.Lock()
        self._running: _Running | None = None
        self._inherited: list[_Running] = []  # Kept, since collecting one would close its sockets.
        self._refusal: InvalidCall | None = None
        _portals.add(self)

    def open(self) -> "_Running":
        with self._lock:
            if self._refusal is not None:
                raise InvalidCall(str(self._refusal), self._refusal.code)
            if self._running is None:
                self._running = _Running(self.app)
                before_threads_end(self.close)
            return self._running

    def reopen(self) -> None:
        if self._refusal is not None and self._refusal.code == "closed":
            self._refusal = None
        self.open()

    def close(self) -> None:
        with self._lock:
            running, self._running = self._running, None
            self._refusal = self._refusal or _closed()
        if running is not None:
            running.stop()

    def call(self, work: Callable[[], Awaitable[T]]) -> T:
        running = self._running
        if TURN.get(None) is not None or (running and running.thread is threading.current_thread()):
            raise InvalidCall(
                "A blocking call was made on the event loop that must answer it, and would hang. "
                "In agent code, use `ctx`. In an async function, await the call on the app "
                "itself."
            )
        return (running or self.open()).call(work)

    def call_soon(self, work: Callable[[], Awaitable[object]]) -> None:
        """Tidy up without waiting, which is safe even in the garbage collector."""
        if (running := self._running) is not None:
            running.submit(work)

    def _note_fork(self) -> None:
        self._lock = threading.Lock()  # Another thread may have held it.
        if self._running is None:
            return
        self._inherited.append(self._running)
        self._running = None
        if self._after_fork is not None:
            self.app = self._after_fork()
        else:
            self._refusal = InvalidCall(
                "This process was forked after the app was opened, and only a client of a "
                "gateway works after a fork. Open the app after the fork. A store has one owner, "
                "so for several processes run `retinue serve`, and use Retinue.connect(url=..., "
                "token=...)."
            )


class _Running:
    """An open app, its loop and its thread."""

    def __init__(self, app: App) -> None:
        self._opened = concurrent.futures.Future[None]()
        self._ended = concurrent.futures.Future[None]()
        self._calls: set[concurrent.futures.Future[Any]] = set()
        self._lock = threading.RLock()  # The garbage collector may submit, too.
        self._is_open = True
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._hold(app))
        self.thread = threading.Thread(target=self._run, name="retinue-client", daemon=True)
        self.thread.start()
        try:
            self._opened.result()
        except BaseException:  # It could not open, or Ctrl-C came first.
            self._tell(self._task.cancel)
            self.thread.join()
            raise

    async def _hold(self, app: App) -> None:
        async with app:
            self._opened.set_result(None)
            await self._closing.wait()

    def _run(self) -> None:
        async def until_ended() -> None:
            await asyncio.wait([self._task])
            with self._lock:
                self._is_open = False

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(until_ended())
        for call in [*self._calls]:
            call.cancel()
        outcome = self._ended if self._opened.done() else self._opened
        if not self._task.cancelled() and (error := self._task.exception()) is not None:
            outcome.set_exception(error)
        else:
            outcome.set_result(None)

    def submit(self, work: Callable[[], Awaitable[T]]) -> concurrent.futures.Future[T] | None:
        async def perform() -> T:
            return await work()

        with self._lock:
            if not self._is_open:
                return None
            self._calls.add(call := asyncio.run_coroutine_threadsafe(perform(), self._loop))
        call.add_done_callback(self._calls.discard)
        return call

    def call(self, work: Callable[[], Awaitable[T]]) -> T:
        if (call := self.submit(work)) is None:
            raise _closed()
        try:
            return call.result()
        except concurrent.futures.CancelledError:
            raise _closed() from None
        finally:
            call.cancel()  # After Ctrl-C. As cancelling any wait, this stops no work.

    def _tell(self, callback: Callable[[], object]) -> None:
        with self._lock:
            if self._is_open:
                self._loop.call_soon_threadsafe(callback)

    def stop(self) -> None:
        self._tell(self._closing.set)
        self._ended.result()


def _closed() -> InvalidCall:
    return InvalidCall("The app is closed. Make calls inside its `with` block.", "closed")


def _after_fork() -> None:
    for portal in _portals:
        portal._note_fork()


_portals = weakref.WeakSet[Portal]()
os.register_at_fork(after_in_child=_after_fork)
