"""Carries out a retry: revives the sessions that its plan names, from the top down.

`store/retry_plans.py` makes the plan. A command revives only its topmost sessions. Each of those
has the rest in its journal's cut, and asks for a child with `Rejoin` when its code gets there.
"""

from retinue.model.errors import InvalidCall
from retinue.model.ids import report_id
from retinue.model.sessions import RetryPlan
from retinue.model.statuses import Kind, Status
from retinue.protocol.client_commands import Requested, Retry, Revive
from retinue.protocol.revivals import PLAN_IS_STALE, FirstRevival, ReportState, Revival
from retinue.protocol.session_commands import Issued, Rejoin, Spawn
from retinue.protocol.values import NO_OPERATION, Ending, MessageKind
from retinue.supervisor.core.kernel import (
    accounts,
    attempts,
    authority,
    journal,
    mailboxes,
    memory,
    slots,
    transitions,
    trees,
)
from retinue.supervisor.core.output import redelivery
from retinue.supervisor.core.sessions import admission, budgets, completions, cuts, steers
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import MessageStage, SessionRow, TreeRow, WaitKind

_PRUNED = Ending(Status.REFUSED, "pruned", "It ended so long ago that it has been pruned.")


def revive_for_client(state: State, request: Requested, command: Revive) -> list[object]:
    """The reply is the plan's summary, so that a repeat of the command gets it too."""
    retry, by = command.retry, request.caller.principal
    due = []
    for first in command.plan.revivals:
        session = authority.find(state, first.revival.session_id)
        if session.version[0] == first.revival.version[0]:  # Or another retry has revived it.
            _check(state, request, session, first)
            due.append((session, first.revival))
    for session, revival in due:
        if session.status.is_final:
            if session.id in retry.target_ids:
                _take_options(state, session, retry)
            parent = state.parent_of(session)
            tree = state.tree_of(parent if parent and parent.kind is Kind.DELEGATE else session)
            _reopen(state, session, revival, tree, by)
        else:
            _count(state, session, by)
            cuts.cut_soon(state, session, revival)
    if retry.budget is not None:
        for target in filter(None, map(state.sessions.get, retry.target_ids)):
            if not target.status.is_final and target.options.budget != retry.budget:
                budgets.change(state, target, retry.budget, by)
    summary: RetryPlan = command.plan.summary
    return [summary.revived, summary.kept, summary.steps_again]


def _check(state: State, request: Requested, session: SessionRow, first: FirstRevival) -> None:
    line = [authority.find(state, id) for id in (*session.lineage, session.id)]
    is_ending = any(each.ending is not None and not each.status.is_final for each in line)
    is_as_planned = (
        session.version == first.revival.version
        and session.status.is_final == first.had_ended
        and (first.report is None or first.report == _report_state(line[-2], session))
    )
    if is_ending or not is_as_planned:
        raise InvalidCall(f"{session.id} changed while its retry was being planned.", PLAN_IS_STALE)
    tree = state.tree_of(session)
    if tree.live and tree.ending is not None:
        raise InvalidCall(f"The work around {session.id} is still being stopped.", PLAN_IS_STALE)
    if not tree.live:
        trees.check_whole(tree)
        trees.check_room(state)
        if request.terms.max_runs is not None:
            trees.check_share(state, request)


def _report_state(parent: SessionRow, child: SessionRow) -> ReportState:
    read = parent.mailbox.taken.get(report_id(child.id))
    return ReportState(parent.status.is_final, None if read is None else read.seq)


def _take_options(state: State, session: SessionRow, retry: Retry) -> None:
    options = retry.options or session.options
    budget = retry.budget or options.budget or session.options.budget
    attempts.set_options(state, session, options._replace(budget=budget))


def _count(state: State, session: SessionRow, by: str | None) -> None:
    ending = session.ending
    error = ending.error if ending else (session.attempt.blocked or [None, None])[1]
    state.audit("retried", session.id, session.status.value, by=by, error=error)
    accounts.count_retry(state, session)


