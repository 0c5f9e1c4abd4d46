"""Blobs of several parts are written ahead of their commands, a part at a time between batches.

So nobody else's commit waits for one. Until its command has committed, nothing in the store refers
to such a blob, and it is held here so that pruning leaves it.

All blobs pass through here, so this also counts how much has been written since the last sweep.
"""

import asyncio
import contextlib
from collections import Counter
from collections.abc import AsyncIterator
from functools import partial

from retinue.model.recent import Recent
from retinue.protocol.values import has_parts
from retinue.supervisor.blobs import Found
from retinue.supervisor.store import parts
from retinue.supervisor.store_owner import StoreOwner

_LEAST_BETWEEN_SWEEPS = 4 * 1024 * 1024
_LEAST_BLOB_CHARS = 4096


class Staging:
    def __init__(self, store: StoreOwner) -> None:
        self._store = store
        self.held: Counter[str] = Counter()
        self.unclaimed: Recent[str, None] = Recent()  # Sent ahead of a command that is yet to come.
        self.sweep_is_due = asyncio.Event()
        self._until_sweep = _LEAST_BETWEEN_SWEEPS

    def note_sweep(self, blobs: int) -> None:
        """Set when the next sweep is due: once as much has been written as is now kept.

        That keeps the cost of sweeps a fixed share of the cost of writes.
        """
        self._until_sweep = max(_LEAST_BETWEEN_SWEEPS, blobs * _LEAST_BLOB_CHARS)
        self.sweep_is_due.clear()

    def __contains__(self, reference: object) -> bool:
        """Whether a command that has yet to commit may name this blob."""
        return reference in self.held or reference in self.unclaimed

    @contextlib.asynccontextmanager
    async def ahead(self, of_commands: list[Found]) -> AsyncIterator[bool]:
        """Take the long blobs out, and store them. False if one that was sent ahead is gone."""
        chars = sum(len(text) for found in of_commands for text in found.values())
        long = {
            reference: found.pop(reference)
            for found in of_commands
            for reference, text in list(found.items())
            if not text or has_parts(text)
        }
        self.held.update(list(long))
        try:
            yield all([await self._write(reference, text) for reference, text in long.items()])
        finally:
            self.held -= Counter(list(long))
            self._until_sweep -= chars
            if self._until_sweep <= 0:
                self.sweep_is_due.set()

    async def _write(self, reference: str, text: str) -> bool:
        if not text:
            self.unclaimed.pop(reference, None)
        upkeep = partial(self._store.upkeep, may_delete=False)  # So no batch waits for its retries.
        if await upkeep(partial(parts.is_whole, reference=reference)):
            return True
        if not text:  # It was pruned after its worker sent it ahead.
            return False
        for row in parts.rows_of(reference, text):
            await upkeep(partial(parts.write, rows=[row]))
        return True
