"""What an operator reads: the audit trail, dead letters and health."""

from dataclasses import dataclass, field
from typing import Any, Literal

ChannelState = Literal["connecting", "connected", "reconnecting", "failed"]


@dataclass(frozen=True, slots=True)
class Event:
    """One entry of the audit trail. The keys of `data` depend on its `kind`."""

    seq: int
    time: float
    kind: str
    session_id: str | None
    reason: str | None
    data: dict[str, Any]


@dataclass(frozen=True, slots=True)
class DeadLetter:
    """A message or an output that could not reach its addressee, kept whole.

    `kind` is "mail", "user", "completion", "notice", "said" or "result". `session_id` is the
    addressee, or for output the session that said it.
    """

    id: str
    time: float
    kind: str
    reason: str
    session_id: str
    route: str | None
    text: str | None
    payload: Any
    data: dict[str, Any]


@dataclass(frozen=True, slots=True)
class ActorHealth:
    """Where the supervisor or a worker runs, and how many sessions it has in memory."""

    id: str
    pid: int
    node: str
    sessions: int
    group: str | None = None
    version: str | None = None
    draining: bool = False


@dataclass(frozen=True, slots=True)
class ChannelHealth:
    """A chat channel's connection to its platform. `detail` says why it is not connected."""

    name: str
    state: ChannelState
    detail: str | None = None


def channel_sentence(channel: ChannelHealth) -> str:
    detail = f": {channel.detail}" if channel.detail else "."
    return f"The channel {channel.name} is {channel.state}{detail}"


@dataclass(frozen=True, slots=True)
class Health:
    """The actors of a deployment, and counts of what is in use. With no work, each count is 0.

    `live` sessions are unfinished; `queued` ones wait for a slot, a worker or a restart. `owed`
    is the output that no surface has acknowledged, and `slots` counts limiters' slots too.
    `problems` has a sentence for whatever has held work up for more than a few seconds.
    """

    supervisor: ActorHealth
    workers: list[ActorHealth]
    live: int
    queued: int
    owed: int
    slots: int
    waits: int
    gates: int
    processes: int
    problems: list[str]
    channels: list[ChannelHealth] = field(default_factory=list)
