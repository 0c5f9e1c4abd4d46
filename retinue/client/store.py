"""The backends of a store whose supervisor is out of reach, or that has none."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, NoReturn, TypeVar

from retinue.client.base import retries
from retinue.client.base.backend import PAGE, Backend
from retinue.client.base.catalog import NO_CATALOG
from retinue.model.errors import RetinueError, error_for
from retinue.model.records import Event
from retinue.model.transcripts import Line
from retinue.protocol.client_commands import (
    ClientCommand,
    PauseSession,
    ResumeSession,
    Retry,
    SetBudget,
    Verb,
)
from retinue.protocol.requests import (
    PlanRetry,
    Prune,
    ReadEvents,
    ReadHealth,
    ReadTranscript,
    Request,
)
from retinue.protocol.session_commands import RestartBlocked
from retinue.protocol.values import Caller, Refusal
from retinue.supervisor.offline import OfflineOwner
from retinue.supervisor.store.read_only import Reader

T = TypeVar("T")

_POLL_S = 0.1


class StoreBackend(Backend):
    catalog = NO_CATALOG

    def __init__(self, reader: Reader) -> None:
        self.reader = reader

    async def ask(self, request: Request[T]) -> T:
        if isinstance(request, Prune | ReadHealth):
            self._refuse()
        reply: T = self.reader.answer(request)
        return reply

    async def events(self, after: int, session_id: str | None) -> AsyncIterator[Event]:
        """Poll the store, which goes on working while deployments close and open."""
        while True:
            for event in (page := await self.ask(ReadEvents(after, session_id, PAGE))):
                after = event.seq
                yield event
            if len(page) < PAGE:
                await asyncio.sleep(_POLL_S)

    async def follow(self, key: str, after: int, partial: bool) -> AsyncIterator[Line]:
        """Poll the store, which has no partial lines."""
        while True:
            for line in (page := await self.ask(ReadTranscript(key, after, PAGE))):
                after = line.seq
                yield line
            if not page:
                await asyncio.sleep(_POLL_S)

    def _refuse(self, *arguments: Any, **options: Any) -> NoReturn:
        if self.reader.has_owner():
            raise RetinueError(
                "This store's deployment is running, but not in a process of yours on this "
                "machine. Reach it with --runtime and its Ray cluster's address, or with --url.",
                "unreachable",
            )
        raise RetinueError(
            "Nothing is running on this store, so nothing was changed. Start the deployment "
            "first (`retinue run` with the same --id, `chat`, `serve`, or your program), and "
            "then repeat this.",
            "not_running",
        )

    async def perform(self, command: Verb, caller: Caller) -> Any:
        if not (isinstance(command, Retry) and command.dry_run):
            self._refuse()
        return (await self.ask(PlanRetry(command))).summary

    completion = stream = surface = shutdown = refresh_catalog = _refuse


class OfflineBackend(StoreBackend):
    """Of a store that this process has taken, with no deployment. It starts no work."""

    def __init__(self, reader: Reader, owner: OfflineOwner) -> None:
        super().__init__(reader)
        self._owner = owner

    async def perform(self, command: Verb, caller: Caller) -> Any:
        async def submit(part: ClientCommand, id: str | None) -> Any:
            if isinstance(reply := self._owner.submit(part, caller, id), Refusal):
                raise error_for(*reply)
            return reply

        if isinstance(command, Retry):
            return await retries.retry(self, submit, command, self.new_id("r"), patience=0)
        if not isinstance(command, PauseSession | ResumeSession | SetBudget | RestartBlocked):
            self._refuse()
        return await submit(command, None)
