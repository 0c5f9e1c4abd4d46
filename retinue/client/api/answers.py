"""Answering a prompt, as the operator or from a route."""

from typing import Any, Literal, get_args

from retinue.client.base.backend import Backend
from retinue.model.codec import PLAIN, encode, json_of
from retinue.model.errors import InvalidPayload
from retinue.model.items import Answer
from retinue.model.text import is_name, storable
from retinue.protocol.arguments import check_choice, check_type
from retinue.protocol.client_commands import AnswerPrompt
from retinue.protocol.questions import MAX_ANSWER_BYTES
from retinue.protocol.values import Caller

Scope = Literal["once", "conversation", "always"]

_MAX_NOTE_CHARS = 8_000


async def answer(
    backend: Backend,
    caller: Caller,
    prompt_id: str,
    approve: bool,
    scope: Scope,
    note: str | None,
    value: Any,
) -> Answer:
    """`value` is `...` if none is given, since None may be an answer."""
    command = AnswerPrompt(
        prompt_id,
        check_type("approve", approve, bool),  # The string "no" must never approve.
        check_choice("scope", scope, get_args(Scope)),
        None if note is None else storable(check_type("note", note, str), _MAX_NOTE_CHARS),
    )
    if not is_name(prompt_id):
        return Answer(False, "unknown_prompt")
    if approve and value is not ...:
        try:
            payload = encode(PLAIN, value, what="The answer", limit=MAX_ANSWER_BYTES)
        except InvalidPayload as error:
            return Answer(False, "invalid_value", str(error))
        command = command._replace(payload=json_of(payload))
    outcome: Answer = await backend.perform(command, caller)
    return outcome
