"""Ends attempts, and passes each ending down the tree.

An ending marks one session. Its children go on the agenda, and each batch marks a bounded number of
them. Until then, `pending_ending` finds the mark above, so nothing starts under a dead owner.
"""

from retinue.model.statuses import Kind, Status
from retinue.protocol.values import CONTINUED, NO_OPERATION, Ending, EntryKind
from retinue.supervisor.core.kernel import journal, slots, transitions
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import CLEANUP, WANTS_SLOT, Phase, Trigger
from retinue.supervisor.core.state.rows import SessionRow, TreeRow

SPREAD_PER_BATCH = 100

STOPPED = Ending(Status.CANCELLED, "stopped", "It was stopped.")
OWNER_ENDED = Ending(Status.CANCELLED, "owner_ended", "The turn that owned it ended first.")

_CANCEL = journal.Unasked(NO_OPERATION, "cancel")


def end_attempt(state: State, session: SessionRow, ending: Ending) -> None:
    """End the session's attempt. The first ending stands, unless it was to start again."""
    before = session.ending
    if session.status.is_final or session.tree_id is None:
        return
    if before is not None and (ending.again or not before.again):
        return
    if session.phase not in CLEANUP:
        slots.release(state, session)
    transitions.end(state, session, ending)
    state.agenda.unsettled[session] = None
    tree = state.tree_of(session)
    if session.kind is Kind.CONVERSATION and ending.again and tree.ending is None:
        tree.ending = ending  # A fresh attempt takes the old one's background work too.
        state.put(tree)
    cancel_children(state, session)


def cancel(state: State, session: SessionRow, ending: Ending) -> None:
    """End an attempt from outside. Its code, if it has begun, gets some time to clean up."""
    if ending.again and session.status is Status.DELIVERING:
        return  # Finished work is never run again.
    cleans_up = session.ending is None and _can_clean_up(session)
    if cleans_up:
        if session.phase in WANTS_SLOT:
            slots.release(state, session)
        grace = state.policy_of(session).limits.stop_grace
        transitions.fire(state, session, Trigger.STOP, state.now + grace)
    end_attempt(state, session, ending)
    if cleans_up:
        journal.append(state, session, _CANCEL, EntryKind.CANCEL.value)


def _can_clean_up(session: SessionRow) -> bool:
    if session.placement.worker_id is not None:
        return True
    # A parked session is woken for it, but not one whose replay may kill another worker.
    parked = session.status is Status.RUNNING and session.attempt.position > 0
    return parked and session.phase is not Phase.BACKING_OFF and not session.placement.suspicion


def cancel_tree(state: State, tree: TreeRow, ending: Ending) -> None:
    """End all the work that one turn of a conversation started, in the background too."""
    if tree.ending is not None and not tree.ending.again:
        return
    tree.ending = ending
    state.put(tree)
    conversation = state.sessions[tree.root_id]
    if conversation.tree_id == tree.id:
        cancel(state, conversation, ending)
    cancel_children(state, conversation)
    state.agenda.unsettled[conversation] = None


def cancel_children(state: State, parent: SessionRow) -> None:
    for child in parent.children.values():
        cancel_child(state, parent, child)


def cancel_child(state: State, parent: SessionRow, child: SessionRow) -> None:
    if _inherited(state, child) is not None:
        parent.stopping |= {child.id: None}
        state.agenda.to_cancel.add(child)


def spread(state: State) -> None:
    to_cancel = state.agenda.to_cancel
    for _ in range(SPREAD_PER_BATCH):
        if not to_cancel:
            return
        session = to_cancel.pop()
        if not session.status.is_final and (ending := _inherited(state, session)) is not None:
            cancel(state, session, ending)


def catch_up(state: State, session: SessionRow) -> None:
    """Cancel a session now if an ending is on its way to it, before a call is refused for that.

    Its code could otherwise take the refusal for an answer, and a retry would replay it as one.
    """
    if session.ending is None and (ending := pending_ending(state, session)) is not None:
        cancel(state, session, ending)


def pending_ending(state: State, session: SessionRow) -> Ending | None:
    """The ending of an ancestor or of the tree that has yet to reach this session, if any."""
    below: SessionRow | None = session
    while below is not None and not below.status.is_final:
        if (ending := _inherited(state, below)) is not None:
            return ending
        below = state.parent_of(below)
    return None


def _inherited(state: State, session: SessionRow) -> Ending | None:
    parent = state.parent_of(session)
    if parent is None or parent.status.is_final:  # A retry may revive a child alone.
        return None
    above = state.tree_of(session).ending
    outlives_turn = parent.kind is Kind.CONVERSATION or parent.ending == CONTINUED
    if above is None and not (session.background and outlives_turn):
        above = parent.ending
    if above is None:
        return None
    return above if above.reason in ("stopped", "budget_exceeded") else OWNER_ENDED
