"""`ctx.ask`: a gate that is answered with data."""

from typing import Any, Literal

from retinue.actors.api.host import ContextHost
from retinue.model.codec import Codec, DoesNotFit, from_json, to_json
from retinue.model.digest import digest
from retinue.model.errors import InvalidArgument, NotAnswered
from retinue.model.ids import derived_id
from retinue.model.items import Decision
from retinue.model.text import brief, message_of
from retinue.protocol.arguments import check_type
from retinue.protocol.questions import MAX_QUESTION_CHARS
from retinue.protocol.session_commands import Approve

_MAX_SCHEMA_CHARS = 64 * 1024  # The supervisor keeps it in memory.


async def ask(host: ContextHost, question: str, answer_type: Any, timeout: float | None) -> Any:
    if not 0 < len(check_type("A question", question, str).strip()) <= MAX_QUESTION_CHARS:
        raise InvalidArgument(
            f"A question needs from 1 to {MAX_QUESTION_CHARS:,} characters, and this has "
            f"{len(question.strip()):,}. Give the background first, with ctx.say."
        )
    codec, schema = _codec_and_schema(answer_type)
    detail = None
    while True:
        host.require("approvals")
        id = derived_id("g", host.key, host.journal.next_number)
        command = Approve(id, question, to_json(detail), "", timeout, "park", schema)
        # Not the schema, which a docstring or another release of pydantic would change.
        entry = await host.journal.perform(f"ask question({digest(question)})", command)
        if not (decision := Decision(*entry.data)):
            raise NotAnswered(decision)
        try:
            return codec.parse(entry.payload or "null")
        except DoesNotFit as misfit:  # A validator of the type, which no schema can tell of.
            detail = f"The last answer was not accepted: {misfit}."


def _codec_and_schema(answer_type: Any) -> tuple[Codec, dict[str, Any]]:
    if isinstance(answer_type, list | tuple):
        if not answer_type or any(type(each) not in (str, int) for each in answer_type):
            raise InvalidArgument(f"Choices must be texts or ints, not {brief(answer_type)}.")
        answer_type = Literal[tuple(answer_type)]
    try:
        if isinstance(answer_type, str):  # Which pydantic would take for the name of a type.
            raise TypeError("it is no type")
        codec = Codec(answer_type)
        text = to_json(codec._adapter.json_schema())
    except Exception as error:
        raise InvalidArgument(
            f"An answer cannot have the type {brief(answer_type)}: "
            f"{message_of(error).splitlines()[0].rstrip('.')}. Use one that JSON can hold."
        ) from None
    if len(text) > _MAX_SCHEMA_CHARS:
        raise InvalidArgument(
            f"The schema of the answer has {len(text):,} characters, and the limit is "
            f"{_MAX_SCHEMA_CHARS:,}. Ask for something simpler."
        )
    return codec, from_json(text)
