"""The backend of a store that is only read, for when its supervisor is out of reach."""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, NoReturn, TypeVar

from retinue.client.base.backend import PAGE, Backend
from retinue.client.base.catalog import NO_CATALOG
from retinue.model.errors import RetinueError
from retinue.model.records import Event
from retinue.protocol.requests import Prune, ReadEvents, ReadHealth, Request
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

    def _refuse(self, *arguments: Any, **options: Any) -> NoReturn:
        if self.reader.has_owner():
            raise RetinueError(
                "This store's deployment is running, but not in a process of yours on this "
                "machine. Reach it with --runtime and its Ray cluster's address, or with --url.",
                "unreachable",
            )
        raise RetinueError(
            "Nothing is running on this store, so nothing was changed. Go on with the deployment "
            "first (`retinue run` with the same --id, `chat`, `serve`, or your program), and then "
            "repeat this.",
            "not_running",
        )

    perform = completion = stream = surface = shutdown = refresh_catalog = _refuse
