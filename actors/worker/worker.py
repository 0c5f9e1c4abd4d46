"""A worker: it holds sessions, and is the same in every runtime."""

import asyncio
import contextlib
import contextvars
import os
import threading
from collections.abc import Callable, Coroutine
from itertools import starmap
from typing import TYPE_CHECKING, Any

from retinue.actors.definition.code import Code
from retinue.actors.errors import tracebacks
from retinue.actors.replay.patches import libraries_patched
from retinue.actors.session.jobs import Result
from retinue.actors.session.services import Services
from retinue.actors.session.session import Session
from retinue.actors.steps.processes import Processes
from retinue.actors.steps.threads import StepThreads
from retinue.actors.worker import staging
from retinue.actors.worker.uplink import LeaseLost, Uplink
from retinue.actors.worker.watchdog import Culprit, Watchdog
from retinue.model.errors import RetinueError, StoreError
from retinue.model.fair_queue import FairQueue
from retinue.protocol import link
from retinue.protocol.effects import Drain, Drop, Effect, Feed, Hold, KillProcess, Resync, Start
from retinue.protocol.requests import Request, Stalled
from retinue.protocol.session_commands import Dropped, Held, Hello, Issued, WorkerCommand
from retinue.protocol.settings import Settings
from retinue.protocol.tasks import Tasks
from retinue.protocol.timing import HEARTBEAT_S

if TYPE_CHECKING:  # It needs the `otel` extra.
    from retinue.telemetry.spans import Spans

_SESSIONS_PER_SLICE = 100


class StartError(Exception):
    """The worker could not load the code or enter its lifespan."""


