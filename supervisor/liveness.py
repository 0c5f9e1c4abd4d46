"""Starts and ends workers, and notices when a worker or a client is gone."""

import asyncio
from collections.abc import Callable

from retinue.protocol.requests import Stalled, ThreadTrouble
from retinue.protocol.settings import Settings
from retinue.protocol.tasks import Tasks
from retinue.protocol.timing import HEARTBEAT_S
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.decide import ClientLost
from retinue.supervisor.core.sessions.losses import Cause, PauseLapsed, WorkerLost, WorkerWornOut
from retinue.supervisor.core.state.changes import Launch, Retire
from retinue.supervisor.fleet import Fleet, Loss
from retinue.supervisor.outboxes import Outboxes
from retinue.supervisor.worker_problems import WorkerProblems

_CLIENT_LEASE_BEATS = 30
# Whoever pauses a detached deployment ends its supervisor as soon as the workers have ended.
PAUSE_LEASE_BEATS = 30
# One death during a start may be anyone's doing. So many in a row are the start's.
_DEATHS_AT_START = 5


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
        self._problems = WorkerProblems()
        self._paused_beats = 0
        self._pause: int | None = None  # The latest pause that was seen, by its number.
        self._pause_lease = 0
        self.start_error: str | None = None

    def problems(self) -> list[str]:
        """The trouble with workers that is holding work up now."""
        return self._problems.sentences(self._commits.state, self._silence, self._paused_beats)

    def knows(self, worker_id: str) -> bool:
        return worker_id in self._watches

    def heard_from(self, peer_id: str) -> None:
        if peer_id != self._settings.owner_id:  # The deployment ends with its owner.
            self._silence[peer_id] = 0
            self._problems.heard_from(peer_id)

    def adopt(self, worker_id: str) -> None:
        self._keep(worker_id, None)
        self.heard_from(worker_id)

    def apply(self, effect: Launch | Retire) -> None:
        if isinstance(effect, Launch):
            self._problems.launched(effect.worker_id, effect.worker_group)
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
        self._report(worker_id, loss)
        self._commits.submit(WorkerLost(worker_id, loss.cause))

    def _report(self, worker_id: str, loss: Loss) -> None:
        state, why = self._commits.state, loss.error or "Its process died."
        has_started = worker_id in state.workers and state.workers[worker_id].pid is not None
        if not has_started and loss.cause is not Cause.NODE_LOST:
            in_a_row = self._problems.failed_to_start(state, worker_id, why)
            if loss.cause is Cause.START_FAILED or in_a_row >= _DEATHS_AT_START:
                self.start_error = why
                self._log("ERROR", f"Worker {worker_id} could not start: {why}")
                return
        cause = f" The cause: {loss.error}" if loss.error else ""
        self._log("WARNING", f"Worker {worker_id} was lost. Its sessions go on elsewhere.{cause}")

    def stalled(self, stall: Stalled) -> None:
        if not self.knows(stall.worker_id):
            return
        self._problems.stalled(stall)
        is_fatal = stall.seconds >= self._settings.policy.limits.stall_limit
        advice = "The worker is replaced." if is_fatal else "Move blocking code into ctx.step()."
        self._log(
            "WARNING",
            f"{stall.agent} ({stall.session_id}) has blocked its worker's loop for "
            f"{stall.seconds:.1f} s, at {stall.where}. {advice}",
        )
        if is_fatal:
            self._commits.submit(WorkerLost(stall.worker_id, Cause.STALLED, stall.session_id))

    def short_of_threads(self, trouble: ThreadTrouble) -> None:
        if self.knows(trouble.worker_id):
            self._problems.short_of_threads(trouble)
            if trouble.worn_out:
                self._commits.submit(WorkerWornOut(trouble.worker_id, trouble.abandoned))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_S)
            self._problems.beat(self._commits.state)
            self._check_pause()
            for peer_id in list(self._silence):
                self._silence[peer_id] += 1
                self._check_lease(peer_id, self._silence[peer_id])

    def _check_pause(self) -> None:
        """End the pause of a detached deployment if the client that asked for it has died.

        Any other deployment ends with that client.
        """
        state = self._commits.state
        self._paused_beats = self._paused_beats + 1 if state.paused else 0
        if self._retiring or state.pauses != self._pause:
            self._pause, self._pause_lease = state.pauses, PAUSE_LEASE_BEATS
        elif state.paused and self._settings.detached:
            self._pause_lease -= 1
            if self._pause_lease == 0:
                self._commits.submit(PauseLapsed(state.pauses))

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
