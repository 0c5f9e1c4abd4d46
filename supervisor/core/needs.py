"""Which rows a command needs in memory, and which may leave once its batch has committed."""

from collections.abc import Container, Iterator

from retinue.model.statuses import RESTING
from retinue.protocol.client_commands import Requested
from retinue.protocol.session_commands import Issued
from retinue.supervisor.core import client_rules, session_rules
from retinue.supervisor.core.decide import Command, ExpireHeld, FromWorker
from retinue.supervisor.core.rules import Need, RowKind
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
    return [(kind, key) for kind, key in needs if key not in present[kind]]


def _needs(command: Command) -> Iterator[Need]:
    if isinstance(command, FromWorker):
        for each in command.commands:
            if isinstance(each, Issued):
                yield from session_rules.needs_of(each)
    elif isinstance(command, Requested):
        yield from client_rules.needs_of(command)
    elif isinstance(command, ExpireHeld):
        yield RowKind.SESSION, command.target_id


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
    state.agenda.parents.pop(session, None)
    if state.sessions.pop(session.id, None) is not None and session.binding is not None:
        del state.bindings[session.binding.key]
