"""Whose code is running right now: a turn's, or one of its steps'."""

from __future__ import annotations

from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from retinue.model.errors import InvalidCall
from retinue.model.sessions import Execution

if TYPE_CHECKING:
    from retinue.actors.session.session import Session

SESSION: ContextVar[Session | None] = ContextVar("retinue_session", default=None)
STEP: ContextVar[CurrentStep | None] = ContextVar("retinue_step", default=None)


class MissingLifespan(BaseException):
    """The step's run began with a lifespan, and this opening has none. It blocks, and not fails."""


class CurrentStep:
    """What `retinue.current()` gives a step."""

    __slots__ = ("_session", "key")

    def __init__(self, session: Session, key: str) -> None:
        self._session = session
        self.key = key
        """The same in each run and each retry of this step: an idempotency key."""

    @property
    def execution(self) -> Execution:
        """The session that this step belongs to."""
        return self._session.execution

    @property
    def deps(self) -> Any:
        """The value of this worker's `lifespan`, or None."""
        if "lifespan" in self._session.start.lacking:
            raise MissingLifespan
        return self._session.host.deps

    @property
    def config(self) -> dict[str, Any]:
        """What the context adapter prepared for this session."""
        return self._session.config

    def emit(self, payload: Any) -> None:
        """Send a live payload to the route's listeners. It is best effort, and not journaled."""
        self._session.emit(payload)


def current() -> CurrentStep:
    """The step that is running, with its `execution`, `deps`, `config`, `emit` and `key`."""
    step = STEP.get()
    if step is None:
        raise InvalidCall(
            "retinue.current() works only inside a step. In agent code, use `ctx`, or move this "
            "into a function that you pass to ctx.step()."
        )
    return step
