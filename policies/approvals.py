"""What needs approval, and who can give it."""

from pydantic import Field

from retinue.policies.base import Frozen


class Approvals(Frozen):
    """What needs approval, who may give it, and what is approved automatically."""

    require: tuple[str, ...] = ()
    """Globs of the agents whose spawning needs approval."""
    auto: bool = False
    """Approve everything without asking."""
    auto_sources: tuple[str, ...] = ()
    """Approve everything in runs that were started with one of these sources."""
    auto_agents: tuple[str, ...] = ()
    """Globs of the agents for which, and below which, everything is approved."""
    approvers: tuple[str, ...] = ()
    """The principals who may answer any prompt."""
    requester_may_answer: bool = True
    """Whether the principal who commissioned the work may answer its prompts."""
    timeout: float = Field(default=1800, gt=0)
    """How long a gate stays open."""
    reconnect_grace: float = Field(default=5, ge=0)
    """How long a gate waits for a surface that has just left."""
