"""Reading a payload column, which holds JSON or the reference of a blob."""

from typing import Any

from retinue.model.errors import NotFound
from retinue.protocol.values import is_blob
from retinue.supervisor.store.database import Database

EXCERPT_CHARS = 2_000


def text(database: Database, payload: Any) -> Any:
    return _blob(database, "content", payload) if is_blob(payload) else payload


def excerpt(database: Database, payload: str | None) -> str | None:
    if payload is not None and is_blob(payload):
        payload = _blob(database, f"substr(content, 1, {EXCERPT_CHARS + 1:d})", payload)
    return None if payload is None else shorten(payload)


def shorten(text: str) -> str:
    return text if len(text) <= EXCERPT_CHARS else f"{text[:EXCERPT_CHARS]}…"


def _blob(database: Database, part: str, reference: str) -> Any:
    found = database.rows(f"SELECT {part} FROM blobs WHERE reference = ?", [reference])
    if not found:
        raise NotFound("The value has been pruned from the store.")
    return found[0][0]
