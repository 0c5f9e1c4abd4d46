"""The inline runtime with a clock that a test sets, which can crash and can tell when it rests."""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from typing import Any

from retinue.actors.definition.code import Code
from retinue.actors.session.session import Session
from retinue.actors.worker.worker import Worker
from retinue.protocol.link import Gone, Port, Unreachable
from retinue.protocol.requests import AwaitLines, Poll, ReadEvents
from retinue.protocol.settings import Settings
from retinue.runtimes import inline
from retinue.supervisor.core import decide
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import WANTS_SLOT


class Rig:
    """It is also the client's port, which so outlives a crash."""

    _crashed: asyncio.Future[None]

    def __init__(self, now: float | None = None) -> None:
        # Not finer than a datetime, so that one made from this clock names the very same time.
        self.now = round(time.time(), 3) if now is None else now
        self.calls = 0  # Those of the client so far, leaving out its polls.
        self.watching = 0  # The client's calls that wait for the trail or a transcript to grow.
        self._unanswered = 0
        self._life = contextlib.AsyncExitStack()

    @contextlib.asynccontextmanager
    async def deploy(self, settings: Settings, code: Code) -> AsyncIterator[Port]:
        self._arguments = settings, code
        await self._start()
        try:
            yield self
        finally:
            await self._life.aclose()

    async def _start(self) -> None:
        running = inline.running_on(lambda: self.now, *self._arguments)
        self._port, self._supervisor, self._workers = await self._life.enter_async_context(running)
        self._crashed = asyncio.get_running_loop().create_future()

    async def crash(self) -> None:
        """End the supervisor and the workers with no pause first, and start new ones."""
        self._crashed.set_result(None)
        self._port.supervisor = None  # Nothing that a worker says from now on arrives.
        await self._life.aclose()
        await self._start()

    # The port.

    async def call(self, request: Any) -> Any:
        crashed = self._crashed
        if crashed.done():
            raise Unreachable
        task = asyncio.ensure_future(self._port.call(request))
        try:
            with self._counted(request):
                await asyncio.wait([task, crashed], return_when=asyncio.FIRST_COMPLETED)
            if not crashed.done():
                return task.result()
            raise Unreachable
        finally:
            if not task.cancel():
                task.exception()

    def tell(self, request: Any) -> None:
        self._port.tell(request)

    @contextlib.contextmanager
    def _counted(self, request: Any) -> Iterator[None]:
        watches = isinstance(request, AwaitLines) or (
            isinstance(request, ReadEvents) and request.wait
        )
        works = not watches and not isinstance(request, Poll)
        self.calls += not isinstance(request, Poll)
        self.watching += watches
        self._unanswered += works
        try:
            yield
        finally:
            self.watching -= watches
            self._unanswered -= works

    # Resting.

    @property
    def state(self) -> State:
        return self._supervisor.state

    def next_alarm(self) -> float | None:
        return decide.next_due(self.state)

    async def set_clock(self, now: float) -> None:
        self.now = max(self.now, now)
        await self.sync()

    async def sync(self) -> None:
        """Return once the supervisor has read the clock, and committed all that came before."""
        if self._port.supervisor is None and not self._crashed.done():
            raise Gone
        flushed = self._supervisor.flush()
        await asyncio.wait([flushed, self._crashed], timeout=1, return_when=asyncio.FIRST_COMPLETED)

    def is_at_rest(self, held: Counter[str]) -> bool:
        """Whether nothing will happen without the clock, the test, or a background process."""
        if self._crashed.done() or self._unanswered or not self._supervisor.is_idle():
            return False
        if (due := self.next_alarm()) is not None and due <= self.now:
            return False
        workers = self._workers()
        return all(id in workers and self._rests(workers[id], held) for id in self.state.workers)

    def runs_users_code(self, held: Counter[str]) -> bool:
        """Whether a step, a command, a hook or the adapter is at work."""
        sessions = (each for w in self._workers().values() for each in w.sessions.values())
        return bool(self.state.processes) or any(_works(each, held[each.id]) for each in sessions)

    def _rests(self, worker: Worker, held: Counter[str]) -> bool:
        row = self.state.workers[worker.id]
        if row.pid is None or not worker.is_idle:
            return False
        if any(process.killed for process in row.processes.values()):
            return False
        return all(
            _only_waits(worker.sessions.get(each.id), each.attempt.position, held[each.id])
            for each in row.sessions
            if each.phase not in WANTS_SLOT  # It is not fed until it has a slot.
        )


def _only_waits(session: Session | None, position: int, held: int) -> bool:
    return (
        session is not None
        and session.attempt.journal.position == position
        and not _works(session, held)
    )


def _works(session: Session, held: int) -> bool:
    jobs = session.jobs
    return session.is_loading or bool(jobs.unwinding) or len(jobs.wanted) > held
