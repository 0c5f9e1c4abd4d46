"""A worker's connection to the supervisor: numbered commands go up, and effects come down."""

import asyncio
import heapq
import math
from collections import deque
from collections.abc import Callable
from itertools import islice

from retinue.actors.worker.staging import unstaged
from retinue.protocol.effects import Effect
from retinue.protocol.link import Inbox, Port, ask
from retinue.protocol.payloads import payload_of
from retinue.protocol.requests import Exchange, Fenced, NotStaged, Poll
from retinue.protocol.session_commands import WorkerCommand
from retinue.protocol.timing import FRESH_S, HEARTBEAT_S

_COMMANDS_PER_CALL = 100  # With more, others wait longer for a commit. With fewer, rates fall.
_CHARS_PER_CALL = 16 * 1024 * 1024
_WITH_LIVE_OUTPUT_PER_CALL = 2_000
_MAX_UNSENT = 100_000  # Past this, live output is dropped.


class LeaseLost(Exception):
    """The supervisor has given this worker up, or has been out of reach so long that it will."""


class Uplink:
    def __init__(
        self, worker_id: str, port: Port, lease_s: float, apply: Callable[[list[Effect]], None]
    ) -> None:
        self._port = port
        self._lease_s = lease_s
        self._apply = apply
        self._inbox = Inbox(worker_id, is_worker=True, on_new_stream=lambda: None)
        self._queue: deque[WorkerCommand] = deque()
        self._durable: deque[int] = deque()  # The numbers of those that are no live output.
        self._stirred = asyncio.Event()
        self._callbacks: list[tuple[int, int, Callable[[], None]]] = []
        self._serial = 0
        self._silence_s = 0.0
        self._loop = asyncio.get_running_loop()
        self._news_from = -math.inf  # When the latest call that has been answered was made.
        self.sent = 0
        self.committed = 0

    @property
    def is_full(self) -> bool:
        """Whether it holds a whole call beyond the one under way, live output aside."""
        return len(self._durable) >= 2 * _COMMANDS_PER_CALL

    def send_live(self, command: WorkerCommand) -> None:
        """Queue live output, unless too much is waiting."""
        if len(self._queue) < _MAX_UNSENT:
            self._append(command)

    def send(self, command: WorkerCommand) -> int:
        """Queue a command. Returns how many have been queued, this one included."""
        self._append(command)
        self._durable.append(self.sent)
        return self.sent

    def _append(self, command: WorkerCommand) -> None:
        self._queue.append(command)
        self._stirred.set()
        self.sent += 1

    def after(self, count: int, callback: Callable[[], None]) -> None:
        """Call back once the first `count` commands have committed, and the news is fresh.

        None overtakes one that had to wait for fresh news, so steps start in their order.
        """
        if count <= self.committed and self._is_fresh() and not self._has_due():
            callback()
        else:
            self._stirred.set()
            self._serial += 1
            heapq.heappush(self._callbacks, (count, self._serial, callback))

    def _has_due(self) -> bool:
        return bool(self._callbacks) and self._callbacks[0][0] <= self.committed

    def _is_fresh(self) -> bool:
        return self._loop.time() - self._news_from < FRESH_S

    async def run(self) -> None:
        """Exchange commands and effects with the supervisor until `LeaseLost` or `Gone`."""
        tasks = [
            asyncio.ensure_future(each) for each in (self._push(), self._pull(), self._count())
        ]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    async def _push(self) -> None:
        """One call at a time, with all that is waiting: batches form by load, never by a timer."""
        while True:
            await self._stirred.wait()
            await asyncio.sleep(0)  # Steps that ended together share the call.
            commands = self._next_commands()
            # Effects first: a session that was dropped must not start its next step.
            if not await self._call(Exchange(self._inbox.poll(), self.committed, commands)):
                self._queue = deque(map(unstaged, self._queue))
                continue
            for _ in commands:
                self._queue.popleft()
            self.committed += len(commands)
            while self._durable and self._durable[0] <= self.committed:
                self._durable.popleft()
            while self._has_due() and self._is_fresh():
                heapq.heappop(self._callbacks)[2]()
            if not self._queue and not self._callbacks:
                self._stirred.clear()

    def _next_commands(self) -> list[WorkerCommand]:
        commands, chars, most = [], 0, _WITH_LIVE_OUTPUT_PER_CALL
        if len(self._durable) >= _COMMANDS_PER_CALL:
            most = min(most, self._durable[_COMMANDS_PER_CALL - 1] - self.committed)
        for command in islice(self._queue, most):
            commands.append(command)
            chars += len(payload_of(command) or "")
            if chars > _CHARS_PER_CALL:
                break
        return commands

    async def _pull(self) -> None:
        while True:
            await self._call(self._inbox.poll())

    async def _call(self, request: Exchange | Poll) -> bool:
        """Make one call. Returns False if the payloads that were sent ahead must be sent again."""
        asked_at = self._loop.time()
        reply = await ask(self._port, request)
        if isinstance(reply, NotStaged):
            return False
        if isinstance(reply, Fenced):
            raise LeaseLost
        self._silence_s = 0
        self._news_from = max(self._news_from, asked_at)
        self._apply(self._inbox.accept(reply))
        return True

    async def _count(self) -> None:
        while self._silence_s <= self._lease_s:
            await asyncio.sleep(HEARTBEAT_S)
            self._silence_s += HEARTBEAT_S
        raise LeaseLost