class Worker:
    def __init__(
        self, id: str, settings: Settings, port: link.Port, node: str, *, watched: bool = True
    ) -> None:
        """A worker on virtual time is not `watched`, since the watchdog is a real thread."""
        self._is_watched = watched
        self.id = id
        self.settings = settings
        self.loop = asyncio.get_running_loop()
        self.uplink = Uplink(id, port, settings.lease_s, self._apply)
        self.threads = StepThreads()
        self.processes = Processes(self.threads, self.uplink.send)
        self.sessions: dict[str, Session] = {}
        self.is_draining = False
        self.on_session: Callable[[Session], None] | None = None  # For a simulation.
        self._services = Services(settings, self._ask, self.threads, self.processes)
        self._port = port
        self._staging = asyncio.Lock()
        self._node = node
        self._loop_thread = threading.get_ident()
        self._awake: FairQueue[Session] = FairQueue()
        self._is_scheduled = False
        self._running: Session | None = None
        self._tasks = Tasks()
        self._retired = self.loop.create_future()

    def trace(self, spans: "Spans | None") -> None:
        """Turn tracing on, before the worker runs. Whoever opened `spans` closes them."""
        if spans is not None:
            from retinue.actors.steps.spans import Tracing

            self._services.tracing = Tracing(spans)

    async def run(self, code: Code) -> None:
        """Serve until retired or given up. Raises `StartError`."""
        services = self._services
        services.registry, services.adapter, services.hooks = (
            code.registry,
            code.adapter,
            code.hooks,
        )
        async with contextlib.AsyncExitStack() as stack:
            stack.enter_context(libraries_patched())
            stack.callback(self.threads.shutdown)
            try:
                if code.lifespan is not None:
                    services.deps = await stack.enter_async_context(code.lifespan())
            except (Exception, SystemExit) as error:
                raise StartError(
                    f"its lifespan raised.\n{tracebacks.user_traceback(error)}"
                ) from None
            await stack.enter_async_context(services.resources)
            services.context = contextvars.copy_context()
            limit = self.settings.policy.limits.stall_limit
            if self._is_watched:
                stack.enter_context(Watchdog(limit, self._culprit, self._report_stall))
            stack.push_async_callback(self._stop_everything)
            await self._serve()

    async def _serve(self) -> None:
        self.uplink.send(Hello(os.getpid(), self._node))
        linked = asyncio.ensure_future(self.uplink.run())
        tending = asyncio.ensure_future(self._tend_threads())
        try:
            await asyncio.wait([linked, self._retired], return_when=asyncio.FIRST_COMPLETED)
            if linked.done():
                with contextlib.suppress(LeaseLost, link.Gone, RetinueError):
                    linked.result()
        finally:
            linked.cancel()
            tending.cancel()

    async def _tend_threads(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_S)
            self.threads.grow()  # The system may have refused a thread that it would now start.
            if trouble := self.threads.trouble(self.id, self.settings.policy.limits.stall_limit):
                self._port.tell(trouble)

    @property
    def is_idle(self) -> bool:
        """Whether no session has anything to read, and all that they sent has committed."""
        return not self._awake and self.uplink.sent == self.uplink.committed

    def retire(self) -> None:
        if not self._retired.done():
            self._retired.set_result(None)

    async def _stop_everything(self) -> None:
        unwinding = [task for session in list(self.sessions.values()) for task in session.drop()]
        self.sessions.clear()
        ending = [*unwinding, *self.processes.kill_all()]
        if ending:  # Before the lifespan ends, since steps may be using what it holds.
            await asyncio.wait(ending, timeout=self.settings.policy.limits.stop_grace)

    # Effects.

    def _apply(self, effects: list[Effect]) -> None:
        # All of them before any session runs, so that none acts on what a later one takes back.
        for effect in effects:
            match effect:
                case Feed():
                    if session := self._placed(effect.session_id, effect.incarnation):
                        session.extend(effect.position, effect.entries)
                        self._awake.add(session)
                case Start():
                    self._start(effect)
                case Drop():
                    if session := self._placed(effect.session_id, effect.incarnation):
                        self._drop(session)
                    if effect.confirm:
                        self.uplink.send(Dropped(effect.session_id, effect.incarnation))
                case Drain():
                    self.is_draining = True
                    self._awake.extend(self.sessions.values())
                case Hold(placements, paused_id):
                    for each in filter(None, starmap(self._placed, placements)):
                        each.is_held = True
                        self._awake.add(each)
                    if paused_id is not None:
                        self._confirm_hold(paused_id)
                case KillProcess(process_id):
                    self.processes.kill(process_id)
                case Resync(starts):
                    self._resync(starts)
        self._advance()

    def _placed(self, session_id: str, incarnation: int) -> Session | None:
        session = self.sessions.get(session_id)
        return session if session and session.incarnation == incarnation else None

    def _start(self, start: Start) -> None:
        session = self._placed(start.session_id, start.incarnation)
        if session is None:
            if (earlier := self.sessions.get(start.session_id)) is not None:
                self._drop(earlier)
            session = self.sessions[start.session_id] = Session(self, self._services, start)
            if self.on_session is not None:
                self.on_session(session)
        session.extend(start.position, [])
        self._awake.add(session)

    def _resync(self, starts: list[Start]) -> None:
        kept = {start.session_id for start in starts}
        for session in [each for id, each in self.sessions.items() if id not in kept]:
            self._drop(session)
        for start in starts:
            self._start(start)

    def _drop(self, session: Session) -> None:
        session.drop()
        self._forget(session)

    def _advance(self) -> None:
        for _ in range(_SESSIONS_PER_SLICE):
            # Work waits here, where roots take turns, and not in the uplink. Its reply resumes it.
            if not self._awake or self.uplink.is_full:
                return
            self._running = self._awake.pop()
            self._running.advance()
            self._running = None
        self._schedule()

    def _schedule(self) -> None:
        def resume() -> None:
            self._is_scheduled = False
            self._advance()

        if not self._is_scheduled:
            self._is_scheduled = True
            self.loop.call_soon(resume, context=self._services.context)

    # For sessions.

    def wake(self, session: Session) -> None:
        """Advance this session soon, after the loop has seen to other things."""

        def enqueue() -> None:
            self._awake.add(session)
            self._schedule()

        self.loop.call_soon(enqueue)

    def send(self, command: Issued) -> int:
        """Returns how many commands the worker has sent, this one included."""
        return self.uplink.send(command)

    def after(self, count: int, callback: Callable[[], None]) -> None:
        """Call back once so many commands have committed."""
        self.uplink.after(count, callback)

    def _confirm_hold(self, paused_id: str) -> None:
        """Confirm a pause once all that was sent has committed, since launched steps begin then."""

        def confirm() -> None:
            self.uplink.send(Held(paused_id))

        self.after(self.uplink.sent, confirm)

    def forget_once_committed(self, session: Session) -> None:
        self.after(self.uplink.sent, lambda: self._forget(session))

    def _forget(self, session: Session) -> None:
        if self.sessions.get(session.id) is session:
            del self.sessions[session.id]

    def spawn(self, session_id: str, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self.loop.create_task(work, name=session_id, context=self._services.context.copy())
        return self._tasks.keep(task)

    async def _ask(self, request: Request[link.Reply]) -> link.Reply:
        while True:
            try:
                return await link.ask(self._port, request)
            except StoreError:
                await asyncio.sleep(HEARTBEAT_S)

    async def staged(self, result: Result) -> Result:
        """Send a large result to the store ahead of its command.

        They go one at a time, or each commit would wait behind a part of every one of them.
        """
        async with self._staging:
            return await staging.staged(self._ask, result)

    def tell(self, command: WorkerCommand) -> None:
        """Send live output, from any thread."""
        if threading.get_ident() != self._loop_thread:
            with contextlib.suppress(RuntimeError):  # The loop has closed under a running step.
                self.loop.call_soon_threadsafe(self.tell, command)
        else:
            self.uplink.send_live(command)

    # From the watchdog's thread.

    def _culprit(self) -> Culprit | None:
        task = asyncio.current_task(self.loop)
        session = self._running or self.sessions.get(task.get_name() if task else "")
        return (session.id, session.attempt.start.agent) if session else None

    def _report_stall(self, culprit: Culprit, seconds: float, where: str) -> None:
        self._port.tell(Stalled(self.id, *culprit, seconds, where))
