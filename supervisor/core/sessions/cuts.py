"""Cuts an attempt's journal for a retry. `protocol/cuts.py` says what a cut is."""

from retinue.model.ids import attempt_key
from retinue.model.statuses import Status
from retinue.protocol.revivals import FailedTurn, LastCut, Revival
from retinue.protocol.session_commands import Block
from retinue.protocol.values import NO_OPERATION, EntryKind
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.kernel import attempts, holds, journal, slots, transitions
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import CopyJournal
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.core.workers import placement

_CUT = journal.Unasked(NO_OPERATION, "retry")


def cut_soon(state: State, session: SessionRow, revival: Revival) -> None:
    """Cut an unfinished session. One that is on a worker first finishes the steps that it began."""
    if (earlier := session.attempt.revival) is not None:
        revival = revival._replace(
            cut=min(revival.cut, earlier.cut),
            again=(*earlier.again, *revival.again),
            children=(*earlier.children, *revival.children),
        )
    attempts.set_revival(state, session, revival)
    holds.tell_workers(state, [session])
    cut_if_due(state, session)


def cut_if_due(state: State, session: SessionRow) -> None:
    revival = session.attempt.revival
    if revival is None or session.placement.worker_id is not None or session.ending is not None:
        return
    if session.status is Status.BLOCKED:
        transitions.set_status(state, session, Status.RUNNING)
    # Its replay makes each open call again, under a number that may be another.
    gates.withdraw_all(state, session)
    placement.drop_waits(state, session)
    for group in state.groups.get(session.id, {}).values():
        group.escalated = group.escalated and bool(group.pending)
        group.restart_times = []
        state.put(group)
    cut(state, session, revival)
    slots.wake(state, session)


def cut(state: State, session: SessionRow, revival: Revival, first_key: str | None = None) -> None:
    attempt = session.attempt
    attempts.set_revival(state, session, None)
    if not attempt.position:
        return
    if attempt.last_cut is not None:
        first_key = attempt.last_cut.first_key
    elif first_key is None:
        nonce = state.tree_of(session).nonce
        first_key = attempt_key(session.id, attempt.turn, attempt.number, nonce)
    data = [first_key, state.new_nonce(), revival]
    journal.note(state, session, _CUT, EntryKind.CUT.value, data)
    attempts.note_cut(
        state,
        session,
        LastCut(state.next_seq(), revival.cut, attempt.position, first_key, revival.keep),
    )


def cut_to_fit(state: State, session: SessionRow, block: Block) -> bool:
    """If the first replay after a cut met a misfit, cut there too. Returns whether it did."""
    last, position = session.attempt.last_cut, block.position
    if last is None or last.length != session.attempt.position:
        return False
    if position is None or not 0 <= position < last.kept:
        return False
    cut_soon(state, session, Revival(session.id, session.version, position, keep=tuple(last.keep)))
    return True


def go_on_with(state: State, conversation: SessionRow, failed: FailedTurn) -> None:
    """Begin a turn with a copy of a failed turn's journal, cut where that went wrong."""
    attempt = conversation.attempt
    source, target = (failed.turn, failed.attempt), (attempt.turn, attempt.number)
    state.changes.copied_journals.append(CopyJournal(conversation.id, source, target))
    attempts.adopt_journal(state, conversation, failed.length)
    cut(state, conversation, failed.revival, failed.first_key)
