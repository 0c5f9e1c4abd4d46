"""Whose code is running right now: a turn's, or one of its steps'."""

from contextvars import ContextVar
from typing import Any, Protocol

from retinue.actors.replay.journal import Journal
from retinue.model.errors import InvalidCall
from retinue.model.sessions import Execution
from retinue.protocol.effects import Start


class TurnScope(Protocol):
    """What code that runs in a turn or a step can find of that turn's attempt."""

    start: Start
    key: str  # The stem of every id that the attempt makes.
    journal: Journal
    config: dict[str, Any]
    log_severity: int

    @property
    def execution(self) -> Execution: ...
    @property
    def deps(self) -> Any: ...
    def is_live(self) -> bool: ...
    def emit(self, payload: Any) -> None: ...


class CurrentStep:
    """What `retinue.current()` gives a step."""

    __slots__ = ("_turn", "key")

    def __init__(self, turn: TurnScope, key: str) -> None:
        self._turn = turn
        self.key = key
        """An idempotency key: it is the same each time that this step runs or is retried."""

    @property
    def execution(self) -> Execution:
        """The session that this step belongs to."""
        return self._turn.execution

    @property
    def deps(self) -> Any:
        """The value of this worker's `lifespan`, or None."""
        if "lifespan" in self._turn.start.lacking:
            raise MissingLifespan
        return self._turn.deps

    @property
    def config(self) -> dict[str, Any]:
        """What the context adapter prepared for this session."""
        return self._turn.config

    def emit(self, payload: Any) -> None:
        """Stream a value to whoever listens on the route. It is not stored, and may be lost."""
        self._turn.emit(payload)


class MissingLifespan(BaseException):
    """The step's run began with a lifespan, and this opening has none. The session blocks."""


TURN: ContextVar[TurnScope | None] = ContextVar("retinue_turn", default=None)
STEP: ContextVar[CurrentStep | None] = ContextVar("retinue_step", default=None)


def current() -> CurrentStep:
    """Return the step that is running, with its `execution`, `deps`, `config`, `emit` and `key`."""
    step = STEP.get()
    if step is None:
        raise InvalidCall(
            "retinue.current() works only inside a step. In agent code, use `ctx`, or move this "
            "into a function that you pass to ctx.step()."
        )
    return step
