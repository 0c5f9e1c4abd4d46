"""Effects on their way to workers and clients. Each is kept until its peer says it has it."""

import asyncio
from collections.abc import Callable, Container, Iterable

from retinue.protocol.effects import Effect, Logged, Printed, Streamed
from retinue.protocol.requests import Effects, Mark, Poll, Stream
from retinue.protocol.timing import HEARTBEAT_S

# Live output is dropped for a peer that is this far behind. Nothing durable ever is.
_MAX_BACKLOG = 100_000
_LIVE = (Logged, Printed, Streamed)


class Outbox:
    def __init__(self, stream: Stream, mark: Callable[[], Mark]) -> None:
        self._mark = mark
        self._stream = stream
        self._effects: list[Effect] = []
        self._first = 0
        self._has_unsent = False
        self._wakeup = asyncio.Event()

    def add(self, effect: Effect) -> None:
        if len(self._effects) < _MAX_BACKLOG or not isinstance(effect, _LIVE):
            self._effects.append(effect)
            self._has_unsent = True
            self._wakeup.set()

    def end_poll(self) -> None:
        self._has_unsent = True
        self._wakeup.set()

    def acknowledge(self, poll: Poll) -> None:
        if poll.stream == self._stream and poll.received > self._first:
            del self._effects[: poll.received - self._first]
            self._first = poll.received

    def is_empty(self, *, acknowledged: bool) -> bool:
        return not (self._effects if acknowledged else self._has_unsent)

    def take(self) -> Effects:
        """Return every unacknowledged effect, so that a lost reply loses none."""
        self._has_unsent = False
        return Effects(self._stream, self._first, self._effects[:], self._mark())

    async def poll(self, poll: Poll) -> Effects:
        self.acknowledge(poll)
        if poll.wait and poll.stream == self._stream:
            try:
                async with asyncio.timeout(HEARTBEAT_S):
                    while not self._has_unsent:
                        self._wakeup.clear()
                        await self._wakeup.wait()
            except TimeoutError:
                pass  # The heartbeat also sends again whatever a lost reply carried.
        return self.take()


class Outboxes:
    def __init__(self, owner_id: str | None, mark: Callable[[], Mark]) -> None:
        """The owner has an outbox from the first, so that it misses no log of the start."""
        self._owners = [] if owner_id is None else [owner_id]
        self._mark = mark
        self._epoch = 0
        self._serial = 0
        self._boxes: dict[str, Outbox] = {}
        self._clients: dict[str, None] = {}

    def begin_epoch(self, epoch: int) -> None:
        """Give every peer a new stream, at which a client says again what it waits for."""
        for box in self._boxes.values():
            box.end_poll()
        self._epoch, self._boxes = epoch, {}
        self._clients |= dict.fromkeys(self._owners)

    def of(self, peer_id: str) -> Outbox:
        box = self._boxes.get(peer_id)
        if box is None:
            self._serial += 1
            box = self._boxes[peer_id] = Outbox((self._epoch, self._serial), self._mark)
        return box

    def of_client(self, client_id: str) -> Outbox:
        self._clients[client_id] = None
        return self.of(client_id)

    def release(self, effects: Iterable[tuple[str | None, Effect]]) -> None:
        for peer_id, effect in effects:
            for each in self._clients if peer_id is None else (peer_id,):
                self.of(each).add(effect)

    def are_empty(self, worker_ids: Container[str]) -> bool:
        """Whether all effects have left. A worker may acknowledge only at its next heartbeat."""
        return all(x.is_empty(acknowledged=id not in worker_ids) for id, x in self._boxes.items())

    def close(self, peer_id: str) -> None:
        self._boxes.pop(peer_id, None)
        self._clients.pop(peer_id, None)
