"""Spend by agent, day, principal and route.

Each charge has a row, and is added to its day's totals in the same commit. A query reads totals,
and charges only for one root, or for the part of a day at either end of its time.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import Any

from retinue.model.ids import run_route, short_digest
from retinue.model.principals import OPERATOR
from retinue.model.sessions import Usage
from retinue.protocol.filters import LAST_TIME
from retinue.protocol.requests import ReadUsage
from retinue.supervisor.core.state.changes import NewCharge
from retinue.supervisor.store.database import ROWS_PER_STEP, Database

DAY_S = 86_400
TOTALS_LAST_S = 400 * DAY_S

_ALL_ROOTS = ""
# In the totals, the operator's runs that have no `reply_to` share a route, and so a row.
_ANY_RUN = run_route("*")
_HAS_ITS_OWN_ROUTE = f"principal = '{OPERATOR}' AND route = '{run_route('')}' || root_id"
_IS_AT_OR_BELOW = (
    "EXISTS (SELECT 1 FROM sessions WHERE id = session_id "
    "AND (id = ? OR replace(lineage, '\"' || ? || '\"', '') <> lineage))"
)
_DIGITS = 10  # Of a dollar. Past them is the noise of sums.

_Sum = tuple[str, float, float]  # A key, tokens and dollars.


def write(database: Database, charges: list[NewCharge]) -> None:
    rows = [
        (x.time, x.session_id, x.root_id, int(x.time // DAY_S), x.agent, x.principal, x.route,
         float(x.tokens), x.usd)
        for x in charges
    ]  # fmt: skip
    database.run_many("INSERT INTO charges VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    totals = []
    for _, _, root_id, day, agent, principal, route, tokens, usd in rows:
        shared = _ANY_RUN if (principal, route) == (OPERATOR, run_route(root_id)) else route
        totals.append((_ALL_ROOTS, day, agent, principal, shared, tokens, usd))
    _add_to_totals(database, totals)


def _add_to_totals(database: Database, rows: Iterable[Sequence[Any]]) -> None:
    database.run_many(
        "INSERT INTO daily_spend VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE "
        "SET tokens = daily_spend.tokens + excluded.tokens, usd = daily_spend.usd + excluded.usd",
        [(short_digest("\0".join(map(str, row[:5]))), *row) for row in rows],
    )


def prune(database: Database, cutoff: float, totals_cutoff: float) -> bool:
    """Replace some old charges with their roots' totals. Returns whether more are left."""
    sql = "SELECT time FROM charges WHERE time <= ? ORDER BY time LIMIT ?"
    times = database.rows(sql, (cutoff, ROWS_PER_STEP))
    if times:
        keys = "root_id, day, agent, principal, route"
        sql = f"SELECT {keys}, sum(tokens), sum(usd) FROM charges WHERE time <= ? GROUP BY {keys}"
        _add_to_totals(database, database.rows(sql, times[-1]))
        database.run("DELETE FROM charges WHERE time <= ?", times[-1])
    old = "SELECT key FROM daily_spend WHERE root_id = ? AND day < ? LIMIT ?"
    bounds = _ALL_ROOTS, int(totals_cutoff // DAY_S), ROWS_PER_STEP
    deleted = database.run(f"DELETE FROM daily_spend WHERE key IN ({old})", bounds)
    return ROWS_PER_STEP in (len(times), deleted)


def usage(database: Database, request: ReadUsage) -> dict[str, Usage]:
    """Add up spend by key. Days come in their order, and other keys by the most spent first."""
    sums: defaultdict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for key, tokens, usd in _Reading(database, request).sums():
        sums[key][0] += tokens
        sums[key][1] += usd
    found = {key: Usage(round(x[0]), round(x[1], _DIGITS) + 0) for key, x in sorted(sums.items())}
    spent = [(key, each) for key, each in found.items() if each != Usage()]
    if request.by != "day":
        spent.sort(key=lambda each: (each[1].usd, each[1].tokens), reverse=True)
    return dict(spent)


class _Reading:
    def __init__(self, database: Database, request: ReadUsage) -> None:
        self._database = database
        self._request = request
        self._since = request.since or 0.0
        self._until = max(self._since, LAST_TIME if request.until is None else request.until)

    def sums(self) -> Iterator[_Sum]:
        if (id := self._request.root_id) is None:
            yield from self._of_all()
            return
        for (root_id,) in self._database.rows("SELECT root_id FROM sessions WHERE id = ?", [id]):
            if root_id == id:
                yield from self._totals(id)
                yield from self._charges(self._since, self._until, "root_id = ?", id)
            else:
                where = f"root_id = ? AND {_IS_AT_OR_BELOW}"
                yield from self._charges(self._since, self._until, where, root_id, id, id)

    def _of_all(self) -> Iterator[_Sum]:
        """The sums for all runs. A pruned charge counts as made at the start of its day."""
        since, until, by_route = self._since, self._until, self._request.by == "route"
        others = f"NOT ({_HAS_ITS_OWN_ROUTE})"
        yield from self._totals(_ALL_ROOTS)
        for start, sign in ((since, 1), (until, -1)):
            midnight = DAY_S * math.ceil(start / DAY_S)
            for key, tokens, usd in self._charges(start, midnight, others):
                yield key, sign * tokens, sign * usd
            for key, tokens, usd in self._charges(start, midnight, _HAS_ITS_OWN_ROUTE):
                yield _ANY_RUN if by_route else key, sign * tokens, sign * usd
        if by_route and self._request.viewer is None:
            for key, tokens, usd in self._charges(since, until, _HAS_ITS_OWN_ROUTE):
                yield from ((key, tokens, usd), (_ANY_RUN, -tokens, -usd))

    def _totals(self, root_id: str) -> Iterator[_Sum]:
        days = math.ceil(self._since / DAY_S), math.ceil(self._until / DAY_S)
        return self._read("daily_spend WHERE root_id = ? AND day >= ? AND day < ?", root_id, *days)

    def _charges(self, since: float, until: float, where: str, *values: str) -> Iterator[_Sum]:
        time = "time" if self._request.root_id is None else "time + 0"  # To go by the root's index.
        rows = f"charges WHERE {time} >= ? AND {time} < ? AND {where}"
        return self._read(rows, since, until, *values)

    def _read(self, rows: str, *values: Any) -> Iterator[_Sum]:
        by, viewer = self._request.by, self._request.viewer
        route = "min(route)"
        if viewer is not None:
            rows, values, route = f"{rows} AND principal = ?", (*values, viewer.principal), "route"
        groups = by if viewer is None else f"{by}, route"
        sql = f"SELECT {by}, {route}, sum(tokens), sum(usd) FROM {rows} GROUP BY {groups}"
        for key, on, tokens, usd in self._database.rows(sql, values):
            if viewer is None or viewer.reaches(on):
                yield str(date(1970, 1, 1) + timedelta(key)) if by == "day" else key, tokens, usd
