"""Running a turn's code over its journal, with nothing launched and nothing sent."""

import copy
from collections.abc import Sequence
from typing import Any

from retinue.actors.replay.memory import Memory, MemoryCache, Snapshot
from retinue.actors.session import turn
from retinue.actors.session.session import Session
from retinue.actors.worker.worker import Worker
from retinue.protocol.effects import Start
from retinue.protocol.session_commands import Block, End
from retinue.protocol.values import NO_OPERATION, Entry


class Rehearsal(Session):
    def __init__(
        self, host: Worker, start: Start, memory: Snapshot, entries: Sequence[Entry]
    ) -> None:
        """Agent code finds on the `host` all that it would on any worker, such as its `deps`."""
        host = copy.copy(host)
        host.memories = MemoryCache()  # A session takes its memory out of the cache.
        super().__init__(host, start._replace(position=len(entries)))
        self.memory = Memory(memory)
        self.end: End | None = None  # Once it has run, if the turn returned or raised.
        self._entries.extend(entries)

    def run(self) -> Block | None:
        """What would block the session, if anything would."""
        try:
            self._run_guarded_slice()
            while self._entries and self._blocked is None:
                self._run_guarded_slice()
            if self._main is not None and self._main.done():
                self.end = turn.end_of(self._main)
        finally:
            self._close()
        return self._blocked

    def send(self, command: Any, operation: int = NO_OPERATION, call: str = "") -> None:
        pass

    def report(self, command: Any) -> None:
        pass

    def speaks(self) -> bool:
        return False
