"""Reads a payload column, which holds JSON or the reference of a blob."""

from typing import Any

from retinue.model.codec import json_of
from retinue.model.errors import NotFound
from retinue.protocol.values import PART_CHARS, is_blob
from retinue.supervisor.store.database import Database

EXCERPT_CHARS = 2_000


def text(database: Database, payload: Any) -> Any:
    return _blob(database, "content", payload, "") if is_blob(payload) else payload


def excerpt(database: Database, payload: str | None, chars: int = EXCERPT_CHARS) -> str | None:
    if payload is not None and is_blob(payload):
        parts = f"LIMIT {chars // PART_CHARS + 1:d}"
        payload = _blob(database, f"substr(content, 1, {chars + 1:d})", payload, parts)
    return None if payload is None else shorten(json_of(payload), chars)


def shorten(text: str, chars: int = EXCERPT_CHARS) -> str:
    return text if len(text) <= chars else f"{text[:chars]}…"


def _blob(database: Database, column: str, reference: str, tail: str) -> str:
    sql = f"SELECT {column} FROM blobs WHERE reference = ? ORDER BY start {tail}"
    found = database.rows(sql, [reference])
    if not found:
        raise NotFound("The value has been pruned from the store.")
    return "".join(part for (part,) in found)
