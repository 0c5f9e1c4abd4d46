"""How the core's rows map to tables. A row's stored fields are its columns, in order."""

import dataclasses
import functools
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, pairwise, starmap
from operator import attrgetter, itemgetter
from typing import Any, Generic, TypeVar

from retinue.model.codec import from_json, to_json
from retinue.model.statuses import Kind, Status
from retinue.protocol.due_times import DueTimes
from retinue.protocol.revivals import LastCut, Revival
from retinue.protocol.values import Ending, Options, RestartRule, StoredBudget
from retinue.supervisor.core.state import rows
from retinue.supervisor.core.state.phases import ALARMS, HOLDS_SLOT, WANTS_SLOT, Phase
from retinue.supervisor.core.state.rows import Row
from retinue.supervisor.store.database import Database, in_chunks

R = TypeVar("R", bound=Row)
Reader = Callable[[Any], Any]

_shared_json: Callable[[Any], str] = functools.lru_cache(maxsize=256)(to_json)


def _stored(row: Any) -> dict[str, str]:
    """The stored fields of a row or of a part of one, with their types."""
    return {f.name: str(f.type) for f in dataclasses.fields(row) if f.metadata.get("stored", True)}


class Table(Generic[R]):
    def __init__(
        self,
        name: str,
        row: type[R],
        *,
        key: tuple[str, ...] = ("id",),
        order: str = "seq",
        json: dict[str, Reader | None] | None = None,
        enums: dict[str, Reader] | None = None,
        fixed: tuple[str, ...] = (),
        shared: tuple[str, ...] = (),
        columns: Sequence[str] = (),
    ) -> None:
        """`json` and `enums` name columns, with a reader for each. `fixed` ones never change.

        `shared` ones hold tuples that many rows have alike, so each is encoded once. `columns` is
        for a table whose columns are not simply its row's stored fields.
        """
        json, enums = json or {}, enums or {}
        stored = _stored(row)
        names = [*(columns or stored)]
        self.name, self.row, self.columns = name, row, names
        self._order = order
        self._values: Callable[[Any], Sequence[Any]] = attrgetter(*names)
        self._make: Callable[..., R] = row
        self._key = key
        self._json = [index for index, each in enumerate(names) if each in json]
        self._writers = [(n, _shared_json if names[n] in shared else to_json) for n in self._json]
        readers = {**json, **enums, **{each: bool for each in stored if "bool" in stored[each]}}
        self._readers = [(names.index(each), read) for each, read in readers.items() if read]
        self._select = f"SELECT {', '.join(names)} FROM {name}"
        self._changing = [each for each in names if each not in key + fixed]
        self._upsert = self.upsert("?" * len(names))
        self._delete = f"DELETE FROM {name} WHERE {' AND '.join(f'{each} = ?' for each in key)}"

    def upsert(self, values: Iterable[str]) -> str:
        return (
            f"INSERT INTO {self.name} ({', '.join(self.columns)}) VALUES ({', '.join(values)}) "
            f"ON CONFLICT ({', '.join(self._key)}) DO UPDATE SET "
            + ", ".join(f"{each} = excluded.{each}" for each in self._changing)
        )

    def write(self, database: Database, rows: Iterable[Row]) -> None:
        database.run_many(self._upsert, map(self.encode, rows))

    def delete(self, database: Database, rows: Iterable[Row]) -> None:
        keys = ([getattr(row, name) for name in self._key] for row in rows)
        database.run_many(self._delete, keys)

    def read(
        self,
        database: Database,
        where: str = "TRUE",
        parameters: Sequence[Any] = (),
        tail: str = "",
    ) -> list[R]:
        sql = f"{self._select} WHERE {where} {tail or f'ORDER BY {self._order}'}"
        return [self._decode(values) for values in database.rows(sql, parameters)]

    def find(
        self, database: Database, column: str, keys: Iterable[str | int], where: str = "TRUE"
    ) -> list[R]:
        return [
            row
            for marks, chunk in in_chunks(keys)
            for row in self.read(database, f"{column} IN {marks} AND {where}", chunk)
        ]

    def encode(self, row: Row) -> list[Any]:
        values = list(self._values(row))
        for index, write in self._writers:
            if values[index] is not None:
                values[index] = write(values[index])
        return values

    def _decode(self, stored: Sequence[Any]) -> R:
        values = list(stored)
        for index in self._json:
            if values[index] is not None:
                values[index] = from_json(values[index])
        for index, read in self._readers:
            if values[index] is not None:
                values[index] = read(values[index])
        return self._make(*values)


def _ending(stored: list[Any]) -> Ending:
    return Ending(Status(stored[0]), *stored[1:])


def _budget(stored: list[Any]) -> StoredBudget:
    return StoredBudget(*stored)


def _options(stored: list[Any]) -> Options:
    restart, timeout, budget, *rest = stored
    rule = restart and RestartRule(restart[0], restart[1], restart[2], tuple(restart[3]))
    return Options(rule, timeout, budget and _budget(budget), *rest)


