"""The steps that one session has running on the worker's real loop."""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from retinue.actors.replay.journal import Job, Operation
from retinue.actors.session.attempt import RunningAttempt
from retinue.protocol.session_commands import CutOff, End, Record
from retinue.protocol.tasks import Tasks
from retinue.protocol.values import has_parts

Result = TypeVar("Result", End, Record)


class JobsHost(Protocol):
    loop: asyncio.AbstractEventLoop

    def after(self, count: int, callback: Callable[[], None]) -> None: ...
    async def staged(self, result: Result) -> Result: ...


class Jobs:
    __slots__ = ("_attempt", "_host", "_running", "unwinding", "wanted")

    def __init__(self, host: JobsHost, attempt: RunningAttempt) -> None:
        self._host = host
        self._attempt = attempt
        self.wanted: dict[int, asyncio.Task[None] | None] = {}  # None until it starts.
        self.unwinding = Tasks()
        self._running: dict[int, Operation] = {}

    def start(self, operation: Operation, *, after: int) -> None:
        """Start it once so many of the worker's commands have committed."""
        self.wanted[operation.number] = None
        self._host.after(after, lambda: self._begin(operation))

    def _begin(self, operation: Operation) -> None:
        job = operation.job
        if operation.number in self.wanted and job is not None:
            self._running[operation.number] = operation
            self.wanted[operation.number] = self._host.loop.create_task(
                self._run(operation, job), name=self._attempt.id, context=job.context.copy()
            )

    async def _run(self, operation: Operation, job: Job) -> None:
        attempt, tracing = self._attempt, self._attempt.services.tracing
        record = await (job.run() if tracing is None else tracing.run(job))
        if operation.number in self.wanted:
            record = attempt.notes.add_to(record, operation.number)
        if job.once:
            record = record._replace(data={**(record.data or {}), "once": True})
        sent = record
        if has_parts(record.payload) and record.process_id is None:
            sent = await self._host.staged(record)
        if operation.number in self.wanted:
            del self.wanted[operation.number], self._running[operation.number]
            operation.record = record
            attempt.send(sent, operation.number, operation.call)
        elif record.process_id is not None:
            attempt.processes.kill(record.process_id)
        if record.process_id is not None:
            attempt.processes.follow(record.process_id)

    def note_cut_off(self, operation: Operation) -> None:
        """Have the journal show that a running step began, unless it already does."""
        if operation.number in self._running and not operation.opened:
            self._attempt.send(CutOff(), operation.number, operation.call)

    def note_all_cut_off(self) -> None:
        for operation in self._running.values():
            self.note_cut_off(operation)

    def cancel(self, number: int) -> None:
        self._running.pop(number, None)
        task = self.wanted.pop(number, None)
        if task is not None:
            task.cancel()
            self.linger_for(task)

    def cancel_all(self) -> list[asyncio.Future[Any]]:
        """Returns the tasks that have yet to unwind."""
        for number in list(self.wanted):
            self.cancel(number)
        return list(self.unwinding)

    def linger_for(self, task: asyncio.Task[Any]) -> None:
        self.unwinding.keep(task)

    async def unwound(self) -> None:
        while self.unwinding:
            await asyncio.wait(list(self.unwinding))
