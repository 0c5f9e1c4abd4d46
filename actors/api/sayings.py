"""`ctx.say`: checking what is said, and making a command of it."""

import hashlib
from collections.abc import Iterable
from typing import Any

from retinue.actors.api.host import ContextHost
from retinue.model.codec import PLAIN, check_size, encode, to_json
from retinue.model.digest import digest
from retinue.model.errors import InvalidPayload
from retinue.model.files import checked_files, file_to_json
from retinue.model.items import File
from retinue.protocol.arguments import check_type
from retinue.protocol.session_commands import Say

MAX_FILES = 100


async def say(
    host: ContextHost, text: str, payload: Any, markdown: bool, files: Iterable[File]
) -> None:
    limit = host.max_payload_bytes
    check_size(check_type("The text", text, str), what="The text", limit=limit)
    check_type("markdown", markdown, bool)
    encoded = None if payload is None else encode(PLAIN, payload, what="The payload", limit=limit)
    # `markdown` is no part of the call, so that it can be turned on under running sessions.
    identity: tuple[Any, ...] = (text, payload)
    if sent := checked_files(files):
        encoded = _with_files(encoded, sent, limit)
        identity += tuple((each.name, hashlib.sha256(each.content).hexdigest()) for each in sent)
    call = f"say({digest(identity)})"
    listed = tuple((each.name, each.type, len(each.content)) for each in sent)
    command = Say(host.journal.next_id("o", call), text, encoded, markdown, listed)
    await host.journal.perform(call, command)


def _with_files(payload: str | None, files: tuple[File, ...], limit: int) -> str:
    size, room = sum(len(each.content) for each in files), (limit - len(payload or "")) * 3 // 4
    if len(files) > MAX_FILES:
        raise InvalidPayload(
            f"One ctx.say takes up to {MAX_FILES} files, not {len(files):,}. Send an archive.",
            "payload_too_large",
        )
    if size > room:
        raise InvalidPayload(
            f"The files have {size:,} bytes, and one ctx.say takes up to {room:,}. Send a link "
            "instead, or raise Limits.max_payload_bytes.",
            "payload_too_large",
        )
    return f'{{"payload":{payload or "null"},"files":{to_json([*map(file_to_json, files)])}}}'
