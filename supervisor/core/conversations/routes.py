"""Routes. `bind` is the only function that gives one to a session, and only to a conversation."""

import dataclasses

from retinue.model.errors import Forbidden, IdConflict, InvalidArgument, NotAConversation, NotFound
from retinue.model.principals import OPERATOR
from retinue.model.statuses import RESTING, Kind, Status
from retinue.protocol.client_commands import (
    Birth,
    Branch,
    Move,
    Requested,
    Resume,
    StartConversation,
)
from retinue.protocol.values import Caller
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.kernel import mailboxes, memory, transitions
from retinue.supervisor.core.output import delivery, surfaces, transcripts
from retinue.supervisor.core.sessions import stops
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import BindingRow, MessageStage, SessionRow, VisitRow


def bind(state: State, key: str, session: SessionRow, reason: str) -> None:
    if session.kind is not Kind.CONVERSATION:
        _refuse_delegate(state, key, session)
    before = state.conversation_on(key)
    if before is session:
        return
    if before is not None:
        _unbind(state, before)
        _update_idle_status(state, before)
        gates.move_prompts(state, before)
    if session.binding is not None:
        _unbind(state, session)
    session.binding = state.bindings[key] = BindingRow(key, session.id)
    session.route, session.abandoned = key, False
    if key not in session.visited:
        session.visited += (key,)
    for row in (session, session.binding, VisitRow(key, session.id, state.next_seq())):
        state.put(row)
    state.audit("route_bound", session.id, reason, route=key, before=before and before.id)
    _update_idle_status(state, session)
    gates.move_prompts(state, session)
    if before is not None:
        _pass_scheduled_messages(state, before, session)
    delivery.release_held(state, session, key)
    if session.tree_id is not None:
        surfaces.notify_turn_changed(state, key)
    state.agenda.unsettled[session] = None


def _pass_scheduled_messages(state: State, before: SessionRow, holder: SessionRow) -> None:
    """Move the scheduled messages that no turn has taken to the route's new conversation."""
    for message in [each for each in before.mailbox.users.values() if "scheduled" in each.data]:
        mailboxes.remove(state, before, message)
        moved = dataclasses.replace(message, session_id=holder.id, seq=state.next_seq())
        mailboxes.accept(state, holder, moved)


def _refuse_delegate(state: State, key: str, session: SessionRow) -> None:
    owner = f"a delegate of {session.parent_id}" if session.parent_id else "the root of a run"
    message = (
        f"Cannot bind route {key!r} to {session.id}: it is {owner}, and only a conversation can "
        "hold a route."
    )
    if session.tree_id is not None and state.tree_of(session).turn is not None:
        message += f" Resume {session.root_id} instead."
    state.warn(message, session)
    state.audit("route_refused", session.id, NotAConversation.code, route=key)
    raise NotAConversation(message)


def _unbind(state: State, session: SessionRow) -> None:
    assert session.binding is not None
    transcripts.end_draft(state, session.binding.key, session.id)
    state.delete(state.bindings.pop(session.binding.key))
    session.binding = None


def _update_idle_status(state: State, session: SessionRow) -> None:
    if session.status in RESTING:
        transitions.set_status(state, session, Status.IDLE if session.binding else Status.SUSPENDED)


def create_conversation(state: State, key: str, birth: Birth, reason: str) -> SessionRow:
    """Make a conversation, and give it the route."""
    if birth.agent is None:
        raise InvalidArgument(
            f"The route {key!r} needs a new conversation, but the app has no single "
            "@conversation agent. Pass one: app.route(key, principal=..., agent=...)."
        )
    id, kind = birth.id, Kind.CONVERSATION
    if id in state.sessions:  # A repeat, so late that its receipt has been pruned.
        raise IdConflict(f"This request has already made the conversation {id}.")
    seq, agent, options = state.next_seq(), birth.agent, birth.options
    session = SessionRow(seq, id, kind, agent, id, options, state.now, status=Status.IDLE)
    state.sessions[id] = session
    state.evictable.append(session)
    state.audit("spawned", id, agent=birth.agent)
    bind(state, key, session, reason)
    return session


def new(state: State, request: Requested, command: StartConversation) -> str:
    key = request.caller.route or ""
    old, birth = state.conversation_on(key), command.birth
    if old is not None and birth.agent is None:
        birth = Birth(birth.id, old.agent, old.options)
    session = create_conversation(state, key, birth, "new")
    if old is not None:
        old.abandoned = True
        state.put(old)
        stops.stop_conversation(state, Caller(OPERATOR), old)
        waiting = [
            each for each in mailboxes.all_messages(old) if each.stage is MessageStage.WAITING
        ]
        mailboxes.set_aside(state, old, waiting, "conversation_left")
        for message in mailboxes.all_messages(old):  # It may be resumed before its turn lets go.
            message.data = {**message.data, "left": True}
            state.put(message)
    return session.id


def resume(state: State, request: Requested, command: Resume) -> str:
    key, is_operator = request.caller.route or "", request.caller.principal == OPERATOR
    target = state.sessions.get(command.target_id)
    if target is None and is_operator:
        raise NotFound(f"No session has the id {command.target_id!r}.")
    is_stranger = target is not None and target.kind is Kind.CONVERSATION and not is_operator
    if target is None or (is_stranger and key not in target.visited):
        raise Forbidden(
            f"{command.target_id!r} is not a conversation that began on this route or was moved "
            "to it."
        )
    bind(state, key, target, "resume")
    return target.id


def branch(state: State, request: Requested, command: Branch) -> str:
    key = request.caller.route or ""
    trunk = _existing(state, key, "branch")
    session = create_conversation(
        state, key, Birth(command.id, trunk.agent, trunk.options), "branch"
    )
    memory.copy(state, trunk, session)
    return session.id


def move(state: State, request: Requested, command: Move) -> str:
    session = _existing(state, request.caller.route or "", "move")
    bind(state, command.key, session, "move")
    return session.id


def _existing(state: State, key: str, verb: str) -> SessionRow:
    session = state.conversation_on(key)
    if session is None:
        raise NotFound(f"The route {key!r} has no conversation to {verb}. Send a message first.")
    return session


def repair(state: State, binding: BindingRow) -> None:
    """Repair a stored route that points at a delegate: bind it to that one's conversation."""
    state.delete(state.bindings.pop(binding.key))
    target = state.sessions.get(binding.session_id)
    owner = state.sessions.get(target.root_id) if target else None
    if owner is not None and owner.kind is Kind.CONVERSATION and owner.binding is None:
        bind(state, binding.key, owner, "repair")
        outcome = f"It was given back to {owner.id}."
    else:
        outcome = "It was unbound."
    state.warn(
        f"The stored route {binding.key!r} pointed at {binding.session_id}, which is not a "
        f"conversation. {outcome}"
    )
