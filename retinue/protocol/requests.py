"""The calls that the supervisor answers. Each is safe to make twice."""

from typing import Any, NamedTuple

from retinue.protocol.client_commands import Requested
from retinue.protocol.values import Letter

# The longest that the supervisor keeps a caller waiting when it has nothing to say.
HEARTBEAT_S = 1.0
# A worker starts no step on news older than this. So once this long has passed since a session was
# fenced off, its worker has either heard of that or can start nothing.
FRESH_S = 3 * HEARTBEAT_S

Stream = tuple[int, int]  # The supervisor's epoch, and the serial number of an outbox in it.


class Poll(NamedTuple):
    """Wait for effects, having got `received` of them on this stream."""

    peer_id: str
    is_worker: bool
    stream: Stream
    received: int
    wait: bool = True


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


class Fenced(NamedTuple):
    """The reply to a worker that has been replaced."""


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


class ReadTurn(NamedTuple):
    session_id: str


class TurnData(NamedTuple):
    """The reply to `ReadTurn`: what a `Start` leaves out for its size."""

    payload: str | None
    letters: tuple[Letter, ...]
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


class ReadSessions(NamedTuple):
    parent_id: str | None
    status: str | None
    after: str | None
    limit: int


class ReadEvents(NamedTuple):
    after: int
    session_id: str | None
    limit: int
    wait: bool = False


class ReadDeadLetters(NamedTuple):
    after: int
    limit: int


class ReadRoute(NamedTuple):
    key: str


class ReadConversations(NamedTuple):
    key: str
    limit: int


class ReadHistory(NamedTuple):
    key: str
    after: int
    limit: int | None


class ReadPrompts(NamedTuple):
    key: str | None


class ReadGrants(NamedTuple):
    pass


class Check(NamedTuple):
    pass


class Prune(NamedTuple):
    pass
