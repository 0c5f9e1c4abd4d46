"""Takes a child's result through the context adapter's `complete`, before its owner gets it.

The agent's work is over by now, and is never run again: only `prepare` and `complete` are retried.
"""

from retinue.model.ids import report_id
from retinue.model.statuses import Status
from retinue.policies.retry import delay_of
from retinue.protocol.session_commands import Delivered, Issued
from retinue.protocol.values import Ending
from retinue.supervisor.core.kernel import (
    accounts,
    attempts,
    cancellation,
    dead_letters,
    slots,
    transitions,
)
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow
from retinue.supervisor.core.workers import placement

_DELIVERY_FAILED = Ending(
    Status.FAILED,
    "delivery_failed",
    "Its work is done, but the result could not be delivered. It is kept for the operator.",
)


def needs_adapter(state: State, session: SessionRow) -> bool:
    return state.settings.completes_results and session.parent_id is not None


def begin(state: State, session: SessionRow) -> None:
    attempts.set_deadline(state, session, None)
    transitions.renew(state, session, Status.DELIVERING)
    slots.wake(state, session)
    # An ending from above that came while its own stood has yet to take effect.
    cancellation.cancel_child(state, state.sessions[session.parent_id or ""], session)


def note_delivered(state: State, session: SessionRow, issued: Issued, delivered: Delivered) -> None:
    if session.ending is not None:
        placement.dismiss(state, session, drop=False)
    elif delivered.payload is None:
        fail(state, session, "adapter_failed")
    else:
        placement.dismiss(state, session, drop=False)
        attempts.set_result(state, session, delivered.payload)
        cancellation.end_attempt(state, session, Ending(Status.COMPLETED))


def fail(state: State, session: SessionRow, reason: str) -> None:
    placement.unplace(state, session, linger=True)
    accounts.count_failed_delivery(state, session)
    failures = session.accounts.delivery_failures
    retry = state.policy_of(session).delivery.adapter
    if failures >= retry.attempts:
        cancellation.end_attempt(state, session, _DELIVERY_FAILED)
    else:
        state.audit("delivery_retry", session.id, reason)
        slots.back_off(state, session, delay_of(retry, failures, session.id))


def set_aside(state: State, session: SessionRow, reason: str) -> None:
    source = {
        "id": f"{report_id(session.id)}_result",
        "principal": state.tree_of(session).principal,
        "to": session.parent_id,
    }
    dead_letters.keep(
        state,
        kind="result",
        reason=reason,
        session_id=session.id,
        route=None,
        source=source,
        data={"sender": session.id},
        payload=session.attempt.result,
    )
