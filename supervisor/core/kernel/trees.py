"""Creates trees and counts their members. A tree lasts until its last member has ended."""

from collections import Counter

from retinue.model.errors import Overloaded
from retinue.model.ids import attempt_key
from retinue.model.statuses import Kind
from retinue.protocol.client_commands import Requested
from retinue.supervisor.core.kernel import setups
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, TreeRow


def check_room(state: State) -> None:
    limit = state.policy.limits.max_runs
    if len(state.trees) >= limit:
        raise Overloaded(
            f"{limit:,} runs and turns are unfinished, which is the limit. Try again when some "
            "have ended, or raise Limits.max_runs."
        )


def check_share(state: State, request: Requested) -> None:
    """Refuse a principal at its token's limit of runs, so that it cannot use up everyone's."""
    if state.trees_by_principal is None:
        unfinished = (tree for tree in state.trees.values() if tree.live)
        state.trees_by_principal = Counter(tree.principal for tree in unfinished)
    principal, limit = request.caller.principal, request.terms.max_runs
    if limit is not None and state.trees_by_principal[principal] >= limit:
        raise Overloaded(
            f"{principal!r} has reached this token's limit of unfinished runs and turns "
            f"({limit:,}). Try again when some have ended."
        )


def _count(state: State, tree: TreeRow, change: int) -> None:
    if (counts := state.trees_by_principal) is not None:
        counts[tree.principal] += change
        if not counts[tree.principal]:
            del counts[tree.principal]


def create(
    state: State, root: SessionRow, route: str, principal: str, source: str | None = None
) -> TreeRow:
    is_turn = root.kind is Kind.CONVERSATION
    policy = state.policy.for_route(route)
    nonce = state.new_nonce()  # A run's id may be used again, here or in another store.
    tree = TreeRow(
        id=f"t_{attempt_key(root.id, root.attempt.turn, 0, nonce)}",
        root_id=root.id,
        turn=root.attempt.turn if is_turn else None,
        route=route,
        principal=principal,
        source=source,
        budget=root.options.budget if is_turn else None,
        nonce=nonce,
        opening_id=state.settings.owner_id,
        setup=setups.relied_on(state.settings, policy),
    )
    tree.policy = policy
    state.trees[tree.id] = tree
    _count(state, tree, +1)
    root.tree_id = tree.id
    state.put(root)
    state.put(tree)
    return tree


def detach(state: State, conversation: SessionRow) -> None:
    """Detach a conversation from the tree of its ended turn, which background work may keep."""
    conversation.tree_id = None
    state.put(conversation)


def add_member(state: State, tree: TreeRow) -> None:
    tree.live += 1
    state.put(tree)


def remove_member(state: State, tree: TreeRow) -> None:
    tree.live -= 1
    state.put(tree)
    if tree.live == 0:
        tree.ended_at = state.now
        _count(state, tree, -1)
        state.evictable += (tree, state.sessions[tree.root_id])
