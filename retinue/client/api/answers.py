"""Answering a prompt, as the operator or from a route."""

from typing import Literal, get_args

from retinue.client.base.backend import Backend
from retinue.model.items import Answer
from retinue.model.text import is_name, storable
from retinue.protocol.arguments import check_choice, check_type
from retinue.protocol.client_commands import AnswerPrompt
from retinue.protocol.values import Caller

Scope = Literal["once", "conversation", "always"]

_MAX_NOTE_CHARS = 8_000


async def answer(
    backend: Backend, caller: Caller, prompt_id: str, approve: bool, scope: Scope, note: str | None
) -> Answer:
    command = AnswerPrompt(
        prompt_id,
        check_type("approve", approve, bool),  # The string "no" must never approve.
        check_choice("scope", scope, get_args(Scope)),
        None if note is None else storable(check_type("note", note, str), _MAX_NOTE_CHARS),
    )
    if not is_name(prompt_id):
        return Answer(False, "unknown_prompt")
    outcome: Answer = await backend.perform(command, caller)
    return outcome
