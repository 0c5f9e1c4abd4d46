"""From a store's location to its database."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from retinue.model.errors import StoreError
from retinue.supervisor.store import sqlite
from retinue.supervisor.store.database import Database


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


@contextmanager
def own(location: str, name: str, *, patient: bool = False) -> Iterator[str]:
    """Check and migrate the store, refuse it if it has an owner, and yield its full location.

    A `patient` caller gives a predecessor's process a moment to end.
    """
    if is_postgres(location):
        _postgres().prepare(location, name)
        yield location
    else:
        with sqlite.own(location, name, patience_s=3 * patient) as path:
            yield path


def connect(location: str, name: str) -> Database:
    if is_postgres(location):
        database: Database = _postgres().Postgres(location, name)
        return database
    return sqlite.Sqlite(location)


def _postgres() -> ModuleType:
    try:
        from retinue.supervisor.store import postgres
    except ImportError:
        raise StoreError("A PostgreSQL store needs: pip install 'retinue[postgres]'") from None
    return postgres
