"""The calls that the supervisor answers. Each is safe to make twice."""

import math
from typing import Any, NamedTuple

from retinue.model.records import Event
from retinue.protocol.client_commands import Requested
from retinue.protocol.values import EncodedMessage
from retinue.protocol.viewers import Owner, Viewer

# The longest that the supervisor keeps a caller waiting when it has nothing to say.
HEARTBEAT_S = 1.0
# A worker starts no step on news older than this. So once this long has passed since a session was
# fenced off, its worker has either heard of that or can start nothing.
FRESH_S = 3 * HEARTBEAT_S

Stream = tuple[int, int]  # The supervisor's epoch, and the serial number of an outbox in it.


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


class Poll(NamedTuple):
    """Wait for effects, having got `received` of them on this stream."""

    peer_id: str
    is_worker: bool
    stream: Stream
    received: int
    wait: bool = True
    mark: Mark | None = None  # The latest that this peer was given.


class Exchange(NamedTuple):
    """Commit a worker's commands, which are numbered from `first`, and collect its effects."""

    poll: Poll
    first: int
    commands: list[Any]


class Effects(NamedTuple):
    """The reply to a `Poll` or an `Exchange`. The effects are numbered from `first`."""

    stream: Stream
    first: int
    effects: list[Any]
    mark: Mark | None = None


class Fenced(NamedTuple):
    """The reply to a worker that has been replaced."""


class Stage(NamedTuple):
    """Store a long payload ahead of its command. The reply is a reference to use in its place."""

    text: str


class NotStaged(NamedTuple):
    """The reply to an `Exchange` with such a reference, if that blob has been pruned since."""


class Submit(NamedTuple):
    """Commit a client's commands. The reply is a list with the result of each."""

    commands: list[Requested]


class Stalled(NamedTuple):
    """From a worker's watchdog thread: code is blocking the worker's loop."""

    worker_id: str
    session_id: str
    agent: str
    seconds: float
    where: str


# Queries. They read committed rows, outside the commit loop.


class AwaitReady(NamedTuple):
    pass


class Describe(NamedTuple):
    pass


class Quiesce(NamedTuple):
    """Drain every worker. The reply is True once all work is paused, and False for not yet."""


class AwaitRetired(NamedTuple):
    pass


class ReadHealth(NamedTuple):
    pass


class ReadMetrics(NamedTuple):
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


class CountDeadLetters(NamedTuple):
    pass


class ReadTurn(NamedTuple):
    session_id: str


class TurnData(NamedTuple):
    """The reply to `ReadTurn`: what a `Start` leaves out for its size."""

    payload: str | None
    messages: tuple[EncodedMessage, ...]
    memory: int
    state: dict[str, str]
    history: list[str]


class ReadJournal(NamedTuple):
    session_id: str
    turn: int
    attempt: int
    position: int


class ReadWorkspace(NamedTuple):
    key: str


class ReadBlob(NamedTuple):
    reference: str


class ReadInfo(NamedTuple):
    session_id: str
    depth: int
    width: int | None = None  # At most so many children of each session, the unfinished first.
    reader_id: str | None = None  # A session may read only its own subtree.
    viewer: Viewer | None = None


class ReadDetail(NamedTuple):
    session_id: str


class ReadSteps(NamedTuple):
    """The last `limit` entries of the latest attempt's journal, before a position."""

    session_id: str
    before: int | None
    limit: int


class ReadMail(NamedTuple):
    session_id: str
    after: int
    limit: int


class ReadSteers(NamedTuple):
    """The last `limit` steers, before a `seq`."""

    session_id: str
    before: int | None
    limit: int


class ReadTimeline(NamedTuple):
    session_id: str
    limit: int


class ReadOwner(NamedTuple):
    session_id: str


class ReadGateOwner(NamedTuple):
    gate_id: str


class ReadSessions(NamedTuple):
    parent_id: str | None
    status: str | None
    after: str | None
    limit: int
    roots: bool = False
    newest_first: bool = False


class ReadEvents(NamedTuple):
    after: int
    session_id: str | None
    limit: int
    wait: bool = False


class ReadDeadLetters(NamedTuple):
    after: int
    limit: int


class Scan(NamedTuple):
    """What a viewer sees of a page. One call looks at a bounded number of rows, from `position`."""

    page: ReadSessions | ReadDeadLetters
    viewer: Viewer
    position: int | None = None


class Scanned(NamedTuple):
    """The reply to a `Scan`. There is no `position` to go on from at the end."""

    found: list[Any]
    position: int | None


class ReadTrail(NamedTuple):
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


class ReadMentions(NamedTuple):
    """The events about an id, in a slice of the trail up to `position`. The reply is `Scanned`."""

    id: str
    position: int | None = None


class ReadRoute(NamedTuple):
    key: str


class ReadConversations(NamedTuple):
    key: str
    limit: int


class ReadHistory(NamedTuple):
    key: str
    after: int
    limit: int | None
    last: int | None = None  # Only among so many at the end.


class ReadPrompts(NamedTuple):
    key: str | None
    after: str | None = None  # A prompt's id, open or not.
    limit: int = 2**62


class ReadGrants(NamedTuple):
    pass


class Check(NamedTuple):
    pass


class Prune(NamedTuple):
    pass
