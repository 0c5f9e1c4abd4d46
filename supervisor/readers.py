"""Queries run outside the commit loop, on threads and connections of their own."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from retinue.model.errors import RetinueError
from retinue.protocol import requests
from retinue.protocol.link import Reply
from retinue.protocol.values import Refusal
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.store.database import Damaged, Database, Unavailable
from retinue.supervisor.store.queries import Queries

_FOR_WORK = (requests.ReadBlob, requests.ReadJournal, requests.ReadTurn, requests.ReadWorkspace)


class Readers:
    """Answers reads of the store.

    Reads that sessions need have a connection of their own, so that no long query holds them up.
    """

    def __init__(
        self,
        connect: Callable[[], Database],
        live: Callable[[], Mapping[str, SessionRow]],
        on_damage: Callable[[Damaged], None],
    ) -> None:
        """`on_damage` is called when work needs what cannot be read, and so would never go on."""
        self._on_damage = on_damage
        self._for_work, self._for_people = (
            (ThreadPoolExecutor(1, "retinue-queries"), Queries(connect(), live)) for _ in range(2)
        )

    async def answer(self, request: requests.Request[Reply]) -> Reply | Refusal:
        thread, queries = self._for_work if type(request) in _FOR_WORK else self._for_people
        try:
            return await asyncio.get_running_loop().run_in_executor(thread, queries.answer, request)
        except RetinueError as error:
            return Refusal(error.code, str(error))
        except Unavailable as error:
            return Refusal("store_error", f"The store cannot be read now: {error}.")
        except Damaged as error:
            if type(request) in _FOR_WORK:
                self._on_damage(error)
            return Refusal("store_damaged", f"The store cannot be read: {error}.")

    def close(self) -> None:
        for thread, queries in (self._for_work, self._for_people):
            thread.shutdown()
            queries.database.close()
