"""Whose each session, gate and dead letter is, and scans for a viewer's events and letters.

No index can serve a viewer's globs. A scan therefore reads a bounded slice, and says where to go
on, so that the reads of workers get their turn in between.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from retinue.model.statuses import Kind
from retinue.protocol.viewers import Owner, Viewer
from retinue.supervisor.core.state.rows import DeadLetterRow
from retinue.supervisor.store import tables
from retinue.supervisor.store.database import Database, in_chunks
from retinue.supervisor.store.mentions import EVENT_COLUMNS

T = TypeVar("T")

ROWS_PER_SCAN = 2_000
_OWNER = "own.kind, trees.principal, trees.route, root.route"
_OF_OWN = "JOIN sessions AS root ON root.id = own.root_id LEFT JOIN trees ON trees.id = own.tree_id"


def of_sessions(database: Database, ids: Iterable[str]) -> dict[str, Owner]:
    return {
        id: _owner(*owner)
        for marks, chunk in in_chunks(ids)
        for id, *owner in database.rows(
            f"SELECT own.id, {_OWNER} FROM sessions AS own {_OF_OWN} WHERE own.id IN {marks}",
            chunk,
        )
    }


def _owner(kind: str, principal: str, commissioned_on: str | None, now_on: str | None) -> Owner:
    if kind == Kind.CONVERSATION:
        return Owner(None, (now_on,) if now_on else ())
    return Owner(principal or "", tuple(filter(None, (commissioned_on, now_on))))


def of_gate(database: Database, id: str) -> Owner | None:
    found = database.rows("SELECT principal, route FROM gates WHERE id = ?", [id])
    return Owner(found[0][0], (found[0][1],)) if found else None


def scan_events(
    database: Database, viewer: Viewer, after: int, latest: int
) -> tuple[list[tuple[Sequence[Any], Owner]], int]:
    """The next events that the viewer may see, with their owners, and the last `seq` scanned."""
    [(first,)] = database.rows("SELECT MIN(seq) FROM events WHERE seq > ?", [after])
    end = max(after, latest) if first is None else min(first + ROWS_PER_SCAN - 1, latest)
    rows = database.rows(
        f"SELECT {_OWNER}, {EVENT_COLUMNS} FROM events "
        f"JOIN sessions AS own ON own.id = events.session_id {_OF_OWN} "
        "WHERE events.seq > ? AND events.seq <= ? "
        "AND (own.kind = 'conversation' OR trees.principal = ?) ORDER BY events.seq",
        (after, end, viewer.principal),
    )
    owned = ((row[4:], _owner(*row[:4])) for row in rows)
    return [(row, owner) for row, owner in owned if viewer.sees(owner)], end


def scan_dead_letters(
    database: Database, viewer: Viewer | None, after: int, limit: int
) -> tuple[list[DeadLetterRow], int | None]:
    tail = f"ORDER BY seq LIMIT {ROWS_PER_SCAN:d}"
    rows = tables.DEAD_LETTERS.read(database, "seq > ?", [after], tail)
    seen = [(each.seq, each) for each in rows if not viewer or viewer.sees(_of_dead_letter(each))]
    return _page(seen, [each.seq for each in rows], limit)


def _of_dead_letter(letter: DeadLetterRow) -> Owner | None:
    """The owner of a dead letter that a person wrote or was to be told, and otherwise None.

    Other kinds are for the operator alone, since no context adapter may have filtered them.
    """
    if letter.route is None or letter.kind not in ("said", "user"):
        return None
    return Owner(letter.source["principal"] if letter.kind == "user" else None, (letter.route,))


def _page(seen: list[tuple[int, T]], read: list[int], limit: int) -> tuple[list[T], int | None]:
    found = [each for _, each in seen[:limit]]
    if len(seen) > limit:
        return found, seen[limit - 1][0]
    return found, read[-1] if len(read) == ROWS_PER_SCAN else None
