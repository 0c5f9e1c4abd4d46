"""Text in Discord's Markdown. The SDK's `escape_markdown` leaves some markup, so it is not used."""

import re

from retinue.channels import _platforms
from retinue.channels._dialects import NO_WIDTH, Dialect

# An address would show its backslashes. Between angle brackets it needs none, and ends exactly.
_MARKUP = re.compile(rf"({_platforms.URL})|[\\*_~|`\[\]<>#]|:(?=//)|^-", re.MULTILINE)


class _Discord(Dialect):
    def escaped(self, text: str) -> str:
        return _MARKUP.sub(lambda match: f"<{match[1]}>" if match[1] else f"\\{match[0]}", text)

    def link(self, label: str | None, url: str) -> str:
        return f"<{url}>" if label is None else f"[{label}](<{url}>)"

    def code_block(self, code: str, language: str) -> str:
        """Three backticks end a block wherever they stand, and no fence is longer."""
        code = re.sub("`{3,}", lambda run: NO_WIDTH.join(run[0]), code)
        return f"```{language}\n{code}\n```"


DISCORD = _Discord()
