"""What the supervisor asks of a runtime: to start, watch and end workers."""

from typing import NamedTuple, Protocol

from retinue.supervisor.core.sessions.losses import Cause


class Loss(NamedTuple):
    cause: Cause
    error: str | None = None


class Fleet(Protocol):
    async def launch(self, worker_id: str, worker_group: str, node: str | None) -> None:
        """Start this worker, on that node if it can, unless it exists."""

    async def watch(self, worker_id: str) -> Loss:
        """Return when the worker has ended, or at once if there is none."""

    async def retire(self, worker_id: str, *, graceful: bool) -> None:
        """End this worker, if it exists. A graceful end lets it leave its lifespan first."""
