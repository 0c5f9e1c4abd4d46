"""What deciding a batch yields: writes for one transaction, and effects to release after it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from retinue.protocol.effects import Effect
from retinue.protocol.values import Entry, MemoryChange
from retinue.supervisor.core.state.rows import Row


class NewEntry(NamedTuple):
    session_id: str
    turn: int
    attempt: int
    entry: Entry


class NewEvent(NamedTuple):
    seq: int
    time: float
    kind: str
    session_id: str | None
    reason: str | None
    data: dict[str, Any]


class WriteMemory(NamedTuple):
    session_id: str
    history_length: int  # Before the change.
    change: MemoryChange


class CopyMemory(NamedTuple):
    source_id: str
    session_id: str


class ClearMemory(NamedTuple):
    session_id: str


class CopyJournal(NamedTuple):
    session_id: str
    source: tuple[int, int]  # A turn and an attempt.
    target: tuple[int, int]


class Launch(NamedTuple):
    worker_id: str
    worker_group: str
    node: str | None


class Retire(NamedTuple):
    worker_id: str
    graceful: bool


@dataclass(slots=True)
class Changes:
    rows: dict[Row, bool] = field(default_factory=dict)  # True to write it, False to delete it.
    entries: list[NewEntry] = field(default_factory=list)
    dropped_journals: list[tuple[str, int, int]] = field(default_factory=list)
    copied_journals: list[CopyJournal] = field(default_factory=list)
    memory: list[WriteMemory | CopyMemory | ClearMemory] = field(default_factory=list)
    events: list[NewEvent] = field(default_factory=list)

    to_peers: list[tuple[str | None, Effect]] = field(default_factory=list)  # None: every client.
    to_fleet: list[Launch | Retire] = field(default_factory=list)

    @property
    def has_writes(self) -> bool:
        return bool(self.rows or self.events)
