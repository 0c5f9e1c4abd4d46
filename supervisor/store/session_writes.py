"""Writes sessions. The row is wide and written often, so only the columns that changed are sent.

Binding a column costs as much as the rest of the write, and SQLite rewrites each index whose column
is assigned. A session on a worker therefore remembers what the store has of it.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable
from itertools import compress
from operator import is_not, ne
from typing import Any

from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.tables import SESSIONS

Chosen = tuple[bool, ...]  # For each column, whether it is sent.

_NOTHING = (None,) * len(SESSIONS.columns)


class SessionWrites:
    def __init__(self, sessions: Iterable[SessionRow]) -> None:
        self._values = [(session, SESSIONS.encode(session)) for session in sessions]

    def run(self, database: Database) -> None:
        whole: defaultdict[Chosen, list[list[Any]]] = defaultdict(list)
        partial: defaultdict[Chosen, list[list[Any]]] = defaultdict(list)
        for session, values in self._values:
            if session.stored_as is None:
                chosen = tuple(map(is_not, values, _NOTHING))
                whole[chosen].append([*compress(values, chosen)])
            elif values != session.stored_as:
                chosen = tuple(map(ne, values, session.stored_as))
                partial[chosen].append([*compress(values, chosen), session.seq])
        for chosen, rows in whole.items():
            database.run_many(_upsert(chosen), rows)
        for chosen, rows in partial.items():
            database.run_many(_update(chosen), rows)

    def committed(self) -> None:
        for session, values in self._values:
            session.stored_as = None if session.placement.worker_id is None else values


@functools.lru_cache(maxsize=1024)
def _upsert(chosen: Chosen) -> str:
    return SESSIONS.upsert(["?" if is_sent else "NULL" for is_sent in chosen])


@functools.lru_cache(maxsize=1024)
def _update(chosen: Chosen) -> str:
    assignments = ", ".join(f"{name} = ?" for name in compress(SESSIONS.columns, chosen))
    return f"UPDATE sessions SET {assignments} WHERE seq = ?"
