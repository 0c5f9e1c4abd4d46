"""Pausing and resuming a subtree. One mark on its top holds all of it, however large it is."""

from collections.abc import Iterator

from retinue.model.errors import Forbidden, InvalidCall
from retinue.model.principals import OPERATOR
from retinue.model.statuses import Status
from retinue.model.text import command_line
from retinue.protocol.client_commands import PauseSession, Requested, ResumeSession
from retinue.supervisor.core.kernel import attempts, authority, holds, slots
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import PauseMark, SessionRow

OVER_BUDGET = "budget_exceeded"


def pause_for_client(state: State, request: Requested, command: PauseSession) -> None:
    target = authority.find_allowed(state, request.caller, command.target_id)
    check_unfinished(target)
    by = request.caller.principal
    if target.pause is None or target.pause.by != OPERATOR:
        pause(state, target, "requested", by)


def check_unfinished(session: SessionRow) -> None:
    if session.status.is_final:
        advice = f" {command_line('retry', session.id)} goes on with it."
        raise InvalidCall(
            f"{session.id} has ended: it is {session.status}."
            + ("" if session.status is Status.COMPLETED else advice),
            "has_ended",
        )


def pause(state: State, session: SessionRow, reason: str, by: str | None) -> None:
    since = state.now if session.pause is None else session.pause.since
    session.pause = PauseMark(reason, by, since)
    state.put(session)
    state.audit("paused", session.id, reason, by=by)
    placed = [each for worker in state.workers.values() for each in worker.sessions]
    held = [each for each in placed if holds.pause_over(state, each) is session]
    holds.tell_workers(state, held, session.id)


def resume_for_client(state: State, request: Requested, command: ResumeSession) -> None:
    target = authority.find_allowed(state, request.caller, command.target_id)
    if target.pause is None:
        if not target.status.is_final and (above := holds.pause_over(state, target)) is not None:
            raise InvalidCall(
                f"{target.id} is paused because {above.id} is, above it. "
                f"{command_line('resume', above.id)} resumes both.",
                "not_paused",
            )
        return
    if target.pause.by == OPERATOR and request.caller.principal != OPERATOR:
        raise Forbidden(f"The operator paused {target.id}, so only the operator can resume it.")
    resume(state, target, request.caller.principal)


def resume(state: State, session: SessionRow, by: str | None) -> None:
    assert session.pause is not None
    since = session.pause.since
    clear(state, session)
    state.audit("resumed", session.id, by=by)
    for each in _subtree(session):  # The time of a pause does not count towards a timeout.
        if (deadline := each.attempt.deadline) is not None and each.ending is None:
            paused_for = state.now - max(since, each.attempt.started_at or since)
            attempts.set_deadline(state, each, deadline + paused_for)
    state.agenda.limiters.update(dict.fromkeys(state.limiters.values()))
    state.agenda.unplaced.extend(state.held.pop(session.id, ()))
    if session.tree_id is not None and session.has_code_to_run:
        slots.wake(state, session)


def clear(state: State, session: SessionRow) -> None:
    session.pause = None
    state.put(session)


def _subtree(top: SessionRow) -> Iterator[SessionRow]:
    """A session and its unfinished descendants, except those under a pause of their own."""
    pending = [top]
    while pending:
        yield (session := pending.pop())
        pending += (child for child in session.children.values() if child.pause is None)
