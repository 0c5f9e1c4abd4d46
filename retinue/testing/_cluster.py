"""The simulated runtime: a fleet, a supervisor that is restarted, and a network between them."""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import pickle
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from retinue.actors.definition.code import Code
from retinue.actors.worker.worker import StartError, Worker
from retinue.model.sessions import Execution
from retinue.protocol.link import Gone, Port, Unreachable
from retinue.protocol.requests import Exchange, Stalled
from retinue.protocol.settings import Settings
from retinue.supervisor.core.sessions.losses import Cause
from retinue.supervisor.fleet import Loss
from retinue.supervisor.shell import Supervisor
from retinue.supervisor.store.database import Damaged, Unavailable
from retinue.supervisor.store.sqlite import Sqlite
from retinue.supervisor.store.writer import Displaced
from retinue.testing._environment import Environment
from retinue.testing._loop import PROCESS, VirtualProcess

_NODE = "simulated"
_OUTSIDE = contextvars.Context()  # For what belongs to no process, such as a message under way.


@dataclass
class _Supervisor:
    process: VirtualProcess
    shell: Supervisor | None = None
    calls: dict[asyncio.Future[Any], None] = field(default_factory=dict)
    databases: list[Sqlite] = field(default_factory=list)


@dataclass
class _Worker:
    process: VirtualProcess
    ended: asyncio.Future[Loss]
    worker: Worker | None = None


