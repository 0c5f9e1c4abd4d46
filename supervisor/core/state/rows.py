"""The rows that the supervisor stores. An `unstored` field is rebuilt at load instead."""

from __future__ import annotations

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Final, NamedTuple, NoReturn, TypeVar

from retinue.model.statuses import Kind, Status
from retinue.policies import Policy
from retinue.protocol.due_times import DueTimes
from retinue.protocol.revivals import LastCut, Revival, Version
from retinue.protocol.values import NO_OPERATION, EncodedMessage, Ending, Options, StoredBudget
from retinue.supervisor.core.state.phases import CODE_IS_OVER, Phase

T = TypeVar("T")
_NOT_STORED = {"stored": False}


def unstored_factory(make: Callable[[], T]) -> T:
    return field(default_factory=make, init=False, metadata=_NOT_STORED)


def unstored(default: T) -> T:
    return field(default=default, init=False, metadata=_NOT_STORED)


@functools.lru_cache(maxsize=1024)
def intern(value: Hashable) -> Any:
    """Intern a value, so that equal ones share memory."""
    return value


class _Empty(dict[Any, Any]):
    """An empty dict that rows share to save memory. `|=` replaces it with one of the row's own."""

    def __ior__(self, other: Any) -> Any:  # type: ignore[misc]
        return dict(other)

    def __setitem__(self, key: Any, value: Any) -> NoReturn:
        raise TypeError("this dict is shared")


EMPTY: Any = _Empty()


class Row:
    __slots__ = ()


class MessageStage(StrEnum):
    """How far a message has got. It stays in the mailbox until the attempt that took it ends."""

    WAITING = "waiting"
    OPENING = "opening"  # One of the messages that a conversation's turn began with.
    TAKEN = "taken"  # It is in the journal, but agent code may not have been handed it.
    USED = "used"


@dataclass(slots=True, eq=False)
class MessageRow(Row):
    session_id: str
    id: str
    seq: int
    time: float
    kind: str
    data: dict[str, Any]
    payload: str | None
    principal: str
    tree_id: str | None = None
    wakes: bool = True  # Whether it starts a conversation's turn, or only rides along in one.
    stage: MessageStage = MessageStage.WAITING

    @property
    def encoded(self) -> EncodedMessage:
        return EncodedMessage(self.id, self.kind, self.data, self.payload)


@dataclass(slots=True)
class MailboxIndex:
    users: dict[str, MessageRow] = field(default_factory=dict)
    steers: dict[str, MessageRow] = field(default_factory=dict)
    others: dict[str, MessageRow] = field(default_factory=dict)
    taken: dict[str, MessageRow] = field(default_factory=dict)

    @property
    def waiting(self) -> int:
        return len(self.users) + len(self.steers) + len(self.others)


NO_MAIL = (
    MailboxIndex()
)  # Most sessions never get any, and share this. `mailboxes.index` replaces it.


@dataclass(slots=True)
class ChildSlots:
    """A parent's children: how many are at work, and which are next."""

    used: int = 0
    woken: OrderedDict[SessionRow, None] = field(default_factory=OrderedDict)
    new: OrderedDict[SessionRow, None] = field(default_factory=OrderedDict)


@dataclass(slots=True)
class Attempt:
    """One try at one turn. `kernel/attempts.py` owns it."""

    turn: int = 0
    number: int = 1
    deadline: float | None = None
    started_at: float | None = None
    position: int = 0  # The length of its journal.
    heard: int = -1
    blocked: list[Any] | None = None  # Its last `Block`, until its code has fitted again.
    result: str | None = None
    revival: Revival | None = None  # A retry's, until the session has left its worker for it.
    last_cut: LastCut | None = None

    woken_at: int = unstored(0)  # The journal's length after the last entry that needs work.
    progress: tuple[float, float | None] | None = unstored(None)
    is_warned: bool = unstored(False)  # Of its journal's length.


