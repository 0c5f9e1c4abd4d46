"""The supervisor's front. It answers calls, and is the same in every runtime."""

import asyncio
import contextlib
import os
from collections.abc import Callable
from typing import Any

from retinue.model.principals import OPERATOR
from retinue.protocol import client_commands, requests
from retinue.protocol.client_commands import Requested
from retinue.protocol.effects import Logged
from retinue.protocol.requests import Exchange, Poll, ThreadTrouble
from retinue.protocol.settings import Settings
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.values import Caller, Refusal
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.decide import ClientLost
from retinue.supervisor.core.state import Nodes, State
from retinue.supervisor.core.state.changes import Changes
from retinue.supervisor.core.workers import fleet
from retinue.supervisor.fleet import Fleet
from retinue.supervisor.followers import Followers
from retinue.supervisor.health import health_of
from retinue.supervisor.intake import Intake
from retinue.supervisor.liveness import Liveness
from retinue.supervisor.metrics import Counters
from retinue.supervisor.outboxes import Outboxes
from retinue.supervisor.problems import Problems
from retinue.supervisor.readers import Readers
from retinue.supervisor.retention import Pruner
from retinue.supervisor.staging import Staging
from retinue.supervisor.store.database import Damaged, Database
from retinue.supervisor.store.writer import Displaced, Superseded, WentBack
from retinue.supervisor.store_owner import StoreOwner

_SURVEY_EVERY_S = 2.0
_REPLACED = Refusal("store_in_use", "Another supervisor has taken this store over.")
_SEVERITIES = {"WARNING": 30, "ERROR": 40}


