"""One placement of a session: it feeds the turn its journal, and reports what the turn does."""

from __future__ import annotations

import asyncio
import contextlib
from collections import deque
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn

from retinue.actors.changes.notes import StepNotes
from retinue.actors.changes.outside import Outside
from retinue.actors.errors import lines, setups
from retinue.actors.replay import output
from retinue.actors.replay.journal import Journal, Mismatch, Operation
from retinue.actors.replay.mailbox import Mailbox
from retinue.actors.replay.memory import EMPTY, Memory, snapshot
from retinue.actors.replay.scope import SESSION, STEP
from retinue.actors.session import adapter_calls, turn
from retinue.actors.session.jobs import Jobs
from retinue.actors.steps import hooks
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.errors import InvalidCall, NotFound
from retinue.model.ids import attempt_key, own_workspace
from retinue.model.principals import restore_principal
from retinue.model.sessions import Execution
from retinue.model.statuses import Status
from retinue.protocol import session_commands as commands
from retinue.protocol.effects import Start
from retinue.protocol.requests import ReadJournal, ReadTurn, TurnData
from retinue.protocol.values import NO_OPERATION, Ending, Entry, EntryKind, has_parts, is_blob

if TYPE_CHECKING:
    from retinue.actors.steps.spans import Tracing
    from retinue.actors.worker.worker import Worker

_ENTRIES_PER_SLICE = 250
_LAUNCHES_PER_SLICE = 100


