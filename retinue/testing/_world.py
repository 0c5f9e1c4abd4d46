"""A simulated world for the real supervisor, workers, client and store.

Only the network, the clock and the death of processes are simulated, and all of them draw on one
seed, so a seed always gives the same history.
"""

import asyncio
import contextlib
import contextvars
import dataclasses
import gc
import math
import random
import tempfile
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from retinue.actors.steps.processes import Subprocess
from retinue.actors.worker.worker import Worker
from retinue.client.app import Retinue
from retinue.model import ids
from retinue.supervisor.shell import Supervisor
from retinue.testing._cluster import Cluster
from retinue.testing._faults import Faults
from retinue.testing._loop import PROCESS, Process, Stuck, VirtualLoop

T = TypeVar("T")
App = TypeVar("App", bound=Retinue)

EPOCH_S = 1_800_000_000.0
_UNWINDING_ROUNDS = 10


class World:
    def __init__(self, seed: int, faults: Faults | None = None, limit_s: float = 86_400) -> None:
        self.seed = seed
        self.chance = random.Random(f"world {seed}")
        self.drawn = self.faults = Faults.drawn(self.chance) if faults is None else faults
        self.loop = VirtualLoop(lambda: self.chance.random() * 0.002, limit_s)
        self.trace: list[tuple[float, str]] = []
        self.errors: list[str] = []  # Exceptions that nobody was waiting for.
        self.processes: list[Process] = []
        self.cluster: Cluster | None = None
        self.store = ""
        self.damage: str | None = None  # While it is set, every transaction fails for good.
        self._skipped_s = 0.0
        self.start_command: Callable[..., Subprocess] = Subprocess
        self.on_worker: Callable[[Worker], None] = lambda worker: None
        self.on_supervisor: Callable[[Supervisor], None] = lambda supervisor: None
        self.worker_faults_left = math.inf

    def clock(self) -> float:
        return EPOCH_S + self.loop.now + self._skipped_s

    def skip(self, seconds: float) -> None:
        """Put the wall clock forward, as when a laptop wakes, or back."""
        self._skipped_s += seconds

    def note(self, what: str) -> None:
        self.trace.append((self.loop.now, what))

    def strikes(self, rate: float) -> bool:
        return rate > 0 and self.chance.random() < rate

    def calm(self) -> None:
        """No new fault from now on."""
        self.faults = Faults()
        self.note("faults stop")

    def process(self, name: str) -> Process:
        self.processes.append(Process(name))
        return self.processes[-1]

    def app(self, agents: Any, kind: type[App], **options: Any) -> App:
        """An app on this world's network and store. It can be opened again after it is left."""
        app = kind(agents, **{"workers": 2, "runtime": "inline", **options, "store": self.store})

        def deploy(*arguments: Any) -> Any:
            self.cluster = Cluster(self, *arguments)
            return self.cluster.deployed()

        app._plan = dataclasses.replace(app._plan, deploy=deploy)
        return app

    def run(self, main: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Run `main` to its end. Raises `Stuck` if it has none."""
        context = contextvars.copy_context()
        context.run(ids.RANDOM_BITS.set, random.Random(f"ids {self.seed}").getrandbits)
        self.loop.set_exception_handler(self._on_error)
        with tempfile.TemporaryDirectory(prefix="retinue-") as folder:
            self.store = str(Path(folder) / "store.db")
            collects = gc.isenabled()
            gc.disable()  # When a collection comes is no function of the seed.
            try:
                task: asyncio.Task[T] = self.loop.create_task(main(), context=context)
                return self.loop.run_until_complete(task)
            finally:
                self._unwind()
                if collects:
                    gc.enable()

    def _on_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        process = PROCESS.get()
        if process is None or not process.is_dead:
            self.errors.append(f"{context['message']}: {context.get('exception')!r}")

    def _unwind(self) -> None:
        """Let the dead finish dying, with nothing that they do counting any more."""
        self.calm()
        self.loop.set_exception_handler(lambda *_: None)
        for process in self.processes:
            process.is_dead = True
            self.loop.thaw(process)
        for _ in range(_UNWINDING_ROUNDS):
            if tasks := list(self.loop.tasks):
                for task in tasks:
                    task.cancel()
                self.loop.limit_s = self.loop.now + 60
                with contextlib.suppress(Stuck):
                    self.loop.run_until_complete(asyncio.wait(tasks, timeout=0.1))
        self.loop.close()
