"""Opens the database that a store's location names: a SQLite file, or PostgreSQL."""

import importlib
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from retinue.model.errors import StoreError
from retinue.supervisor.store import sqlite
from retinue.supervisor.store.database import Database


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


@contextmanager
def own(
    location: str, name: str, *, patient: bool = False, owner_id: str | None = None
) -> Iterator[str]:
    """Check and migrate the store, refuse it if it has an owner, and yield its full location.

    A `patient` caller gives a predecessor's process a moment to end. An upgrade has the `owner_id`
    of its predecessor, and need not wait to see whether that comes back.
    """
    if is_postgres(location):
        _postgres().prepare(location, name, owner_id)
        yield location
    else:
        with sqlite.own(location, name, patience_s=3 * patient) as path:
            yield path


def connect(location: str, name: str) -> Database:
    if is_postgres(location):
        database: Database = _postgres().Postgres(location, name)
        return database
    return sqlite.Sqlite(location)


def connect_to_read(location: str, name: str) -> Database:
    """Connect read-only. A SQLite file holds one deployment, so there the name is ignored."""
    if is_postgres(location):
        database: Database = _postgres("postgres_read_only").connect_to_read(location, name)
        return database
    return sqlite.connect_to_read(location)


def has_owner(location: str, name: str, database: Database) -> bool:
    if is_postgres(location):
        return bool(_postgres().has_owner(database, name))
    return sqlite.has_owner(location)


def identity_of(location: str, name: str) -> str:
    """Text that identifies a store, however its path was given. It has no password in it."""
    if not is_postgres(location):
        return str(sqlite.full_path(location))
    place, _, query = location.partition("://")[2].partition("?")
    where = sorted(each for each in query.split("&") if each.startswith(("host", "port", "dbname")))
    return " ".join([place.rpartition("@")[2], *where, name])


def _postgres(module: str = "postgres") -> ModuleType:
    try:
        return importlib.import_module(f"retinue.supervisor.store.{module}")
    except ImportError:
        raise StoreError("A PostgreSQL store needs: pip install 'retinue[postgres]'") from None
