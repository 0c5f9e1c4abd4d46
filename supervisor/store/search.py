"""Finds sessions by any mix of filters, in a time that does not grow with the store.

Each filter has an index in the order of `seq`. A round reads the next few entries of every one, and
follows the index whose entries reach furthest, since that is the rarest there. Neither database's
planner could choose so: it knows how rare a value is at best, and never where.
"""

import bisect
import math
import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from retinue.model import globs
from retinue.model.statuses import UNDER_WAY, Kind, Status
from retinue.protocol.filters import SessionFilter
from retinue.protocol.requests import ReadSessions
from retinue.protocol.viewers import Viewer
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.store import owners, tables
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.pauses import Pauses

_END = 2**62
_SHORT_ID = re.compile(r"(?:s_)?([0-9a-f]{4,24})(_\d+)?")
_STEM_CHARS = len("s_") + 16
_MOST_STEMS = 20
_ASKING = "SELECT session_id FROM gates WHERE open AND decision IS NULL"


class _Lookup(NamedTuple):
    """An indexed query for candidates' `seq`. If it is not `in_order`, its few rows are sorted."""

    rows: str
    values: tuple[Any, ...] = ()
    in_order: bool = True


class _Criterion(NamedTuple):
    """One filter. Each session for which it `holds` is in at least one of its lookups."""

    lookups: list[_Lookup]
    holds: Callable[[SessionRow], bool]


_ALL = _Criterion([_Lookup("sessions WHERE TRUE")], lambda _: True)


class Search:
    def __init__(
        self, database: Database, pauses: Pauses, page: ReadSessions, viewer: Viewer | None
    ) -> None:
        self._database = database
        self._pauses = pauses
        self._page = page
        self._viewer = viewer
        self._criteria = [*self._criteria_of(page.filter)] or [_ALL]

    def scan(self, after: int | None, limit: int) -> tuple[list[SessionRow], int | None]:
        """Return the next sessions that match, and the `seq` to go on after, or None at the end."""
        page, found = self._page, list[SessionRow]()
        low, high = _seqs_between(self._database, page.filter.since, page.filter.until)
        size, room = min(limit, owners.ROWS_PER_SCAN), owners.ROWS_PER_SCAN
        while room > 0:
            if after is not None:
                low, high = (
                    (low, min(high, after)) if page.newest_first else (max(low, after), high)
                )
            seqs = self._candidates(low, high, size)
            found += self._matching(seqs)
            if len(found) >= limit:
                return found[:limit], found[limit - 1].seq
            if len(seqs) < size:
                return found, None
            after, room, size = seqs[-1], room - size, min(2 * size, owners.ROWS_PER_SCAN)
        return found, after

    def _candidates(self, low: int, high: int, size: int) -> list[int]:
        windows = []
        for criterion in self._criteria:
            found = {seq for x in criterion.lookups for seq in self._read(x, low, high, size)}
            windows.append(sorted(found, reverse=self._page.newest_first)[:size])
            if len(found) < size:
                return windows[-1]
        return (min if self._page.newest_first else max)(windows, key=lambda seqs: seqs[-1])

    def _read(self, lookup: _Lookup, low: int, high: int, size: int) -> list[int]:
        seq = "seq" if lookup.in_order else "seq + 0"  # Which keeps the planner off that index.
        order = "DESC" if self._page.newest_first else "ASC"
        found = self._database.rows(
            f"SELECT seq FROM {lookup.rows} AND {seq} > ? AND {seq} < ? "
            f"ORDER BY {seq} {order} LIMIT {size:d}",
            (*lookup.values, low, high),
        )
        return [each for (each,) in found]

    def _matching(self, seqs: list[int]) -> list[SessionRow]:
        since, until = self._page.filter.since, self._page.filter.until
        found = [
            each
            for each in tables.SESSIONS.find(self._database, "seq", seqs)
            if (since is None or since <= each.created_at)
            and (until is None or each.created_at < until)
            and all(criterion.holds(each) for criterion in self._criteria)
        ]
        if self._viewer is not None:
            owned = owners.of_sessions(self._database, [each.id for each in found])
            found = [each for each in found if self._viewer.sees(owned.get(each.id))]
        return sorted(found, key=lambda each: each.seq, reverse=self._page.newest_first)

    def _criteria_of(self, filter: SessionFilter) -> Iterator[_Criterion]:
        for column in ("parent_id", "agent", "label"):
            if (value := getattr(filter, column)) is not None:
                yield _equal(column, value)
        for name, value in (filter.tags or {}).items():
            yield _tagged(name, value)
        if filter.roots:
            yield _Criterion([_Lookup("sessions WHERE parent_id IS NULL")], _is_root)
        if filter.root_id is not None:
            yield _at_or_below(self._database, filter.root_id)
        if filter.statuses:
            yield _with_status(self._pauses, filter.statuses)
        if filter.asking:
            asking = {id for (id,) in self._database.rows(_ASKING)}
            lookup = _Lookup(f"sessions WHERE id IN ({_ASKING})", in_order=False)
            yield _Criterion([lookup], lambda each: each.id in asking)
        if filter.short_id is not None:
            yield _among(_long_ids(self._database, filter.short_id))
        if self._viewer is not None:
            yield _Criterion([*_lookups_for(self._viewer)], lambda _: True)


