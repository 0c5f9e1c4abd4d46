"""Large payloads are stored once, by digest. The core sees only the reference."""

import hashlib
from typing import Any, TypeVar, cast

from retinue.protocol.client_commands import Requested
from retinue.protocol.payloads import payload_of
from retinue.protocol.session_commands import End, Issued
from retinue.protocol.values import BLOB_MARK, MemoryChange, is_blob

Sent = TypeVar("Sent")
Found = dict[str, str]  # By reference. The text is empty if a worker sent it ahead.

_INLINE_CHARS = 4096


def extract(command: Sent, blobs: Found) -> Sent:
    """The command with each large payload moved into `blobs`."""
    extracted: Any = command
    if isinstance(command, Issued | Requested):
        inner = extract(command.command, blobs)
        return (
            command if inner is command.command else cast(Sent, extracted._replace(command=inner))
        )
    if isinstance(command, End) and command.memory is not None:
        extracted = command._replace(memory=_extract_memory(command.memory, blobs))
    if (payload := payload_of(command)) is not None and len(payload) > _INLINE_CHARS:
        extracted = extracted._replace(payload=refer(payload, blobs))
    elif payload is not None and is_blob(payload):
        blobs.setdefault(payload, "")
    return cast(Sent, extracted)


def _extract_memory(change: MemoryChange, blobs: Found) -> MemoryChange:
    state = {key: text and refer(text, blobs) for key, text in change.state.items()}
    return MemoryChange(state, [refer(text, blobs) for text in change.history], change.compacted)


def refer(text: str, blobs: Found) -> str:
    if len(text) <= _INLINE_CHARS:
        return text
    reference = BLOB_MARK + hashlib.sha256(text.encode()).hexdigest()
    blobs[reference] = text
    return reference
