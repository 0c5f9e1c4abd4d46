"""What an application gives Retinue to decide each child's context, and to watch sessions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from retinue.model.sessions import Execution

CONTEXT_VERSION: Final = 1
"""The version of the context adapter's contract."""


@dataclass(frozen=True, slots=True)
class WorkspaceSeed:
    """The workspace that a child works in, and what the application puts there.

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
    """A workspace's sandbox and files, as `ctx.workspace.read()` found them."""

    sandbox_id: str | None
    files: dict[str, Any]


@dataclass(slots=True)
class WorkspaceCall:
    """One step's own copy of a workspace. Its changes are merged back, even if the step raises."""

    sandbox_id: str | None
    files: dict[str, Any]
    outputs: dict[str, Any] = field(default_factory=dict)


HookKind = Literal[
    "session_start", "session_stop", "before_step", "after_step", "before_compact", "after_compact"
]


@dataclass(frozen=True, slots=True)
class HookEvent:
    """What a hook is called with. `name` is the step's name, or otherwise the agent's."""

    kind: HookKind
    execution: Execution
    name: str


Hook = Callable[[HookEvent], Awaitable[object]]
