"""Large payloads are stored once, by digest. The core sees only the reference."""

import hashlib
from typing import Any

from retinue.protocol.client_commands import Requested
from retinue.protocol.session_commands import End, Issued
from retinue.protocol.values import BLOB_MARK, MemoryChange, is_blob

Found = dict[str, str]  # By reference. The text is empty if a worker sent it ahead.

_INLINE_CHARS = 4096


def extract(command: Any, blobs: Found) -> Any:
    """The command with each large payload moved into `blobs`."""
    kind = type(command)
    if kind is Issued or kind is Requested:
        inner = extract(command.command, blobs)
        return command if inner is command.command else command._replace(command=inner)
    if kind is End and command.memory is not None:
        command = command._replace(memory=_extract_memory(command.memory, blobs))
    payload = getattr(command, "payload", None)
    if payload is None:
        return command
    if len(payload) <= _INLINE_CHARS:
        if is_blob(payload):
            blobs.setdefault(payload, "")
        return command
    return command._replace(payload=refer(payload, blobs))


def _extract_memory(change: MemoryChange, blobs: Found) -> MemoryChange:
    state = {key: text and refer(text, blobs) for key, text in change.state.items()}
    return MemoryChange(state, [refer(text, blobs) for text in change.history], change.compacted)


def refer(text: str, blobs: Found) -> str:
    if len(text) <= _INLINE_CHARS:
        return text
    reference = BLOB_MARK + hashlib.sha256(text.encode()).hexdigest()
    blobs[reference] = text
    return reference
