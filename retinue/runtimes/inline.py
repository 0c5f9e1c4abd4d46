"""The inline runtime: all on the caller's event loop, with every message still serialised."""

import asyncio
import contextlib
import contextvars
import pickle
import time
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from retinue.actors.definition.code import Code
from retinue.actors.worker.worker import StartError, Worker
from retinue.protocol.link import Gone, Port
from retinue.protocol.settings import Settings
from retinue.protocol.tasks import Tasks
from retinue.runtimes.tracing import trace_sessions
from retinue.supervisor.core.sessions.losses import Cause
from retinue.supervisor.fleet import Loss
from retinue.supervisor.shell import Supervisor
from retinue.supervisor.store.locations import connect

if TYPE_CHECKING:
    from retinue.telemetry.spans import Spans

_NODE = "inline"


class _Port:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._told = Tasks()
        self.supervisor: Supervisor | None = None

    async def call(self, request: Any) -> Any:
        if self.supervisor is None:
            raise Gone
        return _copy(await self.supervisor.call(_copy(request)))

    def tell(self, request: Any) -> None:
        def start() -> None:
            if self.supervisor is not None:
                self._told.keep(asyncio.ensure_future(self.call(request)))

        self._loop.call_soon_threadsafe(start)


def _copy(message: Any) -> Any:
    return pickle.loads(pickle.dumps(message))


class _Fleet:
    def __init__(self, settings: Settings, code: Code, port: Port) -> None:
        self._settings = settings
        self._code = code
        self._port = port
        self.spans: Spans | None = None
        self._context = contextvars.copy_context()
        self._workers: dict[str, tuple[Worker, asyncio.Task[None]]] = {}

    def workers(self) -> dict[str, Worker]:
        return {id: worker for id, (worker, _) in self._workers.items()}

    async def launch(self, worker_id: str, worker_group: str, node: str | None) -> None:
        if worker_id not in self._workers:
            worker = Worker(worker_id, self._settings, self._port, _NODE)
            worker.trace(self.spans)
            task = asyncio.create_task(
                worker.run(self._code.for_worker_group(worker_group)), context=self._context.copy()
            )
            self._workers[worker_id] = worker, task

    async def watch(self, worker_id: str) -> Loss:
        if worker_id not in self._workers:
            return Loss(Cause.NODE_LOST)
        _, task = self._workers[worker_id]
        await asyncio.wait([task])
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StartError):
            return Loss(Cause.START_FAILED, str(error))
        return Loss(Cause.DIED, repr(error)) if error else Loss(Cause.NODE_LOST)

    async def retire(self, worker_id: str, *, graceful: bool) -> None:
        if worker_id in self._workers:
            worker, task = self._workers[worker_id]
            worker.retire()
            await asyncio.wait([task], timeout=self._settings.retirement_s)
            task.cancel()
            self._workers.pop(worker_id, None)

    async def close(self) -> None:
        await asyncio.gather(*(self.retire(id, graceful=True) for id in list(self._workers)))


class Actors(NamedTuple):
    """An inline deployment, for whoever needs more of it than its port."""

    port: _Port
    supervisor: Supervisor
    workers: Callable[[], dict[str, Worker]]


@contextlib.asynccontextmanager
async def deploy(settings: Settings, code: Code) -> AsyncIterator[Port]:
    async with running_on(time.time, settings, code) as actors:
        yield actors.port


@contextlib.asynccontextmanager
async def running_on(
    clock: Callable[[], float], settings: Settings, code: Code
) -> AsyncIterator[Actors]:
    port = _Port()
    fleet = _Fleet(settings, code, port)
    port.supervisor = Supervisor(
        settings, fleet, lambda: connect(settings.store, settings.name), clock, _NODE
    )
    fleet.spans = trace_sessions(port.supervisor, settings)
    running = asyncio.create_task(port.supervisor.run())

    def note_end(_: object) -> None:
        if running.cancelled() or running.exception():  # One that was replaced still says so.
            port.supervisor = None

    running.add_done_callback(note_end)
    try:
        yield Actors(port, port.supervisor, fleet.workers)
    finally:
        running.cancel()
        await asyncio.wait([running])
        await fleet.close()
        if fleet.spans is not None:
            await fleet.spans.close()
        if not running.cancelled():
            running.result()
