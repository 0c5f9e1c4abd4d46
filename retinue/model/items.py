"""What surfaces show, and how a prompt is answered."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ConfigDict


@dataclass(frozen=True, slots=True)
class File:
    """A file for `ctx.say`. `type` is its media type, which by default follows from its name."""

    # So that a step or an agent can return one, whatever bytes it has.
    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    content: bytes = field(repr=False)
    type: str | None = None


@dataclass(frozen=True, slots=True)
class Said:
    """A message from an agent to a route. If it is delivered twice, it has the same `id`.

    `reason` is None for an agent's words, and a code when Retinue itself tells of a failure.
    It is "command" for a channel's response to a person, which has no session or turn.
    With `markdown`, the text may be rendered as CommonMark. Without it, the text is literal.
    """

    id: str
    route: str
    session_id: str
    turn_id: str
    text: str
    payload: Any = None
    reason: str | None = None
    markdown: bool = False
    files: tuple[File, ...] = ()


@dataclass(frozen=True, slots=True)
class Prompt:
    """A request for approval, or a question, for a person. `agent` and `label` say who asks.

    `suspended` marks the prompt of a conversation that the person has since left. For a question,
    `action` is its text and `schema` the JSON schema of its answer. An approval has no `schema`.
    """

    id: str
    route: str
    session_id: str
    action: str
    detail: Any
    deadline: float
    agent: str = ""
    label: str | None = None
    principal: str = ""
    conversation_id: str | None = None
    suspended: bool = False
    schema: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    """The outcome of a request for approval, or of a question. It is true when approved."""

    approved: bool
    reason: str
    by: str | None = None
    note: str | None = None

    def __bool__(self) -> bool:
        return self.approved


@dataclass(frozen=True, slots=True)
class PromptClosed:
    """The prompt with this `id` needs no answer any more."""

    id: str
    route: str
    decision: Decision


Item = Said | Prompt | PromptClosed
"""What a surface is given to show."""


@dataclass(frozen=True, slots=True)
class Answer:
    """Whether an answer to a prompt counted. It is true when accepted.

    With the reason "invalid_value", `error` says what is wrong with the value.
    """

    accepted: bool
    reason: str | None = None
    error: str | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.accepted


@dataclass(frozen=True, slots=True)
class Grant:
    """A standing approval of one action and detail, or with the scope "trust", of any."""

    id: str
    scope: str
    principal: str
    action: str | None
    detail: Any
    conversation_id: str | None
    route: str
    by: str
    expires_at: float | None


@dataclass(frozen=True, slots=True)
class Delta:
    """One live payload from `ctx.emit`."""

    session_id: str
    turn_id: str
    attempt: int
    payload: Any
