"""A worker's or a client's connection to the supervisor, over calls that may be lost."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar, cast

from retinue.model.errors import error_for
from retinue.protocol.effects import Effect
from retinue.protocol.requests import Effects, Mark, Poll, Request, Stream
from retinue.protocol.timing import HEARTBEAT_S
from retinue.protocol.values import Refusal

Reply = TypeVar("Reply")

CALL_TIMEOUT_S = 10 * HEARTBEAT_S
_FIRST_WAIT_S = 0.02
_LONGEST_WAIT_S = 0.25


class Unreachable(Exception):
    """The call failed, and may or may not have run. Make it again."""


class Gone(Exception):
    """The supervisor has ended for good."""


class Port(Protocol):
    """How a runtime reaches the supervisor."""

    async def call(self, request: Request[Any]) -> Any:
        """Make one call, or raise `Unreachable` or `Gone`."""

    def tell(self, request: Request[None]) -> None:
        """Send a request from any thread, and wait for nothing."""


class Ask(Protocol):
    """`ask`, with its port chosen."""

    def __call__(self, request: Request[Reply], /) -> Awaitable[Reply]: ...


async def ask(port: Port, request: Request[Reply]) -> Reply:
    """Call until the supervisor answers. A refusal is raised as its error."""
    wait, timeout = _FIRST_WAIT_S, CALL_TIMEOUT_S
    while True:
        try:
            async with asyncio.timeout(timeout):
                reply = await port.call(request)
        except TimeoutError:
            timeout *= 2  # It may be slow and not lost.
        except Unreachable:
            await asyncio.sleep(wait)
            wait = min(wait * 2, _LONGEST_WAIT_S)
        else:
            if isinstance(reply, Refusal):
                raise error_for(*reply)
            return cast(Reply, reply)


class Inbox:
    """Takes a peer's effects in order and once each, however the replies arrive."""

    def __init__(self, peer_id: str, *, is_worker: bool, on_new_stream: Callable[[], None]) -> None:
        self._peer_id = peer_id
        self._is_worker = is_worker
        self._on_new_stream = on_new_stream
        self._stream: Stream = (0, 0)
        self._received = 0
        self._mark: Mark | None = None

    def poll(self) -> Poll:
        return Poll(self._peer_id, self._is_worker, self._stream, self._received, True, self._mark)

    def accept(self, reply: Effects) -> list[Effect]:
        """The effects of this reply that are new."""
        if reply.stream < self._stream:
            return []
        if reply.stream > self._stream:
            if self._mark and reply.mark and self._mark.shows_loss_to(reply.mark):
                return []  # The call was made with an older mark. The next one will show it.
            self._stream, self._received = reply.stream, reply.first
            self._mark = None
            self._on_new_stream()
        if reply.mark is not None:
            self._mark = max(reply.mark, self._mark or reply.mark)
        fresh = reply.effects[self._received - reply.first :]
        self._received += len(fresh)
        return fresh
