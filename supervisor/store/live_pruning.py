"""Deletes the old parts of work that goes on: its finished sessions, events and closed gates.

Each function reads a bounded slice from a position, and returns where to go on, or None at the end.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from retinue.model.codec import from_json
from retinue.model.ids import report_id
from retinue.model.statuses import FINAL
from retinue.supervisor.store.database import ROWS_PER_STEP, Database, in_chunks
from retinue.supervisor.store.pruning import delete_sessions

_FINAL = ", ".join(f"'{status}'" for status in sorted(FINAL))
# A retry reads how sessions and turns ended. These go with their session, or with their turn.
_KEPT = frozenset({*FINAL, "retried", "turn_ended", "dead_letter"})
# A finished subtree stays whole until its top is old. An unfinished parent keeps its latest child,
# which the next may continue, and each whose report it has yet to read.
_PRUNABLE = f"""
    SELECT own.id, own.tree_id FROM sessions AS own
    JOIN trees ON trees.id = own.tree_id JOIN sessions AS parent ON parent.id = own.parent_id
    WHERE trees.ended_at IS NULL AND own.ended_at <= ?
    AND (parent.ended_at <= ? OR (parent.ended_at IS NULL
        AND EXISTS (SELECT 1 FROM sessions WHERE parent_id = parent.id AND seq > own.seq)))
    AND NOT EXISTS (SELECT 1 FROM sessions WHERE parent_id = own.id)
    AND NOT EXISTS (SELECT 1 FROM messages
        WHERE session_id = parent.id AND id = '{report_id("")}' || own.id AND stage <> 'used')
"""


def prune_sessions(
    database: Database, cutoff: float, after: int
) -> tuple[int | None, Counter[str]]:
    """Delete finished sessions that have no children left. Also returns how many, by tree."""
    sql = (
        "SELECT seq, id, created_at FROM sessions WHERE status = ? AND seq > ? ORDER BY seq LIMIT ?"
    )
    found = (database.rows(sql, (str(each), after, ROWS_PER_STEP)) for each in sorted(FINAL))
    page = sorted(row for rows in found for row in rows)[:ROWS_PER_STEP]
    deleted: Counter[str] = Counter()
    for marks, ids in in_chunks(id for _, id, created_at in page if created_at <= cutoff):
        old = database.rows(f"{_PRUNABLE} AND own.id IN {marks}", [cutoff, cutoff, *ids])
        delete_sessions(database, [id for id, _ in old])
        deleted.update(tree_id for _, tree_id in old)
    return _next(page, cutoff), deleted


def prune_events(database: Database, cutoff: float, after: int) -> int | None:
    """Delete unfinished sessions' events, but for those of a steer or a prompt that still waits."""
    page = database.rows(
        "SELECT events.seq, events.kind, events.time, session_id, data, "
        f"coalesce(status, '') IN ({_FINAL}) FROM events LEFT JOIN sessions ON id = session_id "
        "WHERE events.seq > ? ORDER BY events.seq LIMIT ?",
        (after, ROWS_PER_STEP),
    )
    old = [
        [seq]
        for seq, kind, time, session_id, data, is_final in page
        if time <= cutoff and session_id is not None and not is_final
        if kind not in _KEPT and not _still_waits(database, kind, session_id, data)
    ]
    database.run_many("DELETE FROM events WHERE seq = ?", old)
    return _next(page, cutoff)


def _still_waits(database: Database, kind: str, session_id: str, data: str) -> bool:
    if kind in ("steer_queued", "message"):
        sql = "SELECT 1 FROM messages WHERE session_id = ? AND id = ?"
        return bool(database.rows(sql, (session_id, from_json(data)["id"])))
    if kind in ("gate_opened", "prompt_shown"):
        sql = "SELECT 1 FROM gates WHERE id = ? AND open"
        return bool(database.rows(sql, [from_json(data)["id"]]))
    return False


def _next(page: Sequence[Sequence[Any]], cutoff: float) -> int | None:
    """The `seq` after which to read the next page, or None if this page is the last.

    In each row, the first column is its `seq` and the third its time.
    """
    is_last = len(page) < ROWS_PER_STEP or page[-1][2] > cutoff
    return None if is_last else int(page[-1][0])


def prune_gates(database: Database, cutoff: float, after: str) -> str | None:
    page = database.rows(
        "SELECT gates.id, data, NOT open AND ended_at IS NULL FROM gates LEFT JOIN trees "
        "ON trees.id = tree_id WHERE gates.id > ? ORDER BY gates.id LIMIT ?",
        (after, ROWS_PER_STEP),
    )
    old = [[id] for id, data, may_go in page if may_go and from_json(data)["opened_at"] <= cutoff]
    database.run_many("DELETE FROM gates WHERE id = ?", old)
    return str(page[-1][0]) if len(page) == ROWS_PER_STEP else None
