"""Retinue runs trees of agents as supervised actors on Ray, and loses nothing at a crash."""

from retinue import _platform  # noqa: F401  It must run before anything imports `fcntl`.
from retinue.actors.api.children import Group
from retinue.actors.api.context import Context
from retinue.actors.api.decorators import agent, conversation
from retinue.actors.api.graphs import graph
from retinue.actors.api.workspaces import Workspace
from retinue.actors.definition.agents import Agent
from retinue.actors.replay.scope import CurrentStep, current
from retinue.client.api.routes import Route
from retinue.client.app import Retinue
from retinue.client.base.stream import Stream
from retinue.client.blocking.twins import (
    BlockingHandle,
    BlockingIterator,
    BlockingRetinue,
    BlockingRoute,
)
from retinue.client.terminal.runner import run
from retinue.model.adapters import (
    CONTEXT_VERSION,
    HookEvent,
    Prepared,
    WorkspaceCall,
    WorkspaceSeed,
    WorkspaceView,
)
from retinue.model.errors import (
    Escalated,
    Forbidden,
    IdConflict,
    InvalidAgent,
    InvalidArgument,
    InvalidCall,
    InvalidPayload,
    NotAConversation,
    NotAnswered,
    NotFound,
    OutcomeUnknown,
    Overloaded,
    RetinueError,
    RetryAfter,
    SessionFailed,
    StartFailed,
    StepFailed,
    StoreError,
    Undeliverable,
    UnknownAgent,
    ValueNotStored,
)
from retinue.model.handles import Handle
from retinue.model.items import (
    Answer,
    Decision,
    Delta,
    File,
    Grant,
    Item,
    Prompt,
    PromptClosed,
    Said,
)
from retinue.model.messages import Mail, Notice, Process, Turn, UserMessage, WebhookEvent
from retinue.model.principals import OPERATOR
from retinue.model.records import ActorHealth, ChannelHealth, DeadLetter, Event, Health
from retinue.model.schedules import Schedule
from retinue.model.sessions import Completion, Execution, Info, Receipt, RetryPlan, Usage
from retinue.model.statuses import Kind, Status
from retinue.model.transcripts import Line
from retinue.model.workers import Workers
from retinue.policies import (
    Approvals,
    Budget,
    Delivery,
    Limiter,
    Limits,
    Policy,
    Restart,
    Retention,
    Retry,
)

__all__ = [
    "CONTEXT_VERSION",
    "OPERATOR",
    "ActorHealth",
    "Agent",
    "Answer",
    "Approvals",
    "BlockingHandle",
    "BlockingIterator",
    "BlockingRetinue",
    "BlockingRoute",
    "Budget",
    "ChannelHealth",
    "Completion",
    "Context",
    "CurrentStep",
    "DeadLetter",
    "Decision",
    "Delivery",
    "Delta",
    "Escalated",
    "Event",
    "Execution",
    "File",
    "Forbidden",
    "Grant",
    "Group",
    "Handle",
    "Health",
    "HookEvent",
    "IdConflict",
    "Info",
    "InvalidAgent",
    "InvalidArgument",
    "InvalidCall",
    "InvalidPayload",
    "Item",
    "Kind",
    "Limiter",
    "Limits",
    "Line",
    "Mail",
    "NotAConversation",
    "NotAnswered",
    "NotFound",
    "Notice",
    "OutcomeUnknown",
    "Overloaded",
    "Policy",
    "Prepared",
    "Process",
    "Prompt",
    "PromptClosed",
    "Receipt",
    "Restart",
    "Retention",
    "Retinue",
    "RetinueError",
    "Retry",
    "RetryAfter",
    "RetryPlan",
    "Route",
    "Said",
    "Schedule",
    "SessionFailed",
    "StartFailed",
    "Status",
    "StepFailed",
    "StoreError",
    "Stream",
    "Turn",
    "Undeliverable",
    "UnknownAgent",
    "Usage",
    "UserMessage",
    "ValueNotStored",
    "WebhookEvent",
    "Workers",
    "Workspace",
    "WorkspaceCall",
    "WorkspaceSeed",
    "WorkspaceView",
    "agent",
    "conversation",
    "current",
    "graph",
    "run",
]
