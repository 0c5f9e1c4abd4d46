"""The end of the audit trail, read once for all who follow it.

Nothing is pushed to a reader. Each takes what follows its own position, from here or, when it has
fallen behind, from the store. So a slow one holds nothing and delays nobody.
"""

import asyncio
import bisect

from retinue.client.api.client import backend_of
from retinue.client.app import Retinue
from retinue.model.errors import StoreError
from retinue.model.records import Event
from retinue.protocol.requests import ReadTrail, Trail
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.viewers import Owner, Viewer

PAGE = 1_000
_KEPT = 5_000
_GATHER_S = 0.02  # Under load, this makes a query for many commits, and not one for each.


class Tail:
    def __init__(self, app: Retinue) -> None:
        self._app = app
        self._events: list[tuple[Event, Owner | None]] = []
        self._start = self._end = 0  # It has every event after the one, up to the other.
        self._advancing: asyncio.Task[None] | None = None

    async def after(self, seq: int, session_id: str | None, viewer: Viewer | None) -> Trail:
        """What follows `seq`. With nothing to give, it returns within a heartbeat or so."""
        if seq == self._end and (session_id is None or self._advancing is not None):
            await self._advance()
        elif not self._start <= seq < self._end:
            return await self._catch_up(seq, session_id, viewer)
        if seq < self._start:
            return Trail([], seq)
        first = bisect.bisect_right(self._events, seq, key=lambda each: each[0].seq)
        page = self._events[first : first + PAGE]
        end = page[-1][0].seq if len(page) == PAGE else self._end
        return Trail([each for each in page if session_id in (None, each[0].session_id)], end)

    async def _catch_up(self, seq: int, session_id: str | None, viewer: Viewer | None) -> Trail:
        trail = await self._read(seq, session_id, viewer)
        if trail.end > max(seq, self._end) and self._advancing is None:  # Nobody was following.
            self._events, self._start, self._end = [], trail.end, trail.end
        if not trail.has_more:
            await asyncio.sleep(_GATHER_S)
        return trail

    async def _advance(self) -> None:
        if self._advancing is None:
            self._advancing = asyncio.ensure_future(self._extend())
            self._advancing.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._advancing)

    async def _extend(self) -> None:
        try:
            trail = await self._read(self._end, None, None)
            self._events += trail.events
            self._end = trail.end
            if len(self._events) > _KEPT:
                self._start = self._events[-_KEPT - 1][0].seq
                del self._events[:-_KEPT]
            if not trail.has_more:
                await asyncio.sleep(_GATHER_S)
        finally:
            self._advancing = None

    async def _read(self, seq: int, session_id: str | None, viewer: Viewer | None) -> Trail:
        try:
            trail = await backend_of(self._app).ask(ReadTrail(seq, session_id, PAGE, True, viewer))
        except StoreError:  # A reader waits out a lost database.
            await asyncio.sleep(HEARTBEAT_S)
            return Trail([], seq)
        return trail
