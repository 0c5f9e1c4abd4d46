"""The commit loop: load, decide, commit, and only then release replies and effects."""

import asyncio
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from retinue.protocol.settings import Settings
from retinue.protocol.values import Refusal
from retinue.supervisor.core import decide, needs, recovery
from retinue.supervisor.core.changes import Changes
from retinue.supervisor.core.decide import Command, FromWorker
from retinue.supervisor.core.losses import Cause, WorkerLost
from retinue.supervisor.core.state import Nodes, State
from retinue.supervisor.store import loading
from retinue.supervisor.store.database import Database, Unavailable
from retinue.supervisor.store.writer import Superseded, Writer

T = TypeVar("T")

COMMANDS_PER_BATCH = 1_000
BYTES_PER_BATCH = 32 * 1024 * 1024
_SMALL_BATCH = 2_000
_HOPS = 4  # Rounds of the event loop between a socket and the queue, either way.
_LONGEST_RETRY_S = 1.0
_LONGEST_SLEEP_S = 5.0  # The wall clock may jump, as when a laptop wakes.


class Listener(Protocol):
    def epoch_began(self, epoch: int, state: State) -> None: ...
    def committed(self, changes: Changes) -> None: ...
    def commit_took(self, seconds: float) -> None: ...
    def log(self, level: str, message: str) -> None: ...


@dataclass(slots=True)
class _Pending:
    command: Command
    reply: asyncio.Future[Any]
    blobs: dict[str, str] = field(default_factory=dict)
    alone: bool = False

    @property
    def count(self) -> int:
        return len(self.command.commands) if isinstance(self.command, FromWorker) else 1


