"""One attempt's code, run over the entries of its journal. It does no I/O of its own."""

import asyncio
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import cached_property
from typing import Any, NoReturn, Protocol, cast

from retinue.actors.api.context import Context
from retinue.actors.changes.notes import StepNotes
from retinue.actors.changes.outside import Outside
from retinue.actors.definition.registry import Registry
from retinue.actors.errors import blocks, lines
from retinue.actors.replay import output
from retinue.actors.replay.journal import Journal, JournalHost, Mismatch
from retinue.actors.replay.mailbox import Mailbox
from retinue.actors.replay.memory import EMPTY, Memory
from retinue.actors.replay.reuse import Reuse
from retinue.actors.replay.scope import STEP, TURN
from retinue.actors.session import turn
from retinue.actors.session.services import Services
from retinue.actors.steps.processes import Processes
from retinue.model.adapters import Hook
from retinue.model.codec import PLAIN, encode, from_json
from retinue.model.errors import InvalidCall
from retinue.model.ids import attempt_key, own_workspace
from retinue.model.principals import restore_principal
from retinue.model.sessions import Execution
from retinue.patches.on_asyncio import running_loop
from retinue.protocol.effects import Start
from retinue.protocol.link import Ask
from retinue.protocol.session_commands import (
    Block,
    Emit,
    End,
    Heard,
    Progress,
    SessionCommand,
)
from retinue.protocol.values import NO_OPERATION, Entry, EntryKind

_ENTRIES_PER_SLICE = 250


class AttemptHost(JournalHost, Protocol):
    """Where an attempt's commands go. A check of new code against a store drops them all."""

    def report(self, command: SessionCommand) -> None: ...
    def send_live(self, command: SessionCommand) -> None: ...
    def linger_for(self, task: asyncio.Task[Any]) -> None: ...
    def wake(self) -> None: ...


