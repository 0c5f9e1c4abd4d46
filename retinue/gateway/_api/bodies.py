"""The bodies of requests, and of the replies that are no type of Retinue's own."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from retinue.client.api.client import MAX_WORKERS
from retinue.gateway._endpoint import Name
from retinue.model.records import Event
from retinue.model.schedules import CatchUp, Overlap
from retinue.model.statuses import Kind
from retinue.model.workers import DEFAULT_GROUP
from retinue.policies import Budget, Busy


class Body(BaseModel):
    # Strict, since the string "no" must never approve.
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


class RunBudget(Body):
    tokens: int | None = Field(None, ge=0, le=2**53)
    usd: float | None = Field(None, ge=0, le=1e12)
    when_spent: Literal["fail", "pause"] = "fail"


def budget_of(body: RunBudget | None) -> Budget | None:
    return None if body is None else Budget(**body.model_dump())


class NewBudget(Body):
    budget: RunBudget | None = Field(description="null removes it.")


class NewRetry(Body):
    again: list[Name] = Field(
        default_factory=list, description="Steps and agents that must run again."
    )
    keep: list[Name] = Field(default_factory=list, description="Steps that keep their outcomes.")
    budget: RunBudget | None = None
    dry_run: bool = Field(default=False, description="Only return the plan.")
    also: list[Name] = Field(
        default_factory=list, max_length=10_000, description="More sessions to retry in one plan."
    )


class NewRun(Body):
    agent: Name
    input: Any = None
    id: Name | None = Field(None, description="The same id again is the same run.")
    reply_to: Name | None = Field(None, description="The route of its output and prompts.")
    source: Name | None = Field(None, description="For policies. Only the operator can set it.")
    timeout: float | None = Field(None, gt=0, le=1e12)
    budget: RunBudget | None = None
    tags: dict[str, str] | None = Field(
        None, description="Tags to find it by. Its descendants inherit them."
    )
    corrections: dict[str, Any] | None = Field(
        None, description="Set by the Python client. Other clients leave it out."
    )


class NewSteer(Body):
    text: str


class NewMail(Body):
    payload: Any = None


class NewAnswer(Body):
    approve: bool
    scope: Literal["once", "conversation", "always"] = "once"
    note: str | None = None
    value: Any = Field(None, description="The answer to a question. It must fit its `schema`.")
    text: str | None = Field(None, description="In place of `value`: the answer as it was typed.")


class NewSize(Body):
    count: int = Field(ge=0, le=MAX_WORKERS)
    group: Name = DEFAULT_GROUP


class OnRoute(Body):
    principal: Name | None = Field(
        None, description="Who speaks. Only the operator can name another than the token's own."
    )


class NewConversation(OnRoute):
    agent: Name | None = Field(None, description="Needed only among several conversation agents.")


class NewMessage(NewConversation):
    text: str
    id: Name | None = Field(
        None, description="The same id again does nothing, from this principal on this route."
    )
    busy: Busy | None = None
    attachments: list[Any] = Field(default_factory=list)


class NewCommand(NewConversation):
    text: str = Field(max_length=100_000, description="As it was typed, such as `/help`.")
    id: Name | None = Field(None, description="The same id again does nothing.")


class Resumption(OnRoute):
    session_id: Name


class Destination(OnRoute):
    key: Name


class RouteSteer(OnRoute, NewSteer):
    session_id: Name | None = Field(None, description="By default, the conversation.")


class RouteAnswer(OnRoute, NewAnswer):
    pass


class NewTrust(OnRoute):
    seconds: float = Field(ge=0, le=1e12)


class NewSchedule(Body):
    id: Name = Field(description="The same id again replaces the definition.")
    cron: str | None = Field(None, description="Give exactly one of `cron`, `every` and `at`.")
    every: float | None = Field(None, description="Seconds.")
    at: float | str | None = Field(
        None, description="Seconds since 1970, or ISO 8601 with an offset: 2030-01-31T09:00+01:00."
    )
    zone: Name = "UTC"
    catch_up: CatchUp = "latest"


class NewRunSchedule(NewSchedule):
    agent: Name
    input: Any = None
    overlap: Overlap = "skip"
    jitter: float = Field(0, ge=0, le=1e12)
    reply_to: Name | None = Field(None, description="The route of its runs' output and prompts.")
    timeout: float | None = Field(None, gt=0, le=1e12)
    budget: RunBudget | None = None
    corrections: dict[str, Any] | None = Field(
        None, description="Set by the Python client. Other clients leave it out."
    )


class NewMessageSchedule(NewConversation, NewSchedule):
    text: str


@dataclass(frozen=True)
class Triggered:
    """The id of the run or the message. It is null if that was skipped, as for an overlap."""

    id: str | None


@dataclass(frozen=True)
class Done:
    """The reply to a request that returns nothing. Its change is committed."""


@dataclass(frozen=True)
class Identified:
    """The id of the run, the conversation or the grant."""

    id: str


@dataclass(frozen=True)
class Started(Identified):
    """A run. `notice` is there if it had been started before, and kept another budget."""

    notice: str | None = None


@dataclass(frozen=True)
class Replied:
    """The reply of the turn that handled the message with this `id`."""

    id: str
    reply: str | None


@dataclass(frozen=True)
class Responded:
    """What came of the slash command with this `id`. For a repeat, only the transcript has it."""

    id: str
    response: str | None


@dataclass(frozen=True)
class Input:
    """A session's whole input."""

    agent: str
    input: Any
    corrections: dict[str, Any] | None = None


@dataclass(frozen=True)
class Mentions:
    """Some of the events about an id. Unless `position` is null, pass it for earlier ones."""

    events: list[Event]
    position: int | None


@dataclass(frozen=True)
class Binding:
    """A routing key, and the conversation that holds it, if any does."""

    key: str
    session_id: str | None


@dataclass(frozen=True)
class AgentListing:
    """An agent. One that takes no input has no `input_schema`."""

    name: str
    kind: Kind
    input_schema: dict[str, Any] | None


@dataclass(frozen=True)
class Deployment:
    """What this token can do here. The operator's has no `principal`."""

    principal: str | None
    routes: list[str]
    agents: list[AgentListing]
    max_body_bytes: int
    max_payload_bytes: int


@dataclass(frozen=True)
class Overview:
    """The sessions under way by status, what waits for a person, and what holds work up."""

    sessions: dict[str, int]
    prompts: int
    dead_letters: int
    problems: list[str]


@dataclass(frozen=True)
class Alive:
    status: Literal["ok"] = "ok"


AS_THE_TOKEN = OnRoute(principal=None)  # Stands for a body that was left out.
