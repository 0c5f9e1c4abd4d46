"""Pruning in the background, a small transaction at a time, so that live work never waits long."""

import asyncio
from collections.abc import Callable, Container
from functools import partial

from retinue.policies import Retention
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.decide import ExpireHeld
from retinue.supervisor.store import pruning

_SHORTEST_INTERVAL_S = 5.0
_LONGEST_INTERVAL_S = 3600.0
# A receipt makes a repeated request harmless, however short the retention is.
_RECEIPTS_LAST_S = 24 * 3600


class Pruner:
    def __init__(
        self,
        policy: Retention,
        commits: CommitLoop,
        clock: Callable[[], float],
        held_blobs: Container[str],
    ) -> None:
        self._held_blobs = held_blobs
        self._keep_s = policy.finished
        self._commits = commits
        self._clock = clock

    async def run(self) -> None:
        if self._keep_s is None:
            return
        # The first round comes soon, since many deployments are open for less than an interval.
        await asyncio.sleep(_SHORTEST_INTERVAL_S)
        while True:
            await self.prune()
            await asyncio.sleep(min(max(self._keep_s, _SHORTEST_INTERVAL_S), _LONGEST_INTERVAL_S))

    async def prune(self) -> None:
        if self._keep_s is None:
            return
        now, upkeep = self._clock(), self._commits.upkeep
        cutoff = now - self._keep_s
        while overdue := await upkeep(partial(pruning.overdue_conversations, cutoff=cutoff)):
            await asyncio.gather(*(self._commits.submit(ExpireHeld(id, cutoff)) for id in overdue))
        while await upkeep(partial(pruning.prune_trees, cutoff=cutoff)):
            pass
        oldest = min(cutoff, now - _RECEIPTS_LAST_S)
        while await upkeep(partial(pruning.prune_receipts, cutoff=oldest)):
            pass
        after: str | None = ""
        while after is not None:
            after = await upkeep(partial(pruning.sweep_blobs, after=after, held=self._held_blobs))
