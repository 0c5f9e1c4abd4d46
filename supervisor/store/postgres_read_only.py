"""A read-only connection to PostgreSQL, for a user who has only the right to read."""

import psycopg

from retinue.model.errors import StoreError
from retinue.supervisor.store import migrations, postgres
from retinue.supervisor.store.database import Database


def connect_to_read(url: str, name: str) -> Database:
    postgres.check_url(url)
    database = postgres.Postgres(url, name)
    try:
        with database.transaction(write=False):
            _check_schema(database, name)
    except psycopg.Error as error:
        database.close()
        why = postgres.without_password(error, url)
        raise StoreError(f"Cannot read the PostgreSQL store: {why}") from None
    except BaseException:
        database.close()
        raise
    return database


def _check_schema(database: postgres.Postgres, name: str) -> None:
    schema = database.schema
    found = database.rows("SELECT tablename FROM pg_tables WHERE schemaname = ?", [schema])
    if ("format",) not in found:
        raise StoreError(
            f"This database has no deployment named {name!r}. Give its name with --name.",
            "no_store",
        )
    [(version,)] = database.rows(f"SELECT version FROM {schema}.format")
    migrations.check_format(f"in the schema {schema}", version)
    migrations.check_current(f"in the schema {schema}", version)
