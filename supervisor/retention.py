"""Prunes in the background, a small transaction at a time, so that live work never waits long."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Container
from functools import partial
from typing import TypeVar

from retinue.policies import Policy
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.decide import ExpireHeld, ExpireSchedules, Pruned
from retinue.supervisor.staging import Staging
from retinue.supervisor.store import live_pruning, pruning, spend, transcripts
from retinue.supervisor.store.database import Damaged, Database
from retinue.supervisor.store.writer import WentBack

T = TypeVar("T")

_SHORTEST_INTERVAL_S = 5.0
_LONGEST_INTERVAL_S = 3600.0
# A receipt makes a repeated request harmless, however short the retention is.
_RECEIPTS_LAST_S = 24 * 3600


class Pruner:
    def __init__(
        self,
        policy: Policy,
        commits: CommitLoop,
        clock: Callable[[], float],
        staging: Staging,
    ) -> None:
        self._staging = staging
        self._keep_s = policy.retention.finished
        self._is_set = "retention" in policy.model_fields_set
        self._commits = commits
        self._clock = clock

    async def run(self) -> None:
        await _persist(self._prune_by_time)

    async def sweep(self) -> None:
        await _persist(self._sweep_by_volume)

    async def _sweep_by_volume(self) -> None:
        """Delete unused blobs whenever enough new ones have been written.

        Each write of a large value in `ctx.state` leaves the last one unused, so a timer is too
        slow.
        """
        while True:
            await self._staging.sweep_is_due.wait()
            self._staging.note_sweep(await self._commits.store.upkeep(pruning.count_blobs))
            await self._sweep(self._staging)

    async def _prune_by_time(self) -> None:
        if self._is_set:
            await self._commits.store.upkeep(
                partial(pruning.remember_retention, seconds=self._keep_s)
            )
        if self._keep_s is None:
            return
        # The first round comes soon, since many deployments are open for less than an interval.
        await asyncio.sleep(_SHORTEST_INTERVAL_S)
        while True:
            await self.prune()
            await asyncio.sleep(min(max(self._keep_s, _SHORTEST_INTERVAL_S), _LONGEST_INTERVAL_S))

    async def prune(self) -> None:
        keep_s, upkeep = self._keep_s, self._commits.store.upkeep
        if keep_s is not None and not self._is_set:  # It may have been opened only for a look.
            keep_s = await upkeep(partial(pruning.retention_of_at_least, seconds=keep_s))
        if keep_s is not None:
            await self._prune_older_than(keep_s)
        await self._sweep(self._staging.held)
        while await upkeep(_release_space):
            pass

    async def _prune_older_than(self, keep_s: float) -> None:
        now, upkeep = self._clock(), self._commits.store.upkeep
        cutoff = now - keep_s
        while overdue := await upkeep(partial(pruning.overdue_conversations, cutoff=cutoff)):
            await asyncio.gather(*(self._commits.submit(ExpireHeld(id, cutoff)) for id in overdue))
        while ended := await upkeep(partial(pruning.ended_schedules, cutoff=cutoff)):
            await self._commits.submit(ExpireSchedules(ended, cutoff))
        of_totals = min(cutoff, now - spend.TOTALS_LAST_S)
        while await upkeep(partial(spend.prune, cutoff=cutoff, totals_cutoff=of_totals)):
            pass
        while await upkeep(partial(pruning.prune_trees, cutoff=cutoff)):
            pass
        oldest = min(cutoff, now - _RECEIPTS_LAST_S)
        while await upkeep(partial(pruning.prune_receipts, cutoff=oldest)):
            pass
        while await self._prune_live_sessions(cutoff):  # Each round takes one level of them.
            pass
        await self._scan(partial(live_pruning.prune_events, cutoff=cutoff), 0)
        await self._scan(partial(live_pruning.prune_gates, cutoff=cutoff), "")
        await self._scan(partial(transcripts.prune, cutoff=cutoff), 0)
        await upkeep(partial(pruning.prune_claimants, cutoff=cutoff))

    async def _prune_live_sessions(self, cutoff: float) -> bool:
        after: int | None = 0
        has_deleted = False
        while after is not None:
            work = partial(live_pruning.prune_sessions, cutoff=cutoff, after=after)
            after, deleted = await self._commits.store.upkeep(work)
            if deleted:
                has_deleted = True
                await self._commits.submit(Pruned(deleted))
        return has_deleted

    async def _sweep(self, held: Container[str]) -> None:
        await self._scan(partial(pruning.sweep_blobs, held=held), "")

    async def _scan(self, work: Callable[..., T | None], after: T | None) -> None:
        while after is not None:
            after = await self._commits.store.upkeep(partial(work, after=after))


def _release_space(database: Database) -> bool:
    return database.release_space()


async def _persist(work: Callable[[], Awaitable[None]]) -> None:
    """Begin again if the store goes back, and give up if it is damaged."""
    with contextlib.suppress(Damaged):
        while True:
            with contextlib.suppress(WentBack):
                return await work()
