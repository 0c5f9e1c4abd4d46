"""Bounds on what a deployment takes on."""

from typing import Literal

from pydantic import Field

from retinue.policies.base import Frozen


class Limiter(Frozen):
    """At most `slots` steps at once and `per_minute` starts in any minute, over all workers."""

    slots: int | None = Field(default=None, ge=1)
    per_minute: int | None = Field(default=None, ge=1)


class Budget(Frozen):
    """The most that a session and its descendants may spend together."""

    tokens: int | None = Field(default=None, ge=0)
    usd: float | None = Field(default=None, ge=0)
    when_spent: Literal["fail", "pause"] = "fail"
    """Whether work that exceeds the budget fails, or pauses until `handle.set_budget` raises it."""


class Limits(Frozen):
    """The bounds that no agent can widen."""

    max_depth: int = Field(default=8, ge=0)
    """The deepest session. The root is at depth 0."""
    max_sessions: int = Field(default=1_000_000, ge=1)
    """Sessions in one run's or one turn's tree, the root included."""
    max_children: int = Field(default=1_000, ge=1)
    """Children at work under one parent. One that only waits is not counted."""
    max_mailbox: int = Field(default=10_000, ge=1)
    """Messages waiting for one session, and items waiting for one route."""
    max_journal: int = Field(default=500_000, ge=1)
    """Entries in one turn's journal."""
    max_payload_bytes: int = Field(default=16 * 1024 * 1024, ge=1, le=512 * 1024 * 1024)
    """One input, result, message or value of `ctx.state`, as JSON."""
    max_runs: int = Field(default=100_000, ge=1)
    """Unfinished runs and turns in the deployment."""
    stop_grace: float = Field(default=5, ge=0)
    """How long stopped code may clean up."""
    stall_limit: float = Field(default=60, gt=0)
    """How long code may block a worker's loop before the worker is replaced."""
    park_after: float = Field(default=30, ge=0)
    """How long a session may only wait before it leaves its worker. It replays on waking."""
    limiters: dict[str, Limiter] = Field(default_factory=dict)
    """The limiters that steps may name."""
    max_schedules: int = Field(default=100, ge=0)
    """One principal's schedules of messages, on all routes. The operator's client has no limit."""
    min_interval: float = Field(default=1, ge=0.01)
    """The shortest time between two due times of a schedule."""
