"""A simulated world for the real supervisor, workers, client and store.

Only the network, the clock and the death of processes are simulated, and all of them draw on one
seed, so a seed always gives the same history.
"""

import asyncio
import contextlib
import contextvars
import dataclasses
import gc
import random
import tempfile
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar

from retinue.client.app import Retinue
from retinue.model import ids
from retinue.testing._cluster import Cluster
from retinue.testing._environment import Environment
from retinue.testing._loop import PROCESS, Stuck

T = TypeVar("T")
App = TypeVar("App", bound=Retinue)

_UNWINDING_ROUNDS = 10


class World(Environment):
    cluster: Cluster | None = None  # That of the app that was opened last.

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
