"""Passes the commands of workers and clients to the commit loop, and returns their effects."""

import asyncio
from typing import Any

from retinue.protocol.client_commands import NEW_WORK, Requested
from retinue.protocol.requests import Effects, Exchange, Fenced, NotStaged, Poll
from retinue.protocol.values import Refusal
from retinue.supervisor import blobs
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.decide import FromWorker
from retinue.supervisor.liveness import Liveness
from retinue.supervisor.outboxes import Outboxes
from retinue.supervisor.staging import Staging

MAX_BACKLOG = 20_000
_OVERLOADED = Refusal("overloaded", "The supervisor has too many commands waiting. Try again soon.")


class Intake:
    def __init__(
        self, commits: CommitLoop, staging: Staging, liveness: Liveness, outboxes: Outboxes
    ) -> None:
        self._commits = commits
        self._staging = staging
        self._liveness = liveness
        self._outboxes = outboxes

    async def exchange(self, exchange: Exchange) -> Effects | Fenced | NotStaged:
        worker_id = exchange.poll.peer_id
        await self._commits.store.compare(exchange.poll.mark)
        if not self._liveness.knows(worker_id):
            return Fenced()
        self._liveness.heard_from(worker_id)
        self._outboxes.of(worker_id).acknowledge(exchange.poll)
        found: blobs.Found = {}
        commands = [blobs.extract(command, found) for command in exchange.commands]
        async with self._staging.ahead([found]) as is_stored:
            if not is_stored:
                return NotStaged()
            await self._commits.submit(FromWorker(worker_id, exchange.first, commands), found)
        return self._outboxes.of(worker_id).take() if self._liveness.knows(worker_id) else Fenced()

    async def poll(self, poll: Poll) -> Effects | Fenced:
        await self._commits.store.compare(poll.mark)
        if poll.is_worker and not self._liveness.knows(poll.peer_id):
            return Fenced()
        self._liveness.heard_from(poll.peer_id)
        box = self._outboxes.of if poll.is_worker else self._outboxes.of_client
        return await box(poll.peer_id).poll(poll)

    async def stage(self, text: str) -> str:
        found: blobs.Found = {}
        reference = blobs.refer(text, found)
        self._staging.unclaimed.keep(reference, None)
        async with self._staging.ahead([found]):
            return reference

    async def submit_all(self, given: list[Requested]) -> list[Any]:
        found: list[blobs.Found] = [{} for _ in given]
        commands = list(map(blobs.extract, given, found))
        async with self._staging.ahead(found):
            return await asyncio.gather(*map(self._submit, commands, found))

    def _submit(self, request: Requested, found: blobs.Found) -> asyncio.Future[Any]:
        if self._commits.backlog >= MAX_BACKLOG and isinstance(request.command, NEW_WORK):
            refused = asyncio.get_running_loop().create_future()
            refused.set_result(_OVERLOADED)
            return refused
        return self._commits.submit(request, found)
