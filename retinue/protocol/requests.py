"""The calls that the supervisor answers. Each is safe to make twice."""

import math
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from typing_extensions import dataclass_transform

from retinue.model import inspection
from retinue.model.items import Grant, Prompt
from retinue.model.records import DeadLetter, Event, Health
from retinue.model.schedules import Schedule
from retinue.model.sessions import Info, Usage
from retinue.model.transcripts import Line
from retinue.protocol.client_commands import Requested, Retry
from retinue.protocol.effects import Effect
from retinue.protocol.filters import SessionFilter, UsageKey
from retinue.protocol.revivals import FailedTurn, PlannedRetry
from retinue.protocol.session_commands import WorkerCommand
from retinue.protocol.settings import Description
from retinue.protocol.values import EncodedMessage, Entry
from retinue.protocol.viewers import Owner, Viewer

Stream = tuple[int, int]  # The supervisor's epoch, and the serial number of an outbox in it.


Reply = TypeVar("Reply", covariant=True)


@dataclass_transform(frozen_default=True)
class Request(Generic[Reply]):
    """A frozen dataclass that names the type of its reply. `link.ask` makes one."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)


class Mark(NamedTuple):
    """How far the store had got at some commit. Peers carry it from one supervisor to the next."""

    owner_id: str
    writer_id: str
    epoch: int
    batch: int
    seq: int
    event_seq: int
    inherited: float = math.inf  # The last batch that this writer found of earlier ones.

    def shows_loss_to(self, later: "Mark") -> bool:
        """Whether this knows of a commit that the store lacked when a later supervisor came."""
        is_earlier = self.owner_id == later.owner_id and self.writer_id != later.writer_id
        return is_earlier and self.batch > later.inherited


class Poll(Request["Effects | Fenced"]):
    """Wait for effects, having got `received` of them on this stream."""

    peer_id: str
    is_worker: bool
    stream: Stream
    received: int
    wait: bool = True
    mark: Mark | None = None  # The latest that this peer was given.


class Exchange(Request["Effects | Fenced | NotStaged"]):
    """Commit a worker's commands, which are numbered from `first`, and collect its effects."""

    poll: Poll
    first: int
    commands: list[WorkerCommand]


class Effects(NamedTuple):
    """The reply to a `Poll` or an `Exchange`. The effects are numbered from `first`."""

    stream: Stream
    first: int
    effects: list[Effect]
    mark: Mark | None = None


class Fenced(NamedTuple):
    """The reply to a worker that has been replaced."""


class Stage(Request[str]):
    """Store a long payload ahead of its command. The reply is a reference to use in its place."""

    text: str


class NotStaged(NamedTuple):
    """The reply to an `Exchange` with such a reference, if that blob has been pruned since."""


class Submit(Request[list[Any]]):
    """Commit a client's commands. The reply is a list with the result of each."""

    commands: list[Requested]


class Stalled(Request[None]):
    """From a worker's watchdog thread: code is blocking the worker's loop."""

    worker_id: str
    session_id: str
    agent: str
    seconds: float
    where: str


class ThreadTrouble(Request[None]):
    """Sent each heartbeat while steps wait for a thread, or while the worker should be replaced."""

    worker_id: str
    waiting: int  # Steps that have no thread yet, if the first has waited for some seconds.
    abandoned: int  # Threads that still run a step that was cancelled or timed out.
    refused: bool  # The system would not start another thread.
    worn_out: bool  # Only a new process gets the abandoned threads back.


# Queries. They read committed rows, outside the commit loop.


class AwaitReady(Request[bool]):
    pass


class Describe(Request[Description]):
    pass


class Quiesce(Request[bool]):
    """Drain every worker. The reply is True once all work is paused, and False for not yet."""


class AwaitRetired(Request[None]):
    pass


class ReadHealth(Request[Health]):
    pass


class ReadMetrics(Request["Metrics"]):
    pass


class Metrics(NamedTuple):
    """The reply to `ReadMetrics`. The totals count from this supervisor's start."""

    sessions: dict[str, int]  # Those under way, by status.
    queues: dict[str, int]
    workers: int
    surfaces: int
    gates: int
    dead_letters: int  # Counted up to `MAX_COUNTED`.
    events: dict[str, int]  # Totals, by kind.
    step_errors: int
    tokens: int
    usd: float
    commits: list[tuple[float, int]]  # How many took at most so many seconds.
    commit_seconds: float
    problems: dict[str, list[str]]  # By kind, with every kind there.


MAX_COUNTED = 10_000


class CountDeadLetters(Request[int]):
    pass


class ReadTurn(Request["TurnData"]):
    session_id: str


class TurnData(NamedTuple):
    """The reply to `ReadTurn`: what a `Start` leaves out for its size."""

    payload: str | None
    messages: tuple[EncodedMessage, ...]
    memory: int
    state: dict[str, str]
    history: list[str]


class ReadJournal(Request[list[Entry]]):
    session_id: str
    turn: int
    attempt: int
    position: int


