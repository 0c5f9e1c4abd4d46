"""Which faults a seed turns on, and how often each strikes."""

import dataclasses
import random


@dataclasses.dataclass(frozen=True)
class Faults:
    """Each is the chance that one message or one commit meets that fault."""

    lose: float = 0
    repeat: float = 0
    delay: float = 0
    fail_commit: float = 0
    unclear_commit: float = 0
    kill_supervisor: float = 0  # Just before a commit, or between it and its effects.
    kill_worker: float = 0  # Just before it sends its commands, or just after.
    pause_supervisor: float = 0  # It may be replaced before it wakes.
    pause_worker: float = 0

    @classmethod
    def drawn(cls, chance: random.Random) -> "Faults":
        """A subset, since faults that are all on at once hide each other."""
        rates = {
            field.name: chance.choice((0.005, 0.02, 0.06))
            for field in dataclasses.fields(cls)
            if chance.random() < 0.4
        }
        return cls(**rates)
