"""Hands background work to the parent, so that it outlives the session that began it."""

from retinue.model.errors import InvalidArgument
from retinue.model.ids import report_id
from retinue.protocol.session_commands import HandOff, Issued
from retinue.protocol.values import MessageKind
from retinue.supervisor.core.kernel import accounts, cancellation, journal, mailboxes, slots
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import HAS_WORK
from retinue.supervisor.core.state.rows import MessageStage, SessionRow
from retinue.supervisor.core.workers import processes


def hand_off(state: State, session: SessionRow, issued: Issued, command: HandOff) -> None:
    parent, id = state.parent_of(session), command.target_id
    if parent is None:
        raise InvalidArgument(f"{session.id} has no parent to hand work to.")
    if session.ending is not None:
        raise InvalidArgument(f"{session.id} is being stopped, and its work with it.")
    if (process := session.processes.get(id)) is not None:
        process.handed_off = True
        processes.transfer(state, process, parent)
    elif (child := session.children.get(id)) is not None:
        if not child.background:
            raise InvalidArgument(f"Only a background child can be handed off, and {id} is none.")
        _adopt(state, parent, session, child)
    else:
        _forward_report(state, session, parent, id)
    state.audit("handed_off", session.id, id=id, to=parent.id)
    journal.answer(state, session, issued)


def _adopt(state: State, parent: SessionRow, giver: SessionRow, child: SessionRow) -> None:
    had_work = child.phase in HAS_WORK
    slots.release(state, child)
    _recount(state, child, -1)
    del giver.children[child.id]
    child.parent_id = parent.id
    parent.children |= {child.id: child}
    _recount(state, child, +1)
    state.put(child)
    if had_work:
        slots.wake(state, child)
    cancellation.cancel_child(state, parent, child)


def _recount(state: State, child: SessionRow, sign: int) -> None:
    counts = (child.status.value, 1), *(child.accounts.below or {}).items()
    accounts.count_in_ancestors(state, child, *((name, sign * n) for name, n in counts))


def _forward_report(state: State, session: SessionRow, parent: SessionRow, id: str) -> None:
    """Pass on the report of work that has already ended, unless the session has read it."""
    box = session.mailbox
    message = box.others.get(report_id(id)) or box.taken.get(report_id(id))
    if message is None or message.stage is MessageStage.USED:
        return
    mailboxes.remove(state, session, message)
    kind = MessageKind(message.kind)
    mailboxes.post(
        state,
        parent,
        kind,
        message.id,
        {**message.data, "handed_off": True} if kind is MessageKind.NOTICE else message.data,
        message.payload,
        principal=message.principal,
        tree_id=message.tree_id,
        wakes=message.wakes,
    )
