"""A turn's side of its journal. Every `Context` call is one primitive: perform an operation.

Operations are numbered in the order the turn makes them, and nothing is launched until the turn has
read all that its journal already holds. A replay thus launches only what has no outcome yet.
"""

import asyncio
import contextvars
import sys
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any, Protocol

from retinue.actors.errors.lines import Line
from retinue.actors.replay.reuse import Reuse
from retinue.actors.replay.scheduler import TurnLoop
from retinue.model.errors import error_for
from retinue.model.ids import derived_id
from retinue.protocol.session_commands import (
    Abandon,
    Begin,
    Paired,
    Patch,
    Record,
    SessionCommand,
    Sleep,
)
from retinue.protocol.values import NO_OPERATION, Entry, EntryKind

OnOutcome = Callable[[Entry], None]


class Mismatch(Exception):
    """The code does not fit the journal, from the first entry of this operation on.

    `what` is a sentence with no full stop.
    """

    def __init__(self, what: str, line: Line | None, operation: int) -> None:
        super().__init__(what)
        self.what, self.line, self.operation = what, line, operation

    def __str__(self) -> str:
        where = "" if self.line is None else f", at {self.line}"
        return (
            f"{self.what}{where}. Put the old code back, or put the change behind ctx.patched(), "
            "or retry, restart or stop the session. If the code is unchanged, it reads a clock, a "
            "random value or a global outside a step: use ctx.now(), ctx.uuid(), ctx.random or a "
            "step."
        )


class Job(Protocol):
    """The part of a step that runs outside the turn."""

    once: bool
    limiter: str | None
    context: contextvars.Context

    async def run(self) -> Record: ...


class Operation:
    __slots__ = ("abandoned", "call", "command", "job", "number", "on_outcome", "opened", "record")

    def __init__(
        self,
        number: int,
        call: str,
        command: SessionCommand | None,
        job: Job | None,
        on_outcome: OnOutcome,
    ) -> None:
        self.number = number
        self.call = call
        self.command = command
        self.job = job
        self.on_outcome: OnOutcome | None = on_outcome
        self.opened = False
        self.abandoned = False
        self.record: Record | None = None


class JournalHost(Protocol):
    def send(
        self, command: SessionCommand, operation: int = NO_OPERATION, call: str = ""
    ) -> None: ...
    def start_job(self, operation: Operation) -> None: ...
    def cancel_job(self, operation: Operation) -> None: ...
    def note_thread(self) -> None: ...


_OUTCOME_UNKNOWN = Record(
    EntryKind.ERROR.value,
    {
        "code": "outcome_unknown",
        "message": "A crash cut this step, which may run only once. It may or may not have had "
        "its effect: check that before doing it again.",
    },
    None,
)


