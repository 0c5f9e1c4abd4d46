"""Markdown, parsed as CommonMark with tables, strikethrough and bare links, into `Formatted`."""

import asyncio
import functools
import itertools
import re
import threading
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from retinue.channels._formatted import Block, Formatted, Span, is_labelled
from retinue.model.text import printable

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_CHARS = 100_000  # Longer text stays literal, since parsing it could take many seconds.
_MAX_ON_THE_LOOP = 4_000
_MAX_NESTING = 60
_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)  # Telegram's tg://user would mention.
_LANGUAGE = re.compile(r"[\w+#-]{1,30}", re.ASCII)
_STYLES = {"strong": "bold", "em": "italic", "s": "strike"}
_INDENT = "\u2003"  # Platforms drop ordinary spaces at the start of a line.
_RULE = "\u2500" * 10
_MAX_PADDING = 40


@functools.cache
def _parser(thread: int) -> "MarkdownIt":
    """This thread's parser. They are not shared, since one keeps state as it looks for links."""
    from markdown_it import MarkdownIt  # Here, since the command line imports this package.

    parser = MarkdownIt("gfm-like", {"html": False, "maxNesting": _MAX_NESTING})
    parser.disable("reference")  # It would swallow a list of sources that nothing refers to.
    assert parser.linkify is not None
    parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # Or main.py is a site.
    parser.normalizeLinkText = lambda link: link  # type: ignore[method-assign]
    return parser


async def parse_aside(text: str) -> Formatted:
    """Long text is parsed in a thread, so that it holds up no other chat."""
    return parse(text) if len(text) <= _MAX_ON_THE_LOOP else await asyncio.to_thread(parse, text)


def parse(text: str) -> Formatted:
    """What cannot be parsed whole stays literal, so that no word is lost."""
    tokens = _parser(threading.get_ident()).parse(text) if len(text) <= MAX_CHARS else []
    if any(each.level >= _MAX_NESTING - 1 for each in tokens):
        return Formatted.literal(text)
    parsed = Formatted(tuple(_Reader().blocks(iter(tokens))))
    return parsed if parsed.plain.strip() else Formatted.literal(text)


class _Reader:
    """Flattens nested blocks. The items of a list become the lines of one block."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._spans: list[Span] = []  # Of the block that is being read.
        self._lists: list[itertools.count[int] | None] = []
        self._marker = ""  # Of the item whose first line is still to come.
        self._quotes = 0

    def blocks(self, tokens: Iterator["Token"]) -> list[Block]:
        for token in tokens:
            self._read(token, tokens)
        self._end_block()
        return self._blocks

    def _read(self, token: "Token", rest: Iterator["Token"]) -> None:
        match token.type:
            case "paragraph_open" | "heading_open":
                self._add_line(_spans(next(rest), Span("", bold=token.type == "heading_open")))
            case "hr":
                self._add_line([Span(_RULE)])
            case "fence" | "code_block":
                language = _LANGUAGE.match(token.info.strip())
                self._add_code(token.content.strip("\n"), language[0] if language else "")
            case "table_open":
                self._add_code(_table(rest), "")
            case "blockquote_open" | "blockquote_close":
                self._end_block()
                self._quotes += token.nesting
            case "bullet_list_open" | "ordered_list_open":
                self._add_lone_marker()
                first = int(token.attrs.get("start", 1))
                self._lists.append(itertools.count(first) if token.tag == "ol" else None)
            case "list_item_open":
                numbers = self._lists[-1]
                self._marker = "\u2022 " if numbers is None else f"{next(numbers)}. "
            case "list_item_close":
                self._add_lone_marker()
            case "bullet_list_close" | "ordered_list_close":
                self._lists.pop()
        if not self._lists:
            self._end_block()

    def _add_line(self, spans: list[Span]) -> None:
        lead = _INDENT * (len(self._lists) - bool(self._marker)) + self._marker
        self._spans += [Span("\n" * bool(self._spans) + lead), *spans]
        self._marker = ""

    def _add_lone_marker(self) -> None:
        """An item may have no text, as in the answer "42."."""
        if self._marker:
            self._add_line([])

    def _add_code(self, code: str, language: str) -> None:
        self._add_lone_marker()
        self._end_block()
        if code.strip():
            self._blocks.append(Block((Span(code),), "code", language))

    def _end_block(self) -> None:
        if any(each.text.strip() for each in self._spans):
            kind = "quote" if self._quotes else "paragraph"
            self._blocks.append(Block(_joined(self._spans), kind))  # type: ignore[arg-type]
        self._spans = []


def _spans(inline: "Token", base: Span) -> list[Span]:
    spans: list[Span] = []
    styles, address, label = [base], "", 0
    for token in inline.children or ():
        style = styles[-1]
        if token.type == "link_open":
            address, label = str(token.attrs["href"]), len(spans)
        elif token.type == "link_close":
            spans[label:] = [_link(spans[label:], address, style)]
        elif token.type == "image":  # Fetching it would tell its host who read the reply.
            spans.append(_link([replace(style, text=token.content)], token.attrs["src"], style))
        elif token.nesting > 0:
            styles.append(replace(style, **{_STYLES[token.tag]: True}))  # type: ignore[arg-type]
        elif token.nesting < 0:
            styles.pop()
        else:  # An entity, such as &#27;, may stand for a control character.
            text = "\n" if token.tag == "br" else printable(token.content, lines=True)
            spans.append(replace(style, text=text, code=token.type == "code_inline"))
    return spans


def _link(label: list[Span], address: object, style: Span) -> Span:
    """One span, so that it is never cut. A label that passes for an address hides no other."""
    url = str(address)
    text = printable(" ".join("".join(each.text for each in label).split())) or url
    link = replace(style, text=text, url=url, bold=style.bold or any(x.bold for x in label))
    if _LINK.match(url) and not (is_labelled(link) and "://" in text):
        return link
    return replace(link, text=link.plain, url=None)


def _joined(spans: list[Span]) -> tuple[Span, ...]:
    """Neighbours of one style as one span, so that an escape cannot be split between two."""
    runs = itertools.groupby((x for x in spans if x.text), lambda each: replace(each, text=""))
    return tuple(replace(style, text="".join(each.text for each in run)) for style, run in runs)


def _table(tokens: Iterator["Token"]) -> str:
    """Its rows as lines, with their columns in line."""
    rows: list[list[str]] = []
    for token in itertools.takewhile(lambda each: each.type != "table_close", tokens):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append("".join(each.plain for each in _spans(token, Span(""))))
    widths = [min(_MAX_PADDING, max(map(_width, column))) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * each for each in widths])
    return "\n".join(
        "  ".join(
            x + " " * (width - _width(x)) for x, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in text)
