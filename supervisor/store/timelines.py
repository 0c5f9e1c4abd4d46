"""Who waited on whom: a session and its nearest descendants, laid out in time."""

from collections import defaultdict, deque

from retinue.model.inspection import Interval, Span, Timeline
from retinue.model.statuses import Kind
from retinue.protocol.values import EntryKind
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.store import tables
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.details import OF_THE_ATTEMPT, attempt_of

_LEAST_WIDTH = 10
_ENTRIES = 20_000  # Of all the journals together.
# By the first word of the call. A wait for a child in the foreground is read from the child.
_WAITS = {
    "sleep": "timer",
    "receive": "mail",
    "approve": "gate",
    "await": "child",
    "stop": "child",
}


def timeline(database: Database, top: SessionRow, limit: int) -> Timeline:
    children = _nearest(database, top, limit)
    entries = _ENTRIES // (1 + sum(map(len, children.values())))
    spans, waiting = [], [top]
    while waiting:
        session = waiting.pop()
        spans.append(_span(database, session, children[session.id], entries))
        waiting += reversed(children[session.id])
    return Timeline(spans, max(0, 1 + sum((top.accounts.below or {}).values()) - len(spans)))


def _nearest(database: Database, top: SessionRow, limit: int) -> dict[str, list[SessionRow]]:
    """Choose up to `limit` sessions to show, breadth first, and return them by parent.

    One parent takes at most half of the room, so that the next level shows too.
    """
    children: dict[str, list[SessionRow]] = defaultdict(list)
    room, parents = limit - 1, deque([top])
    while parents and room > 0:
        parent = parents.popleft()
        is_all = sum((parent.accounts.below or {}).values()) <= room
        width = room if is_all else min(room, max(_LEAST_WIDTH, room // (2 + len(parents))))
        order = "seq DESC" if parent.kind is Kind.CONVERSATION else "seq"
        tail = f"ORDER BY {order} LIMIT {width:d}"
        found = tables.SESSIONS.read(database, "parent_id = ?", [parent.id], tail)
        children[parent.id] = sorted(found, key=lambda each: each.seq)
        room -= len(found)
        parents.extend(each for each in children[parent.id] if each.accounts.below)
    return children


def _span(
    database: Database, session: SessionRow, children: list[SessionRow], entries: int
) -> Span:
    waits, steps = _from_journal(database, session, entries)
    waits += [
        Interval("child", each.id, each.created_at, each.ended_at)
        for each in children
        if not each.background
    ]
    waits += _for_those_left_out(database, session, children)
    return Span(
        id=session.id,
        parent_id=session.parent_id,
        agent=session.agent,
        label=session.label,
        status=session.status,
        background=session.background,
        restarts=session.accounts.restarts,
        created_at=session.created_at,
        started_at=session.attempt.started_at,
        ended_at=session.ended_at,
        waits=sorted(waits, key=lambda each: each.start),
        steps=steps,
    )


def _for_those_left_out(
    database: Database, session: SessionRow, shown: list[SessionRow]
) -> list[Interval]:
    """One interval that stands for all the children that did not fit in the timeline."""
    if not session.accounts.below or session.kind is Kind.CONVERSATION:
        return []
    where, after = "parent_id = ? AND seq > ?", (session.id, shown[-1].seq if shown else 0)
    ends = [
        child
        for order in ("seq", "seq DESC")
        for child in tables.SESSIONS.read(database, where, after, f"ORDER BY {order} LIMIT 1")
        if not child.background
    ]
    return [Interval("child", None, ends[0].created_at, ends[-1].ended_at)] if ends else []


def _from_journal(
    database: Database, session: SessionRow, entries: int
) -> tuple[list[Interval], list[float]]:
    found = database.rows(
        f"SELECT operation, call, kind, time FROM journal WHERE {OF_THE_ATTEMPT} "
        "ORDER BY position DESC LIMIT ?",
        (*attempt_of(session), entries),
    )
    opened: dict[int, tuple[str, float]] = {}
    waits, steps = [], []
    for operation, call, kind, time in reversed(found):
        if kind == EntryKind.OPENED:
            opened[operation] = call, time
        elif call.startswith("step "):
            steps.append(time)
        elif operation in opened:
            waits.append(_interval(*opened.pop(operation), time))
    # One that has neither an outcome nor a wait was abandoned, as the timer of a timeout is.
    if opened and not session.status.is_final:
        owed = database.rows("SELECT operation FROM waits WHERE session_id = ?", [session.id])
        waits += [_interval(*opened[each], None) for (each,) in owed if each in opened]
    return [each for each in waits if each is not None], steps


def _interval(call: str, start: float, end: float | None) -> Interval | None:
    verb, _, target = call.partition(" ")
    if verb not in _WAITS:
        return None
    return Interval(_WAITS[verb], target if _WAITS[verb] == "child" else None, start, end)
