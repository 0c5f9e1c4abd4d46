"""Finds a steer, a prompt, a message or an output in the audit trail, by its id alone.

No index serves that, since one would cost every commit. A call reads a bounded slice and says where
to go on, so that the reads of workers get their turn in between.
"""

import re

from retinue.model.codec import from_json, to_json
from retinue.model.records import Event
from retinue.protocol.requests import ReadMentions, Scanned
from retinue.supervisor.store.database import Database

_EVENTS_PER_SCAN = 20_000


def is_about(event: Event, id: str) -> bool:
    stored = event.data.get("id")
    return id in (stored, event.data.get("item"), _as_sent(stored or ""))


def _as_sent(id: str) -> str | None:
    """A message's id is stored after its routing key, its length, and perhaps its principal."""
    scoped = re.match("(?:[0-9a-f]+~)?([0-9]{1,4}):", id)
    return id[scoped.end() + int(scoped[1]) + 1 :] if scoped else None


def scan(database: Database, request: ReadMentions) -> Scanned:
    [(first,)] = database.rows("SELECT min(seq) FROM events")
    [(latest,)] = database.rows("SELECT event_seq FROM meta")
    end = latest if request.position is None else request.position
    start = end - _EVENTS_PER_SCAN
    found = database.rows(
        "SELECT seq, time, kind, session_id, reason, data FROM events "
        "WHERE seq > ? AND seq <= ? AND replace(data, ?, '') <> data ORDER BY seq",
        (start, end, to_json(request.id)[1:]),
    )
    events = (
        Event(seq, time, kind, of, why, from_json(x)) for seq, time, kind, of, why, x in found
    )
    has_more = first is not None and first <= start
    return Scanned([x for x in events if is_about(x, request.id)], start if has_more else None)
