"""What every actor of a deployment is told when it starts."""

from dataclasses import dataclass

from retinue.policies import Policy
from retinue.protocol.requests import HEARTBEAT_S


@dataclass(frozen=True)
class Settings:
    name: str
    owner_id: str  # The client that opened the deployment. It is new at each opening.
    store: str
    policy: Policy
    workers: int
    isolated: bool
    log_severity: int
    completes_results: bool  # Whether the context adapter has a `complete`.

    @property
    def lease_s(self) -> float:
        """How long a worker may be out of touch before both sides give it up."""
        return self.policy.limits.stall_limit + 10 * HEARTBEAT_S

    @property
    def retirement_s(self) -> float:
        """How long a worker may take to unwind its steps, and then to leave its lifespan."""
        return self.policy.limits.stop_grace + 10