class CommitLoop:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        clock: Callable[[], float],
        listener: Listener,
        *,
        in_line: bool,
    ) -> None:
        """It commits `in_line` where the event loop is ours alone and the store is a local file."""
        self._settings = settings
        self._writer = Writer(database)
        self._clock = clock
        self._listener = listener
        self._thread = ThreadPoolExecutor(1, "retinue-store")
        self._queue: deque[_Pending] = deque()
        self._stirred = asyncio.Event()
        self._claimed = asyncio.Event()
        self._in_use = threading.Lock()  # Upkeep may have the connection, on the thread.
        self._in_line = in_line
        self.lasting_fault: str | None = None
        self.state = State(settings, 0, 0, clock())

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def submit(self, command: Command, blobs: dict[str, str] | None = None) -> asyncio.Future[Any]:
        """The future resolves to the command's reply, once what it did is on disk."""
        pending = _Pending(command, asyncio.get_running_loop().create_future(), blobs or {})
        self._queue.append(pending)
        self._stirred.set()
        return pending.reply

    async def upkeep(self, work: Callable[[Database], T]) -> T:
        """Run `work` in a fenced transaction, between two batches."""

        def in_transaction() -> T:
            with self._in_use, self._writer.fenced() as database:
                return work(database)

        await self._claimed.wait()  # With no epoch yet, it would think that it was replaced.
        return await self._on_store(in_transaction)

    async def run(self, nodes: Nodes) -> None:
        """Runs until cancelled, or raises `Superseded`."""
        await self._take_over(nodes)
        while True:
            await self._wait_for_work()
            batch = self._next_batch()
            try:
                await self._process(batch)
            except Superseded:
                self._queue.extend(batch)
                raise
            except Exception:
                await self._recover(batch)

    def refuse_all(self, refusal: Refusal) -> None:
        for pending in self._queue:
            if not pending.reply.done():
                pending.reply.set_result(refusal)

    def close(self) -> None:
        self._thread.shutdown()
        self._writer.database.close()

    async def _take_over(self, nodes: Nodes) -> None:
        claim = await self._on_store(self._writer.claim, self._settings.owner_id)
        loaded = await self._on_store(loading.load_live, self._writer.database)
        await self._on_store(self._writer.confirm)  # Or those rows may be a successor's.
        state = State(self._settings, claim.seq, claim.event_seq, self._clock())
        state.nodes = nodes
        recovery.restore(state, loaded, reopened=claim.reopened)
        changes = decide.finish_batch(state)
        await self._on_store(self._writer.commit, changes, {}, state.seq, state.event_seq)
        self.state = state
        self._claimed.set()
        self._listener.epoch_began(claim.epoch, state)
        self._listener.committed(changes)
        needs.evict(state)

    async def _wait_for_work(self) -> None:
        due = decide.next_due(self.state)
        if self._queue or (due is not None and due <= self.state.now):
            for _ in range(_HOPS):  # Let the last batch's replies out, and more commands in.
                await asyncio.sleep(0)
            return
        self._stirred.clear()
        if due is None:
            await self._stirred.wait()
            return
        delay = min(due - self._clock(), _LONGEST_SLEEP_S)
        timer = asyncio.get_running_loop().call_later(delay, self._stirred.set)
        await self._stirred.wait()
        timer.cancel()

    def _next_batch(self) -> list[_Pending]:
        batch: list[_Pending] = []
        count = size = 0
        while self._queue and count < COMMANDS_PER_BATCH and size < BYTES_PER_BATCH:
            pending = self._queue.popleft()
            batch.append(pending)
            if pending.alone:
                break
            count += pending.count
            size += sum(map(len, pending.blobs.values()))
        return batch

    async def _process(self, batch: list[_Pending]) -> None:
        state = self.state
        commands = [pending.command for pending in batch]
        if missing := needs.missing(state, commands):
            loaded = await self._on_store(loading.load, self._writer.database, missing)
            recovery.install(state, loaded)
        decide.begin_batch(state, self._clock())
        replies = [decide.decide(state, command) for command in commands]
        changes = decide.finish_batch(state)
        if changes.has_writes:
            blobs = {key: text for pending in batch for key, text in pending.blobs.items()}
            began = time.perf_counter()
            await self._commit(changes, blobs)
            self._listener.commit_took(time.perf_counter() - began)
        # Replies first, so that a worker's effects leave with its reply and need no second call.
        for pending, reply in zip(batch, replies, strict=True):
            if not pending.reply.done():
                pending.reply.set_result(reply)
        self._listener.committed(changes)
        needs.evict(state)

    async def _commit(self, changes: Changes, blobs: dict[str, str]) -> None:
        arguments = changes, blobs, self.state.seq, self.state.event_seq
        is_small = not blobs and len(changes.rows) + len(changes.entries) <= _SMALL_BATCH
        if self._in_line and is_small and self._in_use.acquire(blocking=False):
            # In a thread, each row would hand the GIL over and back, which costs more than it does.
            try:
                return self._writer.commit(*arguments)
            except Unavailable:
                pass
            finally:
                self._in_use.release()
        return await self._on_store(self._writer.commit, *arguments)

    async def _on_store(self, work: Callable[..., T], *arguments: Any) -> T:
        """Do something on the store's thread, again and again until the store can."""
        loop, wait = asyncio.get_running_loop(), 0.0
        while True:
            try:
                return await loop.run_in_executor(self._thread, work, *arguments)
            except Unavailable as error:
                if not wait:
                    message = (
                        f"The store is unavailable ({error}). Work waits, and nothing is lost."
                    )
                    self._listener.log("ERROR", message)
                elif wait == _LONGEST_RETRY_S:
                    self.lasting_fault = str(error)
                wait = min(wait * 2 or 0.01, _LONGEST_RETRY_S)
                await asyncio.sleep(wait)

    async def _recover(self, batch: list[_Pending]) -> None:
        """A bug of ours spoiled the batch. Reload, and find the command that did it."""
        report = traceback.format_exc()
        await self._take_over(self.state.nodes)
        if len(batch) > 1:
            for pending in reversed(batch):
                pending.alone = True
                self._queue.appendleft(pending)
            return
        self._listener.log("ERROR", f"The supervisor could not decide a command:\n{report}")
        for pending in batch:
            if isinstance(pending.command, FromWorker):  # As for a crash, this finds the session.
                pending.command = WorkerLost(pending.command.worker_id, Cause.DIED)
                self._queue.appendleft(pending)
            elif not pending.reply.done():
                message = "The supervisor could not decide this. Its log has the cause."
                pending.reply.set_result(Refusal("internal_error", message))
        await asyncio.sleep(_LONGEST_RETRY_S)
