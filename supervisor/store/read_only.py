"""Answers queries from a store with no supervisor. Nothing here makes, migrates or writes one."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from retinue.model.errors import StoreError
from retinue.model.statuses import UNDER_WAY
from retinue.supervisor.store import locations
from retinue.supervisor.store.database import Damaged, Unavailable
from retinue.supervisor.store.queries import Queries

_UNDER_WAY = ", ".join(f"'{each}'" for each in UNDER_WAY)
_COUNTED = {
    "live": f"sessions WHERE status IN ({_UNDER_WAY})",
    "queued": "sessions WHERE status = 'queued'",
    "gates": "gates WHERE open AND decision IS NULL",
    "owed": "outputs WHERE route IS NOT NULL",
    "waits": "waits",
    "processes": "processes",
}


@dataclass(frozen=True)
class Reader:
    location: str
    name: str
    queries: Queries

    def answer(self, request: Any) -> Any:
        with translated():
            return self.queries.answer(request)

    def has_owner(self) -> bool:
        with translated():
            return locations.has_owner(self.location, self.name, self.queries.database)

    def counts(self) -> dict[str, int]:
        """The counts of `Health` that can be read from the store alone."""
        database = self.queries.database
        with translated(), database.transaction(write=False):
            return {
                name: database.rows(f"SELECT count(*) FROM {rows}")[0][0]
                for name, rows in _COUNTED.items()
            }


@contextlib.contextmanager
def reading(location: str, name: str) -> Iterator[Reader]:
    with translated():
        database = locations.connect_to_read(location, name)
    with contextlib.closing(database):
        yield Reader(location, name, Queries(database, dict))


@contextlib.contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except Unavailable as error:
        raise StoreError(f"The store cannot be read now: {error}") from None
    except Damaged as error:
        raise StoreError(f"The store cannot be read: {error}", "store_damaged") from None