@dataclass(slots=True)
class Placement:
    """Where a session runs, and where it may. `workers/placement.py` owns it."""

    worker_id: str | None = None
    incarnation: int = 0  # How many times it has been put on a worker.
    home_id: str | None = None  # The worker that is set aside for it.
    suspicion: int = 0  # The deaths of workers that it was at work in, since it last only waited.
    suspected_at: float | None = None  # When it was last blamed for one.


@dataclass(slots=True)
class Accounts:
    """What is counted across a session's attempts. `kernel/accounts.py` owns it."""

    restarts: int = 0
    restart_times: list[float] | None = None
    delivery_failures: int = 0
    tokens: int = 0
    usd: float = 0.0
    below: dict[str, int] | None = None  # Its descendants, by status.
    crashes: int = 0  # In a row, with no progress in between.
    crashed_at_position: int | None = None
    retries: int = 0
    own_tokens: int | None = None  # This and the next leave out its descendants.
    own_usd: float | None = None


NO_ACCOUNTS = Accounts()  # Shared by all sessions that have nothing to count yet.


class PauseMark(NamedTuple):
    reason: str
    by: str | None  # None for a budget.
    since: float


@dataclass(slots=True, eq=False)
class SessionRow(Row):
    """A session. Each stored field is `Final`, or is assigned by one module alone."""

    seq: Final[int]
    id: Final[str]
    kind: Final[Kind]
    agent: Final[str]
    root_id: Final[str]
    options: Options
    created_at: Final[float]
    label: Final[str | None] = None
    lineage: Final[tuple[str, ...]] = ()
    payload: str | None = None  # Its input, or that of its latest pass.
    operation: int = NO_OPERATION  # The spawn in its parent's journal, until it is revived.
    call: Final[str] = ""  # For the root of a run, the digest of its input.
    background: Final[bool] = False
    principal: Final[str | None] = None  # Its tree's, but None in the operator's runs.
    tags: Final[dict[str, str] | None] = None
    group_id: str | None = None

    parent_id: str | None = None  # A hand-off changes it; the lineage stays.
    tree_id: str | None = None  # For a conversation, that of the turn under way.
    route: str | None = None  # A conversation's present or last routing key.
    abandoned: bool = False  # A person left this conversation with `new`.
    pending_steer: list[str] | None = None
    memory_version: int = 0
    history_length: int = 0
    pause: PauseMark | None = None  # It holds all below it too.
    # `kernel/transitions.py` owns these.
    status: Status = Status.QUEUED
    ending: Ending | None = None
    ended_at: float | None = None
    phase: Phase = Phase.PARKED
    phase_until: float | None = None

    attempt: Attempt = field(default_factory=Attempt)
    placement: Placement = field(default_factory=Placement)
    accounts: Accounts = field(default_factory=lambda: NO_ACCOUNTS)

    mailbox: MailboxIndex = unstored_factory(lambda: NO_MAIL)
    waits: dict[int, WaitRow] = unstored_factory(dict)
    children: dict[str, SessionRow] = unstored_factory(lambda: EMPTY)
    processes: dict[str, ProcessRow] = unstored_factory(lambda: EMPTY)
    stopping: dict[str, None] = unstored_factory(lambda: EMPTY)  # What must end before it does.
    slots: ChildSlots | None = unstored(None)
    binding: BindingRow | None = unstored(None)
    visited: tuple[str, ...] = unstored(())
    held: tuple[OutputRow, ...] = unstored(())
    receiver: WaitRow | None = unstored(None)
    stored_as: list[Any] | None = unstored(None)  # For the store: its columns there.

    def __post_init__(self) -> None:
        self.agent, self.options = intern(self.agent), intern(self.options)  # type: ignore[misc]

    @property
    def has_code_to_run(self) -> bool:
        """Its attempt has not ended, or was stopped and may still clean up."""
        return self.phase not in CODE_IS_OVER

    @property
    def version(self) -> Version:
        return self.accounts.retries, self.attempt.turn, self.attempt.number


BEING_PRUNED = 0  # The `size` of a tree of which a part is gone.


