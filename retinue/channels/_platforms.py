"""Small things that the Telegram, Slack and Discord channels all need."""

import re
from typing import Any
from urllib.parse import urlsplit

from retinue.model.errors import InvalidArgument, Undeliverable
from retinue.model.text import brief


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


def read_route(form: re.Pattern[str], route: str, example: str) -> tuple[str, ...]:
    match = form.fullmatch(route)
    if match is None:
        raise Undeliverable(f"The route {brief(route)} names no chat, as {example!r} does.")
    return match.groups("")


def without_address(mention: str, text: str) -> str:
    """Drop a leading mention of the bot, so that `@bot /new` is a command. A bare one stays."""
    return re.sub(rf"^\s*(?:{mention})[\s:,]*", "", text, flags=re.IGNORECASE) or text


def reference(
    channel: str, id: str, name: str | None, type: str | None, size: int | None, url: Any = None
) -> dict[str, Any]:
    return {"channel": channel, "id": id, "name": name, "type": type, "size": size, "url": url}