class RunningAttempt:
    def __init__(self, start: Start, services: Services, host: AttemptHost, memory: Memory) -> None:
        self.start = start
        self.services = services
        self.id = start.session_id
        self.key = start.first_key or attempt_key(self.id, start.turn, start.attempt, start.nonce)
        self.max_payload_bytes = start.max_payload_bytes
        self.log_severity = services.settings.log_severity
        self.journal = Journal(host, self.line, self.key, start.started_at)
        self.memory = memory
        self.config: dict[str, Any] = {}
        self.workspace = own_workspace(self.id)
        self.entries: deque[Entry] = deque()  # Those that it has yet to be fed.
        self.main: asyncio.Task[End] | None = None
        self.blocked: Block | None = None
        self.progress: Progress | None = None  # Until it is sent.
        self.has_worked = True  # Since the supervisor was last told that it only waits.
        self.is_cancelled = False
        self.is_continuing = False
        self._host = host
        self._heard = start.heard
        self._notes: StepNotes | None = None

    def run_slice(self) -> None:
        """Feed the turn some of the entries in hand, and let it run after each."""
        try:
            with output.Turns():
                self._feed(self.main or self._begin())
        except Mismatch as mismatch:
            self.block_soon(self._block_for(mismatch))

    def _begin(self) -> asyncio.Task[End]:
        if self.start.first_key is not None:
            self.journal.reuse = Reuse(self.key, list(self.entries))
            self.entries = deque(self.journal.reuse.journal.kept)
        if self.entries:
            self.journal.preview(self.entries)
            self.notes.preview(self.entries)
        if self.start.position and self.entries[0].kind == EntryKind.PRIMED:
            self.memory.history.extend(from_json(self.entries[0].payload or "[]"))
        context = self.services.context.copy()
        context.run(TURN.set, self)
        if self.services.tracing is not None:
            context.run(self.services.tracing.enter_turn, self)
        self.main = self.journal.loop.create_task(turn.run(self), context=context)
        self.journal.loop.settle()
        return self.main

    def _feed(self, main: asyncio.Task[End]) -> None:
        room, reuse = _ENTRIES_PER_SLICE, self.journal.reuse
        while self.entries and self.blocked is None:
            # Reused outcomes share a position, and no step may end between them.
            if (room := room - 1) < 0 and self.entries[0].position >= self.journal.position:
                return
            entry = self.entries.popleft()
            if reuse is not None and entry.kind == EntryKind.PAIRED and entry.data:
                self.entries.extendleft(reversed(reuse.journal.outcomes_named_by(entry)))
            if self._notes is not None:
                self._notes.catch_up(entry)
            self.has_worked |= self.journal.feed(entry)
            if entry.kind == EntryKind.CANCEL:
                self.is_cancelled = True
                main.cancel()
            if not main.done():  # What is left after the end is only checked.
                self.journal.loop.settle()

    @property
    def end(self) -> End | None:
        """How the turn ended, or None until the agent's function has returned or raised."""
        return turn.end_of(self.main) if self.main is not None and self.main.done() else None

    def close(self) -> None:
        """Unwind the turn's tasks. No call that they make from now on has any effect."""
        with output.Turns():
            self.journal.close()

    def let_go(self) -> None:
        """Free the state and the history now. An attempt is cyclic, and waits for the collector."""
        self.memory, self.main = Memory(EMPTY), None

    # What the turn and its steps read.

    @cached_property
    def execution(self) -> Execution:
        start, lineage = self.start, self.start.lineage
        return Execution(
            id=self.id,
            agent=start.agent,
            label=start.label,
            parent_id=lineage[-1] if lineage else None,
            root_id=lineage[0] if lineage else self.id,
            lineage=lineage,
            depth=len(lineage),
            attempt=start.attempt,
            route=start.route,
            principal=restore_principal(start.principal),
            schedule_id=start.schedule_id,
            due_at=start.due_at,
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
        agent = self.registry.get(self.start.agent)
        return Outside(agent and agent.function, {"deps": self.deps, "config": self.config})

    @property
    def registry(self) -> Registry:
        return self.services.registry

    @property
    def deps(self) -> Any:
        return self.services.deps

    @property
    def hooks(self) -> Sequence[Hook]:
        return self.services.hooks

    @property
    def threads(self) -> Executor:
        return self.services.threads

    @property
    def processes(self) -> Processes:
        return self.services.processes

    @property
    def ask(self) -> Ask:
        return self.services.ask

    def line(self) -> lines.Line | None:
        """Where the agent's own code is."""
        return lines.calling_line(self.main)

    def check_in_turn(self, what: str) -> None:
        if running_loop() is self.journal.loop:
            return
        if STEP.get() is not None:
            raise InvalidCall(
                f"{what} cannot be used inside a step, which a replay does not run. Return a value "
                "from the step and act on it in the agent, or use retinue.current()."
            )
        raise InvalidCall(f"{what} works only in the code of the turn that `ctx` was given to.")

    # What they send.

    def send(self, command: SessionCommand, operation: int = NO_OPERATION, call: str = "") -> None:
        self._host.send(command, operation, call)

    def report(self, command: SessionCommand) -> None:
        """As `send`, but also while the turn unwinds."""
        self._host.report(command)

    def linger_for(self, task: asyncio.Task[Any]) -> None:
        """Keep the session from ending until this task has ended."""
        self._host.linger_for(task)

    def is_live(self) -> bool:
        """Whether output that the turn makes now is new, and not a replay's."""
        position = self.journal.position
        if self.journal.is_closed or position <= self.start.heard:
            return False
        if position > self._heard:
            self._heard = position
            self.send(Heard(position))
        return True

    def emit(self, payload: Any) -> None:
        text = encode(PLAIN, payload, what="The payload", limit=self.max_payload_bytes)
        if not self.journal.is_closed and (STEP.get() is not None or self.is_live()):
            agent = self.registry.get(self.start.agent)
            self._host.send_live(Emit(text, agent is not None and agent.markdown))

    # Blocking: the session leaves its worker, with nothing lost, until the cause is gone.

    def block_soon(self, block: Block) -> None:
        """Mark the session as blocked. The turn may run on for now, but launches no more calls."""
        if block.reason == "replay_mismatch" and block.position is None:
            block = block._replace(position=self.journal.position - 1)  # A value that it was fed.
        self.blocked = self.blocked or block

    async def block(self, block: Block) -> NoReturn:
        """Block the session, from its turn or from a step. This never returns."""
        self.block_soon(block)
        self._host.wake()
        while True:
            await asyncio.get_running_loop().create_future()

    async def block_on_mismatch(self, mismatch: Mismatch) -> NoReturn:
        await self.block(self._block_for(mismatch))

    def _block_for(self, mismatch: Mismatch) -> Block:
        """The block for a replay that did not fit, with the exception that caused that, if any."""
        error = None if (end := self.end) is None else end.ending.error
        cause = "" if error is None else f" The replay failed with: {error}"
        return Block(
            "replay_mismatch", f"{mismatch}{cause}", self.journal.began_at(mismatch.operation)
        )

    def require(self, part: str) -> None:
        """Block, if the next call is a new one and this opening lacks that part of its set-up."""
        if part in self.start.lacking and not self.journal.recorded(self.journal.next_number):
            self.block_soon(blocks.for_missing(part))


def attempt_of(ctx: Context) -> RunningAttempt:
    """The attempt behind a `ctx`, for integrations, which make steps of their own."""
    return cast(RunningAttempt, ctx._host)