class Supervisor:
    def __init__(
        self,
        settings: Settings,
        workers: Fleet,
        connect: Callable[[], Database],
        clock: Callable[[], float],
        node: str,
        *,
        survey: Callable[[], Nodes] | None = None,
        commits_in_line: bool = False,
    ) -> None:
        """`survey` lists the cluster's nodes. A runtime with no cluster has none."""
        self.observers: list[Callable[[State, Changes], None]] = []  # Told of each commit.
        self._survey = survey
        self._settings = settings
        self._node = node
        owner_id = None if settings.detached else settings.owner_id
        self._outboxes = Outboxes(owner_id, lambda: self._store.mark)
        self._counters = Counters()
        self._store = StoreOwner(settings, connect(), clock, self.log, in_line=commits_in_line)
        self._commits = CommitLoop(settings, self._store, clock, self)
        self._liveness = Liveness(settings, workers, self._commits, self._outboxes, self.log)
        staging = Staging(self._store)
        self._intake = Intake(self._commits, staging, self._liveness, self._outboxes)
        self._pruner = Pruner(settings.policy, self._commits, clock, staging)
        self._readers = Readers(connect, lambda: self.state.sessions, self._store.report)
        self._followers = Followers(self._readers, lambda: self.state.drafts)
        self._problems = Problems(self._commits, self._liveness.problems)
        self._dead_letters = 0  # As last counted.
        self._refusal: Refusal | None = None  # The answer to everything, once it is replaced.
        self._upkeep_fault = asyncio.get_running_loop().create_future()
        self._replaced = asyncio.Event()
        self._serving = asyncio.Event()
        self._next_commit = asyncio.Event()

    @property
    def state(self) -> State:
        return self._commits.state

    def flush(self) -> asyncio.Future[Any]:
        """Run a batch. It reads the clock, and the future resolves once it has committed."""
        return self._commits.submit(ClientLost(""))  # No client has this id, so it does nothing.

    def is_idle(self) -> bool:
        """Whether it is ready, with no command to decide and no effect to send."""
        is_busy = self._commits.backlog or not self._outboxes.are_empty(self.state.workers)
        return self.is_ready() and not is_busy

    async def run(self) -> Refusal:
        """Serve until cancelled or replaced. Raises `Displaced`, or if it cannot load the store."""
        nodes = self._survey() if self._survey else {}
        work = (
            self._commits.run(nodes),
            self._liveness.run(),
            self._pruner.run(),
            self._pruner.sweep(),
            self._problems.run(),
            self._watch_nodes(nodes),
        )
        tasks = [*map(asyncio.ensure_future, work), self._upkeep_fault]
        try:
            await asyncio.gather(*tasks)
        except Displaced:
            raise
        except Superseded:
            self._refusal = _REPLACED
            self._commits.refuse_all(_REPLACED)
            self._serving.set()
            self._replaced.set()
        finally:
            for task in tasks:
                task.cancel()
            self._liveness.close()
            self._readers.close()
            self._store.close()
        return _REPLACED

    async def _watch_nodes(self, known: Nodes) -> None:
        while self._survey is not None:
            await asyncio.sleep(_SURVEY_EVERY_S)
            with contextlib.suppress(Exception):  # The head may be out of reach for a while.
                if (nodes := await asyncio.to_thread(self._survey)) != known:
                    known = nodes
                    await self._commits.submit(fleet.NodesSeen(nodes))

    async def call(self, request: requests.Request[Any]) -> Any:
        try:
            reply = self._refusal or await self._answer_from_whole_store(request)
        except Superseded as error:  # Met in upkeep, before the commit loop has.
            if not self._upkeep_fault.done():
                self._upkeep_fault.set_exception(error)
            reply = await self._replaced.wait()
        return self._refusal or reply

    async def _answer_from_whole_store(self, request: requests.Request[Any]) -> Any:
        while True:
            try:
                return await self._answer(request)
            except WentBack:  # Every request is safe to make twice.
                pass
            except Damaged:  # Met in upkeep, which has told the commit loop.
                refusal = Refusal("store_damaged", self._problems.damage or "")
                if isinstance(request, requests.Submit):  # A refused call ends its connection.
                    return [refusal] * len(request.commands)
                return refusal

    async def _answer(self, request: requests.Request[Any]) -> Any:
        if isinstance(request, requests.AwaitReady):
            return await self._await_ready()
        if isinstance(request, requests.Describe):
            return self._settings.description
        if isinstance(request, requests.ReadHealth):
            await self._until_loaded_or_held_up()
            problems = self._problems.sentences()
            return health_of(self.state, os.getpid(), self._node, problems)
        if isinstance(request, requests.ReadMetrics):
            await self._until_loaded_or_held_up()
            return await self._metrics()
        await self._serving.wait()
        match request:
            case _ if self._refusal:
                return None
            case Exchange():
                return await self._intake.exchange(request)
            case Poll():
                return await self._intake.poll(request)
            case requests.Submit():
                return await self._intake.submit_all(request.commands)
            case requests.Stage():
                return await self._intake.stage(request.text)
            case requests.Stalled():
                return self._liveness.stalled(request)
            case ThreadTrouble():
                return self._liveness.short_of_threads(request)
            case requests.Quiesce():
                return await self._quiesce()
            case requests.AwaitRetired():
                return await self._liveness.retired()
            case requests.Check() if self._problems.damage:
                return [self._problems.damage]
            case requests.Prune():
                return await self._pruner.prune()
            case requests.ReadEvents(wait=True):
                return await self._await_events(request)
            case requests.AwaitLines():
                return await self._followers.next_lines(request)
            case requests.ReadTrail(wait=True):
                return await self._await_trail(request)
        return await self._readers.answer(request)

    async def _until_loaded_or_held_up(self) -> None:
        while not (self._serving.is_set() or self._problems.has_store_trouble()):
            await _at_most_a_heartbeat(self._serving)

    async def _quiesce(self) -> bool:
        def submit(command: client_commands.ClientCommand) -> asyncio.Future[Any]:
            return self._commits.submit(Requested(None, "", Caller(OPERATOR), command))

        if not await submit(client_commands.DrainAll()):
            await asyncio.sleep(HEARTBEAT_S / 10)
            return False
        await submit(client_commands.Pause())
        await self._liveness.retired()
        return True

    async def _await_events(self, request: requests.ReadEvents) -> Any:
        commit = self._next_commit
        events = await self._readers.answer(request)
        if not events or isinstance(events, Refusal):  # A watcher waits out a lost database.
            await _at_most_a_heartbeat(commit)
            events = await self._readers.answer(request)
        return [] if isinstance(events, Refusal) else events

    async def _await_trail(self, request: requests.ReadTrail) -> Any:
        if request.after is not None and request.after >= self.state.event_seq:
            await _at_most_a_heartbeat(self._next_commit)
        return await self._readers.answer(request)

    async def _metrics(self) -> requests.Metrics:
        """Read the metrics without waiting for the store, as they matter most when it is down."""
        if not self._problems.has_store_trouble():
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_S):
                    counted = await self._readers.answer(requests.CountDeadLetters())
                    if not isinstance(counted, Refusal):
                        self._dead_letters = counted
        commits, problems = self._commits, self._problems.by_kind()
        return self._counters.read(commits.state, commits.backlog, self._dead_letters, problems)

    async def _await_ready(self) -> bool | Refusal:
        """True once the shared workers are ready; False for not yet."""
        if not self.is_ready():
            await _at_most_a_heartbeat(self._next_commit)
        if self._problems.damage is not None:
            return Refusal("store_error", self._problems.damage)
        if (fault := self._store.thread.lasting_fault) and not self._serving.is_set():
            return Refusal("store_error", f"The store is unusable: {fault}.")
        if self._liveness.start_error is not None:
            return Refusal(
                "start_failed", f"A worker could not start: {self._liveness.start_error}"
            )
        return self.is_ready()

    def is_ready(self) -> bool:
        return self._serving.is_set() and fleet.is_ready(self.state)

    # The commit loop's listener.

    def epoch_began(self, epoch: int, state: State) -> None:
        self._outboxes.begin_epoch(epoch)
        self._counters.begin_epoch(state)
        self._followers.forget()
        for worker in state.workers.values():
            if worker.pid is not None:
                self._liveness.adopt(worker.id)
        self._serving.set()

    def committed(self, changes: Changes) -> None:
        self._outboxes.release(changes.to_peers)
        for effect in changes.to_fleet:
            self._liveness.apply(effect)
        if changes.lines or changes.drafts:
            self._followers.committed(changes)
        if changes.has_writes:
            self._counters.count(changes)
            for observe in self.observers:
                observe(self.state, changes)
            self._next_commit.set()
            self._next_commit = asyncio.Event()

    def commit_took(self, seconds: float) -> None:
        self._counters.time_commit(seconds)

    def store_went_back(self, sentence: str) -> None:
        self._problems.note_loss(sentence)
        self.log("ERROR", sentence)

    def store_failed(self, cause: str) -> None:
        sentence = self._problems.damage = (
            f"The store is damaged: {cause}. All work has stopped, and nothing more is accepted. "
            "Close the deployment, repair the store or restore a backup, and open it again."
        )
        self._commits.refuse_all(Refusal("store_damaged", sentence))
        self._outboxes.begin_epoch(self._store.mark.epoch)  # So that clients' waits end too.
        self._serving.set()
        self.log("ERROR", sentence)

    def log(self, level: str, message: str) -> None:
        if _SEVERITIES[level] >= self._settings.log_severity:
            self._outboxes.release([(None, Logged(level, message, {}))])


async def _at_most_a_heartbeat(event: asyncio.Event) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_S):
            await event.wait()