class Cluster:
    def __init__(self, world: Environment, settings: Settings, code: Code) -> None:
        self.world = world
        self.loop = world.loop
        self._settings = settings
        self._code = code
        self._context = contextvars.copy_context()
        self._workers: dict[str, _Worker] = {}
        self._supervisors: list[_Supervisor] = []
        self._is_gone = False

    @contextlib.asynccontextmanager
    async def deployed(self) -> AsyncIterator[Port]:
        self._start_supervisor()
        try:
            yield _SimulatedPort(self, None)
        finally:
            self.vanish()

    def vanish(self) -> None:
        """End every process at once, as when the machine loses power."""
        self._is_gone = True
        for supervisor in self._supervisors:
            self._end_supervisor(supervisor)
        for id in self._workers:
            self._end_worker(id, Loss(Cause.NODE_LOST))

    def later(self, delay: float, callback: Callable[..., None], *arguments: Any) -> None:
        self.loop.call_later(delay, callback, *arguments, context=_OUTSIDE.copy())

    def _process(self, name: str) -> VirtualProcess:
        return self._context.copy().run(self.world.process, name)

    # The supervisor.

    def _start_supervisor(self) -> None:
        if self._is_gone:
            return
        supervisor = _Supervisor(self._process(f"supervisor {len(self.world.processes)}"))
        self._supervisors.append(supervisor)

        def connect() -> Sqlite:
            supervisor.databases.append(_Database(self, supervisor, self._settings.store))
            return supervisor.databases[-1]

        async def run(shell: Supervisor) -> None:
            with contextlib.suppress(Displaced):
                await shell.run()
            self.world.note(f"{supervisor.process.name} finds that it was replaced")
            self._end_supervisor(supervisor)
            if supervisor is self._supervisors[-1]:  # As Ray restarts an actor whose process ends.
                self.later(self.world.chance.uniform(0.05, 2), self._start_supervisor)

        supervisor.shell = Supervisor(self._settings, self, connect, self.world.clock, _NODE)
        self.world.on_supervisor(supervisor.shell)
        self.loop.create_task(run(supervisor.shell), context=supervisor.process.context.copy())

    def _end_supervisor(self, supervisor: _Supervisor) -> None:
        supervisor.process.is_dead = supervisor.process.is_frozen = True
        for reply in supervisor.calls:
            self.later(self.latency(), _fail, reply, Unreachable())
        supervisor.calls.clear()
        self.later(0, _close, supervisor.databases)

    def kill_supervisor(self, when: str = "now") -> None:
        supervisor = self._supervisors[-1]
        if not supervisor.process.is_frozen:
            self.world.note(f"{supervisor.process.name} is killed {when}")
            self._end_supervisor(supervisor)
            self.later(self.world.chance.uniform(0.05, 2), self._start_supervisor)

    def pause_supervisor(self) -> None:
        supervisor, chance = self._supervisors[-1], self.world.chance
        if supervisor.process.is_frozen:
            return
        seconds, is_replaced = chance.uniform(1, 15), chance.random() < 0.7
        self._pause(supervisor.process, seconds)
        if is_replaced:
            self.later(chance.uniform(0, seconds), self._start_supervisor)

    def _pause(self, process: VirtualProcess, seconds: float) -> None:
        def wake() -> None:
            if not process.is_dead:
                self.world.note(f"{process.name} wakes")
                self.loop.thaw(process)

        self.world.note(f"{process.name} is paused for {seconds:.1f} s")
        process.is_frozen = process.was_paused = True
        self.later(seconds, wake)

    # The network.

    def latency(self) -> float:
        if self.world.strikes(self.world.faults.delay):
            return self.world.chance.uniform(0, 8)
        return self.world.chance.random() * 0.003

    def send(self, request: bytes, reply: asyncio.Future[Any]) -> None:
        world = self.world
        if self._is_gone:
            self.later(0, _fail, reply, Gone())
            return
        if world.strikes(world.faults.repeat):
            self.later(world.chance.uniform(0, 5), self._arrive, request, self.loop.create_future())
        if not self._loses("request", reply):
            self.later(self.latency(), self._arrive, request, reply)

    def _loses(self, what: str, reply: asyncio.Future[Any]) -> bool:
        if not self.world.strikes(self.world.faults.lose):
            return False
        self.world.note(f"a {what} is lost")
        if self.world.chance.random() < 0.8:  # Or else in silence.
            self.later(self.latency(), _fail, reply, Unreachable())
        return True

    def _arrive(self, request: bytes, reply: asyncio.Future[Any]) -> None:
        supervisor = self._supervisors[-1]
        shell = supervisor.shell
        if supervisor.process.is_dead or shell is None:
            _fail(reply, Unreachable())
            return

        async def serve() -> None:
            answer = pickle.dumps(await shell.call(pickle.loads(request)))
            supervisor.calls.pop(reply, None)
            if not self._loses("reply", reply):
                self.later(self.latency(), _succeed, reply, answer)

        supervisor.calls[reply] = None
        self.loop.create_task(serve(), context=supervisor.process.context.copy())

    def before_exchange(self, worker_id: str) -> None:
        world, chance = self.world, self.world.chance
        if not world.worker_faults_left:
            return
        if world.strikes(world.faults.kill_worker):
            world.worker_faults_left -= 1
            if chance.random() < 0.5:
                self.kill_worker(worker_id, "before it sends its commands")
            else:
                self.later(chance.random() * 0.01, self.kill_worker, worker_id, "after a call")
        elif world.strikes(world.faults.pause_worker):
            world.worker_faults_left -= 1
            seconds = chance.uniform(0, 1.5 * self._settings.lease_s)
            self._pause(self._workers[worker_id].process, seconds)

    # The fleet.

    async def launch(self, worker_id: str, worker_group: str, node: str | None) -> None:
        if worker_id in self._workers or self._is_gone:
            return
        entry = _Worker(self._process(f"worker {worker_id}"), self.loop.create_future())
        self._workers[worker_id] = entry

        async def run() -> None:
            await asyncio.sleep(self.world.chance.uniform(0.01, 1))
            port = _SimulatedPort(self, worker_id)
            entry.worker = Worker(worker_id, self._settings, port, _NODE, watched=False)
            entry.worker.processes.factory = self.world.start_command
            self.world.on_worker(entry.worker)
            try:
                await entry.worker.run(self._code.for_worker_group(worker_group))
            except StartError as error:
                self._end_worker(worker_id, Loss(Cause.START_FAILED, str(error)))
            self._end_worker(worker_id, Loss(Cause.NODE_LOST))

        self.loop.create_task(run(), context=entry.process.context.copy())

    async def watch(self, worker_id: str) -> Loss:
        if worker_id not in self._workers:
            return Loss(Cause.DIED)
        loss = await asyncio.shield(self._workers[worker_id].ended)
        await asyncio.sleep(self.world.chance.random() * 0.2)
        return loss

    async def retire(self, worker_id: str, *, graceful: bool) -> None:
        entry = self._workers.get(worker_id)
        if entry is None or entry.process.is_frozen:
            return  # As behind a cut network: it wakes to find that it was replaced.
        if graceful and entry.worker is not None:
            entry.worker.retire()
            await asyncio.wait([entry.ended], timeout=self._settings.retirement_s)
        self._end_worker(worker_id, Loss(Cause.DIED))

    def kill_worker(self, worker_id: str, when: str = "now") -> None:
        if not self._workers[worker_id].process.is_dead:
            self.world.note(f"worker {worker_id} is killed {when}")
            self._end_worker(worker_id, Loss(Cause.DIED))

    def stall_worker(self, worker_id: str, culprit: Execution) -> None:
        """Block its loop past the limit, and report that as its watchdog would."""
        limit = self._settings.policy.limits.stall_limit
        stalled = Stalled(worker_id, culprit.id, culprit.agent, limit, "a step")
        self._pause(self._workers[worker_id].process, limit + 1)
        self.later(limit, _SimulatedPort(self, worker_id).tell, stalled)

    def _end_worker(self, worker_id: str, loss: Loss) -> None:
        entry = self._workers[worker_id]
        entry.process.is_dead = entry.process.is_frozen = True
        _succeed(entry.ended, loss)


