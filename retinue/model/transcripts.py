"""What a route's transcript holds."""

from dataclasses import dataclass, field
from typing import Any, Literal

from retinue.model.items import File


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a route's transcript: a person's message, or an agent's reply.

    `id` is that of the message, or of the `Said`, whose other fields it shares. `principal` is who
    wrote a message, and `schedule_id` the schedule that sent it for them. `reason` is "command"
    for a slash command and its response, and another code when Retinue tells of a failure.

    A `partial` line is the text so far of a reply that is streaming. It is not stored, has the
    `seq` of the line before it, and lasts until the next line, partial or not.
    """

    seq: int
    time: float
    role: Literal["user", "assistant"]
    text: str
    id: str = ""
    session_id: str | None = None
    turn_id: str | None = None
    principal: str | None = None
    reason: str | None = None
    payload: Any = None
    markdown: bool = False
    files: tuple[File, ...] = ()
    attachments: list[Any] = field(default_factory=list)
    schedule_id: str | None = None
    partial: bool = False