class _SessionTable(Table[rows.SessionRow]):
    """The columns are a session's own fields, then those of each part, then four for its phase."""

    def __init__(self, **options: Any) -> None:
        own = [*_stored(rows.SessionRow)]
        own = own[: own.index("phase")]
        parts = {"attempt": rows.Attempt, "placement": rows.Placement, "accounts": rows.Accounts}
        paths = own + [f"{part}.{name}" for part in parts for name in _stored(parts[part])]
        names = [path.removesuffix(".number").rpartition(".")[2] for path in paths]
        columns = [*names, "activity", "wake_at", "fence_at", "quiet_at"]
        super().__init__("sessions", rows.SessionRow, columns=columns, **options)
        ends = [*accumulate([0, len(own), *(len(_stored(each)) for each in parts.values()), 4])]
        self._split = itemgetter(*starmap(slice, pairwise(ends)))
        fields = attrgetter(*paths)
        self._values = lambda session: fields(session) + _phase_columns(session)
        self._make = self._session

    def _session(self, *values: Any) -> rows.SessionRow:
        own, attempt, placement, accounts, phase = self._split(values)
        session = rows.SessionRow(*own)
        session.attempt, session.placement = rows.Attempt(*attempt), rows.Placement(*placement)
        if (counted := rows.Accounts(*accounts)) != rows.NO_ACCOUNTS:
            session.accounts = counted
        session.phase, session.phase_until = _phase_of(session, *phase)
        return session


def _phase_columns(session: rows.SessionRow) -> tuple[Any, ...]:
    """The phase as it is stored: `activity`, `wake_at`, `fence_at` and `quiet_at`."""
    phase, until = session.phase, session.phase_until
    activity = "active" if phase in HOLDS_SLOT else "ready" if phase in WANTS_SLOT else "waiting"
    if until is None:
        return activity, None, None, None
    return activity, *(until if ALARMS[phase] == x else None for x in ("wake", "fence", "quiet"))


# By the column `activity`: the phase on no worker, and the phase on one.
_RUNNING = {
    "waiting": (Phase.PARKED, Phase.WAITING),
    "ready": (Phase.READY, Phase.WOKEN),
    "active": (Phase.PLACING, Phase.WORKING),
}
_CLEANING_UP = {
    "waiting": (Phase.CLEANUP_PARKED, Phase.CLEANUP_WAITING),
    "active": (Phase.CLEANUP_PLACING, Phase.CLEANUP_WORKING),
}


def _phase_of(
    session: rows.SessionRow, activity: str, wake_at: Any, fence_at: Any, quiet_at: Any
) -> tuple[Phase, float | None]:
    is_placed = session.placement.worker_id is not None
    if quiet_at is not None:
        return Phase.FENCED, quiet_at
    if fence_at is not None:
        return _CLEANING_UP[activity][is_placed], fence_at
    if session.ending is not None:
        return Phase.FINISHED if session.status.is_final else Phase.ENDING, None
    phase = _RUNNING[activity][is_placed]
    return (Phase.BACKING_OFF, wake_at) if wake_at and phase is Phase.PARKED else (phase, None)


SESSIONS = _SessionTable(
    key=("seq",),
    json={
        "lineage": tuple,
        "options": _options,
        "ending": _ending,
        "pause": rows.PauseMark._make,
        "revival": Revival.read,
        "last_cut": LastCut._make,
        **dict.fromkeys(["blocked", "pending_steer", "restart_times", "below", "tags"]),
    },
    enums={"kind": Kind, "status": Status},
    fixed=("id", "kind", "agent", "label", "root_id", "lineage", "call", "principal", "tags"),
    shared=("lineage", "options", "ending"),
)
TREES = Table("trees", rows.TreeRow, order="id", json={"budget": _budget, "ending": _ending})
MESSAGES = Table(
    "messages",
    rows.MessageRow,
    key=("session_id", "id"),
    json={"data": None},
    enums={"stage": rows.MessageStage},
)
WAITS = Table("waits", rows.WaitRow, key=("session_id", "operation"), enums={"kind": rows.WaitKind})
GROUPS = Table("groups", rows.GroupRow, order="id", json={"restart_times": None, "pending": None})
WORKERS = Table("workers", rows.WorkerRow, order="id")
WORKER_GROUP_SIZES = Table(
    "pool_sizes", rows.WorkerGroupSizeRow, key=("worker_group",), order="worker_group"
)
PROCESSES = Table("processes", rows.ProcessRow, order="id")
LIMITERS = Table("limiters", rows.LimiterRow, key=("name",), order="name", json={"starts": None})
WORKSPACES = Table(
    "workspaces",
    rows.WorkspaceRow,
    key=("key",),
    order="key",
    json={"files": None, "seeded_files": None},
)
ROUTES = Table("routes", rows.BindingRow, key=("key",), order="key")
VISITS = Table("visits", rows.VisitRow, key=("session_id", "key"))
OUTPUTS = Table("outputs", rows.OutputRow, json={"data": None})
GATES = Table("gates", rows.GateRow, json={"data": None, "decision": None})
GRANTS = Table("grants", rows.GrantRow, json={"data": None})
SCHEDULES = Table(
    "schedules",
    rows.ScheduleRow,
    key=("key",),
    order="key",
    json={"times": DueTimes._make, "text": None, "budget": _budget},
    fixed=("id", "principal"),
    shared=("times",),
)
SURFACES = Table("surfaces", rows.SurfaceRow, json={"patterns": tuple})
CHANNEL_NOTES = Table("channel_notes", rows.ChannelNoteRow, key=("channel", "key"), order="key")
RECEIPTS = Table("receipts", rows.ReceiptRow, order="id", json={"data": None})
DEAD_LETTERS = Table("dead_letters", rows.DeadLetterRow, json={"source": None, "data": None})

WRITTEN_WHOLE: tuple[Table[Any], ...] = (
    TREES,
    MESSAGES,
    WAITS,
    GROUPS,
    WORKERS,
    WORKER_GROUP_SIZES,
    PROCESSES,
    LIMITERS,
    WORKSPACES,
    ROUTES,
    VISITS,
    OUTPUTS,
    GATES,
    GRANTS,
    SCHEDULES,
    SURFACES,
    CHANNEL_NOTES,
    RECEIPTS,
    DEAD_LETTERS,
)