def _reopen(
    state: State, session: SessionRow, revival: Revival, tree: TreeRow, by: str | None
) -> None:
    """Make a session that has ended go on."""
    _count(state, session, by)
    parent = state.parent_of(session)
    trees.rejoin(state, session, tree)
    transitions.revive(state, session, Status.GATED if revival.needs_approval else Status.QUEUED)
    attempts.reopen(state, session)
    session.operation = NO_OPERATION  # Its parent has had that outcome, and waits anew if it does.
    if revival.history_length is not None:
        memory.restore_start(state, session, revival.history_length)
    _restore_mail(state, session, revival)
    cuts.cut(state, session, revival)
    if parent is not None:
        parent.children |= {session.id: session}
        _withdraw_report(state, parent, session)
    if parent is not None and revival.needs_approval:
        admission.ask_approval(state, parent, session)
    else:
        slots.wake(state, session)


def _restore_mail(state: State, session: SessionRow, revival: Revival) -> None:
    """Put back what it had not read when it ended, and tell it of the commands that it lost."""
    for letter in filter(None, map(state.dead_letters.get, revival.unread_letters)):
        redelivery.send_again(state, letter)
    for letter in filter(None, map(state.dead_letters.get, revival.obsolete_letters)):
        redelivery.remove(state, letter)
    principal = state.tree_of(session).principal
    while session.pending_steer:
        data: dict[str, object] = {"text": session.pending_steer.pop(0), "principal": principal}
        steers.queue_steer(state, session, f"st_{state.new_nonce()}", data, principal)
    for id in revival.killed_processes:
        notice = {"id": id, "origin": session.id, "handed_off": False}
        kind = MessageKind.NOTICE
        mailboxes.post(state, session, kind, report_id(id), notice, None, principal=principal)


def _withdraw_report(state: State, parent: SessionRow, child: SessionRow) -> None:
    box, id = parent.mailbox, report_id(child.id)
    message = box.others.get(id) or box.taken.get(id)
    if message is not None and message.stage is not MessageStage.OPENING:
        mailboxes.remove(state, parent, message)


def rejoin(state: State, parent: SessionRow, issued: Issued, command: Rejoin) -> None:
    child, spawn = state.sessions.get(command.target_id), command.spawn
    if child is None:
        if spawn is not None:
            ending = completions.describe(spawn.child_id, spawn.agent, spawn.label, _PRUNED)
            journal.answer(state, parent, issued, ending)
        return
    if child.parent_id == parent.id and parent.ending is None:  # Or it was handed off.
        _go_on_with(state, parent, child, command.revival, spawn)
    if spawn is None:
        return
    if spawn.background:
        journal.answer(state, parent, issued)
    elif child.status.is_final:
        journal.answer(
            state, parent, issued, completions.completion_of(child), child.attempt.result
        )
    else:
        journal.opened(state, parent, issued)
        journal.add_wait(state, parent, issued, WaitKind.JOIN, child.id)


def _go_on_with(
    state: State,
    parent: SessionRow,
    child: SessionRow,
    revival: Revival | None,
    spawn: Spawn | None,
) -> None:
    is_due = revival is not None and child.status.is_final and child.version == revival.version
    if spawn is not None and (is_due or not child.status.is_final):
        admission.join_group(state, parent, child, spawn.group)
    if spawn is not None and is_due:  # The fix may be a longer timeout, or a larger budget.
        attempts.set_options(state, child, spawn.options)
    if revival is not None and is_due and budgets.excess_of(child) is None:
        # A child of a failed turn moves to the turn that goes on with it, and to its budget.
        _reopen(state, child, revival, state.tree_of(parent), None)
    elif child.background and child.status.is_final:
        _withdraw_report(state, parent, child)
        data = completions.completion_of(child)
        completions.post(state, parent, parent.tree_id, data, child.attempt.result)
