"""Shows pauses. Only the top of a paused subtree is marked, and all below it reads as paused."""

from collections import Counter
from functools import cached_property

from retinue.model.statuses import FINAL, Status
from retinue.supervisor.core.sessions.budgets import excess_of
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.store import tables
from retinue.supervisor.store.database import Database


class Pauses:
    """Works out which sessions are paused, and why, in one snapshot of the store."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @cached_property
    def _marked(self) -> dict[str, SessionRow]:
        found = tables.SESSIONS.read(self._database, "pause IS NOT NULL", tail="ORDER BY root_id")
        return {each.id: each for each in found}

    @cached_property
    def _below(self) -> dict[str, list[SessionRow]]:
        """For each session, its paused descendants that have no paused ancestor."""
        found: dict[str, list[SessionRow]] = {}
        for each in self._marked.values():
            for id in each.lineage if self._marked.keys().isdisjoint(each.lineage) else ():
                found.setdefault(id, []).append(each)
        return found

    def _over(self, session: SessionRow) -> SessionRow | None:
        line = () if session.status.is_final else (session.id, *reversed(session.lineage))
        return next((self._marked[id] for id in line if id in self._marked), None)

    def status_of(self, session: SessionRow) -> Status:
        return session.status if self._over(session) is None else Status.PAUSED

    def counts_of(self, session: SessionRow) -> dict[str, int]:
        """Count a session and its descendants by status, with those under a pause as paused."""
        counts = _stored_counts(session)
        if not counts.keys() <= FINAL:
            for top in [session] if self._over(session) else self._below.get(session.id, []):
                held = Counter({x: n for x, n in _stored_counts(top).items() if x not in FINAL})
                counts = counts - held + Counter({Status.PAUSED.value: held.total()})
        return dict(counts)

    def why(self, session: SessionRow) -> tuple[str, str]:
        """The reason and the sentence of a paused session."""
        top = self._over(session)
        assert top is not None
        assert top.pause is not None
        if top.pause.by is None:
            return top.pause.reason, excess_of(top) or "The budget of its turn is spent."
        return top.pause.reason, "It was paused." if top is session else f"{top.id} was paused."


def _stored_counts(session: SessionRow) -> Counter[str]:
    return Counter(session.accounts.below or {}) + Counter([session.status.value])
