"""What the supervisor tells workers and clients, once the batch that decided it has committed."""

from typing import Any, NamedTuple

from retinue.model.items import Item
from retinue.protocol.values import EncodedMessage, Entry, Topic

# To a worker.


class Start(NamedTuple):
    """Run this attempt of a session, after replaying its first `position` entries."""

    session_id: str
    incarnation: int
    agent: str
    label: str | None
    lineage: tuple[str, ...]
    route: str
    principal: str
    tree_id: str
    turn: int
    attempt: int
    started_at: float
    position: int
    heard: int
    memory: int  # The version of its state and history; 0 when it has none.
    payload: str | None
    messages: tuple[EncodedMessage, ...] | None  # A conversation's messages; None for a delegate.
    max_payload_bytes: int
    delivering: bool  # Its turn is over, and `payload` is the result for the adapter.
    born_at: float = 0.0  # When its root was made. With `tree_id`, that names its trace.
    nonce: str = ""  # Its tree's.
    inherited: bool = False  # Its tree began under an earlier opening of the store.
    lacking: tuple[str, ...] = ()  # What that opening was given, and this one was not.
    schedule_id: str | None = None  # This and `due_at` are its tree's.
    due_at: float | None = None
    first_key: str | None = None  # If its journal has a cut: the key that it began with.


class Feed(NamedTuple):
    """The journal is now `position` long, and ends with these entries."""

    session_id: str
    incarnation: int
    position: int
    entries: list[Entry]


class Drop(NamedTuple):
    """This placement is over: forget it, and run no more of it."""

    session_id: str
    incarnation: int
    confirm: bool = False


class KillProcess(NamedTuple):
    process_id: str


class Drain(NamedTuple):
    """Start no more steps, and give up each session once its running ones have ended."""


class Hold(NamedTuple):
    """As `Drain`, for these placements alone. With a `paused_id`, the worker answers `Held`."""

    placements: list[tuple[str, int]]  # Each session's id and incarnation.
    paused_id: str | None = None


class Resync(NamedTuple):
    """From a new supervisor: exactly these sessions are placed here."""

    starts: list[Start]


# To a client.


class Happened(NamedTuple):
    topic: Topic
    data: Any = None
    payload: str | None = None


class Show(NamedTuple):
    """Show an item, whose payload or detail is still JSON in `payload`."""

    surface_id: str
    token: int
    item: Item
    payload: str | None
    timeout: float
    bookmark: Any = None


class TurnChanged(NamedTuple):
    """A hint to a named surface: a turn on this route may have begun or ended."""

    surface_id: str
    route: str


class Streamed(NamedTuple):
    route: str
    session_id: str
    turn_id: str
    attempt: int
    text: str


class Drafted(NamedTuple):
    """To a named surface: what a conversation's turn emitted, which may be a part of its reply."""

    surface_id: str
    delta: Streamed
    markdown: bool


# To every client. Workers send these as commands, and the supervisor passes them on.


class Printed(NamedTuple):
    stream: str
    text: str


class Logged(NamedTuple):
    level: str
    message: str
    extra: dict[str, Any]
    origin: tuple[str, str, int] = ("retinue", "supervisor", 0)  # Module, function and line.
    severity: int | None = None  # For a level that the reader may not know by name.
    # For one of the standard `logging`: its fields, and whether the worker had a handler for it.
    record: tuple[dict[str, Any], bool] | None = None


WorkerEffect = Start | Feed | Drop | KillProcess | Drain | Hold | Resync
ClientEffect = Happened | Show | TurnChanged | Streamed | Drafted | Printed | Logged
Effect = WorkerEffect | ClientEffect
