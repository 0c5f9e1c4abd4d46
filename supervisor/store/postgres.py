"""PostgreSQL: a connection that mends itself, and a schema for each deployment."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from retinue.model.errors import StoreError
from retinue.model.ids import short_digest
from retinue.supervisor.store import migrations
from retinue.supervisor.store.database import Database, Unavailable
from retinue.supervisor.store.pipeline import Pipeline

# So that each side soon notices when the other's machine is gone. The URL may set others.
_CLIENT = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
    "client_encoding": "utf8",
}
_SERVER = (
    "SET synchronous_commit = on; SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; "
    "SET tcp_keepalives_count = 3; SET jit = off"
)
_PASSING = (
    psycopg.OperationalError,
    psycopg.InterfaceError,
    psycopg.errors.ReadOnlySqlTransaction,  # A standby, during a failover.
    psycopg.errors.IdleInTransactionSessionTimeout,
)
_OTHERS = (
    "FROM pg_stat_activity WHERE application_name = ? AND datname = current_database() "
    "AND pid <> pg_backend_pid()"
)
_LAST_OWNER_S = 3


class Postgres:
    def __init__(self, url: str, name: str) -> None:
        self._url = url
        self.schema = schema_of(name)
        self._connection: psycopg.Connection[Any] | None = None
        self._pipeline: Pipeline
        self._is_writer = False

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        try:
            connection = self._begin(write)
            try:
                yield
                self._pipeline.add("COMMIT", [()])
                self._pipeline.run()
            finally:
                self._pipeline.clear()
                if connection.info.transaction_status.name in ("INTRANS", "INERROR"):
                    connection.execute("ROLLBACK")
        except _PASSING as error:
            self.close()
            raise Unavailable(without_password(error, self._url)) from None

    def _begin(self, write: bool) -> psycopg.Connection[Any]:
        begin = "BEGIN" if write else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        if self._connection is not None:
            try:
                self._connection.execute(begin)
                return self._connection
            except _PASSING:  # It broke while it was idle.
                self.close()
        self._connection = self._connect()
        self._pipeline = Pipeline(self._connection.pgconn)
        self._connection.execute(begin)
        return self._connection

    def _connect(self) -> psycopg.Connection[Any]:
        given: dict[str, Any] = {**_CLIENT, **conninfo_to_dict(self._url)}
        given["application_name"] = f"{self.schema} writer" if self._is_writer else "retinue"
        # If psycopg prepared statements too, it would drop the pipeline's after a rollback.
        connection = psycopg.connect(**given, autocommit=True, prepare_threshold=None)
        connection.execute(f"{_SERVER}; SET search_path = {self.schema}")
        return connection

    def displace_writers(self) -> None:
        """An earlier writer that froze in a transaction holds the lock on the epoch."""
        self._is_writer = True
        self.run(f"SET application_name = '{self.schema} writer'")
        sql = f"SELECT pg_terminate_backend(pid) {_OTHERS} AND usename = current_user"
        self.rows(sql, [f"{self.schema} writer"])

    def _execute(self, sql: str, parameters: Sequence[Any]) -> psycopg.Cursor[Any]:
        assert self._connection is not None, "statements run inside a transaction"
        self._pipeline.run()
        return self._connection.execute(sql.replace("?", "%s"), list(parameters) or None)

    def rows(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        return self._execute(sql, parameters).fetchall()

    def run(self, sql: str, parameters: Sequence[Any] = ()) -> int:
        return self._execute(sql, parameters).rowcount

    def run_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._pipeline.add(sql, rows)

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.close()


def schema_of(name: str) -> str:
    is_plain = re.fullmatch("[a-z][a-z0-9_]{0,39}", name)
    return f"retinue_{name}" if is_plain else f"retinue__{short_digest(name)}"


def without_password(error: Exception, url: str) -> str:
    text = " ".join(str(error).split())
    password = conninfo_to_dict(url).get("password")
    return text.replace(f":{password}@", ":***@") if password else text


def prepare(url: str, name: str) -> None:
    """Check the database, and make or migrate this deployment's schema in it."""
    check_url(url)
    database = Postgres(url, name)
    try:
        _refuse_second_owner(database, name)
        with database.transaction(write=True):
            _migrate(database, name)
    except Unavailable as error:
        raise StoreError(f"Cannot use the PostgreSQL store: {error}") from None
    except psycopg.errors.InsufficientPrivilege as error:
        raise StoreError(
            f"The store's role lacks a privilege: {error.diag.message_primary}. Grant it CREATE on "
            f"the database, or make the schema {database.schema} and give that to it."
        ) from None
    except psycopg.Error as error:
        why = without_password(error, url)
        raise StoreError(f"Cannot use the PostgreSQL store: {why}") from None
    finally:
        database.close()


def check_url(url: str) -> None:
    try:
        conninfo_to_dict(url)
    except psycopg.Error:  # Its message would quote the URL.
        raise _malformed() from None
    if url.partition("://")[2].split("?")[0].count("@") > 1:  # Part of it would pass for a host.
        raise _malformed()


def _malformed() -> StoreError:
    return StoreError(
        "The store's URL cannot be read. Write postgresql://user:password@host:port/database, "
        "with characters such as @, / and % in the password percent-encoded."
    )


def has_owner(database: Database, name: str) -> bool:
    with database.transaction(write=False):
        return bool(database.rows(f"SELECT 1 {_OTHERS}", [f"{schema_of(name)} writer"]))


def _refuse_second_owner(database: Postgres, name: str) -> None:
    deadline = time.monotonic() + _LAST_OWNER_S  # The last one's connection may still be closing.
    while True:
        if not has_owner(database, name):
            return
        if time.monotonic() > deadline:
            raise StoreError(
                f"The deployment {name!r} is live on this database, and has one owner at a time. "
                "Reach it with Retinue.connect(), or pass another name=. If its machine has just "
                "been lost, try again in 15 s.",
                "store_in_use",
            )
        time.sleep(0.05)


def _migrate(database: Postgres, name: str) -> None:
    schema, scripts = database.schema, migrations.scripts("postgres")
    database.rows("SELECT pg_advisory_xact_lock(hashtext(?))", [schema])
    if not database.rows("SELECT 1 FROM pg_namespace WHERE nspname = ?", [schema]):
        database.run(f"CREATE SCHEMA {schema}")
    found = database.rows("SELECT tablename FROM pg_tables WHERE schemaname = ?", [schema])
    if not found:
        database.run(f"CREATE TABLE {schema}.format AS SELECT 0 AS version")
    elif ("format",) not in found:
        message = f"The schema {schema} is not a Retinue store, and was left untouched."
        raise StoreError(f"{message} Pass another name=.", "not_a_store")
    [(version,)] = database.rows(f"SELECT version FROM {schema}.format")
    migrations.check_format(f"in the schema {schema}", version)
    for script in scripts[version:]:
        database.run(script.replace("INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY"))
    database.run("UPDATE format SET version = ?", [len(scripts)])
    database.run(migrations.FIRST_META, [name])