def _is_root(session: SessionRow) -> bool:
    return session.parent_id is None


def _equal(column: str, value: str) -> _Criterion:
    lookup = _Lookup(f"sessions WHERE {column} = ?", (value,))
    return _Criterion([lookup], lambda each: getattr(each, column) == value)


def _tagged(name: str, value: str) -> _Criterion:
    lookup = _Lookup("tags WHERE name = ? AND value = ?", (name, value))
    return _Criterion([lookup], lambda each: (each.tags or {}).get(name) == value)


def _among(ids: list[str]) -> _Criterion:
    lookups = [_Lookup("sessions WHERE id = ?", (id,), in_order=False) for id in ids]
    return _Criterion(lookups, lambda each: each.id in ids)


def _at_or_below(database: Database, id: str) -> _Criterion:
    lookups = _among([id]).lookups
    for top in tables.SESSIONS.find(database, "id", [id]):
        if top.kind is Kind.CONVERSATION:  # Each of its turns has a tree.
            lookups.append(_Lookup("sessions WHERE root_id = ? AND principal IS NOT NULL", (id,)))
        elif top.accounts.below:
            column = "tree_id" if top.principal is None else "principal IS NOT NULL AND root_id"
            value = top.tree_id if top.principal is None else top.root_id
            lookups.append(_Lookup(f"sessions WHERE {column} = ?", (value,)))
    return _Criterion(lookups, lambda each: each.id == id or id in each.lineage)


def _with_status(pauses: Pauses, statuses: tuple[str, ...]) -> _Criterion:
    stored, lookups = {*statuses}, []
    if Status.PAUSED in stored:  # Only the top of a pause is marked, and that may be at rest.
        stored = (stored | {each.value for each in UNDER_WAY}) - {Status.PAUSED}
        lookups.append(_Lookup("sessions WHERE pause IS NOT NULL", in_order=False))
    lookups += [_Lookup("sessions WHERE status = ?", (each,)) for each in stored]
    return _Criterion(lookups, lambda each: pauses.status_of(each) in statuses)


def _lookups_for(viewer: Viewer) -> Iterator[_Lookup]:
    """The lookups for what a viewer may see: its delegates, and conversations on its routes."""
    yield _Lookup("sessions WHERE principal = ?", (viewer.principal,))
    for start in {globs.prefix(each) for each in viewer.routes}:
        bounds = start, f"{start}\U0010ffff"
        yield _Lookup("sessions WHERE route >= ? AND route <= ?", bounds, in_order=False)


def _long_ids(database: Database, short_id: str) -> list[str]:
    """The ids that it may stand for: "7f3a19" for a root's, and "7f3a19_2" for a child's."""
    ids, match = [short_id], _SHORT_ID.fullmatch(short_id.lower())
    start = f"s_{match[1]}" if match else ""
    following = start
    while match and len(ids) <= _MOST_STEMS:
        found = database.rows("SELECT min(id) FROM sessions WHERE id >= ?", [following])[0][0]
        if found is None or not found.startswith(start):
            break
        ids.append(found[:_STEM_CHARS] + match[2] if match[2] else found)
        following = f"{found[:_STEM_CHARS]}g"  # Past all its siblings, in any collation.
    return ids


def _seqs_between(database: Database, since: float | None, until: float | None) -> tuple[int, int]:
    """The exclusive bounds on the `seq` of the sessions that were created in this time.

    A search by halves finds them, so that no run pays for an index of times.
    """
    if since is None and until is None:
        return -1, _END
    [(last,)] = database.rows("SELECT seq FROM meta")
    steps = sorted({0, last, *(seq for (seq,) in database.rows("SELECT seq FROM clock_steps"))})
    ranges = []
    for before, end in pairwise(steps):
        first = before + 1 if since is None else _first_made_at(database, since, before + 1, end)
        past = end + 1 if until is None else _first_made_at(database, until, first, end)
        if first < past:
            ranges.append((first - 1, past))
    return (ranges[0][0], ranges[-1][1]) if ranges else (0, 0)


def _first_made_at(database: Database, time: float, first: int, last: int) -> int:
    def time_from(seq: int) -> float:
        sql = "SELECT created_at FROM sessions WHERE seq >= ? AND seq <= ? ORDER BY seq LIMIT 1"
        found = database.rows(sql, (seq, last))
        return found[0][0] if found else math.inf

    return first + bisect.bisect_left(range(first, last + 1), time, key=time_from)
