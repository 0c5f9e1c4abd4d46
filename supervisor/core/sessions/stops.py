"""Stops that someone asks for, and the deadlines that act like them."""

from retinue.model.errors import Forbidden
from retinue.model.statuses import Kind, Status
from retinue.protocol.client_commands import Requested, StopRoute
from retinue.protocol.session_commands import Issued, Stop
from retinue.protocol.values import Caller, Ending
from retinue.supervisor.core.kernel import authority, cancellation, holds, journal, trees
from retinue.supervisor.core.kernel.cancellation import STOPPED
from retinue.supervisor.core.sessions import results
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, WaitKind


def stop_for_session(state: State, session: SessionRow, issued: Issued, stop: Stop) -> None:
    target = authority.find_allowed(state, session, stop.target_id)
    if target.status.is_final:
        journal.answer(state, session, issued)
        return
    state.audit("stop_requested", target.id, by=session.id)
    cancellation.cancel(state, target, STOPPED)
    journal.opened(state, session, issued)
    journal.add_wait(state, session, issued, WaitKind.STOP, target.id)


def stop_for_client(state: State, request: Requested, stop: Stop) -> None:
    target = authority.find_allowed(state, request.caller, stop.target_id)
    if target.kind is Kind.CONVERSATION:
        stop_conversation(state, request.caller, target)
    elif not target.status.is_final:
        state.audit("stop_requested", target.id, by=request.caller.principal)
        cancellation.cancel(state, target, STOPPED)


def stop_route(state: State, request: Requested, _: StopRoute) -> str | None:
    """Stop the route's conversation and return its id, if it has one."""
    conversation = state.conversation_on(request.caller.route)
    if conversation is None:
        return None
    stop_conversation(state, request.caller, conversation)
    return conversation.id


def stop_conversation(state: State, caller: Caller, conversation: SessionRow) -> None:
    under_way = trees.of_conversation(state, conversation)
    own = [tree for tree in under_way if authority.owns(state, caller, tree)]
    if under_way and not own:
        raise Forbidden("The work under way was commissioned by someone else.")
    state.audit("stop_requested", conversation.id, by=caller.principal)
    for tree in own:
        cancellation.cancel_tree(state, tree, STOPPED)


def time_out(state: State, session: SessionRow) -> None:
    if holds.pause_over(state, session) is not None:
        return  # Resuming it moves the deadline.
    if session.status is Status.DELIVERING:
        if session.ending is None:
            results.fail(state, session, "timeout")
        return
    error = f"It ran past its timeout of {session.options.timeout:g} s."
    cancellation.cancel(state, session, Ending(Status.TIMED_OUT, "timeout", error))
