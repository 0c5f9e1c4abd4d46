"""The commit loop: load, decide, commit, and only then release replies and effects."""

import asyncio
import contextlib
import math
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from retinue.protocol.requests import HEARTBEAT_S, Mark
from retinue.protocol.settings import Settings
from retinue.protocol.values import Refusal
from retinue.supervisor.core import clock_steps, decide, needs, recovery
from retinue.supervisor.core.clock import ALARMS_PER_BATCH
from retinue.supervisor.core.decide import Command, FromWorker
from retinue.supervisor.core.sessions.losses import Cause, WorkerLost
from retinue.supervisor.core.state import Nodes, State
from retinue.supervisor.core.state.changes import Changes, Retire
from retinue.supervisor.faulty_alarms import FaultyAlarms
from retinue.supervisor.lost_commits import RecentEvents, restore_after_loss
from retinue.supervisor.store import loader
from retinue.supervisor.store.database import Damaged, Database, Unavailable
from retinue.supervisor.store.writer import Claim, Superseded, WentBack, Writer
from retinue.supervisor.store_thread import StoreThread

T = TypeVar("T")

COMMANDS_PER_BATCH = 1_000
BYTES_PER_BATCH = 32 * 1024 * 1024
_SMALL_BATCH = 2_000
_HOPS = 4  # Rounds of the event loop between a socket and the queue, either way.
_AFTER_A_BUG_S = 1.0


class Listener(Protocol):
    def epoch_began(self, epoch: int, state: State) -> None: ...
    def committed(self, changes: Changes) -> None: ...
    def commit_took(self, seconds: float) -> None: ...
    def store_went_back(self, sentence: str) -> None: ...
    def store_failed(self, cause: str) -> None: ...
    def log(self, level: str, message: str) -> None: ...


