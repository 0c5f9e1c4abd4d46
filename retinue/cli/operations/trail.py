"""Reading the audit trail, a page at a time."""

from collections import deque
from collections.abc import AsyncIterator

from retinue.cli.base.sources import Source
from retinue.client.base.backend import PAGE
from retinue.model.records import Event
from retinue.protocol.requests import ReadEvents, ReadMentions


async def events(source: Source, session_id: str | None, after: int = 0) -> AsyncIterator[Event]:
    while True:
        page = await source.ask(ReadEvents(after, session_id, PAGE))
        for event in page:
            yield event
        if len(page) < PAGE:
            return
        after = page[-1].seq


async def latest(source: Source, session_id: str | None, after: int, count: int) -> list[Event]:
    """The last `count` events. It reads little more than those, however long the trail is."""
    end, reach = await _end(source, session_id, after), max(1, count)
    while True:
        start, found = max(after, end - reach), deque[Event](maxlen=max(1, count))
        async for event in events(source, session_id, start):
            found.append(event)
        if len(found) >= count or start == after:
            return list(found)
        reach *= 8


async def _end(source: Source, session_id: str | None, low: int) -> int:
    async def goes_past(seq: int) -> bool:
        return bool(await source.ask(ReadEvents(seq, session_id, 1)))

    high = low
    while await goes_past(high):
        low, high = high, 4 * high + PAGE
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if await goes_past(middle) else (low, middle)
    return high


async def mentions(source: Source, id: str, enough: int = 1) -> list[Event]:
    """The events about what has this id, or enough of them to find where it began."""
    position, found = None, list[Event]()
    while True:
        scanned = await source.ask(ReadMentions(id, position))
        found += scanned.found
        telling = sum(each.kind != "redelivered" for each in found)  # That one names no item.
        if telling >= enough or (position := scanned.position) is None:
            return sorted(found, key=lambda each: each.seq)
