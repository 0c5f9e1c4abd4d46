"""Large payloads are stored once, by digest. The core sees only the reference."""

import hashlib
from typing import Any

from retinue.protocol.client_commands import Requested
from retinue.protocol.session_commands import End, Issued
from retinue.protocol.values import BLOB_MARK, MemoryChange

_INLINE_CHARS = 4096


def extract(command: Any, blobs: dict[str, str]) -> Any:
    """The command with each large payload moved into `blobs`."""
    kind = type(command)
    if kind is Issued or kind is Requested:
        inner = extract(command.command, blobs)
        return command if inner is command.command else command._replace(command=inner)
    if kind is End and command.memory is not None:
        command = command._replace(memory=_extract_memory(command.memory, blobs))
    payload = getattr(command, "payload", None)
    if payload is None or len(payload) <= _INLINE_CHARS:
        return command
    return command._replace(payload=_refer(payload, blobs))


def _extract_memory(change: MemoryChange, blobs: dict[str, str]) -> MemoryChange:
    state = {key: text and _refer(text, blobs) for key, text in change.state.items()}
    return MemoryChange(state, [_refer(text, blobs) for text in change.history], change.compacted)


def _refer(text: str, blobs: dict[str, str]) -> str:
    if len(text) <= _INLINE_CHARS:
        return text
    reference = BLOB_MARK + hashlib.sha256(text.encode()).hexdigest()
    blobs[reference] = text
    return reference
