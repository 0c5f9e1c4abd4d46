"""Decides what follows when an attempt's code ends: a completion, idleness or a fresh attempt.

Nothing follows until the attempt is quiet: its code, children, processes and gates have all ended.
"""

from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import End, Issued
from retinue.protocol.values import CONTINUED, NO_OPERATION, Ending, EntryKind, MessageKind, Topic
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.kernel import (
    accounts,
    attempts,
    journal,
    mailboxes,
    memory,
    slots,
    transitions,
    trees,
)
from retinue.supervisor.core.sessions import (
    budgets,
    completions,
    cuts,
    pauses,
    restarts,
    results,
    turns,
)
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import CLEANUP, Phase
from retinue.supervisor.core.state.rows import MessageRow, SessionRow
from retinue.supervisor.core.workers import placement, processes

_ENDED = journal.Unasked(NO_OPERATION, "end")
_REPORTS = (MessageKind.COMPLETION, MessageKind.NOTICE)


def end_turn(state: State, session: SessionRow, issued: Issued, end: End) -> None:
    if session.attempt.revival is not None and session.ending is None:
        placement.move(state, session)  # It got here by what a retry is about to cut off.
        return
    goes_on = session.kind is Kind.CONVERSATION or restarts.rule_of(session).when == "always"
    returned = end.ending.status is Status.COMPLETED and session.ending is None
    goes_on |= returned and (end.ending.again or results.needs_adapter(state, session))
    placement.dismiss(state, session, drop=False, linger=goes_on)
    if session.ending is not None:
        return  # It was ended from outside first, and that stands.
    if not returned:
        if end.cause is not None:
            journal.note(state, session, _ENDED, EntryKind.ENDED.value, {"cause": end.cause})
        restarts.after_failure(state, session, end.ending)
        return
    if end.memory is not None:
        _keep_start(state, session, end.ending)
        memory.commit(state, session, end.memory)
    if session.kind is Kind.CONVERSATION:
        turns.reply(state, session, end.payload, end.markdown)
    else:
        attempts.set_result(state, session, end.payload)
        mailboxes.consume(state, session, mailboxes.used(session))
    restarts.after_return(state, session, end.ending)


def _keep_start(state: State, session: SessionRow, ending: Ending) -> None:
    """Save the state and history that a delegate's last turn began with.

    Its return replaces them, and a retry needs them to replay that turn.
    """
    is_last = not (ending.again or restarts.rule_of(session).when == "always")
    if (
        session.kind is Kind.DELEGATE
        and is_last
        and (session.memory_version or session.attempt.turn)
    ):
        data = {"history_length": session.history_length}
        journal.note(state, session, _ENDED, EntryKind.ENDED.value, data)
        memory.keep_start(state, session)


def is_quiet(session: SessionRow) -> bool:
    return not (session.phase in CLEANUP or session.phase is Phase.FENCED or session.stopping)


def settle(state: State, session: SessionRow) -> None:
    if session.status.is_final:
        return
    ending = session.ending
    if session.attempt.revival is not None:
        cuts.cut_if_due(state, session)
    if session.pause is not None:
        budgets.review_pause(state, session)
    if session.processes:
        processes.kill_unowned(state, session)
    if ending is not None and (session.waits or session.status is Status.GATED):
        gates.withdraw_all(state, session)
    if not is_quiet(session):
        return
    if ending is None:
        if session.kind is Kind.CONVERSATION:
            state.notify(Topic("stopped", session.id))
            turns.begin(state, session)
        return
    placement.drop_waits(state, session)
    for group in state.groups.pop(session.id, {}).values():
        state.delete(group)
    if ending.again:
        _restart(state, session, ending)
        return
    if session.attempt.deadline is not None:
        state.alarms.clear(("deadline", session.id))
    if session.kind is Kind.CONVERSATION:
        turns.finish(state, session, ending)
    elif _has_result_for_adapter(state, session, ending):
        results.begin(state, session)
    else:
        _complete(state, session, ending)


def _has_result_for_adapter(state: State, session: SessionRow, ending: Ending) -> bool:
    returned = ending.status is Status.COMPLETED and session.status is Status.RUNNING
    return returned and results.needs_adapter(state, session)


