"""The content of a Matrix message, with its styles as HTML."""

import html
import json

from retinue.channels._formatted import Block, Formatted, Span
from retinue.channels._web import Json

_TAGS = {"code": "code", "strike": "del", "italic": "em", "bold": "strong"}


def content(text: Formatted) -> Json:
    """Empty `m.mentions` keeps even @room and people's names from notifying anyone."""
    plain: Json = {"msgtype": "m.text", "body": text.plain, "m.mentions": {}}
    if text == Formatted.literal(text.plain):
        return plain
    formatted = "".join(map(_block, text.blocks))
    return plain | {"format": "org.matrix.custom.html", "formatted_body": formatted}


def length(text: str) -> int:
    """An event's limit is in bytes of JSON."""
    return len(json.dumps(text, ensure_ascii=False).encode()) - len('""')


def _block(block: Block) -> str:
    if block.kind == "code":
        language = f' class="language-{html.escape(block.language)}"' if block.language else ""
        return f"<pre><code{language}>{html.escape(block.plain, quote=False)}</code></pre>"
    paragraph = f"<p>{''.join(map(_span, block.spans))}</p>"
    return f"<blockquote>{paragraph}</blockquote>" if block.kind == "quote" else paragraph


def _span(span: Span) -> str:
    is_link = span.url is not None and "matrix.to" not in span.url.lower()  # That shows a mention.
    written = html.escape(span.text if is_link else span.plain, quote=False).replace("\n", "<br>")
    for style, tag in _TAGS.items():
        written = f"<{tag}>{written}</{tag}>" if getattr(span, style) else written
    return f'<a href="{html.escape(span.url or "")}">{written}</a>' if is_link else written
