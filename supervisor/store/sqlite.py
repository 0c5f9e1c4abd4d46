"""SQLite: a connection, the checks on a file, and its migrations."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from retinue.model.errors import StoreError
from retinue.supervisor.store import migrations, sqlite_lock
from retinue.supervisor.store.database import Damaged, Unavailable

_APPLICATION_ID = 0x52544E55  # "RTNU", in the file's header.
_WAL_LIMIT_BYTES = 4 * 1024 * 1024  # About what it holds when SQLite checkpoints by itself.
_PAGES_PER_STEP = 256
_SPARE_PAGES = 256  # New rows will soon use so many.
# The primary result codes of faults that may pass. See https://sqlite.org/rescode.html.
_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_INTERRUPT,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_SCHEMA,
}


class Sqlite:
    def __init__(self, path: str, *, uri: bool = False) -> None:
        self._path = path
        self._files: dict[str, tuple[int, int] | None] = {}  # Those that a writer has open.
        self._has_released = False
        with _translated():
            self._connection = sqlite3.connect(
                path, isolation_level=None, check_same_thread=False, cached_statements=512, uri=uri
            )
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync is not enough.
            self._connection.execute(f"PRAGMA journal_size_limit = {_WAL_LIMIT_BYTES:d}")

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        with _translated():
            try:
                self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield
                self._connection.execute("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.execute("ROLLBACK")
            if self._has_released:
                self._has_released = False
                self._shrink_files()

    def release_space(self) -> bool:
        [(mode,)], [(free,)] = self.rows("PRAGMA auto_vacuum"), self.rows("PRAGMA freelist_count")
        pages = min(free - _SPARE_PAGES, _PAGES_PER_STEP) if mode else 0
        for _ in range(pages):  # Python's sqlite3 runs only the first step, which frees one page.
            self.rows("PRAGMA incremental_vacuum(1)")
        self._has_released = pages < _PAGES_PER_STEP
        return not self._has_released

    def _shrink_files(self) -> None:
        """Empty the log, unless someone is reading it. Commits must not wait for them."""
        [(patience_ms,)] = self.rows("PRAGMA busy_timeout")
        self.rows("PRAGMA busy_timeout = 0")
        try:
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self.rows(f"PRAGMA busy_timeout = {patience_ms:d}")

    def displace_writers(self) -> None:
        """Nothing to do: the lock on the file already allows only one writer."""
        paths = (self._path + suffix for suffix in ("", "-wal", "-shm"))
        self._files = self._files or {path: sqlite_lock.identity(path) for path in paths}

    def migrate_if_behind(self) -> None:
        """Nothing to do: whoever took the lock on the file has migrated it."""

    def check_in_place(self) -> None:
        """Check that the files are still there, as SQLite writes to a deleted one without error."""
        if (path := self._misplaced()) is not None:
            raise Damaged(f"{path} was deleted, moved or replaced while it was open")

    def _misplaced(self) -> str | None:
        try:
            for path, opened in self._files.items():
                if sqlite_lock.identity(path) != opened:
                    return path
        except PermissionError:  # As after a change of user. The open files still work.
            return None
        except OSError as error:
            raise Unavailable(str(error)) from error
        return None

    def corruption(self) -> list[str]:
        found = [" ".join(text.split()) for (text,) in self.rows("PRAGMA quick_check(20)")]
        return [] if found == ["ok"] else found

    def rescue(self) -> str | None:
        if self._misplaced() is None:
            return None
        path = Path(f"{self._path}.rescued-{time.strftime('%Y%m%d-%H%M%S')}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(path)) as copy:
                self._connection.backup(copy)
        except (OSError, sqlite3.Error) as error:
            raise Damaged(str(error)) from error
        return str(path)

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        return self._connection.execute(sql, parameters).fetchall()

    def run(self, sql: str, parameters: Sequence[Any] = ()) -> int:
        return self._connection.execute(sql, parameters).rowcount

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._connection.executemany(sql, rows)

    def close(self) -> None:
        self._connection.close()


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.OperationalError, sqlite3.DatabaseError):
            raise  # A broken constraint or a misuse, which one command has caused.
        code = getattr(error, "sqlite_errorcode", 0)  # Text that is not UTF-8 has none.
        raise (Unavailable if code & 0xFF in _PASSING else Damaged)(str(error)) from error


@contextmanager
def own(location: str, name: str, patience_s: float = 0) -> Iterator[str]:
    """Check, lock and migrate the store at this path, and yield its full path.

    The client that opens a deployment holds the lock, so it stays held while a supervisor restarts.
    """
    path = full_path(location)
    try:
        _check_header(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = sqlite_lock.Lock(path, patience_s)
    except OSError as error:
        raise _unusable(path, f"{error.strerror} ({error.filename})") from None
    with closing(lock):
        try:
            _prepare(path, name)
        except sqlite3.Error as error:
            raise _unusable(path, str(error)) from None
        with lock.kept():
            yield str(path)


def full_path(location: str) -> Path:
    return Path(os.path.realpath(os.path.expanduser(location)))


def has_owner(location: str) -> bool:
    return sqlite_lock.is_held(full_path(location))


def connect_to_read(location: str) -> Sqlite:
    path = full_path(location)
    try:
        _check_header(path)
        is_there = path.exists() and path.stat().st_size > 0
    except OSError as error:
        raise _unusable(path, f"{error.strerror}") from None
    if not is_there:
        raise StoreError(
            f"There is no store at {path}. Name one with --store, a Ray cluster with --runtime, "
            "or a gateway with --url.",
            "no_store",
        )
    # SQLite makes files beside it even to read. With no log, the file alone is the whole store.
    is_sealed = not (os.access(path.parent, os.W_OK) or os.path.exists(f"{path}-wal"))
    database = Sqlite(f"{path.as_uri()}?{'immutable=1' if is_sealed else 'mode=ro'}", uri=True)
    try:
        with database.transaction(write=False):
            migrations.check_current(str(path), _format_of(database._connection, path))
    except BaseException:
        database.close()
        raise
    return database


def _unusable(path: Path, why: str) -> StoreError:
    return StoreError(f"Cannot use {path} as the store: {why}. Fix that, or pass another store=.")


def _check_header(path: Path) -> None:
    """Refuse a foreign or newer file before anything is made beside it or written to it."""
    if not path.exists():
        return
    if not path.is_file():
        raise _unusable(path, "it is not a file")
    if path.stat().st_size == 0:
        return
    # Through SQLite: closing the file any other way drops this process's locks on it.
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as connection:
            _format_of(connection, path)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise _not_a_store(path) from None
        # Anything else may come of reading without the log. Opening it properly will tell.


def _not_a_store(path: Path) -> StoreError:
    return StoreError(
        f"{path} is not a Retinue store, and was left untouched. Pass another store=.",
        "not_a_store",
    )


def _format_of(connection: sqlite3.Connection, path: Path) -> int:
    application = connection.execute("PRAGMA application_id").fetchone()[0]
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if application != _APPLICATION_ID:
        raise _not_a_store(path)
    migrations.check_format(str(path), version)
    return version


def _prepare(path: Path, name: str) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        is_new = connection.execute("PRAGMA page_count").fetchone()[0] == 0
        version = 0 if is_new else _format_of(connection, path)
        if is_new:
            connection.execute("PRAGMA auto_vacuum = INCREMENTAL")
        migrations.announce(str(path), version)
        for number, script in enumerate(migrations.scripts("sqlite")[version:], start=version + 1):
            connection.executescript(
                f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {_APPLICATION_ID}; "
                f"PRAGMA user_version = {number}; COMMIT"
            )
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(migrations.FIRST_META, [name])
        (stored,) = connection.execute("SELECT name FROM meta").fetchone()
        if stored == name:
            _rebuild_if_mostly_empty(connection)
    if stored != name:
        raise StoreError(
            f"The store {path} belongs to the deployment {stored!r}, and a SQLite file holds one. "
            f"Pass name={stored!r}, or give {name!r} a store of its own."
        )


def _rebuild_if_mostly_empty(connection: sqlite3.Connection) -> None:
    """A file that format 1 made cannot give space back until it has been rebuilt, once."""
    mode, free, pages = (
        connection.execute(f"PRAGMA {each}").fetchone()[0]
        for each in ("auto_vacuum", "freelist_count", "page_count")
    )
    if not mode and free > max(pages // 2, _SPARE_PAGES):
        with suppress(sqlite3.OperationalError):  # As on a full disk. The file is as it was.
            connection.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM")
