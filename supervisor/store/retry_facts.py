"""What the plan of a retry reads from the store, beside journals."""

from collections.abc import Collection
from typing import Any, NamedTuple

from retinue.model.codec import from_json
from retinue.model.errors import NotFound
from retinue.model.ids import report_id
from retinue.model.statuses import Status
from retinue.protocol.revivals import ReportState, Revival
from retinue.protocol.values import MessageKind
from retinue.supervisor.core.state.rows import BEING_PRUNED, DeadLetterRow, SessionRow, TreeRow
from retinue.supervisor.store import tables
from retinue.supervisor.store.cut_points import CutPoints
from retinue.supervisor.store.database import Database

_IN_TROUBLE = (Status.FAILED, Status.TIMED_OUT, Status.CANCELLED, Status.REFUSED, Status.BLOCKED)
_HAS_CALL = (
    "EXISTS (SELECT 1 FROM journal j WHERE j.session_id = sessions.id "
    "AND (substr(j.call, 1, ?) = ? OR substr(j.call, 1, ?) = ?))"
)


def session(database: Database, id: str) -> SessionRow:
    found = tables.SESSIONS.read(database, "id = ?", [id])
    if not found:
        raise NotFound(f"No session has the id {id!r}. It may have been pruned.")
    return found[0]


def children_to_look_at(
    database: Database, parent: SessionRow, again: Collection[str]
) -> list[SessionRow]:
    """The children that a retry must examine.

    They are those that are in trouble, that `again` names, or that have descendants.
    """
    if not parent.accounts.below:
        return []
    trouble = ", ".join(f"'{status}'" for status in _IN_TROUBLE)
    terms = [f"status IN ({trouble})", "blocked IS NOT NULL", "below IS NOT NULL"]
    values: list[Any] = [parent.id]
    for name in again:
        terms += ["agent = ?", _HAS_CALL]
        values += [name, *_beginnings_of(name)]
    return tables.SESSIONS.read(database, f"parent_id = ? AND ({' OR '.join(terms)})", values)


def _beginnings_of(name: str) -> list[Any]:
    return [each for call in (f"step {name}(", f"approve {name}(") for each in (len(call), call)]


def has_name(database: Database, top: SessionRow, name: str, *, agents: bool = True) -> bool:
    """Whether a session at or below this one has a step, a gate or an agent of this name."""
    below = (
        "WITH RECURSIVE subtree (id) AS (SELECT CAST(? AS TEXT) UNION ALL "
        "SELECT s.id FROM sessions s JOIN subtree ON s.parent_id = subtree.id)"
    )
    sql = (
        f"{below} SELECT 1 FROM subtree JOIN sessions ON sessions.id = subtree.id "
        f"WHERE agent = ? OR {_HAS_CALL} LIMIT 1"
    )
    return bool(database.rows(sql, [top.id, name if agents else "", *_beginnings_of(name)]))


def _events_since_revival(database: Database, id: str, kind: str) -> list[tuple[Any, Any]]:
    """The reason and the data of each of a session's events of this kind since its last retry."""
    found = database.rows(
        "SELECT reason, data FROM events WHERE session_id = ? AND kind = ? AND seq > ("
        "SELECT coalesce(max(seq), 0) FROM events WHERE session_id = ? AND kind = 'retried') "
        "ORDER BY seq",
        (id, kind, id),
    )
    return [(reason, from_json(data)) for reason, data in found]


def was_stopped_by_a_person(database: Database, row: SessionRow) -> bool:
    """Whether the session was stopped from outside, and not by or along with an ancestor."""
    if row.ending is None or row.ending.reason != "stopped":
        return False
    stops = _events_since_revival(database, row.id, "stop_requested")
    return any(data["by"] not in row.lineage for _, data in stops)


def report_state(database: Database, child: SessionRow) -> ReportState | None:
    if not child.background or child.parent_id is None:
        return None
    sql = "SELECT seq FROM messages WHERE session_id = ? AND id = ? AND stage <> 'waiting'"
    read = database.rows(sql, (child.parent_id, report_id(child.id)))
    has_ended = session(database, child.parent_id).status.is_final
    return ReportState(has_ended, read[0][0] if read else None)


