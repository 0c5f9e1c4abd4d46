"""The handle of a session, which is the same in an agent and in a client."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable
from typing import Any, Generic, Protocol, TypeVar, cast

from retinue.model.errors import InvalidCall, SessionFailed
from retinue.model.sessions import Completion, Info, Receipt, RetryPlan
from retinue.model.statuses import Status

T_co = TypeVar("T_co", covariant=True)


class AnyBudget(Protocol):
    """A `retinue.Budget`, which is defined above this layer."""

    @property
    def tokens(self) -> int | None: ...
    @property
    def usd(self) -> float | None: ...


class Handle(ABC, Generic[T_co]):
    """A session. `await handle` gives its result, or raises `SessionFailed`.

    Cancelling that wait stops nothing: `stop` does.
    """

    __slots__ = ("id",)
    id: str

    def __await__(self) -> Generator[Any, None, T_co]:
        completion = yield from self.completion().__await__()
        if completion.status is not Status.COMPLETED:
            raise self._failure(completion)
        return cast(T_co, completion.result)

    def _failure(self, completion: Completion[T_co]) -> SessionFailed:
        return SessionFailed(completion)

    def __repr__(self) -> str:
        return f"<Handle {self.id}>"

    @abstractmethod
    async def completion(self) -> Completion[T_co]:
        """Wait for the session to end, in success or failure, and return how it ended."""

    @abstractmethod
    async def steer(self, text: str) -> Receipt:
        """Send guidance, which the session gets at its next `ctx.take_steers()`.

        If the session ends without seeing it, it comes back in the completion's `pending_steer`.
        """

    @abstractmethod
    async def send(self, payload: Any) -> Receipt:
        """Send mail. Mail for a session that has ended becomes a dead letter."""

    @abstractmethod
    async def stop(self) -> None:
        """Cancel the session and all its descendants, and return when they have stopped."""

    @abstractmethod
    async def restart(self) -> None:
        """Start a blocked session again from its beginning. All its steps run again."""

    @abstractmethod
    async def info(self, depth: int = 1) -> Info:
        """Return the session's present state, with its descendants down to `depth` levels."""

    # Only a client has these. Agent code that wants another try spawns the child again.

    async def input(self) -> Any:
        """Return the input, as `continue_as_new` last set it. A conversation's is None."""
        raise _only_in_a_client("input")

    async def retry(
        self,
        again: str | Iterable[str] = (),
        keep: str | Iterable[str] = (),
        budget: AnyBudget | None = None,
        dry_run: bool = False,
    ) -> RetryPlan:
        """Run again what failed in this session or its descendants, and keep what succeeded.

        Afterwards, `await handle` waits for the new result.

        - `again`: the names of steps and agents that must run again although they succeeded.
        - `keep`: the names of steps that keep their outcomes although what came before them
          changed.
        - `budget`: a new budget to go on with.
        - `dry_run`: only return the plan, and change nothing.
        """
        raise _only_in_a_client("retry")

    async def pause(self) -> None:
        """Pause this session and its descendants: running steps finish, and no new one starts."""
        raise _only_in_a_client("pause")

    async def resume(self) -> None:
        """Let a session that was paused go on."""
        raise _only_in_a_client("resume")

    async def set_budget(self, budget: AnyBudget | None) -> None:
        """Change the budget of unfinished work. Work that the old one had paused goes on."""
        raise _only_in_a_client("set_budget")


def _only_in_a_client(verb: str) -> InvalidCall:
    return InvalidCall(
        f"handle.{verb} is not available in agent code. Call it on a client's handle, which "
        "app.session(id) gives."
    )
