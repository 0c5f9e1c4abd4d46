"""What clients ask of the supervisor. `Steer`, `Send`, `Stop` and `RestartBlocked` are shared."""

from typing import Any, NamedTuple

from retinue.model.records import ChannelHealth
from retinue.protocol.revivals import FailedTurn, PlannedRetry
from retinue.protocol.schedules import ChangeSchedule, ScheduleMessages, ScheduleRuns
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller, Options, StoredBudget, Topic


class IdempotencyKey(NamedTuple):
    id: str
    digest: str  # Of the body that it came with. It is refused with any other.


class Terms(NamedTuple):
    """What a gateway attaches to the commands of one request."""

    key: IdempotencyKey | None = None
    max_runs: int | None = None  # Unfinished ones, of the caller's principal.


NO_TERMS = Terms()


class Requested(NamedTuple):
    """A command from a client. One that has an `id` takes effect once, however often it comes."""

    id: str | None
    client_id: str
    caller: Caller
    command: "ClientCommand"
    terms: Terms = NO_TERMS


class StartRun(NamedTuple):
    id: str
    agent: str
    payload: str
    digest: str
    options: Options
    reply_to: str | None
    source: str | None
    tags: dict[str, str] | None = None


class Watch(NamedTuple):
    topic: Topic


class Listen(NamedTuple):
    route: str
    on: bool


class Pause(NamedTuple):
    pass


class Scale(NamedTuple):
    worker_group: str
    count: int  # type: ignore[assignment]


class DrainAll(NamedTuple):
    pass


class Birth(NamedTuple):
    """The conversation to make, should the command need a new one."""

    id: str
    agent: str | None
    options: Options


class Post(NamedTuple):
    """A person's message."""

    id: str
    text: str
    payload: str | None  # Its attachments.
    busy: str | None
    ask: bool
    birth: Birth


class Wake(NamedTuple):
    """A webhook's delivery, for the conversation on the caller's route. It is no person's word."""

    id: str
    webhook: str
    delivery: str
    type: str | None
    payload: str  # Its body.
    birth: Birth


class StartConversation(NamedTuple):
    birth: Birth


class Resume(NamedTuple):
    target_id: str


class Branch(NamedTuple):
    id: str


class Move(NamedTuple):
    key: str


class MoveSchedules(NamedTuple):
    """The caller's route has this key from now on, as when a chat gets a new id."""

    key: str


class StopRoute(NamedTuple):
    pass


class Attach(NamedTuple):
    surface_id: str
    patterns: tuple[str, ...]
    approves: bool
    name: str | None = None  # Surfaces of one name are the same one, before and after a restart.
    takes_output: bool = True  # Or prompts alone.


class Detach(NamedTuple):
    surface_id: str


class Shown(NamedTuple):
    """A surface's answer to one `Show`: "shown", "failed", "retry_after" or "undeliverable"."""

    surface_id: str
    item_id: str
    token: int
    outcome: str
    error: str | None = None
    seconds: float = 0


class Bookmark(NamedTuple):
    """How far a named surface has got with an item. Each later `Show` of it brings this back."""

    name: str
    item_id: str
    route: str
    value: Any


class KeepNote(NamedTuple):
    """Store a channel's note, as JSON, or with None delete it."""

    channel: str
    key: str
    value: str | None


class ReportHealth(NamedTuple):
    surface_id: str
    health: ChannelHealth | None  # None once the channel has closed.


class Respond(NamedTuple):
    """Say, on the caller's route, what came of their slash command."""

    text: str


class NoteCommand(NamedTuple):
    """Put a slash command, or its response, in the transcript. No surface gets either."""

    id: str
    role: str
    text: str


class HasReceipt(NamedTuple):
    """Whether the request with this id has taken effect."""

    id: str


class AnswerPrompt(NamedTuple):
    prompt_id: str
    approve: bool
    scope: str
    note: str | None
    payload: str | None = None  # The value that answers a question.
    fits: bool = False  # The backend has checked it against the question's schema.


class Trust(NamedTuple):
    seconds: float


class Revoke(NamedTuple):
    grant_id: str


class Redeliver(NamedTuple):
    dead_letter_id: str
    failed_turn: FailedTurn | None = None


class Retry(NamedTuple):
    """Go on after a failure. It is planned outside the commit loop, and decided as `Revive`."""

    target_ids: tuple[str, ...]
    again: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    budget: StoredBudget | None = None
    dry_run: bool = False
    options: Options | None = None  # Today's, for a run that is started again.


class Revive(NamedTuple):
    """Carry out a bounded part of a retry's plan."""

    retry: Retry
    plan: PlannedRetry


class PauseSession(NamedTuple):
    target_id: str


class ResumeSession(NamedTuple):
    target_id: str


class SetBudget(NamedTuple):
    target_id: str
    budget: StoredBudget | None


ClientCommand = (
    StartRun | Watch | Listen | Pause | Scale | DrainAll | Post | StartConversation | Resume
    | Branch | Move | StopRoute | Attach | Detach | Shown | Bookmark | ReportHealth | Respond
    | HasReceipt | AnswerPrompt | Trust | Revoke | Redeliver | Steer | Send | Stop | RestartBlocked
    | ScheduleRuns | ScheduleMessages | ChangeSchedule | MoveSchedules | Wake
    | Revive | PauseSession | ResumeSession | SetBudget | KeepNote | NoteCommand
)  # fmt: skip
Verb = ClientCommand | Retry  # What a backend carries out.

# What a full queue refuses. All else ends work or moves it on, and always gets through.
NEW_WORK = (StartRun, Post, Wake, Send, Steer)
