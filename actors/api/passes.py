"""`ctx.continue_as_new`: how a pass of a delegate ends, so that the next can begin."""

from typing import Any, NoReturn

from retinue.actors.api.host import ContextHost
from retinue.actors.definition.registry import encode_input
from retinue.model.errors import InvalidCall
from retinue.model.statuses import Kind
from retinue.model.warnings import warn_once

WAS_CAUGHT = (
    "Its code went on after ctx.continue_as_new. Do not catch that with a bare `except:` or "
    "`except BaseException:`, and do not call it in a task that nothing awaits."
)


class ContinueAsNew(BaseException):
    """It unwinds the agent's code as a `return` would. `except Exception` lets it pass."""

    def __init__(self, payload: str) -> None:
        super().__init__("ctx.continue_as_new ends the agent's pass, and must not be caught.")
        self.payload = payload


def continue_as_new(host: ContextHost, input: Any) -> NoReturn:
    if host.start.messages is not None:
        raise InvalidCall(
            "A conversation needs no ctx.continue_as_new: each of its turns has a new journal."
        )
    agent = host.registry.find(host.start.agent, Kind.DELEGATE)
    payload = encode_input(agent, input, host.max_payload_bytes)
    if host.is_continuing:
        warn_once(("continue_as_new", agent.name), f"{agent.name} has a fault. {WAS_CAUGHT}")
    host.is_continuing = True
    raise ContinueAsNew(payload)


def next_input(error: BaseException) -> str | None:
    """The next pass's input, if this is all that the exception says. A `TaskGroup` wraps it."""
    if type(error) is BaseExceptionGroup:
        found = [*map(next_input, error.exceptions)]
        return None if None in found else found[0]
    return error.payload if type(error) is ContinueAsNew else None
