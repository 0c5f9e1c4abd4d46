"""The one writer of a store. Each batch is one transaction, fenced by the writer's epoch."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from retinue.model.codec import to_json
from retinue.model.ids import new_id
from retinue.supervisor.core.changes import Changes, CopyMemory, WriteMemory
from retinue.supervisor.core.rows import Row, Session
from retinue.supervisor.store import parts, tables
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.session_writes import SessionWrites


class Superseded(Exception):
    """Another supervisor has taken the store over."""


class Displaced(Superseded):
    """By an earlier one of its own deployment, which woke up late. A restart takes it back."""


class Claim(NamedTuple):
    epoch: int
    seq: int
    event_seq: int
    reopened: bool  # The deployment was opened anew, and not merely its supervisor restarted.


class Writer:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._id = new_id("writer")
        self._epoch = 0
        self._batch = 0
        self._owner_id = ""

    def claim(self, owner_id: str) -> Claim:
        """Take a new epoch. From now on, every earlier writer's transactions are refused.

        One that has been replaced cannot take the store back, and neither can its restart.
        """
        self._owner_id = owner_id
        with self.database.transaction(write=True):
            if self._epoch:  # A reload.
                self._check("writer_id", self._id)
            elif self.database.rows("SELECT 1 FROM claimants WHERE id = ?", [owner_id]):
                self._check("claimant_id", owner_id)
            self.database.displace_writers()
            self.database.run(
                "UPDATE meta SET epoch = epoch + 1, writer_id = ?, claimant_id = ?",
                [self._id, owner_id],
            )
            self.database.run("INSERT INTO claimants VALUES (?) ON CONFLICT DO NOTHING", [owner_id])
            [(epoch, batch, seq, event_seq, last_owner)] = self.database.rows(
                "SELECT epoch, batch, seq, event_seq, owner_id FROM meta"
            )
        self._epoch, self._batch = epoch, batch
        return Claim(epoch, seq, event_seq, reopened=last_owner != owner_id)

    def commit(self, changes: Changes, blobs: dict[str, str], seq: int, event_seq: int) -> None:
        """Write a batch. After an error, call again with the same one.

        Batches are numbered in the store, so one whose commit was unclear is never written twice.
        """
        sessions = SessionWrites(row for row in changes.rows if type(row) is Session)
        with self.database.transaction(write=True):
            is_new = self.database.run(
                "UPDATE meta SET batch = batch + 1, seq = ?, event_seq = ?, owner_id = ? "
                "WHERE epoch = ? AND batch = ?",
                (seq, event_seq, self._owner_id, self._epoch, self._batch),
            )
            if is_new:
                sessions.run(self.database)  # First: the schema checks a route against its session.
                self._write(changes, blobs)
            else:
                self._check_epoch()
        self._batch += 1
        sessions.committed()

    def confirm(self) -> None:
        """Raise `Superseded` unless this is still the store's writer."""
        with self.database.transaction(write=False):
            self._check("writer_id", self._id)

    @contextmanager
    def fenced(self) -> Iterator[Database]:
        """A transaction for upkeep that is safe to repeat."""
        with self.database.transaction(write=True):
            self._check_epoch()
            yield self.database

    def _check(self, column: str, value: str) -> None:
        if not self.database.rows(f"SELECT 1 FROM meta WHERE {column} = ?", [value]):
            raise self._superseded()

    def _check_epoch(self) -> None:
        if not self.database.run("UPDATE meta SET epoch = epoch WHERE epoch = ?", [self._epoch]):
            raise self._superseded()

    def _superseded(self) -> Superseded:
        [(claimant_id,)] = self.database.rows("SELECT claimant_id FROM meta")
        return Displaced() if claimant_id == self._owner_id else Superseded()

    def _write(self, changes: Changes, blobs: dict[str, str]) -> None:
        database = self.database
        if blobs:
            parts.write(database, [(reference, 0, text) for reference, text in blobs.items()])
        self._write_rows(changes.rows)
        self._write_journals(changes)
        for change in changes.memory:
            if isinstance(change, CopyMemory):
                self._copy_memory(change)
            else:
                self._write_memory(change)
        if changes.events:
            database.run_many(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)",
                [(*event[:5], to_json(event[5]) if event[5] else "{}") for event in changes.events],
            )

    def _write_rows(self, rows: dict[Row, bool]) -> None:
        grouped: defaultdict[tuple[type, bool], list[Row]] = defaultdict(list)
        for row, stays in rows.items():
            grouped[type(row), stays].append(row)
        for table in tables.WRITTEN_WHOLE:
            # Deletions first: a new row may take over the key of one that left in this batch.
            if (table.row, False) in grouped:
                table.delete(self.database, grouped[table.row, False])
            if (table.row, True) in grouped:
                table.write(self.database, grouped[table.row, True])

    def _write_journals(self, changes: Changes) -> None:
        if changes.entries:
            self.database.run_many(
                "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                [
                    (
                        id,
                        turn,
                        attempt,
                        *e[:5],
                        None if e.data is None else to_json(e.data),
                        e.payload,
                    )
                    for id, turn, attempt, e in changes.entries
                ],
            )
        if changes.dropped_journals:
            self.database.run_many(
                "DELETE FROM journal WHERE session_id = ? AND turn = ? AND attempt = ?",
                changes.dropped_journals,
            )

    def _write_memory(self, write: WriteMemory) -> None:
        database, id, change = self.database, write.session_id, write.change
        state = [
            (id, hashlib.sha256(key.encode()).hexdigest()[:32], key, payload)
            for key, payload in change.state.items()
        ]
        if state:
            sql = "DELETE FROM state WHERE session_id = ? AND digest = ?"
            database.run_many(sql, [row[:2] for row in state])
            sql = "INSERT INTO state VALUES (?, ?, ?, ?)"
            database.run_many(sql, [row for row in state if row[3] is not None])
        if change.compacted:
            database.run("DELETE FROM history WHERE session_id = ?", [id])
        first = 0 if change.compacted else write.history_length
        database.run_many(
            "INSERT INTO history VALUES (?, ?, ?)",
            [(id, position, item) for position, item in enumerate(change.history, first)],
        )

    def _copy_memory(self, copy: CopyMemory) -> None:
        for table, column in (("state", "digest, key"), ("history", "position")):
            self.database.run(
                f"INSERT INTO {table} SELECT ?, {column}, payload FROM {table} "
                "WHERE session_id = ?",
                (copy.session_id, copy.source_id),
            )