@dataclass(slots=True)
class _Pending:
    command: Command
    reply: asyncio.Future[Any]
    blobs: dict[str, str] = field(default_factory=dict)
    from_peer: bool = False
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
        self._queue: deque[_Pending] = deque()
        self._stirred = asyncio.Event()
        self._claimed = asyncio.Event()
        self._in_use = threading.Lock()  # Upkeep may have the connection, on the thread.
        self._in_line = in_line
        self._refusal: Refusal | None = None
        self._fault: Exception | None = None  # One that was met outside the loop.
        self._confirmed_at = 0.0  # When the store last showed that it is ours, and whole.
        self._workers: list[str] = []  # As of the last commit.
        self._recent = RecentEvents()
        self._lost: Mark | None = None  # How far the store had got, until its loss is recorded.
        self._losses = 0
        self.store = StoreThread(listener.log)
        self.faulty_alarms = FaultyAlarms()
        self.bug: str | None = None  # Set while batches fail with nothing to blame.
        self.mark = Mark(settings.owner_id, self._writer.id, 0, 0, 0, 0)
        self.state = State(settings, 0, 0, clock())

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def submit(self, command: Command, blobs: dict[str, str] | None = None) -> asyncio.Future[Any]:
        """The future resolves to the command's reply, once what it did is on disk.

        A peer's command comes with `blobs`. It may raise `WentBack`: then stage and submit it anew.
        """
        reply = asyncio.get_running_loop().create_future()
        if self._refusal is not None:
            reply.set_result(self._refusal)
        else:
            self._queue.append(_Pending(command, reply, blobs or {}, blobs is not None))
            self._stirred.set()
        return reply

    async def upkeep(self, work: Callable[[Database], T]) -> T:
        """Run `work` in a fenced transaction, between two batches.

        It raises `WentBack` if earlier upkeep may be lost, and `Damaged` if none can be done.
        """
        losses = self._losses

        def in_transaction() -> T:
            if losses != self._losses or self._lost is not None:
                raise WentBack
            with self._in_use, self._writer.fenced() as database:
                return work(database)

        await self._claimed.wait()  # With no epoch yet, it would think that it was replaced.
        if self._refusal is not None:
            raise Damaged(self._refusal.message)
        try:
            return await self.store.run(in_transaction)
        except (WentBack, Damaged) as fault:
            if losses == self._losses:
                self.report(fault)
            await self._claimed.wait()
            raise

    async def compare(self, mark: Mark | None) -> None:
        """A peer may know of commits that the store lost while no supervisor was there to see."""
        while mark is not None and mark.shows_loss_to(self.mark) and self._refusal is None:
            if self._claimed.is_set():
                self._lost = mark
                self.report(WentBack())
            await self._claimed.wait()

    def report(self, fault: WentBack | Damaged) -> None:
        """Have the loop deal with a fault of the store, as if it had met that itself."""
        if self._refusal is None and self._claimed.is_set():
            self._fault = fault
            self._claimed.clear()
            self._stirred.set()

    async def run(self, nodes: Nodes) -> None:
        """Runs until cancelled or the store is damaged, or raises `Superseded`."""
        try:
            await self._take_over(nodes)
            while True:
                await self._wait_for_work()
                await self._serve(self._next_batch())
        except Damaged as damage:
            await self._give_up(damage)

    def refuse_all(self, refusal: Refusal) -> None:
        self._refusal = refusal
        self._claimed.set()
        while self._queue:
            if not (reply := self._queue.popleft().reply).done():
                reply.set_result(refusal)

    def close(self) -> None:
        self.store.close()
        self._writer.database.close()

    async def _serve(self, batch: list[_Pending]) -> None:
        try:
            await self._process(batch)
        except (Superseded, Damaged):
            self._queue.extend(batch)
            raise
        except WentBack:
            self._queue.extendleft(reversed(batch))
            await self._take_over(self.state.nodes)
        except Exception:
            await self._recover(batch)

    async def _wait_for_work(self) -> None:
        due = decide.next_due(self.state)
        if self._queue or self._fault or (due is not None and due <= self.state.now):
            for _ in range(_HOPS):  # Let the last batch's replies out, and more commands in.
                await asyncio.sleep(0)
            return
        self._stirred.clear()
        # Never for long: the wall clock may jump, and the store must be looked at.
        delay = HEARTBEAT_S if due is None else min(due - self._clock(), HEARTBEAT_S)
        timer = asyncio.get_running_loop().call_later(delay, self._stirred.set)
        await self._stirred.wait()
        timer.cancel()

    def _next_batch(self) -> list[_Pending]:
        batch: list[_Pending] = []
        if self.faulty_alarms.has_suspect(self.state):
            return batch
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
        state, loop = self.state, asyncio.get_running_loop()
        state.alarms.rung.clear()
        if (fault := self._fault) is not None:
            raise fault
        commands = [pending.command for pending in batch]
        if missing := needs.missing(state, commands):
            loaded = await self.store.run(loader.load, self._writer.database, missing)
            recovery.install(state, loaded)
        decide.begin_batch(state, self._clock(), self._room_for_alarms(batch))
        replies = [decide.decide(state, command) for command in commands]
        changes = decide.finish_batch(state)
        if changes.has_writes or state.paused != self._writer.is_paused:
            blobs = {key: text for pending in batch for key, text in pending.blobs.items()}
            began = time.perf_counter()
            await self._commit(changes, blobs)
            self._listener.commit_took(time.perf_counter() - began)
            self._note_commit(changes)
        # Replies first, so that a worker's effects leave with its reply and need no second call.
        for pending, reply in zip(batch, replies, strict=True):
            if not pending.reply.done():
                pending.reply.set_result(reply)
        batch.clear()
        self._listener.committed(changes)
        needs.evict(state)
        self.bug = None
        if self.faulty_alarms:
            self.faulty_alarms.acquit(state.alarms.rung)
        if loop.time() - self._confirmed_at >= HEARTBEAT_S:
            # An idle owner so keeps its connection, which is its claim, and notices a loss.
            self._confirmed_at = loop.time()
            await self.store.run(self._writer.confirm)

    def _room_for_alarms(self, batch: list[_Pending]) -> int:
        if batch and batch[0].alone:
            return 0
        return 1 if self.faulty_alarms.is_searching else ALARMS_PER_BATCH

    async def _commit(self, changes: Changes, blobs: dict[str, str]) -> None:
        is_small = not blobs and len(changes.rows) + len(changes.entries) <= _SMALL_BATCH
        if self._in_line and is_small and self._in_use.acquire(blocking=False):
            # In a thread, each row would hand the GIL over and back, which costs more than it does.
            try:
                return self._writer.commit(changes, blobs, self.state)
            except Unavailable:
                pass
            finally:
                self._in_use.release()
        return await self.store.run(self._writer.commit, changes, blobs, self.state)

    def _note_commit(self, changes: Changes) -> None:
        self.mark = self._writer.mark(self.state, self.mark.inherited)
        self._confirmed_at = asyncio.get_running_loop().time()
        self._recent.add(changes)
        if changes.to_fleet:
            self._workers = list(self.state.workers)

    # Taking over: at the start, after a bug, and when the store has gone back.

    async def _take_over(self, nodes: Nodes) -> None:
        self._claimed.clear()
        if isinstance(self._fault, Damaged):
            raise self._fault
        while True:
            try:
                return await self._reload(nodes)
            except WentBack:
                pass
            except (Superseded, Damaged):
                raise
            except Exception:
                if self.faulty_alarms:
                    raise
                self.faulty_alarms.is_searching = True  # Once more, leaving what is due for later.

    async def _reload(self, nodes: Nodes) -> None:
        known = self._lost or self.mark
        claim = await self.store.run(self._writer.claim, self._settings.owner_id, known.epoch)
        if claim.went_back:
            self._lost = known
        loaded = await self.store.run(loader.load_live, self._writer.database)
        await self.store.run(self._writer.confirm)  # Or those rows may be a successor's.
        state = self._restored(claim, loaded, nodes)
        loss = self._lost and self._recent.record_loss(state, claim, self._lost)
        changes = decide.finish_batch(state)
        await self.store.run(self._writer.commit, changes, {}, state)
        if not self.mark.epoch:
            self.mark = self.mark._replace(inherited=claim.batch)
        if self._lost is not None:
            self._put_loss_behind()
        self.state, self._fault, self._workers = state, None, list(state.workers)
        self._note_commit(changes)
        self._claimed.set()
        self._listener.epoch_began(claim.epoch, state)
        self._listener.committed(changes)
        if loss:
            self._listener.store_went_back(loss)
        needs.evict(state)

    def _restored(self, claim: Claim, loaded: recovery.Loaded, nodes: Nodes) -> State:
        now = self._clock()
        state = State(self._settings, claim.seq, claim.event_seq, max(now, claim.time))
        state.nodes = nodes
        if self._lost is None:
            recovery.restore(state, loaded, reopened=claim.reopened)
        else:
            restore_after_loss(state, loaded, self._lost, self.mark, self._workers)
        clock_steps.set_time(state, now)
        if self.faulty_alarms:
            self.faulty_alarms.put_off(state)
        return state

    def _put_loss_behind(self) -> None:
        self.mark = self.mark._replace(inherited=math.inf)  # Earlier writers' workers are gone.
        self._lost = None
        self._losses += 1
        self._recent.forget()
        waiting, self._queue = self._queue, deque()
        for pending in waiting:  # What a peer's command had staged may be among what was lost.
            if not pending.from_peer:
                self._queue.append(pending)
            elif not pending.reply.done():
                pending.reply.set_exception(WentBack())

    async def _recover(self, batch: list[_Pending]) -> None:
        """A bug of ours spoiled the batch. Reload, and find the command or alarm that did it."""
        report, rung = traceback.format_exc(), self.state.alarms.rung
        error, failed_at = report.strip().splitlines()[-1], None
        if len(batch) + len(rung) > 1:
            self.faulty_alarms.is_searching = bool(rung)
            for pending in reversed(batch):
                pending.alone = True
                self._queue.appendleft(pending)
        elif rung:
            self.faulty_alarms.blame(rung[0], error)
            failed_at = f"the alarm {rung[0]}"
        elif batch:
            self._refuse(batch[0])
            failed_at = "a command"
        else:
            self.bug, failed_at = error, "its own work"
        await self._take_over(self.state.nodes)
        if failed_at is not None:
            self._listener.log("ERROR", f"The supervisor could not decide {failed_at}:\n{report}")
            await asyncio.sleep(0 if rung else _AFTER_A_BUG_S)

    def _refuse(self, pending: _Pending) -> None:
        if isinstance(pending.command, FromWorker):  # As for a crash, this finds the session.
            pending.command = WorkerLost(pending.command.worker_id, Cause.DIED)
            self._queue.appendleft(pending)
        elif not pending.reply.done():
            message = "The supervisor could not decide this. Its log has the cause."
            pending.reply.set_result(Refusal("internal_error", message))

    async def _give_up(self, damage: Damaged) -> None:
        """Nothing more can be stored, so end the workers, and refuse all that waits or comes."""
        cause = str(damage)
        if self.mark.epoch:
            with contextlib.suppress(Damaged):
                if (copy := await self.store.run(self._writer.database.rescue)) is not None:
                    cause += f". All that was acknowledged has been saved as {copy}"
        self.state.workers.clear()
        self._listener.committed(Changes(to_fleet=[Retire(id, False) for id in self._workers]))
        self._listener.store_failed(cause)
