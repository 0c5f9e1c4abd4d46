"""Holds keep a session from starting steps: under a pause, and until a retry can cut its journal.

A held session finishes the steps that it has begun, leaves its worker, and is not placed again.
"""

from collections import defaultdict
from collections.abc import Iterable

from retinue.protocol.effects import Hold
from retinue.protocol.values import Topic
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow


def pause_over(state: State, session: SessionRow) -> SessionRow | None:
    """The nearest paused session at or above this one, or None.

    A session that is ending is never held, so that its code can clean up.
    """
    above = session if session.ending is None else None
    while above is not None and above.pause is None:
        above = None if above.parent_id is None else state.sessions[above.parent_id]
    return above


def is_held(state: State, session: SessionRow) -> bool:
    is_to_be_cut = session.attempt.revival is not None and session.ending is None
    return is_to_be_cut or pause_over(state, session) is not None


def tell_workers(
    state: State, sessions: Iterable[SessionRow], paused_id: str | None = None
) -> None:
    placements: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for session in sessions:
        if (worker_id := session.placement.worker_id) is not None:
            placements[worker_id].append((session.id, session.placement.incarnation))
    for worker_id, held in placements.items():
        state.tell(worker_id, Hold(held, paused_id))
        if paused_id is not None:
            state.unconfirmed_holds.setdefault(paused_id, {})[worker_id] = None


def tell_again(state: State, sessions: Iterable[SessionRow]) -> None:
    """Tell workers again which sessions are held, after the supervisor has been replaced.

    A client may still be waiting for a pause to be confirmed.
    """
    by_pause: defaultdict[str | None, list[SessionRow]] = defaultdict(list)
    for session in sessions:
        if is_held(state, session):
            paused = pause_over(state, session)
            by_pause[None if paused is None else paused.id].append(session)
    for paused_id, held in by_pause.items():
        tell_workers(state, held, paused_id)


def confirm(state: State, worker_id: str, paused_id: str) -> None:
    """Record that a worker has applied a pause. Once all have, tell the waiting client."""
    workers = state.unconfirmed_holds.get(paused_id, {})
    workers.pop(worker_id, None)
    if not workers:
        state.unconfirmed_holds.pop(paused_id, None)
        state.notify(Topic("paused", paused_id))
