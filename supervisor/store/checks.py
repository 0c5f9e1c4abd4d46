"""The guarantees, as queries that find the rows that break them. They share no core code."""

from itertools import islice

from retinue.supervisor.store.database import Database
from retinue.supervisor.store.pruning import PAYLOAD_COLUMNS
from retinue.supervisor.store.repeats import repeated_effects

_FINAL = "('completed', 'failed', 'cancelled', 'timed_out', 'refused')"
_RESTING = "('idle', 'suspended')"
_SHOWN_OF_EACH = 20

_CHECKS = {
    "Session {} runs without a live owner.": f"""
        SELECT c.id FROM sessions c LEFT JOIN sessions p ON p.id = c.parent_id
        WHERE c.parent_id IS NOT NULL AND c.status NOT IN {_FINAL}
        AND (p.id IS NULL OR (p.status IN {_FINAL} AND c.retries = 0)
            OR (p.status IN {_RESTING} AND NOT c.background))
    """,
    "Session {} has ended, but not with exactly one completion.": f"""
        SELECT s.id FROM sessions s WHERE s.status IN {_FINAL} AND (s.ending IS NULL OR 1 <> (
            SELECT coalesce(sum(CASE WHEN e.kind = 'retried' THEN -1 ELSE 1 END), 0) FROM events e
            WHERE e.session_id = s.id
            AND (e.kind IN {_FINAL} OR (e.kind = 'retried' AND e.reason IN {_FINAL}))))
    """,
    "Session {} has ended, and is still marked as paused.": f"""
        SELECT id FROM sessions WHERE pause IS NOT NULL AND status IN {_FINAL}
    """,
    "Session {} completed with no result.": """
        SELECT id FROM sessions WHERE status = 'completed' AND result IS NULL
    """,
    "Session {} has a status that its kind cannot have.": f"""
        SELECT id FROM sessions WHERE (kind = 'conversation' AND status IN {_FINAL})
        OR (kind = 'delegate' AND status IN {_RESTING})
    """,
    "Session {} has no turn under way, but holds a worker or a slot.": f"""
        SELECT id FROM sessions WHERE (status IN {_FINAL} OR status IN {_RESTING})
        AND (worker_id IS NOT NULL OR activity <> 'waiting')
    """,
    "Session {} is on a worker that does not exist.": """
        SELECT id FROM sessions WHERE worker_id NOT IN (SELECT id FROM workers)
        AND worker_id IS NOT NULL
    """,
    "Session {} is queued, and nothing will start it.": """
        SELECT id FROM sessions WHERE status = 'queued' AND activity = 'waiting'
        AND wake_at IS NULL AND ending IS NULL AND pause IS NULL
    """,
    "The journal of {} has a gap, or is not as long as its session says.": f"""
        SELECT s.id FROM sessions s WHERE s.status NOT IN {_RESTING} AND s.position <> (
            SELECT count(*) FROM journal j WHERE j.session_id = s.id AND j.turn = s.turn
            AND j.attempt = s.attempt AND j.position < s.position)
    """,
    "The journal of {} has two outcomes for one operation.": """
        SELECT session_id FROM (
            SELECT session_id, turn, attempt, operation, kind,
            sum(CASE WHEN kind = 'cut' THEN 1 ELSE 0 END)
                OVER (PARTITION BY session_id, turn, attempt ORDER BY position) AS cuts
            FROM journal) AS entries
        WHERE kind IN ('value', 'error')
        GROUP BY session_id, turn, attempt, cuts, operation HAVING count(*) > 1
    """,
    "The history of {} is not as long as its session says.": """
        SELECT s.id FROM sessions s
        WHERE s.history_length <> (SELECT count(*) FROM history h WHERE h.session_id = s.id)
    """,
    "Message {} waits for a session that has ended.": f"""
        SELECT m.id FROM messages m LEFT JOIN sessions s ON s.id = m.session_id
        WHERE s.id IS NULL OR s.status IN {_FINAL}
    """,
    "Session {} has no turn under way, but still waits for something.": f"""
        SELECT w.session_id FROM waits w LEFT JOIN sessions s ON s.id = w.session_id
        WHERE s.id IS NULL OR s.status IN {_FINAL} OR s.status IN {_RESTING}
    """,
    # One whose first event is gone has had the start of its trail pruned.
    "A steer of {} was neither seen nor returned, or both.": f"""
        SELECT s.id FROM sessions s JOIN events e ON e.session_id = s.id WHERE s.status IN {_FINAL}
        GROUP BY s.id HAVING 0 <> sum(CASE WHEN e.kind = 'steer_queued' THEN 1
            WHEN e.kind IN ('steer_seen', 'steer_returned') THEN -1 ELSE 0 END)
        AND 0 < sum(CASE WHEN e.kind = 'spawned' THEN 1 ELSE 0 END)
    """,
    "Tree {} miscounts what is live in it.": f"""
        SELECT t.id FROM trees t WHERE (t.ended_at IS NULL) <> (t.live > 0) OR t.live <>
            (SELECT count(*) FROM sessions s WHERE s.tree_id = t.id AND s.status NOT IN {_FINAL})
            + (SELECT count(*) FROM processes p WHERE p.tree_id = t.id)
    """,
    "Process {} runs without a live owner or a worker.": f"""
        SELECT p.id FROM processes p LEFT JOIN sessions s ON s.id = p.owner_id
        WHERE s.id IS NULL OR s.status IN {_FINAL} OR p.worker_id NOT IN (SELECT id FROM workers)
    """,
    "Route {!r} is bound to something that is not a conversation.": """
        SELECT r.key FROM routes r LEFT JOIN sessions s ON s.id = r.session_id
        WHERE s.id IS NULL OR s.kind <> 'conversation'
    """,
    "Conversation {} is idle without a route, or suspended with one.": f"""
        SELECT s.id FROM sessions s LEFT JOIN routes r ON r.session_id = s.id
        WHERE s.status IN {_RESTING} AND (s.status = 'idle') <> (r.key IS NOT NULL)
    """,
    "Conversation {} is idle, though a message calls for a turn.": f"""
        SELECT s.id FROM messages m JOIN sessions s ON s.id = m.session_id
        WHERE s.status = 'idle' AND m.wakes
        AND NOT EXISTS (SELECT 1 FROM processes p WHERE p.owner_id = s.id AND p.killed)
        AND NOT EXISTS (SELECT 1 FROM sessions c JOIN trees t ON t.id = c.tree_id
            WHERE c.parent_id = s.id AND c.status NOT IN {_FINAL} AND t.ending IS NOT NULL)
    """,
    "Output {} is held, though its conversation has a route.": """
        SELECT o.id FROM outputs o WHERE o.route IS NULL AND NOT EXISTS (
            SELECT 1 FROM sessions s WHERE s.id = o.root_id AND s.kind = 'conversation'
            AND s.id NOT IN (SELECT session_id FROM routes))
    """,
    "Gate {} is undecided, and nothing waits at it.": """
        SELECT g.id FROM gates g LEFT JOIN sessions s ON s.id = g.session_id
        WHERE g.decision IS NULL AND (s.id IS NULL OR NOT g.open OR (s.status <> 'gated'
            AND NOT EXISTS (SELECT 1 FROM waits w WHERE w.session_id = s.id AND w.target = g.id)))
    """,
    "Session {} waits at a gate that is not open.": """
        SELECT id FROM sessions WHERE status = 'gated' AND ending IS NULL
        AND id NOT IN (SELECT session_id FROM gates WHERE decision IS NULL)
        UNION SELECT session_id FROM waits WHERE kind = 'gate'
        AND target NOT IN (SELECT id FROM gates WHERE decision IS NULL)
    """,
    "The blob {} is referred to, but missing.": " UNION ".join(
        f"SELECT {column} FROM {table} WHERE substr({column}, 1, 1) = '@' "
        f"AND {column} NOT IN (SELECT reference FROM blobs WHERE start = 0)"
        for table, column in PAYLOAD_COLUMNS
    ),
}


def violations(database: Database) -> list[str]:
    if corruption := database.corruption():  # The queries could not be trusted.
        return [f"The store's file is corrupt: {each}" for each in corruption]
    return [
        sentence.format(key)
        for sentence, sql in _CHECKS.items()
        for (key,) in database.rows(f"{sql} LIMIT {_SHOWN_OF_EACH}")
    ] + [*islice(repeated_effects(database), _SHOWN_OF_EACH)]
