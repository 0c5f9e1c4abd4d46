"""A batch's statements, sent to PostgreSQL together and answered together.

It is on libpq's pipeline mode directly, since psycopg's costs more for a row than the server does.
"""

import itertools
import re
import select
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import psycopg
from psycopg.pq import ConnStatus, ExecStatus
from psycopg.pq.abc import PGconn, PGresult


class Pipeline:
    def __init__(self, connection: PGconn) -> None:
        self._connection = connection
        self._names: dict[str, bytes] = {}
        self._queued: list[tuple[bytes, list[bytes | None]]] = []

    def add(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        name = self._names.get(sql) or self._prepare(sql)
        self._queued += [(name, [*map(_as_text, row)]) for row in rows]

    def clear(self) -> None:
        self._queued = []

    def run(self) -> None:
        """Send what has been added, wait for all of it, and raise the first error."""
        queued, self._queued = self._queued, []
        if not queued:
            return
        self._connection.enter_pipeline_mode()
        for name, parameters in queued:
            self._connection.send_query_prepared(name, parameters)
        self._connection.pipeline_sync()
        failures = [each for each in self._results() if each.status == ExecStatus.FATAL_ERROR]
        self._connection.exit_pipeline_mode()
        if failures:
            raise psycopg.errors.error_from_result(failures[0])

    def _prepare(self, sql: str) -> bytes:
        name, numbers = f"retinue_{len(self._names)}".encode(), itertools.count(1)
        numbered = re.sub(r"\?", lambda _: f"${next(numbers)}", sql)
        result = self._connection.prepare(name, numbered.encode())
        if result.status == ExecStatus.FATAL_ERROR:
            self._check_open()
            raise psycopg.errors.error_from_result(result)
        self._names[sql] = name
        return name

    def _results(self) -> Iterator[PGresult]:
        connection, poller = self._connection, select.poll()
        while True:
            has_unsent = connection.flush()
            connection.consume_input()
            while not connection.is_busy():
                if (result := connection.get_result()) is None:
                    self._check_open()
                elif result.status == ExecStatus.PIPELINE_SYNC:
                    return
                else:
                    yield result
            poller.register(connection.socket, select.POLLIN | (has_unsent and select.POLLOUT))
            poller.poll()

    def _check_open(self) -> None:
        if self._connection.status == ConnStatus.BAD:
            raise psycopg.OperationalError("the connection is lost")


def _as_text(value: Any) -> bytes | None:
    if isinstance(value, str):  # `str` would give a user's enum by its name.
        return value.encode()
    return None if value is None else str(value).encode()
