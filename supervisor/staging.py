"""Blobs of several parts are written ahead of their commands, a part at a time between batches.

So nobody else's commit waits for one. Until its command has committed, nothing in the store refers
to such a blob, and it is held here so that pruning leaves it.
"""

import contextlib
from collections import Counter
from collections.abc import AsyncIterator
from functools import partial

from retinue.protocol.values import has_parts
from retinue.supervisor.blobs import Found
from retinue.supervisor.store import parts
from retinue.supervisor.store_owner import StoreOwner


class Staging:
    def __init__(self, store: StoreOwner) -> None:
        self._store = store
        self.held: Counter[str] = Counter()

    @contextlib.asynccontextmanager
    async def ahead(self, of_commands: list[Found]) -> AsyncIterator[bool]:
        """Take the long blobs out, and store them. False if one that was sent ahead is gone."""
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

    async def _write(self, reference: str, text: str) -> bool:
        if await self._store.upkeep(partial(parts.is_whole, reference=reference)):
            return True
        if not text:  # It was pruned after its worker sent it ahead.
            return False
        for row in parts.rows_of(reference, text):
            await self._store.upkeep(partial(parts.write, rows=[row]))
        return True
