"""What sessions and workers ask of the supervisor."""

from typing import Any, NamedTuple

from retinue.protocol.cuts import Pair
from retinue.protocol.effects import Logged, Printed
from retinue.protocol.revivals import Revival
from retinue.protocol.schedules import ChangeSchedule, ListSchedules, ScheduleMessages
from retinue.protocol.values import Ending, GroupRule, MemoryChange, Options


class Issued(NamedTuple):
    """A command from one placement of a session. `operation` and `call` name it in the journal."""

    session_id: str
    incarnation: int
    operation: int
    call: str
    command: "SessionCommand"


# Operations. Each gets an entry in the journal.


class Begin(NamedTuple):
    """Ask leave to run a step that has a limiter, or that must run only once."""

    limiter: str | None


class Record(NamedTuple):
    """The outcome of a step."""

    kind: str
    data: Any
    payload: str | None
    retry_after: float | None = None
    process_id: str | None = None  # The background process that the step left running.


class Spawn(NamedTuple):
    child_id: str
    agent: str
    payload: str
    label: str | None
    options: Options
    background: bool
    gated: bool
    group: GroupRule | None
    continues: str | None
    tags: dict[str, str] | None = None


class Rejoin(NamedTuple):
    """After a cut: go on with a child that exists, and revive it if the retry planned that."""

    target_id: str
    revival: Revival | None
    spawn: Spawn | None  # None, and no operation, for a background child from before the cut.


class Paired(NamedTuple):
    """After a cut: which earlier calls these operations stand for."""

    pairs: list[Pair]


class Join(NamedTuple):
    target_id: str


class Sleep(NamedTuple):
    seconds: float


class ReadClock(NamedTuple):
    pass


class Receive(NamedTuple):
    only_new: bool = False  # Pass over what was in the mailbox when the journal was last cut.


class TakeSteers(NamedTuple):
    pass


class Charge(NamedTuple):
    tokens: int
    usd: float


class Say(NamedTuple):
    """With `files`, the payload is an object: the user's "payload", and the whole "files"."""

    id: str
    text: str
    payload: str | None
    markdown: bool = False
    files: tuple[tuple[str, str | None, int], ...] = ()  # The name, type and size of each.


class Approve(NamedTuple):
    id: str
    action: str
    payload: str
    digest: str
    timeout: float | None
    unattended: str
    schema: dict[str, Any] | None = None  # That of the answer, which makes it a question.


class HandOff(NamedTuple):
    target_id: str


class Patch(NamedTuple):
    name: str


# Operations that a client can ask for too.


class Steer(NamedTuple):
    id: str
    target_id: str | None  # None stands for the conversation on the caller's route.
    text: str


class Send(NamedTuple):
    id: str
    target_id: str
    payload: str


class Stop(NamedTuple):
    target_id: str


class RestartBlocked(NamedTuple):
    target_id: str


# Reports. They get no entry.


class Abandon(NamedTuple):
    """The turn no longer waits for this operation."""


class CutOff(NamedTuple):
    """This step was cancelled as it ran. It gets an entry, from which a retry takes its key."""


class Use(NamedTuple):
    """Agent code has now been handed these messages."""

    message_ids: tuple[str, ...]


class Idle(NamedTuple):
    """With this many entries fed, the turn can only wait."""

    position: int


class Yield(NamedTuple):
    """With this many entries fed, the turn runs no step, and can be moved."""

    position: int


class End(NamedTuple):
    """The agent function has returned or raised. With `CONTINUED`, `payload` is its next input."""

    ending: Ending
    payload: str | None = None
    memory: MemoryChange | None = None
    cause: int | None = None  # The position of the entry that its exception goes back to.
    markdown: bool = False  # Whether a conversation's reply is.


class Delivered(NamedTuple):
    """What the adapter's `complete` made of the result, or None if it failed."""

    payload: str | None


class Prime(NamedTuple):
    """The messages with which the adapter began this attempt's history."""

    payload: str


class Seed(NamedTuple):
    workspace: str
    files: dict[str, str]
    sandbox_id: str | None


class Merge(NamedTuple):
    """What one call changed in a workspace. References are JSON."""

    workspace: str
    files: dict[str, str]
    removed: dict[str, str]  # With the reference that the call began with.
    sandbox: tuple[str | None] | None  # The new sandbox's id, if it changed.


class Block(NamedTuple):
    reason: str
    error: str
    position: int | None = None  # Of the first entry that the code does not fit.


class Heard(NamedTuple):
    """The output that the turn made with this many entries fed has been passed on."""

    position: int


class Emit(NamedTuple):
    text: str
    markdown: bool = False  # Whether the reply of its conversation will be.


class Progress(NamedTuple):
    done: float
    total: float | None


class Spend(NamedTuple):
    """As `Charge`, but from inside a step, for a model that was called there."""

    tokens: int
    usd: float


class Unpriced(NamedTuple):
    """A model answered whose price is not known."""

    name: str


class Outage(NamedTuple):
    """A model's provider keeps failing."""

    has_given_up: bool


class NoteEffect(NamedTuple):
    """What a conversation's tool did, for the next turn if this one does not return."""

    key: str
    text: str


# From a worker itself.


class Hello(NamedTuple):
    pid: int
    node: str


class Dropped(NamedTuple):
    target_id: str
    incarnation: int


class Held(NamedTuple):
    """The worker has had the `Hold` of this paused session."""

    target_id: str


class ProcessEnded(NamedTuple):
    process_id: str
    payload: str


# The closed lists. A command that is in none cannot be sent, and one that is in one needs a rule.

SessionCommand = (
    Begin | Record | Spawn | Join | Sleep | ReadClock | Receive | TakeSteers | Charge | Say
    | Approve | HandOff | Patch | Steer | Send | Stop | RestartBlocked | Abandon | Use | Idle
    | Yield | End | Delivered | Prime | Seed | Merge | Block | Heard | Emit | Progress
    | ScheduleMessages | ChangeSchedule | ListSchedules
    | Spend | Unpriced | Outage | NoteEffect
    | Rejoin | Paired | CutOff
)  # fmt: skip
WorkerCommand = Issued | Hello | Dropped | Held | ProcessEnded | Printed | Logged
