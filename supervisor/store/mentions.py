"""Finds a steer, a prompt, a message, an output or a schedule in the audit trail, by its id alone.

A call reads a bounded slice, the latest first, and says where to go on.
"""

from collections.abc import Sequence
from typing import Any

from retinue.model.codec import from_json, to_json
from retinue.model.ids import as_sent
from retinue.model.records import Event
from retinue.protocol.requests import ReadMentions, Scanned
from retinue.supervisor.store.database import Database

EVENT_COLUMNS = (
    "events.seq, events.time, events.kind, events.session_id, events.reason, events.data"
)

_EVENTS_PER_PAGE = 1_000
_EVENTS_PER_SCAN = 20_000


def event_of(row: Sequence[Any]) -> Event:
    seq, time, kind, session_id, reason, data = row
    return Event(seq, time, kind, session_id, reason, from_json(data))


def is_about(event: Event, id: str) -> bool:
    stored = event.data.get("id")
    return id in (stored, event.data.get("item"), as_sent(stored or ""))


def indexed(id: str | None) -> str | None:
    """The form in which the indexed columns `about` and `item` hold this id."""
    return id and (as_sent(id) or id)


def scan(database: Database, request: ReadMentions) -> Scanned:
    [(unindexed, latest)] = database.rows("SELECT last_unindexed_event, event_seq FROM meta")
    end = latest if request.position is None else request.position
    if end <= unindexed:
        events, position = _scan_format_1(database, request.id, end)
    else:
        events = _look_up(database, request.id, end)
        position = events[0].seq - 1 if len(events) == _EVENTS_PER_PAGE else unindexed or None
    return Scanned([each for each in events if is_about(each, request.id)], position)


def _look_up(database: Database, id: str, end: int) -> list[Event]:
    found = {
        row[0]: row
        for column in ("about", "item")
        for name in {id, indexed(id)}
        for row in database.rows(
            f"SELECT {EVENT_COLUMNS} FROM events WHERE {column} = ? AND seq <= ? "
            "ORDER BY seq DESC LIMIT ?",
            (name, end, _EVENTS_PER_PAGE),
        )
    }
    return [event_of(found[seq]) for seq in sorted(found)[-_EVENTS_PER_PAGE:]]


def _scan_format_1(database: Database, id: str, end: int) -> tuple[list[Event], int | None]:
    [(first,)] = database.rows("SELECT min(seq) FROM events")
    start = end - _EVENTS_PER_SCAN
    found = database.rows(
        f"SELECT {EVENT_COLUMNS} FROM events "
        "WHERE seq > ? AND seq <= ? AND replace(data, ?, '') <> data ORDER BY seq",
        (start, end, to_json(id)[1:]),
    )
    return [*map(event_of, found)], start if first is not None and first <= start else None
