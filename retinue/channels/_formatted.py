"""Text with styles, in a form that every platform can show, and how it is cut into messages."""

import bisect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self
from urllib.parse import unquote

from retinue.channels._parts import best_cut

_BETWEEN_BLOCKS = "\n\n"


@dataclass(frozen=True, slots=True)
class Span:
    """Literal text in one style. A `url` begins with http://, https:// or mailto:."""

    text: str
    bold: bool = False
    italic: bool = False
    strike: bool = False
    code: bool = False
    url: str | None = None

    @property
    def plain(self) -> str:
        """Its text, followed by its address if it is a link that shows other text."""
        return f"{self.text} ({self.url})" if is_labelled(self) else self.text


def is_labelled(span: Span) -> bool:
    """Whether it is a link whose text is not its address."""
    address = unquote(span.url or "")
    return bool(address) and unquote(span.text) not in (address, address[len("mailto:") :])


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, a quote or a block of code. A list is a paragraph, and a table is code."""

    spans: tuple[Span, ...]
    kind: Literal["paragraph", "quote", "code"] = "paragraph"
    language: str = ""

    @property
    def plain(self) -> str:
        """How it reads with no styles."""
        text = "".join(each.plain for each in self.spans)
        return "> " + text.replace("\n", "\n> ") if self.kind == "quote" else text


@dataclass(frozen=True, slots=True)
class Formatted:
    """Parsed Markdown: blocks, with an empty line between each two. None of it is markup."""

    blocks: tuple[Block, ...]

    @classmethod
    def literal(cls, text: str) -> Self:
        """Text as it is, with no styles."""
        return cls((Block((Span(text),)),))

    @property
    def plain(self) -> str:
        """How it reads with no styles."""
        return _BETWEEN_BLOCKS.join(each.plain for each in self.blocks)


class _Placed(NamedTuple):
    start: int
    end: int
    block: int
    span: Span


class Pages:
    """Formatted text as messages that fit. Each is whole by itself: no style runs on in the next.

    Positions count the characters of its spans, and of the empty lines between its blocks.
    """

    def __init__(self, text: Formatted, limit: int, length: Callable[[Formatted], int]) -> None:
        self._blocks, self._limit, self._length = text.blocks, limit, length
        self._spans: list[_Placed] = []
        pieces, at = [], 0
        for number, block in enumerate(text.blocks):
            for span in map(self._showable, block.spans):
                self._spans.append(_Placed(at, at + len(span.text), number, span))
                pieces.append(span.text)
                at += len(span.text)
            pieces.append(_BETWEEN_BLOCKS)
            at += len(_BETWEEN_BLOCKS)
        self._text = "".join(pieces[:-1])
        self.size = len(self._text)

    def after(self, start: int) -> Iterator[tuple[Formatted, int]]:
        """Each message from this position on, with the position of its end."""
        while start < self.size:
            end = self._end_of_page(start)
            yield self._slice(start, end), end
            start = end

    def _showable(self, span: Span) -> Span:
        """A link that no message could hold becomes text, which can be cut."""
        if span.url is None or self._length(Formatted((Block((span,)),))) <= self._limit:
            return span
        return replace(span, text=span.plain, url=None)

    def _end_of_page(self, start: int) -> int:
        furthest = min(self.size, start + self._limit)  # No character counts for less than one.
        if furthest == self.size and self._fits(start, furthest):
            return furthest
        ends = range(start + 1, min(furthest + 1, self.size))
        most = start + max(1, bisect.bisect(ends, False, key=lambda x: not self._fits(start, x)))
        window = list(self._text[start : most + 1].ljust(most + 1 - start))
        for each in filter(self._is_one_piece, self._overlapping(start, most)):
            if start <= each.start and each.end <= most:  # Hide its spaces and lines.
                window[each.start - start : each.end - start] = "x" * len(each.span.text)
            elif start < each.start and self._fits(each.start, each.end):
                most = each.start
        end = start + best_cut("".join(window), most - start)
        return end if self._fits(start, end) else most

    def _is_one_piece(self, placed: _Placed) -> bool:
        span = placed.span
        return span.code or span.url is not None or self._blocks[placed.block].kind == "code"

    def _fits(self, start: int, end: int) -> bool:
        return self._length(self._slice(start, end)) <= self._limit

    def _overlapping(self, start: int, end: int) -> list[_Placed]:
        first = bisect.bisect(self._spans, start, key=lambda each: each.end)
        return self._spans[first : bisect.bisect_left(self._spans, end, key=lambda x: x.start)]

    def _slice(self, start: int, end: int) -> Formatted:
        text = self._text[start:end]
        start, end = end - len(text.lstrip("\n")), start + len(text.rstrip())
        by_block: dict[int, list[Span]] = {}
        for each in self._overlapping(start, end):
            if cut := self._text[max(start, each.start) : min(end, each.end)]:
                whole = cut == each.span.text
                span = each.span if whole else replace(each.span, text=cut)
                by_block.setdefault(each.block, []).append(span)
        return Formatted(tuple(replace(self._blocks[n], spans=(*x,)) for n, x in by_block.items()))
