"""What arrives in a mailbox."""

from dataclasses import dataclass, field
from typing import Any

from retinue.model.sessions import Completion


@dataclass(frozen=True, slots=True)
class UserMessage:
    """What a person sent on a route, or had a schedule send.

    A scheduled one has its `schedule_id`, and the time `due_at`, which may be long past.
    """

    text: str
    principal: str
    attachments: list[Any] = field(default_factory=list)
    schedule_id: str | None = None
    due_at: float | None = None


@dataclass(frozen=True, slots=True)
class Mail:
    """A payload from a session of the same tree. `sender` is None when a client sent it."""

    sender: str | None
    payload: Any


@dataclass(frozen=True, slots=True)
class Process:
    """A command that `ctx.exec` ran. While it is `running`, it has no return code or output."""

    id: str
    running: bool
    returncode: int | None = None
    stdout: str = ""
    stderr: str = ""
    timed_out: bool = False


@dataclass(frozen=True, slots=True)
class Notice:
    """The end of a background process, which the session `origin` started.

    It is `lost` when its worker was: the process was killed, and its outcome is unknown.
    """

    process: Process
    origin: str
    lost: bool = False


Message = UserMessage | Completion[Any] | Notice | Mail


@dataclass(frozen=True, slots=True)
class Turn:
    """The messages that one call of a conversation handles, in the order of their arrival.

    Each is a `UserMessage`, a `Completion`, a `Notice` or `Mail`.
    """

    messages: list[Message]
    id: str = ""

    @property
    def text(self) -> str:
        """The user messages, a line each."""
        return "\n".join(each.text for each in self.messages if isinstance(each, UserMessage))

    @property
    def completions(self) -> list[Completion[Any]]:
        """The completions of background children."""
        return [each for each in self.messages if isinstance(each, Completion)]

    @property
    def notices(self) -> list[Notice]:
        """The ends of background processes."""
        return [each for each in self.messages if isinstance(each, Notice)]
