"""Text in Zulip's Markdown. It has no backslash escapes, but shows an entity as its character."""

import re

from retinue.channels import _platforms
from retinue.channels._dialects import NO_WIDTH, Dialect, in_brackets

# Zulip would take an entity for a part of an address, so that becomes a link, which ends exactly.
# An @ or a # at the end may be followed by bold text, which would make a mention of it.
_MARKUP = re.compile(rf"({_platforms.URL})|[*`~\[\]<&$|\\]|:(?=[\w+-]+:)|[@#](?=_?$)")
_OPENS_A_BLOCK = re.compile(r"^(?:[#>+=_/ \t-]|\d(?=\d*[.)](?:\s|$)))", re.MULTILINE)
_NOT_CODE = ("math", "quote", "quoted", "spoiler")  # Such a fence holds markup, and mentions.


class _Zulip(Dialect):
    def escaped(self, text: str) -> str:
        return _MARKUP.sub(lambda x: f"[{x[1]}]({in_brackets(x[1])})" if x[1] else _entity(x), text)

    def line(self, written: str) -> str:
        return _OPENS_A_BLOCK.sub(_entity, written)

    def literal(self, text: str) -> str:
        return self.line(self.escaped(text))

    def link(self, label: str | None, url: str) -> str:
        """Even a bare one has brackets, which say where it ends."""
        return f"[{label or url}]({url})"

    def code(self, code: str) -> str:
        return super().code(re.sub(r"@(?=_?\*)", f"@{NO_WIDTH}", code))

    def code_block(self, code: str, language: str) -> str:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
        is_safe = language and language.lower() not in _NOT_CODE  # With none, a default applies.
        return f"{fence}{language if is_safe else 'text'}\n{code}\n{fence}"


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


ZULIP = _Zulip()
