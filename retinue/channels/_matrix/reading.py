"""What a Matrix event says. Any member of a room may have written any JSON into it."""

import re
from typing import Any

from retinue.channels import _platforms
from retinue.channels._commands import is_known_command
from retinue.channels._web import Json

_FILES = ("m.audio", "m.file", "m.image", "m.video")
_FALLBACK = re.compile(r"(?:>.*\n)+\n")  # Older apps begin a reply with what it replies to.


def object_in(holder: Json, key: str) -> Json:
    value = holder.get(key)
    return value if isinstance(value, dict) else {}


def text_in(holder: Json, key: str) -> str:
    value = holder.get(key)
    return value if isinstance(value, str) else ""


def thread_of(content: Json) -> str:
    relation = object_in(content, "m.relates_to")
    return _event_id_in(relation) if relation.get("rel_type") == "m.thread" else ""


def _event_id_in(holder: Json) -> str:
    id = text_in(holder, "event_id")
    return id if re.fullmatch(r"\$[!-~]{1,200}", id) else ""


def replied_to(content: Json) -> str:
    """In a thread, each message names the one before it, for apps that have no threads."""
    relation = object_in(content, "m.relates_to")
    is_real = not relation.get("is_falling_back")
    return _event_id_in(object_in(relation, "m.in_reply_to")) if is_real else ""


def is_for_people_only(content: Json) -> bool:
    """An edit, or a notice, which is how bots speak and which no bot may answer."""
    is_edit = object_in(content, "m.relates_to").get("rel_type") == "m.replace"
    return is_edit or content.get("msgtype") == "m.notice"


def mentions(content: Json, user: str) -> bool:
    if "m.mentions" in content:
        listed: Any = object_in(content, "m.mentions").get("user_ids")
        if isinstance(listed, list) and user in listed:
            return True
    return user in words_of(content) or f"matrix.to/#/{user}" in text_in(content, "formatted_body")


def words_of(content: Json) -> str:
    body, kind = text_in(content, "body"), content.get("msgtype")
    if kind in _FILES:  # Its body is a caption only beside another name.
        return body if text_in(content, "filename") not in ("", body) else ""
    if kind == "m.location":
        return f"[Location: {body} {text_in(content, 'geo_uri')}]"
    if replied_to(content) and (fallback := _FALLBACK.match(body)):
        return body[fallback.end() :]
    return body


def as_typed(content: Json, mention: str) -> str:
    """Apps keep the slash for themselves, so `!new` is `/new`."""
    text = words_of(content)
    if any(key.endswith(".forwarded") for key in content):
        return _platforms.forwarded(None, text)
    text = _platforms.without_address(mention, text)
    return f"/{text[1:]}" if text.startswith("!") and is_known_command(f"/{text[1:]}") else text


def attachments_of(content: Json) -> list[Json]:
    if content.get("msgtype") not in _FILES:
        return []
    info, url = object_in(content, "info"), text_in(content, "url")
    name = text_in(content, "filename") or text_in(content, "body")
    size = info["size"] if isinstance(info.get("size"), int) else None
    return [_platforms.reference("matrix", url, name, text_in(info, "mimetype") or None, size, url)]
