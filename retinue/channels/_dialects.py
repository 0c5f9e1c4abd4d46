"""Writing `Formatted` in the Markdown of a platform that has its own: Discord's or Zulip's."""

import itertools
import re
from abc import ABC, abstractmethod
from urllib.parse import quote

from retinue.channels._formatted import Block, Formatted, Span, is_labelled

NO_WIDTH = "\u200b"  # It parts two signs that would otherwise be read as one.


class Dialect(ABC):
    @abstractmethod
    def escaped(self, text: str) -> str:
        """Literal text within a line."""

    @abstractmethod
    def link(self, label: str | None, url: str) -> str: ...

    @abstractmethod
    def code_block(self, code: str, language: str) -> str: ...

    def code(self, code: str) -> str:
        code = re.sub("(?<=`)(?=`)", NO_WIDTH, code)
        return f"`` {code} ``" if "`" in code else f"`{code}`"

    def line(self, written: str) -> str:
        """A whole line of a paragraph, with whatever its start needs."""
        return written

    def write(self, text: Formatted) -> str:
        return "\n\n".join(map(self._block, text.blocks))

    def _block(self, block: Block) -> str:
        if block.kind == "code":
            return self.code_block(block.plain, block.language)
        written = ""
        for marks, run in itertools.groupby(block.spans, _marks):
            marked = _within(marks, "".join(map(self._span, run)))
            is_touching = written[-1:] in ("*", "~", "`") and marked[:1] in ("*", "~", "`")
            written += NO_WIDTH * is_touching + marked
        lead = "> " if block.kind == "quote" else ""
        return "\n".join(lead + self.line(each) for each in written.split("\n"))

    def _span(self, span: Span) -> str:
        if span.code:
            return self.code(span.text)
        if span.url is None or span.url.lower().startswith("mailto:"):
            return self.escaped(span.plain)
        return self.link(
            self.escaped(span.text) if is_labelled(span) else None, in_brackets(span.url)
        )


def in_brackets(url: str) -> str:
    """An address with no sign that could end its link."""
    return quote(url, safe="%/:?#@!&+,;=")


def _marks(span: Span) -> str:
    return "~~" * span.strike + "**" * span.bold + "*" * span.italic


def _within(marks: str, text: str) -> str:
    """A style neither crosses a line, nor begins or ends with a space."""
    return re.sub(r"\S(?:.*\S)?", lambda line: marks + line[0] + marks[::-1], text)