class Session:
    def __init__(self, host: Worker, start: Start, tracing: Tracing | None = None) -> None:
        self.host = host
        self.tracing = tracing
        self.start = start
        self.id = start.session_id
        self.root_id = start.lineage[0] if start.lineage else self.id
        self.key = attempt_key(start.session_id, start.turn, start.attempt, start.nonce)
        self.max_payload_bytes = start.max_payload_bytes
        self.journal = Journal(self, int(self.key[:12], 16), start.started_at)
        self.config: dict[str, Any] = {}
        self.workspace = own_workspace(self.id)
        self.last_sent = 0  # The worker's count of commands, as of this session's latest.
        cached = host.memories.take(self.id, start.memory)
        self.memory = Memory(cached or EMPTY)
        payloads = (start.payload, *(letter.payload for letter in start.letters or ()))
        self._needs_turn_data = cached is None or any(map(is_blob, payloads))
        self._needs_opening = adapter_calls.is_needed(self)
        self._jobs = Jobs(self)
        self._notes: StepNotes | None = None
        self._entries: deque[Entry] = deque()
        self._length = start.position  # Of the journal, as far as this worker has heard.
        self._heard = start.heard
        self._main: asyncio.Task[commands.End] | None = None
        self._loading: asyncio.Task[None] | None = None
        self._blocked: commands.Block | None = None
        self._progress: commands.Progress | None = None
        self._has_worked = True  # Since it last told the supervisor that it only waits.
        self._is_over = False
        self.is_cancelled = False

    @cached_property
    def execution(self) -> Execution:
        start, lineage = self.start, self.start.lineage
        return Execution(
            id=self.id,
            agent=start.agent,
            label=start.label,
            parent_id=lineage[-1] if lineage else None,
            root_id=self.root_id,
            lineage=lineage,
            depth=len(lineage),
            attempt=start.attempt,
            route=start.route,
            principal=restore_principal(start.principal),
        )

    @cached_property
    def mailbox(self) -> Mailbox:
        return Mailbox(self)

    @property
    def notes(self) -> StepNotes:
        if self._notes is None:
            limit = self.max_payload_bytes
            self._notes = StepNotes(self.journal, lambda: self.outside, self.line, limit)
        return self._notes

    @cached_property
    def outside(self) -> Outside:
        agent = self.host.registry.agents.get(self.start.agent)
        return Outside(agent and agent._function, {"deps": self.host.deps, "config": self.config})

    def line(self) -> lines.Line | None:
        """Where the agent's own code is."""
        return lines.calling_line(self._main)

    # From the supervisor.

    def extend(self, length: int, entries: list[Entry]) -> None:
        """Take the entries that come next. What is missing or too large is read in `advance`."""
        if self._needs_opening and self._yields_to(entries):
            return
        self._length = max(self._length, length)
        for entry in entries:
            if entry.position != self.journal.position + len(self._entries):
                continue
            if is_blob(entry.payload):
                if (payload := self.journal.own_payload(entry)) is None:
                    return
                entry = entry._replace(payload=payload)
            self._entries.append(entry)

    def _yields_to(self, entries: list[Entry]) -> bool:
        """An adapter that hangs gives way to a cancellation, unless the turn is woken for it."""
        cancels = (each for each in entries if each.kind == EntryKind.CANCEL)
        first = 0 if self.start.position <= 1 else self.start.position
        if self._is_over or not any(each.position >= first for each in cancels):
            return False
        if self._loading is not None:
            self._loading.cancel()
        self._leave(commands.End(Ending(Status.CANCELLED)))
        return True

    def advance(self) -> None:
        """Run the turn as far as the entries in hand take it."""
        if self._is_over or self._loading is not None:
            return
        if self._needs_turn_data or self._needs_opening or self._is_behind():
            self._loading = self.host.spawn(self, self._load())
            return
        self._run_guarded_slice()
        if self._blocked is not None:
            self._leave(self._blocked)
        elif self._entries:
            self.host.wake(self)
        elif self._main is not None and self._main.done():
            self._end(turn.end_of(self._main))
        else:
            self._launch()

    def drop(self) -> list[asyncio.Future[Any]]:
        """Run no more of this placement. Returns the steps that have yet to unwind."""
        if self._loading is not None:
            self._loading.cancel()
        if not self._is_over:
            for process_id in self.journal.unfed_processes():
                self.host.kill_process(process_id)
        return self._close()

    def _is_behind(self) -> bool:
        has = self.journal.position + len(self._entries)
        return has < self._length and not self.start.delivering

    async def _load(self) -> None:
        start = self.start
        try:
            if self._needs_turn_data:
                data: TurnData = await self.host.ask(ReadTurn(self.id))
                self.start = start._replace(
                    payload=data.payload, letters=None if start.letters is None else data.letters
                )
                self.memory = Memory(snapshot(data.memory, data.state, data.history))
                self._needs_turn_data = False
            while self._is_behind():
                position = self.journal.position + len(self._entries)
                page = await self.host.ask(
                    ReadJournal(self.id, start.turn, start.attempt, position)
                )
                if not page:
                    return  # The attempt is over, and its `Drop` is on the way.
                self.extend(0, page)
        except NotFound:
            return
        if self._needs_opening and (last := await adapter_calls.before_turn(self)) is not None:
            self._leave(last)
            return
        self._needs_opening = False
        self._loading = None
        self.host.wake(self)

    def _run_guarded_slice(self) -> None:
        try:
            with output.Turns():
                self._run_slice()
        except Mismatch as mismatch:
            self.note_mismatch(mismatch)

    def _run_slice(self) -> None:
        journal, entries = self.journal, self._entries
        if self._main is None:
            if entries:
                journal.preview(entries)
                self.notes.preview(entries)
            if self.start.position and entries[0].kind == EntryKind.PRIMED:
                self.memory.history.extend(from_json(entries[0].payload or "[]"))
            context = self.host.context.copy()
            context.run(SESSION.set, self)
            if self.tracing is not None:
                context.run(self.tracing.enter_turn, self)
            self._main = journal.loop.create_task(turn.run(self), context=context)
            journal.loop.settle()
        for _ in range(_ENTRIES_PER_SLICE):
            if not entries or self._blocked is not None:
                return
            entry = entries.popleft()
            if self._notes is not None:
                self._notes.catch_up()
            self._has_worked |= journal.feed(entry)
            if entry.kind == EntryKind.CANCEL:
                self.is_cancelled = True
                self._main.cancel()
            if not self._main.done():  # What is left after the end is only checked.
                journal.loop.settle()

    def _launch(self) -> None:
        if self._progress is not None:
            self.send(self._progress)
            self._progress = None
        if self.host.is_draining:  # What the turn has yet to launch, its replay will.
            if not self._jobs:
                self.send(commands.Yield(self.journal.position))
            return
        self.journal.launch(_LAUNCHES_PER_SLICE)
        if self.journal.has_unlaunched:
            self.host.wake(self)
        elif self._has_worked and not self._jobs:
            self._has_worked = False
            self.send(commands.Waiting(self.journal.position))

    def _end(self, end: commands.End) -> None:
        self.journal.launch(jobs=False)  # Such as a background spawn, made just before returning.
        if self.start.letters is not None or self.start.turn:
            memory = self.memory
            after = (
                memory.after(end.memory, self.start.incarnation) if end.memory else memory.before
            )
            self.host.memories.keep(self.id, after)
        adapter_calls.note_end(self, end)
        self._leave(end)

    def _leave(self, last: commands.End | commands.Block | commands.Delivered) -> None:
        has_stopped = self._main is not None and isinstance(last, commands.End)
        notifies = has_stopped and bool(self.host.code.hooks)
        if self._close() or notifies or _has_long_result(last):
            self._loading = self.host.spawn(self, self._leave_later(last, notifies))
        else:
            self._say_last(last)

    async def _leave_later(self, last: Any, notifies: bool) -> None:
        """The turn is over only when its cancelled steps are: a command's processes, above all."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.host.settings.policy.limits.stop_grace):
                await self._jobs.unwound()
                if notifies:
                    await hooks.notify(self, "session_stop")
        if _has_long_result(last):
            last = await self.host.staged(last)
        self._say_last(last)

    def _say_last(self, last: Any) -> None:
        self.report(last)
        # Until that is committed, a new supervisor may name this placement again.
        self.host.uplink.after(self.host.uplink.sent, lambda: self.host.forget(self))

    def _close(self) -> list[asyncio.Future[Any]]:
        self._is_over = True
        with output.Turns():
            self.journal.close()
        return self._jobs.cancel_all()

    # From the turn and its steps.

    def send(self, command: Any, operation: int = NO_OPERATION, call: str = "") -> None:
        if not self._is_over:
            self.last_sent = self.host.uplink.send(self._issued(command, operation, call))

    def report(self, command: Any) -> None:
        """As `send`, but also while the turn unwinds. Once it is fenced off, this is refused."""
        self.last_sent = self.host.uplink.send(self._issued(command))

    def _issued(
        self, command: Any, operation: int = NO_OPERATION, call: str = ""
    ) -> commands.Issued:
        return commands.Issued(self.id, self.start.incarnation, operation, call, command)

    def linger_for(self, task: asyncio.Task[Any]) -> None:
        self._jobs.linger_for(task)

    def start_job(self, operation: Operation) -> None:
        self._jobs.start(operation)

    def cancel_job(self, operation: Operation) -> None:
        self._jobs.cancel(operation)

    def check_in_turn(self, what: str) -> None:
        if asyncio._get_running_loop() is self.journal.loop:
            return
        if STEP.get() is not None:
            raise InvalidCall(
                f"{what} cannot be used inside a step, which a replay does not run. Return a value "
                "from the step and act on it in the agent, or use retinue.current()."
            )
        raise InvalidCall(f"{what} works only in the code of the turn that `ctx` was given to.")

    def speaks(self) -> bool:
        """Whether output that the turn makes now is new, and not a replay's."""
        position = self.journal.position
        if self._is_over or position <= self.start.heard:
            return False
        if position > self._heard:
            self._heard = position
            self.send(commands.Heard(position))
        return True

    def emit(self, payload: Any) -> None:
        text = encode(PLAIN, payload, what="The payload", limit=self.max_payload_bytes)
        if not self._is_over and (STEP.get() is not None or self.speaks()):
            self.host.tell(self._issued(commands.Emit(text)))

    def report_progress(self, done: float, total: float | None) -> None:
        self._progress = commands.Progress(done, total)

    async def sleep(self, seconds: float) -> None:
        await self.journal.outcome("sleep", commands.Sleep(seconds))

    def note_thread(self) -> None:
        """From a thread that agent code started. A turn that waits only for that would hang."""

        def fail() -> None:
            if not self._is_over and self.journal.is_idle:
                self._leave(turn.end_for_thread(self._main))

        with contextlib.suppress(RuntimeError):  # The worker's loop has closed.
            self.host.loop.call_soon_threadsafe(fail, context=self.host.context)

    def note_mismatch(self, mismatch: Mismatch) -> None:
        error = f"{mismatch}{turn.note_on_failure(self._main)}"
        self.block_soon(commands.Block("replay_mismatch", error))

    def block_soon(self, block: commands.Block) -> None:
        """Give up this placement, with nothing lost. No call that it has yet to launch will be."""
        self._blocked = self._blocked or block

    def require(self, part: str) -> None:
        """Block, if the next call is a new one and this opening lacks that part of its set-up."""
        if part in self.start.lacking and not self.journal.recorded(self.journal.next_number):
            self.block_soon(setups.block_for(part))

    async def block(self, reason: str, error: str) -> NoReturn:
        """As `block_soon`, and the caller never goes on."""
        self.block_soon(commands.Block(reason, error))
        await self.halt()

    async def halt(self) -> NoReturn:
        while True:
            await asyncio.get_running_loop().create_future()

    async def misfit(self, what: str, cause: Exception) -> NoReturn:
        error = f"{what} no longer fits the code: {str(cause).rstrip('.')}. Put the old type back."
        await self.block("replay_mismatch", error)


def _has_long_result(last: Any) -> bool:
    return isinstance(last, commands.End) and has_parts(last.payload)
