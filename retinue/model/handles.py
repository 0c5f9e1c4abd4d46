"""The handle of a session, which is the same in an agent and in a client."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import Any, Generic, TypeVar, cast

from retinue.model.errors import SessionFailed
from retinue.model.sessions import Completion, Info, Receipt
from retinue.model.statuses import Status

T_co = TypeVar("T_co", covariant=True)


class Handle(ABC, Generic[T_co]):
    """A session. `await handle` gives its result, or raises `SessionFailed`.

    Cancelling that wait stops nothing: `stop` does.
    """

    __slots__ = ("id",)
    id: str

    def __await__(self) -> Generator[Any, None, T_co]:
        completion = yield from self.completion().__await__()
        if completion.status is not Status.COMPLETED:
            raise SessionFailed(completion)
        return cast(T_co, completion.result)

    def __repr__(self) -> str:
        return f"<Handle {self.id}>"

    @abstractmethod
    async def completion(self) -> Completion[T_co]:
        """Wait for the session to end, however it does."""

    @abstractmethod
    async def steer(self, text: str) -> Receipt:
        """Queue guidance. It is seen at a boundary, or comes back in `pending_steer`."""

    @abstractmethod
    async def send(self, payload: Any) -> Receipt:
        """Send mail. Mail for a session that has ended becomes a dead letter."""

    @abstractmethod
    async def stop(self) -> None:
        """Cancel the session and its subtree, and return when they have stopped."""

    @abstractmethod
    async def restart(self) -> None:
        """Give a blocked session a fresh attempt. Its steps run anew."""

    @abstractmethod
    async def info(self, depth: int = 1) -> Info:
        """The session now, with its children down to `depth` levels."""
