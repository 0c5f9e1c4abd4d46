"""Creates trees and counts their members. A tree lasts until its last member has ended."""

from collections import Counter

from retinue.model.errors import NotFound, Overloaded
from retinue.model.ids import attempt_key
from retinue.model.statuses import Kind
from retinue.protocol.client_commands import Requested
from retinue.supervisor.core.kernel import setups
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import BEING_PRUNED, SessionRow, TreeRow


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


def check_whole(tree: TreeRow) -> None:
    if tree.size == BEING_PRUNED:
        raise NotFound(f"{tree.root_id} ended so long ago that it is being pruned. Start it anew.")


def create(
    state: State,
    root: SessionRow,
    route: str,
    principal: str,
    source: str | None = None,
    nonce: str | None = None,
) -> TreeRow:
    """Create the tree of a run or a turn.

    A turn that retries a failed one is given that one's `nonce`, to get the same random values.
    """
    is_turn = root.kind is Kind.CONVERSATION
    policy = state.policy.for_route(route)
    if nonce is None:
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


def of_conversation(state: State, conversation: SessionRow) -> list[TreeRow]:
    """The trees of the conversation's turns that have work under way."""
    ids = [conversation.tree_id]
    ids += [child.tree_id for child in conversation.children.values()]
    ids += [process.tree_id for process in conversation.processes.values()]
    return [state.trees[id] for id in dict.fromkeys(ids) if id is not None]


def rejoin(state: State, session: SessionRow, tree: TreeRow) -> None:
    """Make a revived session a member of this tree, which may have ended."""
    if not tree.live:
        tree.ending = tree.ended_at = None
        _count(state, tree, +1)
    session.tree_id = tree.id
    state.put(session)
    add_member(state, tree)


def forget_pruned(state: State, tree: TreeRow, count: int) -> None:
    """Sessions that have been pruned no longer count towards `max_sessions`."""
    tree.size = max(tree.size - count, tree.live, 1)
    state.put(tree)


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
