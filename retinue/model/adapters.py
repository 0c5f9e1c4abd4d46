"""What an application gives Retinue to decide each child's context, and to watch sessions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from retinue.model.sessions import Execution

CONTEXT_VERSION: Final = 1
"""The version of the context adapter's contract."""


@dataclass(frozen=True, slots=True)
class WorkspaceSeed:
    """The partition that a child works in, and what the application puts there.

    With no `key`, the partition is the execution's own. `files` maps a name to a reference.
    """

    key: str | None = None
    sandbox_id: str | None = None
    files: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Prepared:
    """What a child may see. `messages` begin its history, and `config` is never stored."""

    messages: list[Any] = field(default_factory=list)
    config: dict[str, Any] = field(default_factory=dict, repr=False)
    workspace: WorkspaceSeed | None = None


@dataclass(frozen=True, slots=True)
class WorkspaceView:
    """A partition, as `ctx.workspace.read()` found it."""

    sandbox_id: str | None
    files: dict[str, Any]


@dataclass(slots=True)
class WorkspaceCall:
    """One call's own copy of a partition. What it changes here is merged, however it ends."""

    sandbox_id: str | None
    files: dict[str, Any]
    outputs: dict[str, Any] = field(default_factory=dict)


HookKind = Literal[
    "session_start", "session_stop", "before_step", "after_step", "before_compact", "after_compact"
]


@dataclass(frozen=True, slots=True)
class HookEvent:
    """A moment in a session's life. `name` is the step's, or otherwise the agent's."""

    kind: HookKind
    execution: Execution
    name: str


Hook = Callable[[HookEvent], Awaitable[object]]