def _restart(state: State, session: SessionRow, ending: Ending) -> None:
    group = restarts.group_of(state, session)
    if group is not None and session.id in group.pending:
        state.agenda.groups[group] = None
    else:
        failed = ending.status is Status.FAILED
        start_again(state, session, restarts.backoff(state, session) if failed else 0)


def start_again(state: State, session: SessionRow, delay: float) -> None:
    """Begin a fresh attempt, or the next turn of a delegate that continues or always restarts."""
    ending, tree = session.ending, state.tree_of(session)
    assert ending is not None
    returned = ending.status is Status.COMPLETED
    placement.drop_waits(state, session)
    if ending == CONTINUED:
        session.payload = session.attempt.result
        state.audit("continued", session.id)
    else:  # Reports on the work of a discarded attempt would mislead the fresh one.
        stale = [
            each
            for each in mailboxes.all_messages(session)
            if each.kind in _REPORTS and each.tree_id == tree.id and not (returned and each.wakes)
        ]
        mailboxes.consume(state, session, stale)
    mailboxes.put_back(state, session, keep_opening=True)
    journal.discard(state, session)
    turn, number = session.attempt.turn, session.attempt.number
    if returned:
        turn, number = turn + 1, 1
        accounts.forget_crashes(state, session)
        placement.clear_suspicion(state, session)
        if session.parent_id is None:
            tree.size = tree.live  # Or a root that runs for ever would use up `max_sessions`.
            state.put(tree)
    elif session.attempt.started_at is not None:
        number += 1
        accounts.count_restart(state, session)
        state.audit("restarted", session.id, ending.reason, error=ending.error)
    if session.parent_id is None and tree.ending is not None and tree.ending.again:
        tree.ending = None
        state.put(tree)
    attempts.replace(state, session, turn, number)
    transitions.renew(state, session, Status.QUEUED)
    if delay:
        slots.back_off(state, session, delay)
    else:
        slots.wake(state, session)


def _complete(state: State, session: SessionRow, ending: Ending) -> None:
    _close_mailbox(state, session)
    for process in list(session.processes.values()):
        processes.transfer(state, process, state.sessions[session.root_id])
    if ending.status is not Status.COMPLETED:
        if session.status is Status.DELIVERING:
            results.set_aside(state, session, ending.reason or "")
        attempts.set_result(state, session, None)
    transitions.finish(state, session, ending.status)
    if session.pause is not None:
        pauses.clear(state, session)
    state.audit(ending.status.value, session.id, ending.reason)
    completions.deliver(state, session)
    if (parent := state.parent_of(session)) is not None:
        del parent.children[session.id]
        if session.id in parent.stopping:
            del parent.stopping[session.id]
            state.agenda.unsettled[parent] = None
        elif parent.pause is not None:
            state.agenda.unsettled[parent] = None  # The turn that was over its budget may be over.
        if parent.status.is_final:  # They were in memory only because a retry revived this alone.
            state.evictable += filter(None, map(state.sessions.get, session.lineage))
    if (group := restarts.group_of(state, session)) is not None:
        state.agenda.groups[group] = None
    tree = state.tree_of(session)
    if tree.schedule_id is not None and session.parent_id is None:
        state.agenda.ended_firings.append((tree, ending))
    trees.remove_member(state, tree)
    state.evictable.append(session)


def _close_mailbox(state: State, session: SessionRow) -> None:
    """Empty the mailbox. Each message was used, or is returned, passed on or a dead letter."""
    mailboxes.consume(state, session, mailboxes.used(session))
    for message in mailboxes.all_messages(session):
        if message.kind == MessageKind.STEER:
            session.pending_steer = session.pending_steer or []
            session.pending_steer.append(message.data["text"])
            mailboxes.remove(state, session, message)
            state.audit("steer_returned", session.id, id=message.id)
        elif message.kind == MessageKind.NOTICE:
            _pass_notice_on(state, session, message)
        elif message.wakes:
            mailboxes.set_aside(state, session, [message], "finished")
        else:  # The completion of a child that was cancelled. There is nothing in it to lose.
            mailboxes.remove(state, session, message)


def _pass_notice_on(state: State, session: SessionRow, message: MessageRow) -> None:
    mailboxes.remove(state, session, message)
    if session.parent_id is None:
        processes.suppress(state, session, message.data)
    else:
        root = state.sessions[session.root_id]
        processes.report(state, state.tree_of(session), root, message.data, message.payload)