class _SimulatedPort:
    def __init__(self, cluster: Cluster, worker_id: str | None) -> None:
        self._cluster = cluster
        self._worker_id = worker_id

    async def call(self, request: Any) -> Any:
        if self._worker_id is not None and isinstance(request, Exchange):
            self._cluster.before_exchange(self._worker_id)
        reply, process = self._cluster.loop.create_future(), PROCESS.get()
        if process is None or not process.is_dead:
            self._cluster.send(pickle.dumps(request), reply)
        answer = await reply
        if isinstance(answer, Exception):
            raise answer
        return pickle.loads(answer)

    def tell(self, request: Any) -> None:
        self._cluster.send(pickle.dumps(request), self._cluster.loop.create_future())


class _Database(Sqlite):
    """The real store, with faults around each commit."""

    def __init__(self, cluster: Cluster, supervisor: _Supervisor, path: str) -> None:
        super().__init__(path)
        self.run("PRAGMA synchronous = OFF")  # Processes die here, and disks do not.
        self._cluster = cluster
        self._supervisor = supervisor

    @contextlib.contextmanager
    def transaction(self, *, write: bool) -> Iterator[None]:
        if self._supervisor.process.is_dead:
            raise Unavailable("its process is dead")
        if self._cluster.world.damage is not None:
            raise Damaged(self._cluster.world.damage)
        faults = self._cluster.world.faults
        with super().transaction(write=write):
            yield
            if write:
                self._strike(faults.fail_commit, "a commit fails", "before a commit")
        if write:
            self._strike(faults.unclear_commit, "a commit is unclear", "after a commit")

    def _strike(self, rate: float, fault: str, when: str) -> None:
        cluster, world = self._cluster, self._cluster.world
        if world.strikes(rate):
            world.note(fault)
            raise Unavailable(fault)
        if self._supervisor is not cluster._supervisors[-1]:
            return
        if world.strikes(world.faults.kill_supervisor / 2):
            cluster.kill_supervisor(when)
            raise Unavailable("its process is dead")
        if world.strikes(world.faults.pause_supervisor / 2):
            cluster.pause_supervisor()


def _succeed(future: asyncio.Future[Any], value: Any) -> None:
    if not future.done():
        future.set_result(value)


def _fail(future: asyncio.Future[Any], error: Exception) -> None:
    _succeed(future, error)  # As a value, since nobody may be waiting for it any more.


def _close(databases: list[Sqlite]) -> None:
    for database in databases:
        database.close()
