"""`Backend`: how a client's calls get to a deployment.

`Client`, `Route` and the handle check their arguments, and make a request or a command of them.
A backend carries that out: on the supervisor, over HTTP, or on a store that is only read.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypeVar

from retinue.client.base.catalog import Catalog
from retinue.client.base.stream import Stream
from retinue.model.ids import new_id
from retinue.model.items import Item
from retinue.model.principals import OPERATOR
from retinue.model.records import Event
from retinue.model.sessions import Completion
from retinue.model.transcripts import Line
from retinue.protocol.client_commands import Verb
from retinue.protocol.requests import Request
from retinue.protocol.values import Caller

T = TypeVar("T")
ShowItem = Callable[[Item], Awaitable[object]]

AS_OPERATOR = Caller(OPERATOR)
PAGE = 1_000
MAX_PAGE = 1_000_000


class Backend(Protocol):
    @property
    def catalog(self) -> Catalog:
        """The deployment's agents and policy, as last heard."""

    async def ask(self, request: Request[T]) -> T:
        """Answer one of `protocol.requests`."""

    async def perform(self, command: Verb, caller: Caller) -> Any:
        """Carry a command out once, and return what its verb returns.

        That is a `Receipt` for a steer or mail, an `Answer` for a prompt, and the reply for an ask.
        A retry gives its `RetryPlan`, and a start any notice for the caller.
        A stop returns when the work has stopped.
        """

    async def completion(self, session_id: str) -> Completion[Any]:
        """Wait for a session to end."""

    def events(self, after: int, session_id: str | None) -> AsyncIterator[Event]:
        """The audit trail after this `seq`, and then live."""

    def follow(self, key: str, after: int, partial: bool) -> AsyncIterator[Line]:
        """A route's transcript after this `seq`, and then live."""

    def stream(self, key: str) -> Stream:
        """What sessions on a route emit from now on."""

    def surface(
        self, show: ShowItem, routes: str | Iterable[str], approves: bool
    ) -> AbstractAsyncContextManager[None]:
        """Attach a surface inside `async with`."""

    async def shutdown(self) -> None:
        """End a deployment that would outlive this client."""

    async def refresh_catalog(self) -> bool:
        """Fetch `catalog` again, if it can be out of date. Returns whether it did."""
        return False

    def new_id(self, prefix: str) -> str:
        """An id for a command. A gateway gives the same one when its request is repeated."""
        return new_id(prefix)

    async def encode(self, work: Callable[[], T]) -> T:
        """Do work that grows with a payload. A gateway does that in a thread."""
        return work()