class ReadWorkspace(Request[tuple[str | None, dict[str, str]]]):
    key: str


class ReadBlob(Request[str]):
    reference: str


class ReadInfo(Request[Info]):
    session_id: str
    depth: int
    width: int | None = None  # At most so many children of each session, the unfinished first.
    reader_id: str | None = None  # A session may read only its own subtree.
    viewer: Viewer | None = None


class ReadDetail(Request[inspection.Detail]):
    session_id: str


class ReadSteps(Request[list[inspection.JournalEntry]]):
    """The last `limit` entries of the latest attempt's journal, before a position."""

    session_id: str
    before: int | None
    limit: int
    whole: bool = False  # Their outcomes are whole, as far as a page has room.


class ReadMail(Request[list[inspection.MailboxEntry]]):
    session_id: str
    after: int
    limit: int


class ReadSteers(Request[list[inspection.SteerEntry]]):
    """The last `limit` steers, before a `seq`."""

    session_id: str
    before: int | None
    limit: int


class ReadTimeline(Request[inspection.Timeline]):
    session_id: str
    limit: int


class ReadOwner(Request[Owner | None]):
    session_id: str


class ReadGateOwner(Request[Owner | None]):
    gate_id: str


class ReadSessions(Request[list[Info]]):
    filter: SessionFilter
    after: str | None
    limit: int
    newest_first: bool = False


class ReadInput(Request[tuple[str, str | None]]):
    """The reply is the session's agent, and the payload of its input."""

    session_id: str


class ReadResult(Request[str | None]):
    """The payload of a completed session's result."""

    session_id: str


class ReadSessionHistory(Request[list[Any]]):
    """As `ReadHistory`, for any session."""

    session_id: str
    after: int
    limit: int
    last: int | None = None


class ReadUsage(Request[dict[str, Usage]]):
    by: UsageKey
    root_id: str | None
    since: float | None
    until: float | None
    viewer: Viewer | None = None


class ReadTranscript(Request[list[Line]]):
    """The first `limit` lines between two `seq`, or `from_end` the last. Both come in order.

    Fewer come if they are large.
    """

    key: str
    after: int
    limit: int
    before: int | None = None
    from_end: bool = False


class AwaitLines(Request[list[Line]]):
    """The next lines, or a partial one if its text has another digest. Soon, else, none."""

    key: str
    after: int
    draft_digest: str | None


class ReadEvents(Request[list[Event]]):
    after: int
    session_id: str | None
    limit: int
    wait: bool = False


class ReadDeadLetters(Request[list[DeadLetter]]):
    after: int
    limit: int


class Scan(Request["Scanned"]):
    """What a viewer sees of a page. One call looks at a bounded number of rows, from `position`."""

    page: ReadSessions | ReadDeadLetters
    viewer: Viewer | None
    position: int | None = None


class Scanned(NamedTuple):
    """The reply to a `Scan`. There is no `position` to go on from at the end."""

    found: list[Any]
    position: int | None


class ReadTrail(Request["Trail"]):
    """As `ReadEvents`, with the owner of each. With no `after`, it starts at the present."""

    after: int | None
    session_id: str | None
    limit: int
    wait: bool = False
    viewer: Viewer | None = None  # A hint: what it does not see may be left out.


class Trail(NamedTuple):
    """The reply to `ReadTrail`, which has all that was asked for up to the event `end`."""

    events: list[tuple[Event, Owner | None]]
    end: int
    has_more: bool = False


class ReadMentions(Request["Scanned"]):
    """The events about an id, in a slice of the trail up to `position`. The reply is `Scanned`."""

    id: str
    position: int | None = None


class ReadRoute(Request[str | None]):
    key: str


class ReadConversations(Request[list[Info]]):
    key: str
    limit: int


class ReadHistory(Request[list[Any]]):
    key: str
    after: int
    limit: int | None
    last: int | None = None  # Only among so many at the end.


class ReadPrompts(Request[list[Prompt]]):
    key: str | None
    after: str | None = None  # A prompt's id, open or not.
    limit: int = 2**62


class ReadQuestion(Request[dict[str, Any] | None]):
    """The schema of a question's answer. The reply is None for any other id."""

    prompt_id: str


class ReadChannelNotes(Request[dict[str, Any]]):
    channel: str


class ReadGrants(Request[list[Grant]]):
    pass


class ReadSchedules(Request[list[Schedule]]):
    """Schedules in the order of their keys. A `principal` leaves only its own of messages."""

    route: str | None = None
    principal: str | None = None
    after: str | None = None  # A key, in use or not.
    limit: int = 2**62


class ReadSchedule(Request[Schedule | None]):
    key: str


class PlanRetry(Request[PlannedRetry]):
    retry: Retry


class ReadFailedTurn(Request[FailedTurn | None]):
    """The turn that failed with this dead letter's message, if its journal is still there."""

    dead_letter_id: str


class Check(Request[list[str]]):
    pass


class Prune(Request[None]):
    pass
