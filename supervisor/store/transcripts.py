"""The lines of routes' transcripts: writing, reading and pruning them."""

from collections.abc import Sequence
from typing import Any

from retinue.model.codec import from_json, to_json
from retinue.model.files import file_from_json
from retinue.model.ids import as_sent
from retinue.model.transcripts import Line
from retinue.protocol.requests import ReadTranscript
from retinue.supervisor.core.state.changes import NewLine
from retinue.supervisor.store import payloads
from retinue.supervisor.store.database import ROWS_PER_STEP, Database

_END = 2**62
_CHARS_PER_PAGE = 8_000_000  # The console knows this, to tell a full page from the last.


def write(database: Database, lines: list[NewLine]) -> None:
    def is_there(line: NewLine) -> bool:
        sql = "SELECT 1 FROM lines WHERE route = ? AND id = ? LIMIT 1"
        return line.is_repeat and bool(database.rows(sql, (line.route, line.id)))

    rows = [(*x[:7], to_json(x.data), x.payload) for x in lines if not is_there(x)]
    database.run_many("INSERT INTO lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def read(database: Database, request: ReadTranscript) -> list[Line]:
    found = database.rows(
        "SELECT seq, time, role, id, session_id, turn_id, data, payload FROM lines "
        "WHERE route = ? AND seq > ? AND seq < ? "
        f"ORDER BY seq {'DESC' if request.from_end else 'ASC'} LIMIT {request.limit:d}",
        (request.key, request.after, _END if request.before is None else request.before),
    )
    lines, room = [], _CHARS_PER_PAGE
    for *row, payload in found:
        text = payloads.text(database, payload)
        lines.append(_line(row, text))
        room -= len(text or "") + len(lines[-1].text)
        if room < 0:
            break
    return lines[::-1] if request.from_end else lines


def _line(row: Sequence[Any], payload: str | None) -> Line:
    seq, time, role, id, session_id, turn_id, stored = row
    data, is_user = from_json(stored), role == "user"
    text, value = data["text"], from_json(payload or "null")
    if text is None:  # A long reply is kept as a payload.
        text, value = value, None
    files = tuple(map(file_from_json, value["files"])) if "files" in data else ()
    value = value["payload"] if files else value
    return Line(
        seq=seq,
        time=time,
        role=role,
        text=text,
        id=(is_user and as_sent(id)) or id,
        session_id=session_id or None,
        turn_id=turn_id or None,
        principal=data.get("principal"),
        reason=data.get("reason"),
        payload=None if is_user else value,
        markdown=data.get("markdown", False),
        files=files,
        attachments=(is_user and value) or [],
        schedule_id=data.get("scheduled", [None])[0],
    )


def prune(database: Database, cutoff: float, after: int) -> int | None:
    """Delete old lines, but for output that is still owed. Returns where to go on, if anywhere."""
    page = database.rows(
        "SELECT seq, time, EXISTS (SELECT 1 FROM outputs WHERE outputs.id = lines.id) FROM lines "
        "WHERE seq > ? ORDER BY seq LIMIT ?",
        (after, ROWS_PER_STEP),
    )
    old = [[seq] for seq, time, is_owed in page if time <= cutoff and not is_owed]
    database.run_many("DELETE FROM lines WHERE seq = ?", old)
    return None if len(page) < ROWS_PER_STEP or page[-1][1] > cutoff else int(page[-1][0])
