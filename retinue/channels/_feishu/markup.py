"""Text for Feishu. All of it goes as a rich-text post, since a plain message has markup."""

import json
import re
from collections.abc import Sequence

from retinue.channels._dialects import NO_WIDTH
from retinue.channels._formatted import Block, Formatted, Span
from retinue.channels._values import Button
from retinue.channels._web import Json

_STYLES = {"bold": "bold", "italic": "italic", "strike": "lineThrough"}


def encoded(content: object) -> str:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":"))


def size(content: object) -> int:
    """Feishu limits the bytes of a request, in which the content is JSON inside JSON."""
    return len(encoded(encoded(content)).encode())


def inert(text: str) -> str:
    return re.sub("(?i)<(?=at)", f"<{NO_WIDTH}", text)


def post(text: Formatted) -> Json:
    rows = [row for block in text.blocks for row in ([_text("")], _row(block))]
    return {"zh_cn": {"content": rows[1:]}}  # With one language, everyone is shown that one.


def card(text: str, buttons: Sequence[Button], route: str) -> Json:
    """A press says nothing of its thread, so each button carries its route."""
    actions = [
        {"tag": "button", "text": _label(each.label), "value": {"data": each.data, "route": route}}
        for each in buttons
    ]
    elements: list[Json] = [{"tag": "div", "text": _label(text)}]
    elements += [{"tag": "action", "actions": actions}] if actions else []
    return {"config": {"update_multi": True}, "elements": elements}


def _row(block: Block) -> list[Json]:
    if block.kind == "code":
        language = {"language": block.language.upper()} if block.language else {}
        return [{"tag": "code_block", "text": inert(block.plain), **language}]
    bar = "\u2502 " if block.kind == "quote" else ""  # A post has no quotes, and no code in a line.
    return [_text(bar)] * bool(bar) + [_leaf(each, bar) for each in block.spans]


def _leaf(span: Span, bar: str) -> Json:
    text = (f"`{span.text}`" if span.code else span.text).replace("\n", f"\n{bar}")
    styles = [name for style, name in _STYLES.items() if getattr(span, style)]
    link = {} if span.url is None else {"tag": "a", "href": span.url}
    return _text(text) | link | ({"style": styles} if styles else {})


def _text(text: str) -> Json:
    return {"tag": "text", "text": inert(text)}


def _label(text: str) -> Json:
    return {"tag": "plain_text", "content": inert(text)}
