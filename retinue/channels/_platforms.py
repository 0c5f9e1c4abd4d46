"""Small things that several of the built-in channels need."""

import asyncio
import re
from collections.abc import Awaitable, Iterable
from typing import Any
from urllib.parse import urlsplit

from retinue.channels._commands import is_command
from retinue.model.errors import InvalidArgument, Undeliverable
from retinue.model.text import brief, printable

NOT_A_MESSAGE = "this kind of message. Send text or a file"
PRESS_FAILED = "That did not get through. Press it again."
# An address in plain text. Brackets count in pairs, and the end of a sentence does not count.
URL = (
    r"""https?://(?:[^\s<>()\[\]"`*|\\]|\([^\s<>()"`*|\\]*\)|\[[^\s<>\[\]"`*|\\]*\])+"""
    r"(?<![.,:;!?'_~])"
)
_PRESS_S = 1.5  # A platform allows 3 s, which includes the way there and back.
_MAX_QUOTED_CHARS = 4_000


def check_token(what: str, token: object) -> str:
    """Check a bot's token. The error never quotes it."""
    if not isinstance(token, str) or not re.fullmatch(r"[!-~]+", token.strip()):
        raise InvalidArgument(f"{what} must be one word of ASCII text. Copy it again.")
    return token.strip()


def check_url(url: object, api_path: str = "") -> str | None:
    """The server's address and then `api_path`, whether or not that was given."""
    if url is None:
        return None
    try:
        parts = urlsplit(url if isinstance(url, str) else "")
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise InvalidArgument("A channel's API URL must begin with http:// or https:// and a host.")
    return str(url).rstrip("/").removesuffix(api_path) + api_path


def check_server(platform: str, url: object, api_path: str) -> str:
    """Check the address of a self-hosted server, and return it without `api_path`."""
    if (checked := check_url(url, api_path)) is None:
        raise InvalidArgument(f"The {platform} channel needs api_url, the address of its server.")
    return checked.removesuffix(api_path)


def read_route(form: re.Pattern[str], route: str, example: str) -> tuple[str, ...]:
    match = form.fullmatch(route)
    if match is None:
        raise Undeliverable(f"The route {brief(route)} names no chat, as {example!r} does.")
    return match.groups("")


def without_address(mention: str, text: str) -> str:
    """Drop a leading mention of the bot, so that `@bot /new` is a command. A bare one stays."""
    return re.sub(rf"^\s*(?:{mention})[\s:,]*", "", text, flags=re.IGNORECASE) or text


def forwarded(author: str | None, text: str) -> str:
    """Another's words, in a form that is never a command: only what a person typed is one."""
    return _quoted("Forwarded", author and f" from {author}", text)


def with_reply(typed: str, author: str | None, earlier: str) -> str:
    """A message, and then the one that it replies to. A command stays as it is."""
    if is_command(typed) or not earlier.strip():
        return typed
    cut = earlier[:_MAX_QUOTED_CHARS] + "\u2026" * (len(earlier) > _MAX_QUOTED_CHARS)
    return joined(typed, _quoted("In reply", author and f" to {author}", cut))


def joined(*texts: str) -> str:
    return "\n\n".join(each for each in texts if each.strip())


def _quoted(what: str, whose: str | None, text: str) -> str:
    heading = f"[{what}{printable(whose or '')}]"
    return "\n".join([heading, *(f"> {line}" for line in text.splitlines())])


async def side_by_side(handlers: Iterable[Awaitable[None]]) -> None:
    """So that they share a commit. If one raises, the others still end first."""
    for outcome in await asyncio.gather(*handlers, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome


async def is_in_time(press: asyncio.Task[str]) -> bool:
    """Wait for a press to be committed, but not past the platform's deadline for an answer."""
    return bool((await asyncio.wait([press], timeout=_PRESS_S))[0])


def reference(
    channel: str, id: str, name: str | None, type: str | None, size: int | None, url: Any = None
) -> dict[str, Any]:
    return {"channel": channel, "id": id, "name": name, "type": type, "size": size, "url": url}
