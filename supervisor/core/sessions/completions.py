"""A delegate's one completion: what is in it, and how it reaches its owner."""

from typing import Any

from retinue.model.errors import InvalidCall
from retinue.model.ids import report_id
from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import Issued, Join
from retinue.protocol.values import NO_OPERATION, Ending, MessageKind, Topic
from retinue.supervisor.core.kernel import authority, journal, mailboxes
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, WaitKind


def describe(id: str, agent: str, label: str | None, ending: Ending) -> dict[str, Any]:
    """The stored form of a completion. What is empty is left out."""
    data: dict[str, Any] = {"id": id, "agent": agent, "status": ending.status.value}
    if label is not None:
        data["label"] = label
    if ending.reason is not None:
        data.update(reason=ending.reason, error=ending.error, traceback=ending.traceback)
    return data


def completion_of(session: SessionRow) -> dict[str, Any]:
    assert session.ending is not None
    data = describe(session.id, session.agent, session.label, session.ending)
    if session.background:
        data["owner"] = session.parent_id
    if session.pending_steer:
        data["pending_steer"] = session.pending_steer
    if session.accounts.tokens or session.accounts.usd:
        data["usage"] = [session.accounts.tokens, session.accounts.usd]
    if session.accounts.retries:
        data["retries"] = session.accounts.retries
    return data


def deliver(state: State, session: SessionRow) -> None:
    data, payload = completion_of(session), session.attempt.result
    joined = False
    for wait in list(state.followers.get(session.id, ())):
        follower = state.sessions[wait.session_id]
        if wait.kind is WaitKind.STOP:
            journal.resolve(state, follower, wait)
        else:
            journal.resolve(state, follower, wait, data, payload)
            joined = joined or follower.id == session.parent_id
    parent = state.parent_of(session)
    if parent is not None and session.background:
        post(state, parent, session.tree_id, data, payload)
        if joined:
            _reserve(state, parent, session.id)
    elif parent is not None and _answers_its_spawn(parent, session):
        journal.answer(state, parent, session, data, payload)
    if state.watches:
        state.notify(Topic("completion", session.id), data, payload)
        state.notify(Topic("stopped", session.id))


def _answers_its_spawn(parent: SessionRow, child: SessionRow) -> bool:
    """Whether the child's completion is the outcome of its parent's spawn.

    After a retry of either it is not: the parent then waits for the child as any follower does.
    """
    cut = parent.attempt.last_cut
    return child.operation != NO_OPERATION and (cut is None or cut.seq < child.seq)


def post(
    state: State, owner: SessionRow, tree_id: str | None, data: dict[str, Any], payload: str | None
) -> None:
    """Put a completion in its owner's mailbox, however full that is."""
    id = report_id(data["id"])
    mailboxes.post(
        state,
        owner,
        MessageKind.COMPLETION,
        # The turn under way may have begun with the report from before the child's retry.
        f"{id}_{state.next_seq()}" if id in owner.mailbox.taken else id,
        data,
        payload,
        principal=state.trees[tree_id or ""].principal,
        tree_id=tree_id,
        wakes=data["status"] != Status.CANCELLED,
    )


def join(state: State, session: SessionRow, issued: Issued, join: Join) -> None:
    target = authority.find_allowed(state, session, join.target_id)
    if target.status.is_final:
        _reserve(state, session, target.id)
        journal.answer(state, session, issued, completion_of(target), target.attempt.result)
    else:
        journal.opened(state, session, issued)
        journal.add_wait(state, session, issued, WaitKind.JOIN, target.id)


def _reserve(state: State, owner: SessionRow, child_id: str) -> None:
    """Keep `receive` from taking a completion that is being awaited."""
    if (message := owner.mailbox.others.get(report_id(child_id))) is not None:
        mailboxes.take(state, owner, message)


def check_completes(session: SessionRow) -> None:
    if session.kind is Kind.CONVERSATION:
        raise InvalidCall(f"{session.id} is a conversation, which never completes. Use its route.")
