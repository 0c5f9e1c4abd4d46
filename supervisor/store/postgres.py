"""PostgreSQL: a connection that mends itself, and a schema for each deployment."""

import re
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from loguru import logger
from psycopg.conninfo import conninfo_to_dict

from retinue.model.errors import StoreError
from retinue.model.ids import short_digest
from retinue.supervisor.store import migrations
from retinue.supervisor.store.database import Damaged, Database, Unavailable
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
# SQLSTATEs, whole or by their class. A lost connection has none, and passes too.
_PERMANENT = (
    "42",  # A table, a column or a privilege is missing.
    "3F000",  # So is the schema,
    "58P01",  # or one of the server's files.
    "XX001",  # Data is corrupt,
    "XX002",  # or an index.
)
_PASSING = (
    "08",  # The connection.
    "25006",  # A standby, during a failover.
    "25P03",  # Timeouts of a transaction.
    "25P04",
    "40",  # A deadlock.
    "53",  # No disk, memory or connection is left.
    "55",  # A lock.
    "57",  # A shutdown, or a statement that was cancelled.
    "58",  # I/O.
)
_OTHERS = (
    "FROM pg_stat_activity WHERE application_name = ? AND datname = current_database() "
    "AND pid <> pg_backend_pid()"
)
_LAST_OWNER_S = 3
_OWNER_RETURNS_S = 4  # An owner tries its connection every second.


class Postgres:
    def __init__(self, url: str, name: str) -> None:
        self._url = url
        self._name = name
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
        except psycopg.Error as error:
            if (kind := _kind_of(error)) is None:
                raise  # A broken constraint or a limit, which one command has caused.
            if kind is Unavailable:
                self.close()
            raise kind(without_password(error, self._url)) from None

    def _begin(self, write: bool) -> psycopg.Connection[Any]:
        begin = "BEGIN" if write else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
        if self._connection is not None:
            try:
                self._connection.execute(begin)
                return self._connection
            except psycopg.Error:  # It broke while it was idle.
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
        """End earlier writers' connections, as a frozen one may hold the lock on the epoch."""
        self._is_writer = True
        self.run(f"SET application_name = '{self.schema} writer'")
        sql = f"SELECT pg_terminate_backend(pid) {_OTHERS} AND usename = current_user"
        self.rows(sql, [f"{self.schema} writer"])

    def migrate_if_behind(self) -> None:
        """Migrate an older store.

        A supervisor that Ray restarts skips `prepare`, which would not wait out an outage.
        """
        [(version,)] = self.rows("SELECT version FROM format")
        if version < len(migrations.scripts("postgres")):
            _migrate_if_allowed(self, self._name)

    def check_in_place(self) -> None:
        """Nothing to check: the server itself reports a database that was dropped."""

    def corruption(self) -> list[str]:
        return []  # That takes `pg_amcheck`, and rights that a store's role need not have.

    def release_space(self) -> bool:
        return False  # The server's autovacuum does that.

    def rescue(self) -> None:
        """Nothing to save: the server has all that this connection has."""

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


def _kind_of(error: psycopg.Error) -> type[Unavailable | Damaged] | None:
    if error.sqlstate is None:
        is_lost = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
        return Unavailable if is_lost else None
    if error.sqlstate.startswith(_PERMANENT):
        return Damaged
    return Unavailable if error.sqlstate.startswith(_PASSING) else None


def schema_of(name: str) -> str:
    is_plain = re.fullmatch("[a-z][a-z0-9_]{0,39}", name)
    return f"retinue_{name}" if is_plain else f"retinue__{short_digest(name)}"


def without_password(error: Exception, url: str) -> str:
    text = " ".join(str(error).split())
    password = conninfo_to_dict(url).get("password")
    return text.replace(f":{password}@", ":***@") if password else text


def prepare(url: str, name: str, owner_id: str | None) -> None:
    """Check the database, and make or migrate this deployment's schema in it."""
    check_url(url)
    database = Postgres(url, name)
    try:
        _refuse_second_owner(database, name, owner_id)
        with database.transaction(write=True):
            _check_encoding(database)
            _migrate_if_allowed(database, name)
    except (Unavailable, Damaged) as error:
        raise StoreError(f"Cannot use the PostgreSQL store: {error}") from None
    except psycopg.Error as error:
        why = without_password(error, url)
        raise StoreError(f"Cannot use the PostgreSQL store: {why}") from None
    finally:
        database.close()


def _check_encoding(database: Postgres) -> None:
    [(encoding,)] = database.rows("SHOW server_encoding")
    if encoding == "UTF8":
        return
    fault = f"The PostgreSQL database has the encoding {encoding}, and a store needs UTF8."
    remedy = "Make one with: CREATE DATABASE name ENCODING 'UTF8' TEMPLATE template0"
    if not database.rows("SELECT 1 FROM pg_tables WHERE schemaname = ?", [database.schema]):
        raise StoreError(f"{fault} {remedy}")
    # An earlier release made this store, so it must still open.
    logger.warning("{} Move the store with pg_dump to a database that has it. {}", fault, remedy)


def _migrate_if_allowed(database: Postgres, name: str) -> None:
    try:
        _migrate(database, name)
    except psycopg.errors.InsufficientPrivilege as error:
        raise StoreError(
            f"The store's role lacks a privilege: {error.diag.message_primary}. Grant it CREATE on "
            f"the database, or make the schema {database.schema} and give that to it."
        ) from None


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


def _may_return(database: Postgres, owner_id: str | None) -> bool:
    """Whether the last owner left without pausing: it was killed, or only lost its connection."""
    try:
        with database.transaction(write=False):
            return any(
                live and claimant_id != owner_id
                for live, claimant_id in database.rows("SELECT live, claimant_id FROM meta")
            )
    except Damaged:  # A new store, one of format 1, or one that the migration will refuse.
        return False


def _refuse_second_owner(database: Postgres, name: str, owner_id: str | None) -> None:
    began = time.monotonic()
    while True:
        waited_s = time.monotonic() - began
        if not has_owner(database, name):
            if waited_s > _OWNER_RETURNS_S or not _may_return(database, owner_id):
                return
        elif waited_s > _LAST_OWNER_S:  # Until then, the last one's connection may be closing.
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
    migrations.announce(f"in the schema {schema}", version)
    for script in scripts[version:]:
        database.run("SET LOCAL statement_timeout = 0")  # A large store's would never end in time.
        database.run(script.replace("INTEGER PRIMARY KEY", "BIGINT PRIMARY KEY"))
    database.run("UPDATE format SET version = ?", [len(scripts)])
    database.run(migrations.FIRST_META, [name])
