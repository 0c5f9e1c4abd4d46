"""Text for Telegram. Styles are entities beside the text, so nothing needs escaping."""

import re
from collections.abc import Iterator
from typing import Any

from retinue.channels import _platforms
from retinue.channels._formatted import Block, Formatted, Span
from retinue.channels._parts import utf16_length

MAX_ENTITIES = 100  # Telegram ignores the rest.
# Telegram notifies @name even in plain text, though not in code or in an address.
_MENTION = re.compile(rf"{_platforms.URL}|((?<!\w)@\w+)")
_STYLES = {"bold": "bold", "italic": "italic", "strike": "strikethrough"}

Entity = dict[str, Any]


def written(text: Formatted) -> tuple[str, list[Entity]]:
    """Its text and entities."""
    entities: list[Entity] = []
    blocks, at = [], 0
    for block in text.blocks:
        blocks.append("".join(map(_text_of, block.spans)))
        entities += _of_block(block, at, utf16_length(blocks[-1]))
        at += utf16_length(blocks[-1]) + 2
    return "\n\n".join(blocks), entities


def message(text: Formatted) -> dict[str, Any]:
    """The arguments of a call that sends or edits it."""
    words, entities = written(text)
    if len(entities) > MAX_ENTITIES:  # Only literal text can have so many, all of them mentions.
        entities = [_entity("code", 0, utf16_length(words))]
    preview = {"is_disabled": True}
    return {
        "text": words,
        "parse_mode": None,
        "entities": entities,
        "link_preview_options": preview,
    }


def _is_link(span: Span) -> bool:
    return span.url is not None and span.url.lower().startswith("http")  # It refuses mailto:.


def _text_of(span: Span) -> str:
    return span.text if _is_link(span) else span.plain


def _of_block(block: Block, at: int, length: int) -> Iterator[Entity]:
    if block.kind == "code":
        yield _entity("pre", at, length) | ({"language": block.language} if block.language else {})
        return
    if block.kind == "quote":
        yield _entity("blockquote", at, length)
    for span in block.spans:
        for piece, is_code in _pieces(span):
            length = utf16_length(piece)
            if is_code:  # No other entity may hold code.
                yield _entity("code", at, length)
            elif piece.strip():
                styles = (kind for name, kind in _STYLES.items() if getattr(span, name))
                yield from (_entity(kind, at, length) for kind in styles)
                if _is_link(span):
                    yield _entity("text_link", at, length) | {"url": span.url}
            at += length


def _pieces(span: Span) -> Iterator[tuple[str, bool]]:
    """Its text in pieces, and whether each is to be shown as code."""
    text, at = _text_of(span), 0
    if not (span.code or _is_link(span)):
        for mention in (each for each in _MENTION.finditer(text) if each[1]):
            yield text[at : mention.start()], False
            yield mention[1], True
            at = mention.end()
    yield text[at:], span.code


def _entity(type: str, offset: int, length: int) -> Entity:
    return {"type": type, "offset": offset, "length": length}
