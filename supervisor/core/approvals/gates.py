"""Gates: requests for approval, and questions. Each ends in exactly one decision.

If no surface can show the prompt, a gate is refused at once, unless it `parks` until its timeout.
"""

from typing import Any

from retinue.model.principals import OPERATOR
from retinue.model.statuses import Kind, Status
from retinue.protocol.client_commands import AnswerPrompt, Requested
from retinue.protocol.session_commands import Approve, Issued
from retinue.protocol.values import NO_OPERATION, Caller, Ending
from retinue.supervisor.core.approvals import grants, prompts
from retinue.supervisor.core.kernel import cancellation, journal, slots, transitions
from retinue.supervisor.core.output import bookmarks, delivery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GateRow, SessionRow, WaitKind, intern

# How long after its deadline a decided gate still tries to take its prompt down.
_CLOSING_S = 24 * 3600

# What an agent is told. It must not learn from this how a gate can be got round.
_REFUSALS = {
    "declined": "The person who was asked declined it.",
    "approval_timeout": "Nobody answered the request for approval in time.",
    "no_approval_surface": "It needs approval, and nobody could be asked. Tell the operator.",
    "withdrawn": "The request for approval was withdrawn.",
}


def spawn_gate_id(child: SessionRow) -> str:
    retries = child.accounts.retries
    return f"g{child.id[1:]}_{retries}" if retries else f"g{child.id[1:]}"


def approve(state: State, session: SessionRow, issued: Issued, approve: Approve) -> None:
    if (cut := session.attempt.last_cut) is not None:  # A gate from before it may have this id.
        approve = approve._replace(id=f"{approve.id}_{cut.seq}")
    journal.opened(state, session, issued)
    journal.add_wait(state, session, issued, WaitKind.GATE, approve.id)
    open_gate(state, session, session, issued.operation, approve)


def open_gate(
    state: State, asker: SessionRow, session: SessionRow, operation: int, request: Approve
) -> None:
    """Open a gate. `session` waits at it: the asker itself, or the child that it spawns."""
    tree = state.tree_of(session)
    root = state.sessions[asker.root_id]
    key = delivery.route_of(state, session)
    timeout = tree.policy.approvals.timeout if request.timeout is None else request.timeout
    about = {
        "action": intern(request.action),
        "asker": asker.id,
        "agent": asker.agent,
        "label": asker.label,
        "conversation": root.id if root.kind is Kind.CONVERSATION else None,
        "opened_at": state.now,
        "schema": request.schema,
    }
    gate = GateRow(
        id=request.id,
        seq=state.next_seq(),
        session_id=session.id,
        operation=operation,
        root_id=root.id,
        tree_id=tree.id,
        route=key or root.route or tree.route,
        principal=tree.principal,
        data={name: value for name, value in about.items() if value is not None},
        payload=request.payload,
        digest=request.digest,
        deadline=state.now + timeout,
        parks=request.unattended == "park",
        suspended=key is None,
    )
    state.gates[gate.id] = gate
    state.put(gate)
    state.agenda.gates[gate] = None
    asks: dict[str, Any] = {} if request.schema is None else {"question": True}
    state.audit(
        "gate_opened", session.id, id=gate.id, action=request.action, route=gate.route, **asks
    )
    if _is_obsolete(state, gate):
        _withdraw_obsolete(state, gate)
    elif request.schema is None and (found := grants.automatic(state, session, gate)):
        reason, grant = found
        _decide(state, gate, True, reason, grant.granted_by if grant else None)


def answer(state: State, request: Requested, answer: AnswerPrompt) -> str | None:
    """Decide a gate by a person's answer. Returns why that did not count, or None if it did."""
    gate = state.gates.get(answer.prompt_id)
    if gate is None:
        return "unknown_prompt"
    if not _may_answer(state, request.caller, gate):
        state.audit("answer_refused", gate.session_id, "forbidden", id=gate.id)
        return "forbidden"
    if gate.decision is None:
        _expire(state, gate)
    if gate.decision is not None:
        return "already_decided"
    by = request.caller.principal
    if not answer.approve:
        _decide(state, gate, False, "declined", by, answer.note)
    elif "schema" in gate.data:
        if not answer.fits:  # Such as a bare yes, from a client that knows only approvals.
            return "invalid_value"
        _decide(state, gate, True, "answered", by, answer.note, answer.payload)
    elif answer.payload not in (None, "null"):
        return "invalid_value"
    else:
        _decide(state, gate, True, "approved", by, answer.note)
        if answer.scope != "once":
            grants.grant_from(state, gate, answer.scope, by)
    return None


