"""Stores what cannot reach its addressee, with the reason."""

from typing import Any

from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import DeadLetterRow


def keep(
    state: State,
    *,
    kind: str,
    reason: str,
    session_id: str,
    route: str | None,
    source: dict[str, Any],
    data: dict[str, Any],
    payload: str | None,
    tree_id: str | None = None,
) -> str:
    seq = state.next_seq()
    letter = DeadLetterRow(
        f"d_{seq}", seq, state.now, kind, reason, session_id, route, source, data, payload, tree_id
    )
    state.put(letter)
    state.audit("dead_letter", session_id, reason, id=letter.id, of=kind, item=source["id"])
    return letter.id
