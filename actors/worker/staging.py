"""A long result goes to the supervisor ahead of its command, and outside the uplink's order.

So the worker's other sessions do not queue behind it.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from retinue.actors.session.jobs import Result
from retinue.protocol.requests import Stage
from retinue.protocol.session_commands import Issued


class _Reference(str):
    """It travels as a plain reference, and keeps the text in case that is wanted after all."""

    text: str

    def __reduce__(self) -> tuple[Any, ...]:
        return str, (str(self),)


async def staged(ask: Callable[[Stage], Awaitable[str]], result: Result) -> Result:
    text = result.payload or ""
    reference = _Reference(await ask(Stage(text)))
    reference.text = text
    return result._replace(payload=reference)


def unstaged(command: Any) -> Any:
    payload = getattr(command.command, "payload", None) if type(command) is Issued else None
    if not isinstance(payload, _Reference):
        return command
    return command._replace(command=command.command._replace(payload=payload.text))