@dataclass(slots=True, eq=False)
class TreeRow(Row):
    """All the work that one run or one turn started."""

    id: str
    root_id: str
    turn: int | None  # None for a run.
    route: str
    principal: str
    source: str | None = None
    budget: StoredBudget | None = None
    size: int = 1
    live: int = 1  # The root's turn, and the sessions and processes that have not ended.
    tokens: int = 0
    usd: float = 0.0
    ending: Ending | None = None
    ended_at: float | None = None
    nonce: str = ""  # Part of every id that it derives, so that no other tree has the same ones.
    opening_id: str = ""  # The opening of the store under which it began.
    setup: str = ""  # What it relies on of that opening's set-up.
    schedule_id: str | None = None  # The schedule that began it, or the work that it reports on.
    due_at: float | None = None

    policy: Policy = field(init=False, metadata=_NOT_STORED)

    def __post_init__(self) -> None:
        self.principal, self.setup = intern(self.principal), intern(self.setup)
        self.opening_id = intern(self.opening_id)


class WaitKind(StrEnum):
    TIMER = "timer"
    MAIL = "mail"
    JOIN = "join"
    STOP = "stop"
    GATE = "gate"
    LIMITER = "limiter"


@dataclass(slots=True, eq=False)
class WaitRow(Row):
    """An operation whose outcome the supervisor owes."""

    session_id: str
    operation: int
    seq: int
    call: str
    kind: WaitKind
    target: str | None = None
    until: float | None = None
    granted: bool = False

    def __post_init__(self) -> None:
        self.call = intern(self.call)


@dataclass(slots=True, eq=False)
class GroupRow(Row):
    id: str
    parent_id: str
    strategy: str
    max_restarts: int
    within: float
    restart_times: list[float] = field(default_factory=list)
    pending: list[str] = field(default_factory=list)  # Members to stop, in their order of birth.
    delay: float = 0.0
    escalated: bool = False


@dataclass(slots=True, eq=False)
class WorkerRow(Row):
    id: str
    worker_group: str
    dedicated: bool  # It serves one isolated session, or some suspects.
    version: str
    drained_at: float | None = None
    pid: int | None = None  # None until it has said hello.
    node: str | None = None
    applied: int = 0  # How many of its commands have been decided.

    sessions: dict[SessionRow, None] = unstored_factory(dict)
    expected: dict[SessionRow, None] = unstored_factory(dict)  # They wait for it to start.
    processes: dict[str, ProcessRow] = unstored_factory(dict)
    active: int = unstored(0)
    replaces: str | None = unstored(None)  # The worker of suspects whose place it has taken.


@dataclass(slots=True, eq=False)
class WorkerGroupSizeRow(Row):
    """What `app.scale` set. It lasts until the deployment is opened or upgraded."""

    worker_group: str
    count: int
    version: str


@dataclass(slots=True, eq=False)
class ProcessRow(Row):
    id: str
    owner_id: str
    origin_id: str
    tree_id: str
    worker_id: str
    handed_off: bool = False
    killed: bool = False


@dataclass(slots=True, eq=False)
class LimiterRow(Row):
    """The state of one limiter."""

    name: str
    paused_until: float = 0.0
    starts: list[list[int]] = field(default_factory=list)  # [second, count], for the last minute.

    queue: OrderedDict[WaitRow, None] = unstored_factory(OrderedDict)
    used: int = unstored(0)


@dataclass(slots=True, eq=False)
class WorkspaceRow(Row):
    key: str
    sandbox_id: str | None = None
    files: dict[str, str] = field(default_factory=dict)
    seeded_sandbox_id: str | None = None
    seeded_files: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class BindingRow(Row):
    key: str
    session_id: str


@dataclass(slots=True, eq=False)
class VisitRow(Row):
    """A conversation began on this route or was moved to it, so it can be resumed there."""

    key: str
    session_id: str
    seq: int


