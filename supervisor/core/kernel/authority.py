"""Who may reach which session. Whatever is not allowed here is forbidden."""

from retinue.model.errors import Forbidden, NotFound
from retinue.model.principals import OPERATOR
from retinue.model.statuses import Kind
from retinue.protocol.values import Caller
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, TreeRow

Requester = SessionRow | Caller


def find(state: State, session_id: str) -> SessionRow:
    session = state.sessions.get(session_id)
    if session is None:
        raise NotFound(f"No session has the id {session_id!r}. It may have been pruned.")
    return session


def find_allowed(state: State, actor: Requester, session_id: str) -> SessionRow:
    """The session, if the actor may steer or stop it."""
    if isinstance(actor, SessionRow):
        target = find(state, session_id)
        if actor.id in target.lineage:
            return target
        raise Forbidden(f"{session_id} is not a descendant of {actor.id}.")
    if actor.principal == OPERATOR:
        return find(state, session_id)
    # A route's caller learns nothing of others' work, not even whether it exists.
    found = state.sessions.get(session_id)
    if found is not None and _is_allowed(state, actor, found):
        return found
    raise Forbidden(f"{session_id!r} is not a session that you started from this route.")


def _is_allowed(state: State, caller: Caller, target: SessionRow) -> bool:
    if target.kind is Kind.CONVERSATION and target.tree_id is None:
        return target.binding is not None and target.binding.key == caller.route
    return owns(state, caller, state.tree_of(target))


def owns(state: State, caller: Caller, tree: TreeRow) -> bool:
    if caller.principal == OPERATOR:
        return True
    here = state.conversation_on(caller.route)
    moved_here = here is not None and here.id == tree.root_id
    return tree.principal == caller.principal and (tree.route == caller.route or moved_here)


def principal_of(state: State, actor: Requester) -> str:
    return state.tree_of(actor).principal if isinstance(actor, SessionRow) else actor.principal
