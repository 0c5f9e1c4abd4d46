"""A close look at one session: its detail, steps, mail and steers."""

from typing import Any

from retinue.model.codec import from_json, to_json
from retinue.model.inspection import (
    Ancestor,
    Detail,
    JournalEntry,
    MailboxEntry,
    SteerEntry,
    Waiting,
)
from retinue.model.sessions import Info
from retinue.model.statuses import Kind
from retinue.protocol.revivals import Revival
from retinue.protocol.values import EntryKind, MessageKind
from retinue.supervisor.core.state.rows import MessageRow, MessageStage, SessionRow
from retinue.supervisor.store import payloads, tables
from retinue.supervisor.store.database import Database

_END = 2**62
_MAX_WAITS = 100
_WHOLE_CHARS = 8_000_000  # Of a page's outcomes together. Earlier ones are excerpts.
OF_THE_ATTEMPT = "session_id = ? AND turn = ? AND attempt = ?"


def attempt_of(session: SessionRow) -> tuple[str, int, int]:
    """The key of the session's latest journal: its id, turn and attempt."""
    return session.id, session.attempt.turn, session.attempt.number


def detail(database: Database, session: SessionRow, info: Info) -> Detail:
    above = tables.SESSIONS.find(database, "id", session.lineage)
    trees = tables.TREES.read(database, "id = ?", [session.tree_id])
    first = f"ORDER BY operation LIMIT {_MAX_WAITS:d}"
    waits = tables.WAITS.read(database, "session_id = ?", [session.id], first)
    error, traceback = _failure(database, session)
    return Detail(
        info=info,
        lineage=[Ancestor(each.id, each.agent, each.label) for each in above],
        route=session.route or (trees[0].route if trees else None),
        principal=trees[0].principal if trees else None,
        turn=session.attempt.turn,
        attempt=session.attempt.number,
        worker_id=session.placement.worker_id,
        deadline=None if session.status.is_final else session.attempt.deadline,
        waits=[Waiting(x.kind.value, x.target, x.until, x.call.startswith("ask ")) for x in waits],
        input=payloads.excerpt(database, session.payload),
        result=payloads.excerpt(database, session.attempt.result),
        error=info.error or error,
        traceback=traceback,
        schedule_id=trees[0].schedule_id if trees else None,
        due_at=trees[0].due_at if trees else None,
        budget=session.options.budget and session.options.budget._asdict(),
    )


def _failure(database: Database, session: SessionRow) -> tuple[str | None, str | None]:
    if session.ending is not None:
        return session.ending.error, session.ending.traceback
    if session.kind is not Kind.CONVERSATION or session.tree_id is not None:
        return None, None
    # Between turns, only the audit trail says how the last one ended.
    found = database.rows(
        "SELECT data FROM events WHERE session_id = ? AND kind = 'turn_ended' "
        "ORDER BY seq DESC LIMIT 1",
        [session.id],
    )
    data = from_json(found[0][0]) if found else {}
    return data.get("error"), data.get("traceback")


def steps(
    database: Database, session: SessionRow, before: int | None, limit: int, whole: bool
) -> list[JournalEntry]:
    found = database.rows(
        "SELECT position, time, operation, call, kind, data, payload FROM journal "
        f"WHERE {OF_THE_ATTEMPT} AND position < ? ORDER BY position DESC LIMIT ?",
        (*attempt_of(session), _END if before is None else before, limit),
    )
    entries, room = [], _WHOLE_CHARS if whole else 0
    for position, time, operation, call, kind, data, payload in found:
        outcome = _outcome(database, kind, data, payload, max(room, payloads.EXCERPT_CHARS))
        entries.append(JournalEntry(position, time, operation, call, kind, outcome))
        room -= len(outcome or "")
    return entries[::-1]


def _outcome(
    database: Database, kind: str, data: str | None, payload: str | None, chars: int
) -> str | None:
    if kind == EntryKind.ERROR:
        return payloads.shorten(str(from_json(data or "{}").get("message")))
    if kind == EntryKind.CUT:
        return f"Entries from {Revival.read(from_json(data or '')[2]).cut} on are not replayed."
    return payloads.excerpt(database, payload or data, chars)


def mail(database: Database, session: SessionRow, after: int, limit: int) -> list[MailboxEntry]:
    where, tail = "session_id = ? AND seq > ? AND kind <> 'steer'", f"ORDER BY seq LIMIT {limit:d}"
    return [
        MailboxEntry(
            seq=each.seq,
            id=each.id,
            time=each.time,
            kind=each.kind,
            stage=each.stage.value,
            sender=_sender(each),
            content=payloads.excerpt(database, _content(each)),
        )
        for each in tables.MESSAGES.read(database, where, (session.id, after), tail)
    ]


def _sender(message: MessageRow) -> str:
    field = "id" if message.kind == MessageKind.COMPLETION else "origin"
    return str(message.data.get("sender") or message.data.get(field) or message.principal)


def _content(message: MessageRow) -> str | None:
    if message.kind == MessageKind.USER:
        return to_json(message.data["text"])
    return message.payload or to_json(message.data)


def steers(
    database: Database, session: SessionRow, before: int | None, limit: int
) -> list[SteerEntry]:
    queued = database.rows(
        "SELECT seq, time, data FROM events WHERE session_id = ? AND seq < ? "
        "AND kind = 'steer_queued' ORDER BY seq DESC LIMIT ?",
        (session.id, _END if before is None else before, limit),
    )
    if not queued:
        return []
    stages, texts = _stages_and_texts(database, session, after=queued[-1][0])
    entries = []
    for seq, time, stored in reversed(queued):
        data = from_json(stored)
        id, text = data["id"], texts.get(data["id"])
        stage = stages.get(id, "queued")
        entries.append(
            SteerEntry(seq, id, time, data["by"], stage, text and payloads.shorten(text))
        )
    return entries


def _stages_and_texts(
    database: Database, session: SessionRow, after: int
) -> tuple[dict[str, str], dict[str, str]]:
    """The stage of each steer, and its text: from the journal, the completion or the mailbox."""
    ended = database.rows(
        "SELECT kind, data FROM events WHERE session_id = ? AND seq > ? "
        "AND kind IN ('steer_seen', 'steer_returned') ORDER BY seq",
        (session.id, after),
    )
    stages = {from_json(data)["id"]: kind.removeprefix("steer_") for kind, data in ended}
    texts = {id: text for taken in _taken(database, session) for id, text in taken}
    returned = [id for id, stage in stages.items() if stage == "returned"]
    texts.update(zip(reversed(returned), reversed(session.pending_steer or ()), strict=False))
    for each in tables.MESSAGES.read(database, "session_id = ? AND kind = 'steer'", [session.id]):
        stages[each.id] = "queued" if each.stage is MessageStage.WAITING else "taken"
        texts[each.id] = each.data["text"]
    return stages, texts


def _taken(database: Database, session: SessionRow) -> list[Any]:
    found = database.rows(
        f"SELECT data FROM journal WHERE {OF_THE_ATTEMPT} AND call = 'take_steers' "
        "AND kind = 'value' AND data <> '[]'",
        attempt_of(session),
    )
    return [from_json(data) for (data,) in found]
