"""The commit loop: load, decide, commit, and only then release replies and effects."""

import asyncio
import time
import traceback
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from retinue.protocol.settings import Settings
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.values import Refusal
from retinue.supervisor.core import decide, needs, recovery
from retinue.supervisor.core.alarm_rules import ALARMS_PER_BATCH
from retinue.supervisor.core.decide import Command, FromWorker
from retinue.supervisor.core.sessions.losses import Cause, WorkerLost
from retinue.supervisor.core.state import Nodes, State
from retinue.supervisor.core.state.changes import Changes, Retire
from retinue.supervisor.faulty_alarms import FaultyAlarms
from retinue.supervisor.store.database import Damaged
from retinue.supervisor.store.writer import Superseded, WentBack
from retinue.supervisor.store_owner import StoreOwner

COMMANDS_PER_BATCH = 1_000
BYTES_PER_BATCH = 32 * 1024 * 1024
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
        self, settings: Settings, store: StoreOwner, clock: Callable[[], float], listener: Listener
    ) -> None:
        self._clock = clock
        self._listener = listener
        self._queue: deque[_Pending] = deque()
        self.store = store
        self.faulty_alarms = FaultyAlarms()
        self.bug: str | None = None  # Set while batches fail with nothing to blame.
        self.state = State(settings, 0, 0, clock())

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def submit(self, command: Command, blobs: dict[str, str] | None = None) -> asyncio.Future[Any]:
        """Queue a command. The future resolves to its reply, once what it did is on disk.

        A peer's command comes with `blobs`. It may raise `WentBack`: then stage and submit it anew.
        """
        reply = asyncio.get_running_loop().create_future()
        if self.store.refusal is not None:
            reply.set_result(self.store.refusal)
        else:
            self._queue.append(_Pending(command, reply, blobs or {}, blobs is not None))
            self.store.wakeup.set()
        return reply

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
        self.store.refuse_all(refusal)
        while self._queue:
            if not (reply := self._queue.popleft().reply).done():
                reply.set_result(refusal)

    async def _serve(self, batch: list[_Pending]) -> None:
        try:
            async with self.store.rows_in_use:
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
        if self._queue or self.store.fault or (due is not None and due <= self.state.now):
            for _ in range(_HOPS):  # Let the last batch's replies out, and more commands in.
                await asyncio.sleep(0)
            return
        self.store.wakeup.clear()
        # Never for long: the wall clock may jump, and the store must be looked at.
        delay = HEARTBEAT_S if due is None else min(due - self._clock(), HEARTBEAT_S)
        timer = asyncio.get_running_loop().call_later(delay, self.store.wakeup.set)
        await self.store.wakeup.wait()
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
        state = self.state
        state.alarms.rung.clear()
        if (fault := self.store.fault) is not None:
            raise fault
        commands = [pending.command for pending in batch]
        if missing := needs.missing(state, commands):
            recovery.install(state, await self.store.load(missing))
        decide.begin_batch(state, self._clock(), self._room_for_alarms(batch))
        replies = [decide.decide(state, command) for command in commands]
        changes = decide.finish_batch(state)
        if self.store.is_behind(state, changes):
            blobs = {key: text for pending in batch for key, text in pending.blobs.items()}
            began = time.perf_counter()
            await self.store.commit(state, changes, blobs)
            self._listener.commit_took(time.perf_counter() - began)
        # Replies first, so that a worker's effects leave with its reply and need no second call.
        for pending, reply in zip(batch, replies, strict=True):
            if not pending.reply.done():
                pending.reply.set_result(reply)
        batch.clear()
        self._listener.committed(changes)
        needs.evict(state)
        self.bug = None
        if self.faulty_alarms:
            self.faulty_alarms.clear(state.alarms.rung)
        await self.store.confirm_if_due()

    def _room_for_alarms(self, batch: list[_Pending]) -> int:
        if batch and batch[0].alone:
            return 0
        return 1 if self.faulty_alarms.is_searching else ALARMS_PER_BATCH

    async def _take_over(self, nodes: Nodes) -> None:
        """Load the state: at the start, after a bug, and when the store has gone back."""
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
        self.state, changes, loss = await self.store.reload(nodes, self.faulty_alarms.postpone)
        if loss is not None:
            self._return_peers_commands()
        self._listener.epoch_began(self.store.mark.epoch, self.state)
        self._listener.committed(changes)
        if loss is not None:
            self._listener.store_went_back(loss)
        needs.evict(self.state)

    def _return_peers_commands(self) -> None:
        waiting, self._queue = self._queue, deque()
        for pending in waiting:  # What a peer's command had staged may be among what was lost.
            if not pending.from_peer:
                self._queue.append(pending)
            elif not pending.reply.done():
                pending.reply.set_exception(WentBack())

    async def _recover(self, batch: list[_Pending]) -> None:
        """Reload after a bug of ours spoiled a batch, and find the command or alarm that did it."""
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
        """End the workers and refuse every command, since nothing more can be stored."""
        cause = str(damage)
        if (copy := await self.store.rescue()) is not None:
            cause += f". All that was acknowledged has been saved as {copy}"
        self.state.workers.clear()
        retired = Changes(to_fleet=[Retire(id, False) for id in self.store.worker_ids])
        self._listener.committed(retired)
        self._listener.store_failed(cause)
