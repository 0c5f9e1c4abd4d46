"""A thread that notices code blocking a worker's loop, and names it."""

import asyncio
import os
import sys
import threading
import traceback
from collections.abc import Callable

from retinue import actors

_WARN_AFTER_S = 2.0
_LIBRARIES = (sys.prefix, sys.base_prefix, os.path.dirname(actors.__file__))

Culprit = tuple[str, str]  # A session's id, and its agent.


class Watchdog:
    def __init__(
        self,
        stall_limit: float,
        culprit: Callable[[], Culprit | None],
        report: Callable[[Culprit, float, str], None],
    ) -> None:
        """Make it on the loop that it is to watch."""
        self._loop = asyncio.get_running_loop()
        self._loop_thread = threading.get_ident()
        self._thresholds = (min(_WARN_AFTER_S, stall_limit / 2), stall_limit)
        self._tick_s = min(0.25, stall_limit / 4)
        self._culprit = culprit
        self._report = report
        self._stopped = threading.Event()

    def __enter__(self) -> None:
        threading.Thread(target=self._watch, name="retinue-watchdog", daemon=True).start()

    def __exit__(self, *exception: object) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.wait(self._tick_s):
            answered = threading.Event()
            try:
                self._loop.call_soon_threadsafe(answered.set)
            except RuntimeError:  # The loop is closed.
                return
            self._await(answered)

    def _await(self, answered: threading.Event) -> None:
        # Ticks are counted and not timed, so that a process that was frozen blames nobody.
        suspect, ticks = None, 0
        while not answered.wait(self._tick_s) and not self._stopped.is_set():
            culprit = self._culprit()
            ticks = ticks + 1 if culprit == suspect else 1
            suspect, seconds = culprit, ticks * self._tick_s
            before = (ticks - 1) * self._tick_s
            if culprit and any(before < limit <= seconds for limit in self._thresholds):
                self._report(culprit, seconds, self._where())

    def _where(self) -> str:
        frames = traceback.extract_stack(sys._current_frames().get(self._loop_thread))
        own = [frame for frame in frames if not frame.filename.startswith(_LIBRARIES)]
        frame = (own or frames)[-1]
        return f"{frame.filename}:{frame.lineno} in {frame.name}"
