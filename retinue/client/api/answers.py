"""Answering a prompt, as the operator or from a route."""

from typing import Literal

from retinue.client.direct.connection import Connection
from retinue.model.items import Answer
from retinue.model.text import is_name, storable
from retinue.protocol.arguments import check_choice, check_type
from retinue.protocol.client_commands import AnswerPrompt
from retinue.protocol.values import Caller

Scope = Literal["once", "conversation", "always"]

_MAX_NOTE_CHARS = 8_000


def checked(prompt_id: str, approve: bool, scope: Scope, note: str | None) -> AnswerPrompt:
    return AnswerPrompt(
        prompt_id,
        check_type("approve", approve, bool),  # The string "no" must never approve.
        check_choice("scope", scope, ("once", "conversation", "always")),
        None if note is None else storable(check_type("note", note, str), _MAX_NOTE_CHARS),
    )


async def answer(
    connection: Connection, caller: Caller, command: AnswerPrompt, once: str | None = None
) -> Answer:
    if not is_name(command.prompt_id):
        return Answer(False, "unknown_prompt")
    reason = await connection.submit(command, caller, once=once or True)
    return Answer(reason is None, reason)
