"""A worker as a Ray actor. It is detached, so that it outlives any one supervisor."""

import asyncio
import io
import os
import pickle
import sys
import tempfile
import zipfile
from dataclasses import dataclass, field
from typing import Any

import ray

from retinue import telemetry
from retinue.actors.errors import tracebacks
from retinue.actors.replay import logs, output
from retinue.actors.replay.scope import STEP
from retinue.actors.worker.worker import StartError, Worker
from retinue.model.collector import tune_collector
from retinue.model.errors import StepFailed
from retinue.model.ids import short_digest
from retinue.patches import on_ray
from retinue.protocol.link import Port
from retinue.protocol.settings import Settings
from retinue.protocol.timing import HEARTBEAT_S


@dataclass(frozen=True)
class Shipment:
    """The user's code, and as much of the owner's process as it needs to run alike."""

    code: bytes
    # For a worker on the owner's machine.
    path: list[str] = field(default_factory=list)
    folder: str = ""
    environment: dict[str, str | None] = field(default_factory=dict)
    # For any other: a zip of the modules that are not installed.
    sources: bytes = b""
    log_levels: logs.Levels = field(default_factory=logs.levels_here)


def shipment_key(name: str, version: str | None = None) -> bytes:
    """Where a version's shipment is in Ray's storage; with none, the prefix of them all."""
    return (
        f"retinue/{short_digest(name)}/{'' if version is None else short_digest(version)}".encode()
    )


class RayWorker:
    def __init__(self, id: str, worker_group: str, settings: Settings, port: Port) -> None:
        self._worker = Worker(id, settings, port, ray.get_runtime_context().get_node_id())
        self._running = asyncio.ensure_future(self._run(worker_group, settings))
        self._running.add_done_callback(self._exit_soon)

    async def _run(self, worker_group: str, settings: Settings) -> str | None:
        stored = on_ray.kv_get(shipment_key(settings.name, settings.version))
        if stored is None:
            return "its version has been replaced."
        shipment: Shipment = pickle.loads(stored)
        _imitate(shipment)
        asyncio.get_running_loop().set_task_factory(_make_task)
        try:
            code = pickle.loads(shipment.code)
        except BaseException as error:
            return f"it could not load the agents.\n{tracebacks.user_traceback(error)}"
        # After the user's modules have been imported, in case they set loguru up.
        output.take_over(self._worker.tell, self._worker.settings.log_severity)
        logs.take_over(self._worker.tell, shipment.log_levels, has_owner=not settings.detached)
        self._worker.trace(spans := telemetry.open_spans(settings.name, settings.telemetry))
        tune_collector()
        try:
            await self._worker.run(code.for_worker_group(worker_group))
        except StartError as error:
            return str(error)
        finally:
            if spans is not None:
                await spans.close()
        return None

    def _exit_soon(self, _: object) -> None:
        # The supervisor kills a worker once it has heard why it ended. There may be no supervisor.
        asyncio.get_running_loop().call_later(HEARTBEAT_S, os._exit, 0)

    async def ended(self) -> str | None:
        """Wait until the worker has stopped. Returns why it could not start, if it could not."""
        return await asyncio.shield(self._running)

    async def retire(self) -> None:
        self._worker.retire()
        await self.ended()


def _make_task(loop: asyncio.AbstractEventLoop, work: Any, **options: Any) -> asyncio.Task[Any]:
    """`sys.exit()` in a task stops its whole loop. In one that a step made, it fails that task."""
    if STEP.get() is None:
        return asyncio.Task(work, loop=loop, **options)
    task = asyncio.Task(_without_exit(work), loop=loop, **options)
    task.add_done_callback(lambda _: work.close())  # It may be cancelled before it begins.
    return task


async def _without_exit(work: Any) -> Any:
    try:
        return await work
    except (SystemExit, KeyboardInterrupt) as error:
        raise StepFailed(tracebacks.sentence(error)) from error


def _imitate(shipment: Shipment) -> None:
    if shipment.sources:
        # In Ray's own folder, so that it goes with the cluster even if this worker is killed.
        folder = tempfile.mkdtemp(prefix="retinue-code-", dir=on_ray.session_folder())
        zipfile.ZipFile(io.BytesIO(shipment.sources)).extractall(folder)
        # Behind the folders of a `runtime_env`, whose packages have their data files too.
        given = [n for n, each in enumerate(sys.path) if "runtime_resources" in each]
        sys.path.insert(max(given, default=-1) + 1, folder)
    for name, value in shipment.environment.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
    sys.path[:] = dict.fromkeys([*shipment.path, *sys.path])
    if os.path.isdir(shipment.folder):
        os.chdir(shipment.folder)
