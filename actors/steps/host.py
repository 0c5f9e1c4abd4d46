"""What a step needs of the attempt that makes it."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NoReturn, Protocol

from retinue.actors.changes.notes import StepNotes
from retinue.actors.changes.outside import Outside
from retinue.actors.errors.lines import Line
from retinue.actors.replay.journal import Mismatch
from retinue.actors.replay.scope import TurnScope
from retinue.actors.steps.processes import Processes
from retinue.model.adapters import Hook
from retinue.protocol.session_commands import Block, SessionCommand
from retinue.protocol.values import NO_OPERATION


class StepHost(TurnScope, Protocol):
    max_payload_bytes: int

    @property
    def hooks(self) -> Sequence[Hook]: ...
    @property
    def threads(self) -> Executor: ...
    @property
    def processes(self) -> Processes: ...
    @property
    def notes(self) -> StepNotes: ...
    @property
    def outside(self) -> Outside: ...
    def line(self) -> Line | None: ...
    def send(
        self, command: SessionCommand, operation: int = NO_OPERATION, call: str = ""
    ) -> None: ...
    def require(self, part: str) -> None: ...
    async def block(self, block: Block) -> NoReturn: ...
    async def block_on_mismatch(self, mismatch: Mismatch) -> NoReturn: ...
