"""A long result goes to the supervisor ahead of its command, and outside the uplink's order.

So the worker's other sessions do not queue behind it.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from retinue.actors.session.jobs import Result
from retinue.protocol.requests import Stage
from retinue.protocol.session_commands import End, Issued, Record, WorkerCommand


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


def unstaged(command: WorkerCommand) -> WorkerCommand:
    if isinstance(command, Issued) and isinstance(result := command.command, End | Record):
        payload = result.payload
        if isinstance(payload, _Reference):
            return command._replace(command=result._replace(payload=payload.text))
    return command
