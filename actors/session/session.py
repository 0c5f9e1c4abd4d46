"""`Session`: one placement of a session. It feeds its attempt, and reports what that does."""

import asyncio
import contextlib
from collections.abc import Callable, Coroutine
from typing import Any, Protocol

from retinue.actors.replay.journal import Operation
from retinue.actors.replay.memory import EMPTY, Memory, snapshot
from retinue.actors.session import adapter_calls, turn
from retinue.actors.session.attempt import RunningAttempt
from retinue.actors.session.jobs import Jobs, JobsHost
from retinue.actors.session.services import Services
from retinue.actors.steps import hooks
from retinue.model.adapters import HookEvent
from retinue.model.errors import NotFound
from retinue.model.statuses import Status
from retinue.protocol import session_commands as commands
from retinue.protocol.effects import Start
from retinue.protocol.requests import ReadJournal, ReadTurn, TurnData
from retinue.protocol.session_commands import SessionCommand, WorkerCommand
from retinue.protocol.values import NO_OPERATION, Ending, Entry, EntryKind, has_parts, is_blob

_LAUNCHES_PER_SLICE = 100

LastCommand = commands.End | commands.Block | commands.Delivered


class SessionHost(JobsHost, Protocol):
    """What a session needs of its worker."""

    is_draining: bool

    def send(self, command: commands.Issued) -> int: ...
    def tell(self, command: WorkerCommand) -> None: ...
    def wake(self, session: "Session") -> None: ...
    def forget_once_committed(self, session: "Session") -> None: ...
    def spawn(self, session_id: str, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]: ...


