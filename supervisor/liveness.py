"""Starting and ending workers, and noticing when a worker or a client is gone."""

import asyncio
from collections.abc import Callable

from retinue.protocol.requests import HEARTBEAT_S, Stalled
from retinue.protocol.settings import Settings
from retinue.protocol.tasks import Tasks
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.changes import Launch, Retire
from retinue.supervisor.core.decide import ClientLost
from retinue.supervisor.core.losses import Cause, WorkerLost
from retinue.supervisor.fleet import Fleet, Loss
from retinue.supervisor.outboxes import Outboxes

_CLIENT_LEASE_BEATS = 30


class Liveness:
    def __init__(
        self,
        settings: Settings,
        fleet: Fleet,
        commits: CommitLoop,
        outboxes: Outboxes,
        log: Callable[[str, str], None],
    ) -> None:
        self._settings = settings
        self._fleet = fleet
        self._commits = commits
        self._outboxes = outboxes
        self._log = log
        self._watches: dict[str, asyncio.Task[None]] = {}
        self._retiring = Tasks()
        # Silence is counted in our own heartbeats, so a supervisor that was frozen blames nobody.
        self._silence: dict[str, int] = {}
        self.start_error: str | None = None

    def knows(self, worker_id: str) -> bool:
        return worker_id in self._watches

    def heard_from(self, peer_id: str) -> None:
        if peer_id != self._settings.owner_id:  # The deployment ends with its owner.
            self._silence[peer_id] = 0

    def adopt(self, worker_id: str) -> None:
        self._keep(worker_id, None)
        self.heard_from(worker_id)

    def apply(self, effect: Launch | Retire) -> None:
        if isinstance(effect, Launch):
            self._keep(effect.worker_id, effect)
            return
        if (watch := self._watches.pop(effect.worker_id, None)) is not None:
            watch.cancel()
        self._silence.pop(effect.worker_id, None)
        self._outboxes.close(effect.worker_id)
        retiring = self._fleet.retire(effect.worker_id, graceful=effect.graceful)
        self._retiring.keep(asyncio.create_task(retiring))

    def _keep(self, worker_id: str, launch: Launch | None) -> None:
        if worker_id not in self._watches:
            self._watches[worker_id] = asyncio.create_task(self._watch(worker_id, launch))

    async def _watch(self, worker_id: str, launch: Launch | None) -> None:
        try:
            if launch is not None:
                await self._fleet.launch(*launch)
        except Exception as error:
            loss = Loss(Cause.START_FAILED, f"{type(error).__name__}: {error}")
        else:
            loss = await self._fleet.watch(worker_id)
        if loss.cause is Cause.START_FAILED:
            self.start_error = loss.error
            self._log("ERROR", f"Worker {worker_id} could not start: {loss.error}")
        else:
            self._log("WARNING", f"Worker {worker_id} was lost. Its sessions go on elsewhere.")
        self._commits.submit(WorkerLost(worker_id, loss.cause))

    def stalled(self, stall: Stalled) -> None:
        if not self.knows(stall.worker_id):
            return
        is_fatal = stall.seconds >= self._settings.policy.limits.stall_limit
        advice = "The worker is replaced." if is_fatal else "Move blocking code into ctx.step()."
        self._log(
            "WARNING",
            f"{stall.agent} ({stall.session_id}) has blocked its worker's loop for "
            f"{stall.seconds:.1f} s, at {stall.where}. {advice}",
        )
        if is_fatal:
            self._commits.submit(WorkerLost(stall.worker_id, Cause.STALLED, stall.session_id))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_S)
            for peer_id in list(self._silence):
                self._silence[peer_id] += 1
                self._check_lease(peer_id, self._silence[peer_id])

    def _check_lease(self, peer_id: str, beats: int) -> None:
        worker = self._commits.state.workers.get(peer_id)
        if worker is None:
            if beats > _CLIENT_LEASE_BEATS:
                del self._silence[peer_id]
                self._outboxes.close(peer_id)
                self._commits.submit(ClientLost(peer_id))
        elif worker.pid is not None and beats * HEARTBEAT_S > self._settings.lease_s:
            del self._silence[peer_id]
            self._log(
                "WARNING", f"Worker {peer_id} has been silent for {beats} s, and is replaced."
            )
            self._commits.submit(WorkerLost(peer_id, Cause.DIED))

    async def retired(self) -> None:
        """Wait until every worker that was told to end has ended."""
        if self._retiring:
            await asyncio.wait(list(self._retiring))

    def close(self) -> None:
        for task in [*self._watches.values(), *self._retiring]:
            task.cancel()
