"""Grants, trusts and policies, which approve a gate with nobody asked."""

from retinue.model import globs
from retinue.model.errors import Forbidden, NotFound
from retinue.model.ids import short_digest
from retinue.model.principals import OPERATOR
from retinue.protocol.client_commands import Requested, Revoke, Trust
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GateRow, GrantRow, SessionRow


def automatic(
    state: State, session: SessionRow, gate: GateRow
) -> tuple[str, GrantRow | None] | None:
    """Why this gate is approved automatically, with the grant if one did it. None if it is not."""
    tree = state.tree_of(session)
    rules = tree.policy.approvals
    if rules.auto:
        return "auto", None
    if tree.source in rules.auto_sources:
        return "auto_sources", None
    above: SessionRow | None = session
    while above is not None:
        if any(globs.matches(glob, above.agent) for glob in rules.auto_agents):
            return "auto_agents", None
        above = state.parent_of(above)
    for reason, id in (
        ("trust", _trust_id(gate.route, gate.principal)),
        ("trust", _trust_id(gate.route, OPERATOR)),
        ("grant", _grant_id(gate, "conversation")),
        ("grant", _grant_id(gate, "always")),
    ):
        grant = state.grants.get(id)
        if grant is not None and (grant.expires_at is None or grant.expires_at > state.now):
            return reason, grant
    return None


def _grant_id(gate: GateRow, scope: str) -> str:
    # The id is all that a grant covers, so one lookup decides, and nothing similar can match.
    where = gate.root_id if scope == "conversation" else None
    return f"grant_{gate.digest}_{short_digest(ascii((gate.principal, where)))}"


def _trust_id(key: str, principal: str) -> str:
    return f"trust_{short_digest(ascii((key, str(principal))))}"


def grant_from(state: State, gate: GateRow, scope: str, by: str) -> None:
    root_id = gate.root_id if scope == "conversation" else None
    data = {"action": gate.data["action"]}
    id, seq = _grant_id(gate, scope), state.next_seq()
    _add(
        state, GrantRow(id, seq, scope, gate.principal, root_id, gate.route, by, data, gate.payload)
    )


def trust(state: State, request: Requested, trust: Trust) -> str:
    principal, key = request.caller.principal, request.caller.route or ""
    rules = state.policy.for_route(key).approvals
    if not (principal == OPERATOR or principal in rules.approvers or rules.requester_may_answer):
        raise Forbidden("Only someone who may answer prompts on this route can trust it.")
    id, seq, until = _trust_id(key, principal), state.next_seq(), state.now + trust.seconds
    _add(state, GrantRow(id, seq, "trust", principal, None, key, principal, {}, None, until))
    return id


def _add(state: State, grant: GrantRow) -> None:
    if (replaced := state.grants.get(grant.id)) is not None:
        state.delete(replaced)
    state.put(grant)
    index(state, grant)
    state.audit("granted", grant.root_id, grant.scope, id=grant.id, by=grant.granted_by)


def index(state: State, grant: GrantRow) -> None:
    state.grants[grant.id] = grant
    if grant.expires_at is not None:
        state.alarms.set(("grant", grant.id), grant.expires_at)


def revoke(state: State, request: Requested, revoke: Revoke) -> None:
    if revoke.grant_id not in state.grants:
        raise NotFound(f"No grant has the id {revoke.grant_id!r}.", "unknown_grant")
    remove(state, revoke.grant_id, "revoked")


def remove(state: State, grant_id: str, reason: str) -> None:
    grant = state.grants.pop(grant_id)
    state.delete(grant)
    state.alarms.clear(("grant", grant_id))
    state.audit("grant_ended", grant.root_id, reason, id=grant_id)
