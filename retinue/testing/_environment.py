"""What the processes of a simulation share: its clock, source of chance, faults and trace."""

import math
import random
from collections.abc import Callable

from retinue.actors.steps.processes import Subprocess
from retinue.actors.worker.worker import Worker
from retinue.supervisor.shell import Supervisor
from retinue.testing._faults import Faults
from retinue.testing._loop import VirtualLoop, VirtualProcess

EPOCH_S = 1_800_000_000.0


class Environment:
    def __init__(self, seed: int, faults: Faults | None = None, limit_s: float = 86_400) -> None:
        self.seed = seed
        self.chance = random.Random(f"world {seed}")
        self.drawn = self.faults = Faults.drawn(self.chance) if faults is None else faults
        self.loop = VirtualLoop(lambda: self.chance.random() * 0.002, limit_s)
        self.trace: list[tuple[float, str]] = []
        self.errors: list[str] = []  # Exceptions that nobody was waiting for.
        self.processes: list[VirtualProcess] = []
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

    def process(self, name: str) -> VirtualProcess:
        self.processes.append(VirtualProcess(name))
        return self.processes[-1]
