"""Which rows a command needs in memory, and which may leave once its batch has committed."""

from collections.abc import Container, Iterable, Iterator

from retinue.model.statuses import RESTING, UNDER_WAY
from retinue.protocol.client_commands import Requested
from retinue.protocol.session_commands import Issued
from retinue.supervisor.core import client_rules, session_rules
from retinue.supervisor.core.decide import Command, ExpireHeld, FromWorker
from retinue.supervisor.core.rules import Need, RowKind, sessions
from retinue.supervisor.core.schedules import firings
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GateRow, SessionRow, TreeRow


def missing(state: State, batch: list[Command]) -> list[Need]:
    present: dict[RowKind, Container[str]] = {
        RowKind.SESSION: state.sessions,
        RowKind.ROUTE: state.bindings,
        RowKind.GATE: state.gates,
        RowKind.WORKSPACE: state.workspaces,
        RowKind.RECEIPT: state.receipts,
        RowKind.DEAD_LETTER: state.dead_letters,
    }
    needs = dict.fromkeys(need for command in batch for need in _needs(command))
    if state.schedules:
        needs |= dict.fromkeys(_needs_of_schedules(state, needs))
    return [(kind, key) for kind, key in needs if kind in present and key not in present[kind]]


def _needs(command: Command) -> Iterator[Need]:
    if isinstance(command, FromWorker):
        for each in command.commands:
            if isinstance(each, Issued):
                yield from session_rules.needs_of(each)
    elif isinstance(command, Requested):
        yield from client_rules.needs_of(command)
    elif isinstance(command, ExpireHeld):
        yield RowKind.SESSION, command.target_id


def _needs_of_schedules(state: State, needs: Iterable[Need]) -> Iterator[Need]:
    named = (state.schedules.get(key) for kind, key in needs if kind is RowKind.SCHEDULES_ROUTE)
    for row in (*filter(None, named), *state.firings.admitted):
        if row.text is not None:
            yield RowKind.ROUTE, row.route or ""
    yield from sessions(*firings.ids_to_check(state))


def evict(state: State) -> None:
    """Forget what no live work needs, so that memory follows the live work alone."""
    state.workspaces.clear()
    state.receipts.clear()
    state.dead_letters.clear()
    evictable, state.evictable = state.evictable, []
    for row in evictable:
        if isinstance(row, SessionRow):
            _evict_session(state, row)
        elif isinstance(row, TreeRow) and row.live == 0:
            state.trees.pop(row.id, None)
        elif isinstance(row, GateRow) and not row.open:
            state.gates.pop(row.id, None)


def _evict_session(state: State, session: SessionRow) -> None:
    is_over = session.status.is_final or session.status in RESTING
    if not is_over or session.children or session.processes:
        return
    if (below := session.accounts.below) and any(map(below.get, UNDER_WAY)):
        return  # A retry has revived one of its descendants alone.
    state.agenda.parents.pop(session, None)
    if state.sessions.pop(session.id, None) is not None and session.binding is not None:
        del state.bindings[session.binding.key]
