"""What `Context` and its handles need of the attempt that they belong to."""

import asyncio
from typing import Any, Protocol

from retinue.actors.definition.registry import Registry
from retinue.actors.replay.mailbox import Mailbox
from retinue.actors.replay.memory import Memory
from retinue.actors.steps.host import StepHost
from retinue.protocol.link import Ask
from retinue.protocol.session_commands import Block, Progress, SessionCommand


class ContextHost(StepHost, Protocol):
    id: str
    memory: Memory
    workspace: str
    progress: Progress | None
    is_continuing: bool  # It has called `ctx.continue_as_new`.

    @property
    def registry(self) -> Registry: ...
    @property
    def mailbox(self) -> Mailbox: ...
    @property
    def ask(self) -> Ask: ...
    def check_in_turn(self, what: str) -> None: ...
    def report(self, command: SessionCommand) -> None: ...
    def linger_for(self, task: asyncio.Task[Any]) -> None: ...
    def block_soon(self, block: Block) -> None: ...