class Session:
    def __init__(self, host: SessionHost, services: Services, start: Start) -> None:
        self.id = start.session_id
        self.root_id = start.lineage[0] if start.lineage else self.id
        self.incarnation = start.incarnation
        cached = services.memories.take(self.id, start.memory)
        self.attempt = RunningAttempt(start, services, self, Memory(cached or EMPTY))
        self.jobs = Jobs(host, self.attempt)
        self.on_end: Callable[[commands.End], None] | None = None  # For a simulation.
        self.is_held = False  # It is to leave this worker between two steps.
        self._host = host
        self._services = services
        self._journal = self.attempt.journal
        payloads = (start.payload, *(message.payload for message in start.messages or ()))
        self._needs_turn_data = cached is None or any(map(is_blob, payloads))
        self._needs_opening = adapter_calls.is_needed(self.attempt)
        self._length = start.position  # Of the journal, as far as this worker has heard.
        self._loading: asyncio.Task[None] | None = None
        self._last_sent = 0  # The worker's count of commands, as of this session's latest.

    @property
    def is_loading(self) -> bool:
        """Whether it waits for the store, the adapter or a hook."""
        return self._loading is not None

    # From the supervisor.

    def extend(self, length: int, entries: list[Entry]) -> None:
        """Take the entries that come next. What is missing or too large is read in `advance`."""
        if self._needs_opening and self._yields_to(entries):
            return
        self._length = max(self._length, length)
        for entry in entries:
            if entry.position != self._in_hand:
                continue
            if is_blob(entry.payload):
                if (payload := self._journal.own_payload(entry)) is None:
                    return
                entry = entry._replace(payload=payload)
            self.attempt.entries.append(entry)

    @property
    def _in_hand(self) -> int:
        entries = self.attempt.entries
        return entries[-1].position + 1 if entries else self._journal.position

    def _yields_to(self, entries: list[Entry]) -> bool:
        """End the session if these entries cancel it while it waits for an adapter that may hang.

        Returns whether it did. A cancellation that the turn itself will be handed does not count.
        """
        cancels = (each for each in entries if each.kind == EntryKind.CANCEL)
        position = self.attempt.start.position
        first = 0 if position <= 1 else position
        if self._journal.is_closed or not any(each.position >= first for each in cancels):
            return False
        if self._loading is not None:
            self._loading.cancel()
        self._leave(commands.End(Ending(Status.CANCELLED)))
        return True

    def advance(self) -> None:
        """Run the turn as far as the entries in hand take it."""
        if self._journal.is_closed or self._loading is not None:
            return
        if self._needs_turn_data or self._needs_opening or self._is_behind():
            self._loading = self._host.spawn(self.id, self._load())
            return
        attempt = self.attempt
        attempt.run_slice()
        if attempt.blocked is not None:
            self._leave(attempt.blocked)
        elif attempt.entries:
            self.wake()
        elif (end := attempt.end) is not None:
            self._end(end)
        else:
            self._launch()

    def drop(self) -> list[asyncio.Future[Any]]:
        """Run no more of this placement. Returns the steps that have yet to unwind."""
        if self._loading is not None:
            self._loading.cancel()
        if not self._journal.is_closed:
            for process_id in self._journal.unfed_processes():
                self._services.processes.kill(process_id)
        return self._close()

    def _is_behind(self) -> bool:
        return self._in_hand < self._length and not self.attempt.start.delivering

    async def _load(self) -> None:
        attempt, ask = self.attempt, self._services.ask
        start = attempt.start
        try:
            if self._needs_turn_data:
                data: TurnData = await ask(ReadTurn(self.id))
                attempt.start = start._replace(
                    payload=data.payload, messages=None if start.messages is None else data.messages
                )
                attempt.memory = Memory(snapshot(data.memory, data.state, data.history))
                self._needs_turn_data = False
            while self._is_behind():
                page = await ask(ReadJournal(self.id, start.turn, start.attempt, self._in_hand))
                if not page:
                    return  # The attempt is over, and its `Drop` is on the way.
                self.extend(0, page)
        except NotFound:
            return
        if self._needs_opening and (last := await adapter_calls.before_turn(attempt)) is not None:
            self._leave(last)
            return
        self._needs_opening = False
        self._loading = None
        self.wake()

    def _launch(self) -> None:
        attempt, journal = self.attempt, self._journal
        if attempt.progress is not None:
            self.send(attempt.progress)
            attempt.progress = None
        # What the turn has yet to launch, its replay will.
        if self._host.is_draining or (self.is_held and not attempt.is_cancelled):
            if not self.jobs.wanted:
                self.send(commands.Yield(journal.position))
            return
        if journal.reuse is not None:
            is_conversation = attempt.start.messages is not None
            for rejoin in journal.reuse.background_rejoins(is_conversation=is_conversation):
                self.send(rejoin)
        journal.launch(_LAUNCHES_PER_SLICE)
        if journal.has_unlaunched:
            self.wake()
        elif attempt.has_worked and not self.jobs.wanted:
            attempt.has_worked = False
            self.send(commands.Idle(journal.position))

    def _end(self, end: commands.End) -> None:
        if self.on_end is not None:
            self.on_end(end)
        self._journal.launch(jobs=False)  # Such as a background spawn, made just before returning.
        if end.ending.status is not Status.COMPLETED:
            self.jobs.note_all_cut_off()
        start, memory = self.attempt.start, self.attempt.memory
        if start.messages is not None or start.turn or end.ending.again:
            after = memory.after(end.memory, start.incarnation) if end.memory else memory.before
            self._services.memories.keep(self.id, after)
        adapter_calls.note_end(self.attempt, end)
        self._leave(end)

    def _leave(self, last: LastCommand) -> None:
        has_stopped = self.attempt.main is not None and isinstance(last, commands.End)
        notifies = has_stopped and bool(self._services.hooks)
        if self._close() or notifies or _has_long_result(last):
            self._loading = self._host.spawn(self.id, self._leave_later(last, notifies))
        else:
            self._say_last(last)

    async def _leave_later(self, last: LastCommand, notifies: bool) -> None:
        """Send the final command once cancelled steps, and their processes, have ended."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self._services.settings.policy.limits.stop_grace):
                await self.jobs.unwound()
                if notifies:
                    execution = self.attempt.execution
                    event = HookEvent("session_stop", execution, execution.agent)
                    await hooks.notify(self._services.hooks, event)
        if isinstance(last, commands.End) and _has_long_result(last):
            last = await self._host.staged(last)
        self._say_last(last)

    def _say_last(self, last: LastCommand) -> None:
        self.report(last)
        # Until that is committed, a new supervisor may name this placement again.
        self._host.forget_once_committed(self)
        self.attempt.let_go()

    def _close(self) -> list[asyncio.Future[Any]]:
        self.attempt.close()
        return self.jobs.cancel_all()

    # From the attempt.

    def send(self, command: SessionCommand, operation: int = NO_OPERATION, call: str = "") -> None:
        if not self._journal.is_closed:
            self._last_sent = self._host.send(self._issued(command, operation, call))

    def report(self, command: SessionCommand) -> None:
        self._last_sent = self._host.send(self._issued(command))

    def send_live(self, command: SessionCommand) -> None:
        self._host.tell(self._issued(command))

    def _issued(
        self, command: SessionCommand, operation: int = NO_OPERATION, call: str = ""
    ) -> commands.Issued:
        return commands.Issued(self.id, self.incarnation, operation, call, command)

    def wake(self) -> None:
        self._host.wake(self)

    def linger_for(self, task: asyncio.Task[Any]) -> None:
        self.jobs.linger_for(task)

    def start_job(self, operation: Operation) -> None:
        self.jobs.start(operation, after=self._last_sent)

    def cancel_job(self, operation: Operation) -> None:
        self.jobs.note_cut_off(operation)
        self.jobs.cancel(operation.number)

    def note_thread(self) -> None:
        """From a thread that agent code started. A turn that waits only for that would hang."""

        def fail() -> None:
            if not self._journal.is_closed and self._journal.is_idle:
                self._leave(turn.end_for_thread(self.attempt.main))

        with contextlib.suppress(RuntimeError):  # The worker's loop has closed.
            self._host.loop.call_soon_threadsafe(fail, context=self._services.context)


def _has_long_result(last: LastCommand) -> bool:
    return isinstance(last, commands.End) and has_parts(last.payload)
