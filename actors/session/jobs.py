"""The steps that one session has running on the worker's real loop."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

from retinue.actors.replay.journal import Job, Operation
from retinue.protocol.tasks import Tasks
from retinue.protocol.values import has_parts

if TYPE_CHECKING:
    from retinue.actors.session.session import Session


class Jobs:
    __slots__ = ("_session", "_unwinding", "_wanted")

    def __init__(self, session: Session) -> None:
        self._session = session
        self._wanted: dict[int, asyncio.Task[None] | None] = {}
        self._unwinding = Tasks()

    def __bool__(self) -> bool:
        return bool(self._wanted)

    def start(self, operation: Operation) -> None:
        """No step starts before the session's earlier commands have committed."""
        self._wanted[operation.number] = None
        session = self._session
        session.host.uplink.after(session.last_sent, lambda: self._begin(operation))

    def _begin(self, operation: Operation) -> None:
        job = operation.job
        if operation.number in self._wanted and job is not None:
            self._wanted[operation.number] = self._session.host.loop.create_task(
                self._run(operation, job), name=self._session.id, context=job.context.copy()
            )

    async def _run(self, operation: Operation, job: Job) -> None:
        tracing = self._session.tracing
        record = await (job.run() if tracing is None else tracing.run(job))
        if operation.number in self._wanted:
            record = self._session.notes.add_to(record, operation.number)
        sent = record
        if has_parts(record.payload) and record.process_id is None:
            sent = await self._session.host.staged(record)
        if operation.number in self._wanted:
            del self._wanted[operation.number]
            operation.record = record
            self._session.send(sent, operation.number, operation.call)
        elif record.process_id is not None:
            self._session.host.kill_process(record.process_id)
        if record.process_id is not None:
            self._session.host.follow_process(record.process_id)

    def cancel(self, operation: Operation) -> None:
        self._cancel(operation.number)

    def cancel_all(self) -> list[asyncio.Future[Any]]:
        """Returns the tasks that have yet to unwind."""
        for number in list(self._wanted):
            self._cancel(number)
        return list(self._unwinding)

    def _cancel(self, number: int) -> None:
        task = self._wanted.pop(number, None)
        if task is not None:
            task.cancel()
            self.linger_for(task)

    def linger_for(self, task: asyncio.Task[Any]) -> None:
        self._unwinding.keep(task)

    async def unwound(self) -> None:
        while self._unwinding:
            await asyncio.wait(list(self._unwinding))
