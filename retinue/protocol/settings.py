"""What every actor of a deployment is told when it starts."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from retinue.policies import Policy
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.values import Options


class WorkerGroup(NamedTuple):
    """A group of workers. With no count, its size follows the cluster's CPUs."""

    count: int | None  # type: ignore[assignment]
    resources: dict[str, float]
    max_count: int | None = None  # With one, `count` is its least size, and it has resources.
    sessions_per_worker: int = 1
    shrink_after: float = 0


class Listing(NamedTuple):
    """An agent, for a client that does not have its code."""

    kind: str
    options: Options
    input_schema: dict[str, Any] | None  # None when it takes no input.


class Description(NamedTuple):
    """What a client or a successor learns of a live deployment. Fields are only ever added."""

    owner_id: str
    detached: bool
    version: str
    build: str  # A digest of Retinue's own code.
    store: str  # A digest, since the location may hold a password.
    policy: Policy
    agents: dict[str, Listing]


@dataclass(frozen=True)
class Settings:
    name: str
    owner_id: str  # New at each opening. Unless it is detached, that is the client's id too.
    store: str = field(repr=False)
    policy: Policy
    worker_groups: dict[str, WorkerGroup]
    isolated: bool
    log_severity: int
    completes_results: bool  # Whether the context adapter has a `complete`.
    detached: bool = False
    version: str = ""
    runtime_env: dict[str, Any] | None = field(default=None, repr=False)
    build: str = ""
    store_digest: str = ""
    agents: dict[str, Listing] = field(default_factory=dict)
    # The `OTEL_*` variables, which may hold a key. With none, traces are off.
    telemetry: dict[str, str] = field(default_factory=dict, repr=False)
    given: tuple[str, ...] = ()  # Which of "adapter" and "lifespan" the app has.

    @property
    def description(self) -> Description:
        return Description(
            self.owner_id,
            self.detached,
            self.version,
            self.build,
            self.store_digest,
            self.policy,
            self.agents,
        )

    @property
    def lease_s(self) -> float:
        """How long a worker may be out of touch before both sides give it up."""
        return self.policy.limits.stall_limit + 10 * HEARTBEAT_S

    @property
    def launch_s(self) -> float:
        """How long a worker's process may take to appear. Its lifespan may then take any time."""
        return self.policy.limits.stall_limit + 30

    @property
    def retirement_s(self) -> float:
        """How long a worker may take to unwind its steps, and then to leave its lifespan."""
        return self.policy.limits.stop_grace + 10
