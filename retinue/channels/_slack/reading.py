"""Who wrote a Slack message, where, and what it brings."""

import re

from retinue.channels import _platforms
from retinue.channels._commands import COMMANDS
from retinue.channels._slack import markup
from retinue.channels._values import Sender
from retinue.channels._web import Json

_ROUTE = re.compile(r"slack:(?:dm|channel):(\w+)(?::thread:([\d.]+))?")
_FROM_PEOPLE = (None, "file_share", "thread_broadcast", "me_message")


def is_dm(channel: str) -> bool:
    return channel.startswith("D")


def is_from_a_person(event: Json) -> bool:
    is_bot = event.get("bot_id") or event.get("user") in (None, "USLACKBOT")
    return not is_bot and event.get("subtype") in _FROM_PEOPLE


def sender_of(user: str, channel: str, message: Json) -> Sender:
    route = f"slack:{'dm' if is_dm(channel) else 'channel'}:{channel}"
    thread = message.get("thread_ts")
    # A message that has been replied to has its own `ts` here, and is still not in the thread.
    if thread and thread != message.get("ts"):
        route += f":thread:{thread}"
    return Sender(route, user, channel)


def place_of(route: str) -> tuple[str, str | None]:
    channel, thread = _platforms.read_route(_ROUTE, route, "slack:channel:C0123")
    return channel, thread or None


def command_of(payload: Json) -> str:
    """`/retinue stop`, or `/stop` where that was registered."""
    name, rest = payload["command"].lstrip("/"), markup.plain(payload.get("text", "")).strip()
    return f"/{name} {rest}".strip() if name in COMMANDS else f"/{rest.lstrip('/') or 'help'}"


def shared_in(message: Json) -> list[Json]:
    """The messages that it forwards."""
    return [
        x for x in message.get("attachments", ()) if x.get("is_share") or x.get("is_msg_unfurl")
    ]


def attachments_of(event: Json) -> list[Json]:
    """A message's files. A private URL loses its query, which may hold a token."""
    return [
        _platforms.reference(
            "slack",
            file["id"],
            file.get("name"),
            file.get("mimetype"),
            file.get("size"),
            file.get("url_private", "").partition("?")[0] or None,
        )
        for file in event.get("files", ())
    ]
