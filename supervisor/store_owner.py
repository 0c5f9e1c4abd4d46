"""The supervisor's hold on its store: it claims and loads it, writes to it, and notices a loss."""

import asyncio
import contextlib
import math
import threading
from collections.abc import Callable
from typing import TypeVar

from retinue.protocol.requests import Mark
from retinue.protocol.settings import Settings
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.values import Refusal
from retinue.supervisor.core import clock_steps, decide, recovery
from retinue.supervisor.core.rules import Need
from retinue.supervisor.core.state import Nodes, State
from retinue.supervisor.core.state.changes import Changes
from retinue.supervisor.lost_commits import RecentEvents, restore_after_loss
from retinue.supervisor.store import loader
from retinue.supervisor.store.database import Damaged, Database, Unavailable
from retinue.supervisor.store.writer import WentBack, Writer
from retinue.supervisor.store_thread import StoreThread

T = TypeVar("T")

_SMALL_BATCH = 2_000


class StoreOwner:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        clock: Callable[[], float],
        log: Callable[[str, str], None],
        *,
        in_line: bool,
    ) -> None:
        """It commits `in_line` where the event loop is ours alone and the store is a local file."""
        self._settings = settings
        self._writer = Writer(database)
        self._clock = clock
        self._in_line = in_line
        self._claimed = asyncio.Event()
        self._in_use = threading.Lock()  # Upkeep may have the connection, on the thread.
        self._confirmed_at = 0.0  # When the store last showed that it is ours, and whole.
        self._recent = RecentEvents()
        self._lost: Mark | None = None  # How far the store had got, until its loss is recorded.
        self._losses = 0
        self.thread = StoreThread(log)
        self.mark = Mark(settings.owner_id, self._writer.id, 0, 0, 0, 0)
        self.worker_ids: list[str] = []  # As of the last commit.
        self.refusal: Refusal | None = None  # Set once nothing more can be stored.
        self.fault: Exception | None = None  # One that the commit loop has yet to deal with.
        # Held from a batch's load to its commit, so that what a retry loaded is not pruned between.
        self.rows_in_use = asyncio.Lock()
        self.wakeup = asyncio.Event()  # The commit loop sleeps on it.

    async def reload(
        self, nodes: Nodes, prepare: Callable[[State], None]
    ) -> tuple[State, Changes, str | None]:
        """Take a new epoch, and build the state from the store.

        Returns it with its first changes, which are committed, and a sentence on any lost commits.
        """
        self._claimed.clear()
        if isinstance(self.fault, Damaged):
            raise self.fault
        known = self._lost or self.mark
        claimant = self._settings.owner_id, known.epoch, self._clock()
        claim = await self.thread.run(self._writer.claim, *claimant)
        if claim.went_back:
            self._lost = known
        loaded = await self.thread.run(loader.load_live, self._writer.database)
        await self.thread.run(self._writer.confirm)  # Or those rows may be a successor's.
        now = self._clock()
        state = State(self._settings, claim.seq, claim.event_seq, max(now, claim.time))
        state.nodes = nodes
        if self._lost is None:
            recovery.restore(state, loaded, reopened=claim.reopened)
        else:
            restore_after_loss(state, loaded, self._lost, self.mark, self.worker_ids)
        clock_steps.set_time(state, now)
        prepare(state)
        loss = None if self._lost is None else self._recent.record_loss(state, claim, self._lost)
        changes = decide.finish_batch(state)
        await self.thread.run(self._writer.commit, changes, {}, state)
        if loss is not None:
            self.mark = self.mark._replace(inherited=math.inf)  # Earlier writers' workers are gone.
            self._lost, self._recent = None, RecentEvents()
            self._losses += 1
        elif not self.mark.epoch:
            self.mark = self.mark._replace(inherited=claim.batch)
        self.fault, self.worker_ids = None, list(state.workers)
        self._note_commit(state, changes)
        self._claimed.set()
        return state, changes, loss

    async def load(self, needs: list[Need]) -> recovery.Loaded:
        return await self.thread.run(loader.load, self._writer.database, needs)

    def is_behind(self, state: State, changes: Changes) -> bool:
        return changes.has_writes or state.paused != self._writer.is_paused

    async def commit(self, state: State, changes: Changes, blobs: dict[str, str]) -> None:
        if blobs or not self._commit_in_line(state, changes):
            await self.thread.run(self._writer.commit, changes, blobs, state)
        self._note_commit(state, changes)

    def _commit_in_line(self, state: State, changes: Changes) -> bool:
        """Try a small batch here. In a thread, each row would hand the GIL over and back."""
        is_small = len(changes.rows) + len(changes.entries) <= _SMALL_BATCH
        if not (self._in_line and is_small and self._in_use.acquire(blocking=False)):
            return False
        try:
            self._writer.commit(changes, {}, state)
        except Unavailable:
            return False
        finally:
            self._in_use.release()
        return True

    def _note_commit(self, state: State, changes: Changes) -> None:
        self.mark = self._writer.mark(state, self.mark.inherited)
        self._confirmed_at = asyncio.get_running_loop().time()
        self._recent.add(changes)
        if changes.to_fleet:
            self.worker_ids = list(state.workers)

    async def confirm_if_due(self) -> None:
        """Check an idle store. That keeps the connection, which is the claim, and finds a loss."""
        if (now := asyncio.get_running_loop().time()) - self._confirmed_at >= HEARTBEAT_S:
            self._confirmed_at = now
            await self.thread.run(self._writer.confirm)

    async def upkeep(self, work: Callable[[Database], T], *, may_delete: bool = True) -> T:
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
        if self.refusal is not None:
            raise Damaged(self.refusal.message)
        try:
            async with self.rows_in_use if may_delete else contextlib.nullcontext():
                return await self.thread.run(in_transaction)
        except (WentBack, Damaged) as fault:
            if losses == self._losses:
                self.report(fault)
            await self._claimed.wait()
            raise

    async def compare(self, mark: Mark | None) -> None:
        """Reload if a peer's mark shows commits that the store lost while no supervisor ran."""
        while mark is not None and mark.shows_loss_to(self.mark) and self.refusal is None:
            if self._claimed.is_set():
                self._lost = mark
                self.report(WentBack())
            await self._claimed.wait()

    def report(self, fault: WentBack | Damaged) -> None:
        """Have the commit loop deal with a fault of the store, as if it had met that itself."""
        if self.refusal is None and self._claimed.is_set():
            self.fault = fault
            self._claimed.clear()
            self.wakeup.set()

    def refuse_all(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self._claimed.set()

    async def rescue(self) -> str | None:
        """Save what only this connection can still read of a damaged store, and return where."""
        if self.mark.epoch:
            with contextlib.suppress(Damaged):
                return await self.thread.run(self._writer.database.rescue)
        return None

    def close(self) -> None:
        self.thread.close()
        self._writer.database.close()
