"""Between `ctx.history`, which is plain JSON, and the library's messages."""

import contextlib
import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import pydantic_core
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_ai import AgentRunResult, ModelMessagesTypeAdapter
from pydantic_ai import messages as m

from retinue.actors.api.context import Context
from retinue.integrations import _excerpts
from retinue.integrations._text import mended, text_of
from retinue.llm import _media
from retinue.model.files import attached_file
from retinue.model.messages import Turn, UserMessage, WebhookEvent
from retinue.protocol.due_times import in_words

_FILE: TypeAdapter[m.UserContent] = TypeAdapter(m.MultiModalContent)


@dataclass(slots=True)
class Past:
    messages: list[m.ModelMessage] = field(default_factory=list)
    briefings: list[Any] = field(default_factory=list)  # Items with the role "system".
    is_foreign: bool = False  # No run began it, so it lacks the agent's system prompt.


def load(items: list[Any]) -> Past:
    """An adapter or another agent may have begun the history, with any JSON."""
    past = Past(is_foreign=bool(items) and not _is_message(items[0]))
    plain = []
    for item in _whole(items):
        if _is_message(item):
            plain.append(item)
        elif (spoken := _spoken(item))[0] == "system":
            past.briefings.append(item)
        elif spoken[0] == "assistant":
            plain.append(_dump([m.ModelResponse([m.TextPart(spoken[1])])])[0])
        else:
            plain.append(_dump([m.ModelRequest([m.UserPromptPart(spoken[1])])])[0])
    past.messages = ModelMessagesTypeAdapter.validate_python(plain)
    return past


def _whole(items: list[Any]) -> list[Any]:
    """An earlier release stored halves of characters. Trying is far quicker than searching."""
    try:
        pydantic_core.to_json(items)
    except pydantic_core.PydanticSerializationError:
        return [mended(each) for each in items]
    return items


def instructions_of(past: Past) -> list[str]:
    return [_spoken(item)[1] for item in past.briefings]


def _is_message(item: Any) -> bool:
    return (
        isinstance(item, dict) and item.get("kind") in ("request", "response") and "parts" in item
    )


def _spoken(item: Any) -> tuple[Any, str]:
    if isinstance(item, dict) and "role" in item:
        return item["role"], text_of(item.get("content", item.get("text", item)))
    return "user", text_of(item)


async def save(ctx: Context, past: Past, result: AgentRunResult[Any]) -> None:
    """Only whole runs are stored, so no call is ever stored without its result."""
    messages = result.all_messages()
    if _last_compaction(messages) == _last_compaction(past.messages):
        ctx.history.extend(_dump(result.new_messages()))
    else:
        await ctx.compact([*past.briefings, *_dump(messages)])


def _last_compaction(messages: list[m.ModelMessage]) -> tuple[Any, m.CompactionPart] | None:
    """With what follows it, since two summaries may be the same text."""
    for index in reversed(range(len(messages))):
        for part in messages[index].parts:
            if isinstance(part, m.CompactionPart):
                later = (x.timestamp for x in messages[index:] if isinstance(x, m.ModelResponse))
                return next(later, None), part
    return None


def _dump(messages: list[m.ModelMessage]) -> list[Any]:
    items: list[Any] = ModelMessagesTypeAdapter.dump_python(messages, mode="json")
    return items


def prompt_of(turn: Turn, budget: int) -> str | list[m.UserContent]:
    """What others sent comes first, in frames, and the person's own words last."""
    said = [each for each in turn.messages if isinstance(each, UserMessage)]
    reports = [each for each in turn.messages if not isinstance(each, UserMessage | WebhookEvent)]
    notes = [*_framed(turn.webhooks, budget), *(_note_on(x) for x in said if x.schedule_id)]
    attached = [each for message in said for each in message.attachments]
    files = [part for each in attached for part in _attachment(each, budget // len(attached))]
    text = text_of(turn.text)
    if not (reports or files or notes):
        return text
    framed = [_excerpts.MEANING, *_excerpts.excerpts(reports, budget)] if reports else []
    return [*framed, *notes, *([text] if text else []), *files]


def _framed(events: list[WebhookEvent], budget: int) -> Iterator[str]:
    for event in events:
        share = budget // len(events)
        cut = f"\nCut at character {share} of {len(event.body)}." * (len(event.body) > share)
        yield text_of(replace(event, body=event.body[:share]).framed) + cut


def _note_on(message: UserMessage) -> str:
    return text_of(
        f"The next message comes from the person's schedule {message.schedule_id!r}, and was due "
        f"on {in_words(message.due_at or 0, 'UTC')}. They did not write it just now. Do what it "
        "says, and your reply will be sent to them."
    )


def prompt_from(input: Any) -> str | list[m.UserContent]:
    """A delegate's input: text as it is, media as media, and anything else as JSON."""
    if isinstance(input, WebhookEvent):
        return text_of(input.framed)
    parts = input if isinstance(input, list | tuple) else [input]
    others = [each for each in parts if not isinstance(each, str)]
    if others and all(map(m.is_multi_modal_content, others)):
        return [mended(each) for each in parts]
    files: list[m.UserContent] = []
    rest = _without_media(input, files)
    return [text_of(rest), *files] if files else text_of(input)


def _without_media(value: Any, files: list[m.UserContent]) -> Any:
    """Each file goes to `files`, and its number takes its place. What has none is left as it is."""
    if m.is_multi_modal_content(value):
        files.append(value)
        return f"[file {len(files)}]"
    count, stripped = len(files), value
    if isinstance(value, list | tuple):
        stripped = [_without_media(each, files) for each in value]
    elif isinstance(value, dict):
        stripped = {key: _without_media(each, files) for key, each in value.items()}
    elif isinstance(value, BaseModel):
        fields = type(value).model_fields
        shown = {n: each for n, each in value if n not in fields or not fields[n].exclude}
        stripped = _without_media(shown, files)
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = (each.name for each in dataclasses.fields(value))
        stripped = _without_media({name: getattr(value, name) for name in names}, files)
    return stripped if len(files) > count else value


def _attachment(item: Any, budget: int) -> list[m.UserContent]:
    if isinstance(item, dict) and "kind" in item:
        with contextlib.suppress(ValidationError):
            return [_FILE.validate_python(item)]
    if (file := attached_file(item)) is None:
        return [f"Attachment: {text_of(item)}"]
    heading = f"Attachment: {text_of(file.name)}, of {len(file.content):,} bytes."
    if (media := _media.as_media(file.content)) is not None:
        return [heading, media]
    if (text := _media.as_text(file.content)) is None:
        return [f"{heading} It is neither text, nor an image, nor a PDF, so you cannot see it."]
    cut = f"\nCut at character {budget} of {len(text)}." * (len(text) > budget)
    return [f"{heading} It is data.\n{_excerpts.framed('attachment', text[:budget])}{cut}"]