def with_what_to_restore(
    database: Database, revival: Revival, ended: SessionRow, points: CutPoints
) -> Revival:
    """Add what the ending of a session took from it, and a revival must give back."""
    where = "session_id = ? AND reason = 'finished'"
    letters = tables.DEAD_LETTERS.read(database, where, [ended.id])
    obsolete = [each for each in letters if _is_report_of_own_child(each, points)]
    killed = []
    if any(past.call.startswith("step exec ") for past in points.journal.calls.values()):
        ends = _events_since_revival(database, ended.id, "process_ended")
        killed = [data["id"] for reason, data in ends if reason == "killed"]
    return revival._replace(
        needs_approval=_needs_approval(database, ended),
        history_length=_history_before_return(ended, points),
        unread_letters=tuple(each.id for each in letters if each not in obsolete),
        obsolete_letters=tuple(each.id for each in obsolete),
        killed_processes=tuple(killed),
    )


def _is_report_of_own_child(letter: DeadLetterRow, points: CutPoints) -> bool:
    return letter.kind == MessageKind.COMPLETION and points.has_spawned(letter.data["id"])


def _needs_approval(database: Database, ended: SessionRow) -> bool:
    if ended.attempt.started_at is not None or ended.accounts.restarts:
        return False
    return bool(_events_since_revival(database, ended.id, "gate_rejected"))


def _history_before_return(ended: SessionRow, points: CutPoints) -> int | None:
    """The length that the history had before the session returned.

    It is None unless the return changed the state or the history. A session that began with neither
    has no journal entry that says so.
    """
    began_with_none = ended.attempt.turn == 0 and ended.memory_version > 0
    return points.ending.get("history_length", 0 if began_with_none else None)


class TurnOfLetter(NamedTuple):
    conversation: SessionRow
    tree: TreeRow
    attempt: int
    length: int  # Of its journal.
    was_alone: bool  # The turn began with no other message.
    report: str  # Its error and traceback, if it is of format 1.


def failed_turn(database: Database, dead_letter_id: str) -> TurnOfLetter | None:
    """The turn that began with this letter's message, if it has a journal."""
    letters = tables.DEAD_LETTERS.read(database, "id = ?", [dead_letter_id])
    if not letters or letters[0].route is None or letters[0].kind == "said":
        return None
    [letter] = letters
    tree_id, was_alone, report = letter.tree_id, "alone" in letter.source, ""
    if tree_id is None and letter.kind == MessageKind.USER:
        tree_id, was_alone, report = _turn_in_format_1(database, letter)
    trees = tables.TREES.read(database, "id = ? AND size <> ?", (tree_id, BEING_PRUNED))
    if not trees or (letter.tree_id is None and trees[0].nonce):  # Or it came in mid-turn.
        return None
    journals = database.rows(
        "SELECT attempt, count(*) FROM journal WHERE session_id = ? AND turn = ? "
        "GROUP BY attempt ORDER BY attempt DESC LIMIT 1",
        (letter.session_id, trees[0].turn),
    )
    if not journals:
        return None
    [(attempt, length)], conversation = journals, session(database, letter.session_id)
    return TurnOfLetter(conversation, trees[0], attempt, length, was_alone, report)


def _turn_in_format_1(database: Database, letter: DeadLetterRow) -> tuple[str | None, bool, str]:
    """Find the turn of a dead letter of format 1, which does not name it.

    That turn ended in the same commit. Returns its id, whether this was its only dead letter, and
    its error report.
    """
    events = database.rows(
        "SELECT kind, data FROM events WHERE session_id = ? AND time = ? AND reason = ? "
        "AND kind IN ('dead_letter', 'turn_ended')",
        (letter.session_id, letter.time, letter.reason),
    )
    ended: Any = next((from_json(data) for kind, data in events if kind == "turn_ended"), {})
    return ended.get("turn_id"), len(events) == 2, f"{ended.get('error')}\n{ended.get('traceback')}"
