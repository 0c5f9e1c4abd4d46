"""Creates delegates: a run's root for a client, and every other for its parent."""

import hashlib

from retinue.model import globs
from retinue.model.advice import BUDGET_FLAGS
from retinue.model.errors import IdConflict
from retinue.model.ids import run_route
from retinue.model.principals import OPERATOR
from retinue.model.statuses import Kind, Status
from retinue.model.text import command_line
from retinue.protocol.client_commands import Requested, StartRun
from retinue.protocol.session_commands import Approve, Issued, Spawn
from retinue.protocol.values import NO_OPERATION, Ending, GroupRule
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.kernel import accounts, cancellation, journal, memory, slots, trees
from retinue.supervisor.core.sessions import completions
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GroupRow, SessionRow, intern


def start_run(state: State, request: Requested, run: StartRun) -> str | None:
    """Returns a notice for the caller, if the run exists and a part of the command was ignored."""
    existing = state.sessions.get(run.id)
    if existing is not None:
        if (existing.agent, existing.call, existing.parent_id) != (run.agent, run.digest, None):
            what = "another input" if existing.agent == run.agent else f"the agent {existing.agent}"
            raise IdConflict(f"The id {run.id!r} already names a run with {what}. Use another id.")
        return _notice_of_budget(existing, run)
    create_run(state, run, request.caller.principal)
    return None


def create_run(state: State, run: StartRun, principal: str) -> SessionRow:
    trees.check_room(state)
    root = SessionRow(
        seq=state.next_seq(),
        id=run.id,
        kind=Kind.DELEGATE,
        agent=run.agent,
        root_id=run.id,
        options=run.options,
        created_at=state.now,
        payload=run.payload,
        call=run.digest,
        principal=None if principal == OPERATOR else intern(principal),
        tags=run.tags,
    )
    _index_tags(state, root)
    trees.create(state, root, run.reply_to or run_route(run.id), principal, run.source)
    state.sessions[root.id] = root
    state.audit("spawned", root.id, agent=root.agent)
    slots.wake(state, root)
    return root


def _index_tags(state: State, session: SessionRow) -> None:
    if session.tags:
        state.changes.tags += [(session.seq, *tag) for tag in session.tags.items()]


def _notice_of_budget(existing: SessionRow, run: StartRun) -> str | None:
    if run.options.budget in (None, existing.options.budget) or existing.status is Status.COMPLETED:
        return None
    call, words = "set_budget(budget)", ["budget", run.id]
    if existing.status.is_final:
        call, words = "retry(budget=budget)", ["retry", run.id]
    return (
        f"The run {run.id!r} exists, and keeps the budget that it has. To change that, use "
        f"handle.{call}, or {command_line(*words, *BUDGET_FLAGS)}"
    )


def spawn(state: State, parent: SessionRow, issued: Issued, spawn: Spawn) -> None:
    refusal = _refusal(state, parent, spawn)
    if refusal is not None:
        cancellation.catch_up(state, parent)
        _refuse(state, parent, issued, spawn, refusal)
        return
    tree = state.tree_of(parent)
    rules = tree.policy.approvals
    gated = spawn.gated or any(globs.matches(glob, spawn.agent) for glob in rules.require)
    child = _create_child(state, parent, issued, spawn, Status.GATED if gated else Status.QUEUED)
    tree.size += 1
    trees.add_member(state, tree)
    if spawn.background:
        journal.answer(state, parent, issued)
    else:
        journal.opened(state, parent, issued)
    if gated:
        ask_approval(state, parent, child)
    else:
        slots.wake(state, child)


def ask_approval(state: State, parent: SessionRow, child: SessionRow) -> None:
    action, payload = f"spawn {child.agent}", child.payload or ""
    digest = hashlib.sha256(f"{action}\0{payload}".encode()).hexdigest()[:32]
    request = Approve(gates.spawn_gate_id(child), action, payload, digest, None, "refuse")
    gates.open_gate(state, parent, child, NO_OPERATION, request)


def join_group(state: State, parent: SessionRow, child: SessionRow, rule: GroupRule | None) -> None:
    child.group_id = None if rule is None else rule.id
    state.put(child)
    if rule is not None and rule.id not in state.groups.get(parent.id, ()):
        group = GroupRow(rule.id, parent.id, rule.strategy, rule.max_restarts, rule.within)
        state.groups.setdefault(parent.id, {})[rule.id] = group
        state.put(group)


def _refusal(state: State, parent: SessionRow, spawn: Spawn) -> tuple[str, str] | None:
    tree = state.tree_of(parent)
    limits = tree.policy.limits
    if (ending := parent.ending or cancellation.pending_ending(state, parent)) is not None:
        reason = "budget_exceeded" if ending.reason == "budget_exceeded" else "stopped"
        return reason, "Its parent was already ending."
    if len(parent.lineage) >= limits.max_depth:
        return "depth_limit", f"It would be deeper than the limit of {limits.max_depth}."
    if tree.size >= limits.max_sessions:
        return "session_limit", f"Its tree has reached the limit of {tree.size:,} sessions."
    group = state.groups.get(parent.id, {}).get(spawn.group.id) if spawn.group else None
    if group is not None and group.escalated:
        return "escalated", "Its group had used up its restarts."
    if spawn.continues is not None:
        before = state.sessions.get(spawn.continues)
        if before is None or parent.id not in before.lineage or not before.status.is_final:
            return "cannot_continue", f"{spawn.continues} is no finished child of {parent.id}."
    return None


def _refuse(
    state: State, parent: SessionRow, issued: Issued, spawn: Spawn, refusal: tuple[str, str]
) -> None:
    """Answer with a completion but create no session, so that refusals cannot fill the store."""
    ending = Ending(Status.REFUSED, *refusal)
    data = completions.describe(spawn.child_id, spawn.agent, spawn.label, ending)
    state.audit("spawn_refused", parent.id, ending.reason, id=spawn.child_id, agent=spawn.agent)
    journal.answer(state, parent, issued, data)
    if spawn.background and parent.ending is None:
        completions.post(state, parent, parent.tree_id, data, None)


def _create_child(
    state: State, parent: SessionRow, issued: Issued, spawn: Spawn, status: Status
) -> SessionRow:
    is_of_a_turn = parent.kind is Kind.CONVERSATION
    child = SessionRow(
        seq=state.next_seq(),
        id=spawn.child_id,
        kind=Kind.DELEGATE,
        agent=spawn.agent,
        label=spawn.label,
        root_id=parent.root_id,
        lineage=(*parent.lineage, parent.id),
        options=spawn.options,
        created_at=state.now,
        payload=spawn.payload,
        operation=issued.operation,
        call=issued.call,
        background=spawn.background,
        principal=state.tree_of(parent).principal if is_of_a_turn else parent.principal,
        tags=(parent.tags or {}) | spawn.tags if spawn.tags else parent.tags,
        parent_id=parent.id,
        tree_id=parent.tree_id,
        status=status,
    )
    _index_tags(state, child)
    state.sessions[child.id] = child
    parent.children |= {child.id: child}
    state.put(child)
    accounts.count_in_ancestors(state, child, (status.value, +1))
    state.audit("spawned", child.id, agent=child.agent, parent_id=parent.id)
    if spawn.group is not None:
        join_group(state, parent, child, spawn.group)
    if spawn.continues is not None:
        memory.copy(state, state.sessions[spawn.continues], child)
    return child
