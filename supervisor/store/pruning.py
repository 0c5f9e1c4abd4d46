"""Deletes finished work. Each function does a bounded amount, and says whether more is left."""

from collections.abc import Container

from retinue.model.codec import from_json, to_json
from retinue.model.ids import own_workspace, start_memory
from retinue.supervisor.core.kernel.mailboxes import FAILED_TURN
from retinue.supervisor.core.state.rows import BEING_PRUNED
from retinue.supervisor.store.database import ROWS_PER_STEP, Database, in_chunks

PAYLOAD_COLUMNS = (
    ("sessions", "payload"),
    ("sessions", "result"),
    *(
        (table, "payload")
        for table in (
            "journal",
            "state",
            "history",
            "messages",
            "outputs",
            "gates",
            "grants",
            "schedules",
            "receipts",
            "dead_letters",
            "lines",
        )
    ),
)
_CLAIMANTS_KEPT = 2
# Failed turns, until their messages have been redelivered and have begun new ones.
_TURNS_THAT_MAY_GO_ON = (
    "SELECT tree_id FROM dead_letters WHERE tree_id IS NOT NULL UNION SELECT tree_id FROM messages "
    "WHERE tree_id IS NOT NULL AND replace(data, ?, '') <> data"
)
_OF_A_SESSION = ("journal", "state", "history", "events")


def remember_retention(database: Database, seconds: float | None) -> None:
    database.run("UPDATE meta SET retention = ?", [to_json(seconds)])


def retention_of_at_least(database: Database, seconds: float) -> float | None:
    """The last retention that an opening set, if that is longer. None keeps everything."""
    [(stored,)] = database.rows("SELECT retention FROM meta")
    remembered = seconds if stored is None else from_json(stored)
    return None if remembered is None else float(max(remembered, seconds))


def prune_trees(database: Database, cutoff: float) -> bool:
    """Delete runs and turns that ended by `cutoff`. Mail, output and dead letters stand alone."""
    room = ROWS_PER_STEP
    for id, root_id, turn, ended_at in database.rows(
        "SELECT id, root_id, turn, ended_at FROM trees WHERE ended_at <= ? "
        f"AND id NOT IN ({_TURNS_THAT_MAY_GO_ON}) ORDER BY ended_at LIMIT ?",
        (cutoff, f'"{FAILED_TURN}"', room),
    ):
        # Children before parents, so that a run is there until all of it is gone.
        sql = "SELECT id FROM sessions WHERE tree_id = ? ORDER BY seq DESC LIMIT ?"
        sessions = [session_id for (session_id,) in database.rows(sql, (id, room))]
        delete_sessions(database, sessions)
        room -= len(sessions) + 1
        if room < 0:
            database.run("UPDATE trees SET size = ? WHERE id = ?", (BEING_PRUNED, id))
            return True
        if turn is not None:
            database.run("DELETE FROM journal WHERE session_id = ? AND turn = ?", (root_id, turn))
            database.run(
                "DELETE FROM events WHERE session_id = ? AND time <= ?", (root_id, ended_at)
            )
        database.run("DELETE FROM gates WHERE tree_id = ? AND NOT open", [id])
        database.run("DELETE FROM trees WHERE id = ?", [id])
    return room == 0


def delete_sessions(database: Database, ids: list[str]) -> None:
    for marks, chunk in in_chunks(ids):
        for table in _OF_A_SESSION:
            database.run(f"DELETE FROM {table} WHERE session_id IN {marks}", chunk)
        for table in ("state", "history"):
            database.run(
                f"DELETE FROM {table} WHERE session_id IN {marks}", [*map(start_memory, chunk)]
            )
        database.run(f"DELETE FROM workspaces WHERE key IN {marks}", [*map(own_workspace, chunk)])
        for table in ("charges", "daily_spend"):
            database.run(f"DELETE FROM {table} WHERE root_id IN {marks}", chunk)
        seqs = f"SELECT seq FROM sessions WHERE id IN {marks}"
        database.run(f"DELETE FROM tags WHERE seq IN ({seqs})", chunk)
        database.run(f"DELETE FROM sessions WHERE id IN {marks}", chunk)


def prune_receipts(database: Database, cutoff: float) -> bool:
    receipts = "SELECT id FROM receipts WHERE time <= ? LIMIT ?"
    events = "SELECT seq FROM events WHERE session_id IS NULL AND time <= ? LIMIT ?"
    bounds = (cutoff, ROWS_PER_STEP)
    deleted = database.run(f"DELETE FROM receipts WHERE id IN ({receipts})", bounds)
    deleted += database.run(f"DELETE FROM events WHERE seq IN ({events})", bounds)
    return deleted >= ROWS_PER_STEP


def prune_claimants(database: Database, cutoff: float) -> None:
    """Forget replaced openings. The latest stay, as their supervisors may yet be restarted."""
    latest = "SELECT id FROM claimants WHERE replaced_at IS NOT NULL ORDER BY replaced_at DESC"
    database.run(
        f"DELETE FROM claimants WHERE replaced_at <= ? AND id NOT IN ({latest} LIMIT ?)",
        (cutoff, _CLAIMANTS_KEPT),
    )


def count_blobs(database: Database) -> int:
    return int(database.rows("SELECT count(*) FROM blobs")[0][0])


def sweep_blobs(database: Database, after: str, held: Container[str]) -> str | None:
    """Delete the unused among the next blobs. Returns where to go on, or None at the end."""
    sql = "SELECT DISTINCT reference FROM blobs WHERE reference > ? ORDER BY reference LIMIT ?"
    references: list[str] = [each for (each,) in database.rows(sql, (after, ROWS_PER_STEP))]
    unused = " AND ".join(
        f"NOT EXISTS (SELECT 1 FROM {table} "
        f"WHERE {column} = reference AND substr({column}, 1, 1) = '@')"
        for table, column in PAYLOAD_COLUMNS
    )
    for marks, chunk in in_chunks(each for each in references if each not in held):
        database.run(f"DELETE FROM blobs WHERE reference IN {marks} AND {unused}", chunk)
    return references[-1] if len(references) == ROWS_PER_STEP else None


def ended_schedules(database: Database, cutoff: float) -> list[str]:
    """The keys of schedules that have had no time left since `cutoff`."""
    sql = "SELECT key FROM schedules WHERE ended_at <= ? AND waiting_at IS NULL LIMIT ?"
    return [key for (key,) in database.rows(sql, (cutoff, ROWS_PER_STEP))]


def overdue_conversations(database: Database, cutoff: float) -> list[str]:
    """Suspended conversations for which something has been held since `cutoff`."""
    found = database.rows(
        "SELECT id FROM sessions WHERE status = 'suspended' AND id IN ("
        "SELECT root_id FROM outputs WHERE route IS NULL AND created_at <= ? "
        "UNION SELECT session_id FROM messages WHERE time <= ?) ORDER BY seq LIMIT ?",
        (cutoff, cutoff, ROWS_PER_STEP),
    )
    return [id for (id,) in found]
