"""Prunes in the background, a small transaction at a time, so that live work never waits long."""

import asyncio
import contextlib
from collections.abc import Callable, Container
from functools import partial

from retinue.policies import Policy
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.decide import ExpireHeld, ExpireSchedules
from retinue.supervisor.store import pruning
from retinue.supervisor.store.database import Damaged
from retinue.supervisor.store.writer import WentBack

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
        held_blobs: Container[str],
    ) -> None:
        self._held_blobs = held_blobs
        self._keep_s = policy.retention.finished
        self._is_set = "retention" in policy.model_fields_set
        self._commits = commits
        self._clock = clock

    async def run(self) -> None:
        with contextlib.suppress(Damaged):
            while True:
                with contextlib.suppress(WentBack):
                    return await self._run()

    async def _run(self) -> None:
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
        if keep_s is None:
            return
        now = self._clock()
        cutoff = now - keep_s
        while overdue := await upkeep(partial(pruning.overdue_conversations, cutoff=cutoff)):
            await asyncio.gather(*(self._commits.submit(ExpireHeld(id, cutoff)) for id in overdue))
        while ended := await upkeep(partial(pruning.ended_schedules, cutoff=cutoff)):
            await self._commits.submit(ExpireSchedules(ended, cutoff))
        while await upkeep(partial(pruning.prune_trees, cutoff=cutoff)):
            pass
        oldest = min(cutoff, now - _RECEIPTS_LAST_S)
        while await upkeep(partial(pruning.prune_receipts, cutoff=oldest)):
            pass
        after: str | None = ""
        while after is not None:
            after = await upkeep(partial(pruning.sweep_blobs, after=after, held=self._held_blobs))