class Journal:
    def __init__(
        self, host: JournalHost, find_line: Callable[[], Line | None], key: str, started_at: float
    ) -> None:
        seed = int(key[:12], 16)
        self.loop = TurnLoop(seed, started_at, self._start_timer, host.note_thread)  # type: ignore[abstract]
        self.position = 0  # That of the entry after the last that was fed.
        self.last_timer: int | None = None  # The position at which a timer last rang.
        self.reuse: Reuse | None = None  # If the journal has a cut.
        self._key = key
        self.next_number = 0
        self.is_closed = False
        self._host = host
        self._find_line = find_line
        self._pending: dict[int, Operation] = {}
        self._unlaunched: OrderedDict[int, Operation] = OrderedDict()
        self._patches: dict[str, bool] = {}
        self._last_recorded = NO_OPERATION
        self._recorded: dict[int, Entry] = {}  # The last entry of each one yet to be replayed.
        self._first_positions: dict[int, int] = {}
        self._stray_lines: dict[int, Line | None] = {}  # Where calls that do not fit were made.

    def next_id(self, prefix: str, call: str, *, is_new: bool = False) -> str:
        """The id of what the next operation makes. After a cut, an equal call's earlier one."""
        if self.reuse is None:
            return derived_id(prefix, self._key, self.next_number)
        return f"{prefix}_{self.reuse.stem_of(self.next_number, call, is_new=is_new)}"

    def submit(
        self,
        call: str,
        command: SessionCommand | None,
        on_outcome: OnOutcome,
        job: Job | None = None,
    ) -> Operation:
        operation = Operation(self.next_number, call, command, job, on_outcome)
        if not self.is_closed:
            self.next_number += 1
            if self.reuse is not None:
                self.reuse.stem_of(operation.number, call)
            if (recorded := self._recorded.get(operation.number)) and recorded.call != call:
                self._stray_lines[operation.number] = self._find_line()
            self._pending[operation.number] = self._unlaunched[operation.number] = operation
        return operation

    async def outcome(
        self, call: str, command: SessionCommand | None, job: Job | None = None
    ) -> Entry:
        """Submit an operation and wait for its entry. Cancelling the wait abandons it."""
        future = self.loop.create_future()
        operation = self.submit(call, command, lambda entry: resolve(future, entry), job)
        try:
            entry: Entry = await future
        except asyncio.CancelledError:
            self.abandon(operation)
            raise
        return entry

    async def perform(self, call: str, command: SessionCommand) -> Entry:
        """As `outcome`, and a refusal is raised."""
        return checked(await self.outcome(call, command))

    async def sleep(self, seconds: float) -> None:
        await self.outcome("sleep", Sleep(seconds))

    def abandon(self, operation: Operation, *, hear_anyway: bool = False) -> None:
        """Its outcome may be on its way all the same, so the operation is still known."""
        if operation.number not in self._pending or self.is_closed:
            return
        operation.abandoned = True
        if not hear_anyway:
            operation.on_outcome = None
        if operation.number not in self._unlaunched:
            self._host.send(Abandon(), operation.number)
            self._host.cancel_job(operation)

    def _start_timer(self, delay: float, ring: Callable[[], None]) -> Callable[[], None]:
        # The length is not part of the call, so a timeout can be tuned under running turns.
        seconds = min(max(delay, 0), 1e12) if delay == delay else 0

        def on_outcome(entry: Entry) -> None:
            self.last_timer = entry.position
            ring()

        operation = self.submit("sleep", Sleep(seconds), on_outcome)
        return lambda: self.abandon(operation)

    def patched(self, name: str) -> bool:
        """True, unless code without this patch has already run past this point."""
        if name not in self._patches:
            self._patches[name] = self._last_recorded < self.next_number
            if self._patches[name] and not self.is_closed:
                self._host.send(Patch(name), NO_OPERATION, "patched")
        return self._patches[name]

    def preview(self, entries: Sequence[Entry]) -> None:
        """Look over what is about to be replayed."""
        for entry in entries:
            self._last_recorded = max(self._last_recorded, entry.operation)
            if entry.kind == EntryKind.PATCH:
                self._patches[entry.data] = True
            if entry.operation != NO_OPERATION:
                self._recorded[entry.operation] = entry
                self._first_positions.setdefault(entry.operation, entry.position)

    @property
    def is_replaying(self) -> bool:
        return bool(self._recorded)

    def recorded(self, number: int) -> Entry | None:
        """The last entry of this operation, until the replay has reached it."""
        return self._recorded.get(number)

    def began_at(self, number: int) -> int:
        """The position of a replayed operation's first entry, or else the present one."""
        return self._first_positions.get(number, self.position)

    def own_payload(self, entry: Entry) -> str | None:
        """The payload of this entry, if this placement recorded it."""
        operation = self._pending.get(entry.operation)
        return operation.record.payload if operation and operation.record else None

    def feed(self, entry: Entry) -> bool:
        """Take the next entry. Returns whether the supervisor counts it as work for the turn."""
        self.position = entry.position + 1
        if self.reuse is not None:
            self.reuse.note_fed(entry)
        if entry.operation == NO_OPERATION:
            if entry.kind == EntryKind.CUT:  # The supervisor has dropped all that was open.
                for each in self._pending.values():
                    each.opened = False
            return entry.kind in (EntryKind.CANCEL, EntryKind.PAIRED)
        operation = self._pending.get(entry.operation)
        if operation is None or operation.call != entry.call:
            line = self._stray_lines.get(entry.operation) or self._find_line()
            raise Mismatch(self._explain(entry, operation), line, entry.operation)
        if self._recorded and self._recorded.get(entry.operation) is entry:
            del self._recorded[entry.operation]
        if entry.kind == EntryKind.OPENED:
            operation.opened = True
            is_live = operation.number not in self._unlaunched
            if operation.job is not None and is_live and not operation.abandoned:
                self._host.start_job(operation)
            return operation.job is not None
        del self._pending[operation.number]
        self._unlaunched.pop(operation.number, None)
        self.loop.now = max(self.loop.now, entry.time)
        if operation.on_outcome is not None and not self.is_closed:
            operation.on_outcome(entry)
        return True

    def _explain(self, entry: Entry, operation: Operation | None) -> str:
        instead = operation or next(reversed(self._pending.values()), None)
        if operation is not None:
            now = f"the code now calls {operation.call}"
        elif instead is not None and not self.is_closed:
            now = f"the code now waits for {instead.call} before it gets that far"
        else:
            now = "the code now makes no such call"
        return f"Call {entry.operation + 1} of the turn was {entry.call}, but {now}"

    @property
    def is_idle(self) -> bool:
        """Whether the turn waits for no operation, so that no entry could wake it."""
        return all(operation.abandoned for operation in self._pending.values())

    @property
    def has_unlaunched(self) -> bool:
        return bool(self._unlaunched)

    def launch(self, most: int = sys.maxsize, *, jobs: bool = True) -> None:
        """Set going the operations that the turn has made since the last launch, in order."""
        count = min(most, len(self._unlaunched))
        operations = [self._unlaunched.popitem(last=False)[1] for _ in range(count)]
        if self.reuse is not None:
            operations = self._without_reused(operations, self.reuse)
        for operation in operations:
            if operation.abandoned:
                if operation.opened:
                    self._host.send(Abandon(), operation.number)
            elif operation.job is not None:
                if jobs:
                    self._launch_job(operation, operation.job)
            elif not operation.opened and operation.command is not None:
                self._host.send(operation.command, operation.number, operation.call)
            operation.command = None

    def _without_reused(self, operations: list[Operation], reuse: Reuse) -> list[Operation]:
        """Ask for the earlier outcomes that these can have, and return those that must run."""
        pairs, rest = [], []
        for operation in operations:
            pair = None
            if not (operation.abandoned or operation.opened):
                once = operation.job is not None and operation.job.once
                pair = reuse.pair_to_record(operation.number, operation.call, once=once)
            if pair is not None:
                pairs.append(pair)
            if pair is not None and pair[2] is not None:
                operation.command = None
                continue
            if operation.command is not None:
                operation.command = reuse.command_for(operation.number, operation.command)
            rest.append(operation)
        if pairs:
            self._host.send(Paired(pairs))
        return rest

    def _launch_job(self, operation: Operation, job: Job) -> None:
        if operation.opened and job.once:
            self._host.send(_OUTCOME_UNKNOWN, operation.number, operation.call)
        elif job.once and self.reuse and (refusal := self.reuse.refusal_of_once(operation.number)):
            self._host.send(refusal, operation.number, operation.call)
        elif job.once or job.limiter is not None:
            self._host.send(Begin(job.limiter), operation.number, operation.call)
        else:
            self._host.start_job(operation)

    def unfed_processes(self) -> list[str]:
        """Background processes whose start this placement has not seen committed."""
        records = (operation.record for operation in self._pending.values())
        return [record.process_id for record in records if record and record.process_id]

    def close(self) -> None:
        """From now on, operations wait for ever and do nothing."""
        self.is_closed = True
        self.loop.close()


def resolve(future: asyncio.Future[Any], value: Any) -> None:
    if not future.done():
        future.set_result(value)


def checked(entry: Entry) -> Entry:
    if entry.kind == EntryKind.ERROR:
        raise error_for(entry.data["code"], entry.data["message"])
    return entry
