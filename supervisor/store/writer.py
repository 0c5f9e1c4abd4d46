"""The one writer of a store. Each batch is one transaction, fenced by the writer's epoch."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from retinue.model.codec import to_json
from retinue.model.ids import new_id
from retinue.protocol.requests import Mark
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import (
    Changes,
    ClearMemory,
    CopyMemory,
    NewEvent,
    WriteMemory,
)
from retinue.supervisor.core.state.rows import Row, SessionRow
from retinue.supervisor.store import mentions, parts, spend, tables, transcripts
from retinue.supervisor.store.database import Damaged, Database
from retinue.supervisor.store.session_writes import SessionWrites


class Superseded(Exception):
    """Another supervisor has taken the store over."""


class Displaced(Superseded):
    """An earlier supervisor of this deployment woke up and took the store. A restart retakes it."""


class WentBack(Exception):
    """The store no longer holds all that was committed. Claim it anew, and go on from there."""


class Claim(NamedTuple):
    """The new epoch, and how far the store had got."""

    epoch: int
    batch: int
    seq: int
    event_seq: int
    time: float
    reopened: bool  # The deployment was opened anew, and not merely its supervisor restarted.
    went_back: bool  # It has lost some of this writer's own commits.


class Writer:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.id = new_id("writer")
        self.is_paused = False  # As the store has it.
        self._epoch = 0
        self._batch = 0
        self._upkeeps = 0
        self._owner_id = ""
        self._seq, self._time = 0, 0.0  # As of the last batch.

    def mark(self, state: State, inherited: float) -> Mark:
        """How far the store has got, just after this state was committed."""
        numbers = self._epoch, self._batch, state.seq, state.event_seq
        return Mark(self._owner_id, self.id, *numbers, inherited)

    def claim(self, owner_id: str, after_epoch: int = 0, now: float | None = None) -> Claim:
        """Take a new epoch. From now on, every earlier writer's transactions are refused.

        One that has been replaced cannot take the store back, and neither can its restart.
        """
        self._owner_id = owner_id
        self.database.check_in_place()
        with self.database.transaction(write=True):
            if self._epoch:  # A reload.
                with suppress(WentBack):
                    self._check()
            elif self.database.rows(
                "SELECT 1 FROM claimants, meta WHERE id = ? AND claimant_id <> id", [owner_id]
            ):
                raise Superseded
            self.database.displace_writers()
            self.database.migrate_if_behind()
            least = max(self._epoch, after_epoch)  # Peers ignore an epoch that they have seen.
            self.database.run(
                "UPDATE meta SET epoch = 1 + CASE WHEN epoch > ? THEN epoch ELSE ? END, "
                "writer_id = ?, claimant_id = ?, live = TRUE",
                [least, least, self.id, owner_id],
            )
            self._note_claimant(owner_id, now)
            epoch, batch, upkeeps, seq, event_seq, time, last_owner = self._meta(
                "epoch, batch, upkeeps, seq, event_seq, time, owner_id"
            )
        went_back = batch < self._batch or upkeeps < self._upkeeps
        self._epoch, self._batch, self._upkeeps = epoch, batch, upkeeps
        self._seq, self._time = seq, time
        return Claim(epoch, batch, seq, event_seq, time, last_owner != owner_id, went_back)

    def _note_claimant(self, id: str, now: float | None) -> None:
        self.database.run("INSERT INTO claimants (id) VALUES (?) ON CONFLICT DO NOTHING", [id])
        sql = "UPDATE claimants SET replaced_at = ? WHERE replaced_at IS NULL AND id <> ?"
        self.database.run(sql, (now, id))

    def commit(self, changes: Changes, blobs: dict[str, str], state: State) -> None:
        """Write a batch. After an error, call again with the same one.

        Batches are numbered in the store, so one whose commit was unclear is never written twice.
        """
        sessions = SessionWrites(row for row in changes.rows if type(row) is SessionRow)
        values = (state.seq, state.event_seq, state.now, not state.paused, self._owner_id)
        with self._in_place():
            is_new = self.database.run(
                "UPDATE meta SET batch = batch + 1, seq = ?, event_seq = ?, time = ?, live = ?, "
                "owner_id = ? "
                "WHERE writer_id = ? AND epoch = ? AND batch = ? AND upkeeps >= ?",
                (*values, self.id, self._epoch, self._batch, self._upkeeps),
            )
            if is_new:
                sessions.run(self.database)  # First: the schema checks a route against its session.
                self._write(changes, blobs)
                if state.now < self._time:
                    self.database.run("INSERT INTO clock_steps VALUES (?)", [self._seq])
            elif self._check() == self._batch + 1:
                # Only a commit that writes waits for a synchronous standby, which may lack it yet.
                self.database.run("UPDATE meta SET batch = batch")
            else:
                raise Damaged("something other than Retinue has changed its table meta")
        self._batch += 1
        self._seq, self._time = state.seq, state.now
        self.is_paused = state.paused
        sessions.committed()

    def confirm(self) -> None:
        """Raise unless this is still the store's writer, and the store has all its commits."""
        self.database.check_in_place()
        with self.database.transaction(write=False):
            self._check()

    @contextmanager
    def fenced(self) -> Iterator[Database]:
        """A transaction for upkeep that is safe to repeat."""
        with self._in_place():
            if not self.database.run(
                "UPDATE meta SET upkeeps = ? WHERE writer_id = ? AND batch >= ? AND upkeeps >= ?",
                (self._upkeeps + 1, self.id, self._batch, self._upkeeps),
            ):
                self._check()
            yield self.database
        self._upkeeps += 1

    @contextmanager
    def _in_place(self) -> Iterator[None]:
        self.database.check_in_place()
        with self.database.transaction(write=True):
            yield
        self.database.check_in_place()

    def _check(self) -> int:
        """Raise `Superseded` or `WentBack`, or else return the store's last batch."""
        writer_id, epoch, batch, upkeeps = self._meta("writer_id, epoch, batch, upkeeps")
        if writer_id != self.id and epoch >= self._epoch:
            raise self._superseded()
        if epoch < self._epoch or batch < self._batch or upkeeps < self._upkeeps:
            raise WentBack
        return int(batch)

    def _meta(self, columns: str) -> Any:
        found = self.database.rows(f"SELECT {columns} FROM meta")
        if len(found) != 1:
            raise Damaged(f"its table meta has {len(found)} rows, and must have one")
        return found[0]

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
            elif isinstance(change, ClearMemory):
                for table in ("state", "history"):
                    database.run(f"DELETE FROM {table} WHERE session_id = ?", [change.session_id])
            else:
                self._write_memory(change)
        self._write_events(changes.events)
        if changes.tags:
            database.run_many("INSERT INTO tags VALUES (?, ?, ?)", changes.tags)
        if changes.charges:
            spend.write(database, changes.charges)
        if changes.lines:
            transcripts.write(database, changes.lines)

    def _write_events(self, events: list[NewEvent]) -> None:
        plain, about_an_id = [], []
        for seq, time, kind, session_id, reason, data in events:
            row = seq, time, kind, session_id, reason, to_json(data) if data else "{}"
            if "id" in data:
                about_an_id.append((*row, *map(mentions.indexed, (data["id"], data.get("item")))))
            else:
                plain.append(row)
        if plain:
            self.database.run_many(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)", plain
            )
        if about_an_id:
            self.database.run_many(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?)", about_an_id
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
                        e.position,
                        e.time,
                        e.operation,
                        e.call,
                        e.kind,
                        None if e.data is None else to_json(e.data),
                        e.payload,
                    )
                    for id, turn, attempt, e in changes.entries
                ],
            )
        for id, source, target in changes.copied_journals:
            self.database.run(
                "INSERT INTO journal SELECT session_id, CAST(? AS BIGINT), CAST(? AS BIGINT), "
                "position, time, operation, call, kind, data, payload FROM journal "
                "WHERE session_id = ? AND turn = ? AND attempt = ?",
                (*target, id, *source),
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
