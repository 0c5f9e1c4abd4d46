"""Those who follow a route's transcript wait here, and are woken by its commits alone."""

import asyncio
import contextlib
import weakref
from collections.abc import Callable, Container

from retinue.model.ids import short_digest
from retinue.model.recent import Recent
from retinue.model.transcripts import Line
from retinue.protocol.requests import AwaitLines, ReadTranscript
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.values import Refusal
from retinue.supervisor.core.state.changes import Changes, Draft
from retinue.supervisor.readers import Readers

_LINES_PER_REPLY = 100


class Followers:
    def __init__(self, readers: Readers, streaming: Callable[[], Container[str]]) -> None:
        """`streaming` gives the routes that have a draft in the batch under way."""
        self._readers = readers
        self._streaming = streaming
        self._drafts: dict[str, Draft] = {}  # As of the last commit.
        self._changed = weakref.WeakValueDictionary[str, asyncio.Event]()
        self._ends = Recent[str, int | None]()  # By route, a `seq` after which it has no line.

    def forget(self) -> None:
        self._drafts, self._ends = {}, Recent()

    def committed(self, changes: Changes) -> None:
        for key, draft in changes.drafts.items():
            if draft is None:
                self._drafts.pop(key, None)
            else:
                self._drafts[key] = draft
        for line in changes.lines:
            if line.route in self._ends:
                self._ends.keep(line.route, None)
        for key in (*changes.drafts, *(line.route for line in changes.lines)):
            if (changed := self._changed.pop(key, None)) is not None:
                changed.set()

    async def next_lines(self, request: AwaitLines) -> list[Line]:
        changed = self._changed.setdefault(request.key, asyncio.Event())
        if lines := await self._look(request, changed):
            return lines
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_S):
                await changed.wait()
        return await self._look(request, changed) if changed.is_set() else []

    async def _stored(self, request: AwaitLines, changed: asyncio.Event) -> list[Line] | Refusal:
        """Read the next stored lines. If the follower is known to be up to date, skip the store."""
        if (end := self._ends.get(request.key)) is not None and end <= request.after:
            return []
        page = ReadTranscript(request.key, request.after, _LINES_PER_REPLY)
        lines = await self._readers.answer(page)
        if lines == [] and not changed.is_set():
            self._ends.keep(request.key, request.after)
        return lines

    async def _look(self, request: AwaitLines, changed: asyncio.Event) -> list[Line]:
        # The draft is taken first, so that its end is never told ahead of the line that ended it.
        draft = self._drafts.get(request.key)
        lines = await self._stored(request, changed)
        if isinstance(lines, Refusal):  # A follower waits out a lost database.
            return []
        if lines or request.draft_digest in (None, short_digest(draft.text if draft else "")):
            return lines
        if draft is None:
            return [Line(request.after, 0, "assistant", "", partial=True)]
        if request.key not in self._streaming():  # Its end is being committed.
            return []
        said = draft.text, "", draft.session_id, draft.turn_id
        return [
            Line(
                request.after, draft.time, "assistant", *said, markdown=draft.markdown, partial=True
            )
        ]
