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


class NewCharge(NamedTuple):
    time: float
    session_id: str
    root_id: str
    agent: str
    principal: str
    route: str
    tokens: int
    usd: float


class NewLine(NamedTuple):
    """A line of a route's transcript. `data` and `payload` are its message's, or its output's."""

    seq: int
    time: float
    route: str
    role: str
    id: str
    session_id: str
    turn_id: str
    data: dict[str, Any]
    payload: str | None
    is_repeat: bool = False  # It is written only if the transcript lacks it.


class Draft(NamedTuple):
    """What a conversation has emitted since it last said anything. It is never stored."""

    session_id: str
    turn_id: str
    incarnation: int
    time: float
    text: str
    markdown: bool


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
    charges: list[NewCharge] = field(default_factory=list)
    lines: list[NewLine] = field(default_factory=list)
    tags: list[tuple[int, str, str]] = field(default_factory=list)  # After their session's `seq`.

    drafts: dict[str, Draft | None] = field(default_factory=dict)  # By route.
    to_peers: list[tuple[str | None, Effect]] = field(default_factory=list)  # None: every client.
    to_fleet: list[Launch | Retire] = field(default_factory=list)

    @property
    def has_writes(self) -> bool:
        return bool(self.rows or self.events or self.lines)
