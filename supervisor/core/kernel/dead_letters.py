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
) -> None:
    seq = state.next_seq()
    letter = DeadLetterRow(
        f"d_{seq}", seq, state.now, kind, reason, session_id, route, source, data, payload
    )
    state.put(letter)
    state.audit("dead_letter", session_id, reason, id=letter.id, of=kind, item=source["id"])