def _may_answer(state: State, caller: Caller, gate: GateRow) -> bool:
    rules = state.policy.for_route(gate.route).approvals
    if caller.principal == OPERATOR or caller.principal in rules.approvers:
        return True
    is_requester = caller.principal == gate.principal and caller.route == gate.route
    return is_requester and rules.requester_may_answer


def withdraw_all(state: State, session: SessionRow) -> None:
    ids = [wait.target or "" for wait in session.waits.values() if wait.kind is WaitKind.GATE]
    if session.status is Status.GATED:
        ids.append(spawn_gate_id(session))
    for id in ids:
        withdraw(state, id)


def withdraw(state: State, gate_id: str) -> None:
    gate = state.gates.get(gate_id)
    if gate is not None and gate.decision is None:
        _decide(state, gate, False, "withdrawn")


def move_prompts(state: State, conversation: SessionRow) -> None:
    """Show a conversation's open prompts where it is now, and say if the person has left it."""
    if conversation.tree_id is None and not conversation.children:
        return  # It has none, so a first message does not look through all the gates.
    for gate in state.gates.values():
        if gate.root_id == conversation.id and gate.decision is None:
            if gate.route != conversation.route:
                gate.route, gate.offers = conversation.route or gate.route, {}
            gate.suspended = conversation.binding is None
            state.put(gate)
            state.agenda.gates[gate] = None


def review(state: State, gate: GateRow) -> None:
    """Move a gate on as far as time and the surfaces allow, and set its next alarm."""
    if gate.decision is None:
        _expire(state, gate)
    if not gate.open:
        return
    prompts.send_due(state, gate)
    due = prompts.next_due(gate)
    if gate.decision is not None:
        closes_by = gate.deadline + _CLOSING_S
        if (gate.offers and not due and not bookmarks.of(gate)) or state.now >= closes_by:
            _close(state, gate)
        else:
            state.alarms.set(("gate", gate.id), min([*due, closes_by]))
        return
    if not gate.shown and not gate.parks:
        due.append(prompts.awaited_until(state, gate))
        if due[-1] <= state.now:
            _refuse_unattended(state, gate)
            return
    state.alarms.set(("gate", gate.id), min([*due, gate.deadline]))


def _expire(state: State, gate: GateRow) -> None:
    if _is_obsolete(state, gate):
        _withdraw_obsolete(state, gate)
    elif state.now >= gate.deadline:
        _decide(state, gate, False, "approval_timeout")


def _is_obsolete(state: State, gate: GateRow) -> bool:
    session = state.sessions[gate.session_id]
    return session.ending is not None or cancellation.pending_ending(state, session) is not None


def _withdraw_obsolete(state: State, gate: GateRow) -> None:
    cancellation.catch_up(state, state.sessions[gate.session_id])
    _decide(state, gate, False, "withdrawn")


def _refuse_unattended(state: State, gate: GateRow) -> None:
    state.warn(
        f"{gate.data['action']!r} needs approval, and no approving surface took the prompt on the "
        f"route {gate.route!r}, so it was refused. Attach one with app.surface(), or approve such "
        "work automatically: Approvals(auto_sources=, auto_agents= or auto=), a time-boxed "
        "route.trust(), or a grant.",
        state.sessions[gate.session_id],
    )
    _decide(state, gate, False, "no_approval_surface")


def _decide(
    state: State,
    gate: GateRow,
    approved: bool,
    reason: str,
    by: str | None = None,
    note: str | None = None,
    value: str | None = None,
) -> None:
    if note is None and reason == "no_approval_surface":
        note = _REFUSALS[reason]
    gate.decision = [approved, reason, by, note]
    state.put(gate)
    kind = "gate_approved" if approved else "gate_rejected"
    state.audit(kind, gate.session_id, reason, id=gate.id, by=by)
    is_showing = any(each.stage == "sent" for each in gate.offers.values())
    if gate.shown or is_showing or bookmarks.of(gate):
        gate.offers = {}
        state.agenda.gates[gate] = None
    else:
        _close(state, gate)
    session = state.sessions[gate.session_id]
    if gate.operation != NO_OPERATION:
        journal.resolve(state, session, session.waits[gate.operation], gate.decision, value)
    elif approved:
        transitions.set_status(state, session, Status.QUEUED)
        slots.wake(state, session)
    elif reason != "withdrawn":  # Whatever withdrew it ends the child too.
        error = _REFUSALS[reason] + (f" Their note: {note}" if note and by else "")
        cancellation.end_attempt(state, session, Ending(Status.REFUSED, reason, error))


def _close(state: State, gate: GateRow) -> None:
    gate.open = False
    state.put(gate)
    state.alarms.clear(("gate", gate.id))
    state.evictable.append(gate)