@dataclass(slots=True, eq=False)
class OutputRow(Row):
    """Something said that no surface has acknowledged. With no route, it is held."""

    id: str
    seq: int
    route: str | None
    root_id: str
    session_id: str
    tree_id: str
    data: dict[str, Any]
    payload: str | None
    created_at: float
    failures: int = 0
    retry_at: float = 0.0

    offer: Offer | None = unstored(None)


@dataclass(slots=True)
class Offer:
    """One item's way to one surface."""

    surface_id: str
    token: int = 0
    stage: str = "due"  # Or "sent", "deferred", "shown" or "failed".
    due_at: float = 0.0
    failures: int = 0


@dataclass(slots=True, eq=False)
class GateRow(Row):
    id: str
    seq: int
    session_id: str  # The session that waits: the asker, or its gated child.
    operation: int
    root_id: str
    tree_id: str
    route: str
    principal: str
    data: dict[str, Any]  # The action, and who asks.
    payload: str
    digest: str
    deadline: float
    parks: bool
    suspended: bool = False
    shown: bool = False
    decision: list[Any] | None = None
    open: bool = True  # Until it is decided and the surfaces have been told.

    offers: dict[str, Offer] = unstored_factory(lambda: EMPTY)


@dataclass(slots=True, eq=False)
class GrantRow(Row):
    id: str
    seq: int
    scope: str
    principal: str
    root_id: str | None
    route: str
    granted_by: str
    data: dict[str, Any]
    payload: str | None = None
    expires_at: float | None = None


@dataclass(slots=True, eq=False)
class ScheduleRow(Row):
    """A schedule of runs or, if it has a `text`, of messages. All of them are in memory."""

    key: str
    id: str
    principal: str
    route: str | None  # For runs, their `reply_to`.
    times: DueTimes
    since: float  # When it got these times.
    next_at: float | None  # The first due time that is neither fired, skipped nor `waiting_at`.
    catch_up: str = "latest"
    agent: str | None = None
    text: str | None = None
    payload: str | None = None
    digest: str = ""
    overlap: str = "queue"
    jitter: float = 0.0
    timeout: float | None = None
    budget: StoredBudget | None = None
    setup: str = ""  # As a tree's.
    paused: bool = False
    resumed_at: float = 0.0  # Due times up to this one fell in a pause.
    waiting_at: float | None = None  # A due time that waits for the last run to end.
    waiting_id: str | None = None
    fired: int = 0
    skipped: int = 0
    failed: int = 0
    failures_in_a_row: int = 0
    last_failure: str | None = None
    last_run_id: str | None = None
    last_due_at: float | None = None
    ended_at: float | None = None  # When its last due time was dealt with.

    def __post_init__(self) -> None:
        self.times, self.setup = intern(self.times), intern(self.setup)
        self.catch_up, self.overlap = intern(self.catch_up), intern(self.overlap)
        self.agent = intern(self.agent)


@dataclass(slots=True, eq=False)
class SurfaceRow(Row):
    id: str
    seq: int
    client_id: str
    patterns: tuple[str, ...]
    approves: bool
    left_at: float | None = None

    name: str | None = unstored(None)  # What its bookmarks are kept under.
    takes_output: bool = unstored(True)


@dataclass(slots=True, eq=False)
class ChannelNoteRow(Row):
    """What a channel keeps between restarts. No rule reads it, so it is never in memory."""

    channel: str
    key: str
    value: str


@dataclass(slots=True, eq=False)
class ReceiptRow(Row):
    """The reply to a request, kept so that a repeat gets the same one."""

    id: str
    time: float
    data: Any
    payload: str | None = None
    digest: str | None = None  # Of the request, to tell a repeat from another with the same id.


@dataclass(slots=True, eq=False)
class DeadLetterRow(Row):
    id: str
    seq: int
    time: float
    kind: str
    reason: str
    session_id: str
    route: str | None
    source: dict[str, Any]  # What redelivery needs: the id, the principal and the tree.
    data: dict[str, Any]
    payload: str | None
    tree_id: str | None = None  # The failed turn that it began, which is not pruned meanwhile.
