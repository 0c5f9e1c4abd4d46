"""Text for Slack and from it. Formatted text goes as rich text, in which nothing is markup."""

import html
import re
from collections.abc import Sequence

from retinue.channels._formatted import Block, Formatted, Span
from retinue.channels._parts import split
from retinue.channels._values import Button
from retinue.channels._web import Json

_MAX_SECTION = 3000
_LINK = re.compile(r"<((?:https?|mailto|tel):[^|>]*)(?:\|([^>]*))?>")
_ELEMENTS = {"paragraph": "section", "quote": "quote", "code": "preformatted"}


def escaped(text: str) -> str:
    return html.escape(text, quote=False)


def length(text: str) -> int:
    """Slack counts an edit in bytes."""
    return len(escaped(text).encode())


def plain(text: str) -> str:
    """What the person typed, out of Slack's markup for links and its three escapes."""

    def link(match: re.Match[str]) -> str:
        url, label = match.groups()
        return str(label or url) if not label or url.endswith(label) else f"{label} ({url})"

    return _LINK.sub(link, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def sections(text: str) -> list[Json]:
    parts = split(text, _MAX_SECTION, length)
    return [{"type": "section", "text": _text(each)} for each in parts if each.strip()]


def actions(buttons: Sequence[Button]) -> Json:
    elements = [
        {"type": "button", "text": _text(each.label), "action_id": each.data, "value": each.data}
        for each in buttons
    ]
    return {"type": "actions", "elements": elements}


def rich_text(text: Formatted) -> list[Json]:
    elements = [_element(each) for each in text.blocks]
    for element, following in zip(elements, text.blocks[1:], strict=False):
        if element["type"] == "rich_text_section" and following.kind == "paragraph":
            element["elements"].append({"type": "text", "text": "\n\n"})  # Or the two would touch.
    return [{"type": "rich_text", "elements": elements}]


def _element(block: Block) -> Json:
    return {"type": f"rich_text_{_ELEMENTS[block.kind]}", "elements": [*map(_leaf, block.spans)]}


def _leaf(span: Span) -> Json:
    leaf: Json = {"type": "text"} if span.url is None else {"type": "link", "url": span.url}
    style = {each: True for each in ("bold", "italic", "strike", "code") if getattr(span, each)}
    return leaf | {"text": span.text} | ({"style": style} if style else {})


def _text(text: str) -> Json:
    return {"type": "plain_text", "text": escaped(text), "emoji": False}
