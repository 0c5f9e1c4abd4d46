"""Plans a retry from what the store holds: which sessions go on, and where each is cut.

It walks each tree from its root to the targets, and below them wherever something went wrong.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from retinue.model.advice import advice_for_ending
from retinue.model.errors import InvalidArgument, InvalidCall, NotFound
from retinue.model.ids import attempt_key
from retinue.model.sessions import RetryPlan
from retinue.model.statuses import Kind, Status
from retinue.model.text import command_line
from retinue.protocol.client_commands import Retry
from retinue.protocol.revivals import (
    PLAN_IS_STALE,
    FailedTurn,
    FirstRevival,
    PlannedRetry,
    Revival,
    Version,
)
from retinue.protocol.session_commands import Block
from retinue.supervisor.core.sessions import budgets
from retinue.supervisor.core.state.rows import BEING_PRUNED, SessionRow, TreeRow
from retinue.supervisor.store import retry_facts, tables
from retinue.supervisor.store.cut_points import CutPoints
from retinue.supervisor.store.database import Database
from retinue.supervisor.store.details import attempt_of

_BY_A_FAILURE = ("escalated", "sibling_failed")  # Reasons for which a group cancels a member.


@dataclass
class _Node:
    session: SessionRow
    points: CutPoints | None = None
    cut: int | None = None  # None if it is not revived itself.
    children: list["_Node"] = field(default_factory=list)
    again: tuple[str, ...] = ()
    # It did not fail, but was cancelled or cut off with its parent. It goes on if that asks for it.
    is_spare: bool = False
    is_asked_for: bool = False  # Its parent's code will ask for it, if the parent is revived.
    owed: set[tuple[str, Version]] | None = None  # The children that its last retry named.


def plan_retry(database: Database, retry: Retry) -> PlannedRetry:
    targets = [retry_facts.session(database, id) for id in retry.target_ids]
    planner = _Planner(database, retry, targets)
    root_ids = dict.fromkeys(each.root_id for each in targets)
    roots = [planner.visit(retry_facts.session(database, id), in_scope=False) for id in root_ids]
    planner.check_names(targets)
    first = [each for root in roots for each in _first_to_revive(root, planner.eager_ids)]
    if not first:
        raise InvalidCall(_nothing_to_retry(targets), "nothing_to_retry")
    revivals = [
        FirstRevival(
            planner.revival_of(node),
            node.session.lineage,
            had_ended=node.session.status.is_final,
            report=retry_facts.report_state(database, node.session),
        )
        for node in first
    ]
    return PlannedRetry(_summary(roots, retry), revivals)


def plan_redelivery(database: Database, dead_letter_id: str) -> FailedTurn | None:
    found = retry_facts.failed_turn(database, dead_letter_id)
    if found is None:
        return None
    conversation, tree, turn = found.conversation, found.tree, found.tree.turn or 0
    key = attempt_key(conversation.id, turn, found.attempt, tree.nonce)
    points = CutPoints(database, (conversation.id, turn, found.attempt), found.length, key)
    # The journal is that of all the turn's messages together. For one of them, it is only a cache.
    cut = points.failure(found.report, is_format_1=not tree.nonce) if found.was_alone else 0
    node = _Node(conversation, points, cut)
    planner = _Planner(database, Retry(()), [])
    children = tables.SESSIONS.read(database, _OF_A_TURN, (conversation.id, tree.id))
    planner.add_children(node, [each for each in children if not each.background], in_scope=True)
    revival = planner.revival_of(node)
    return FailedTurn(
        tree.id, turn, found.attempt, found.length, points.first_key, tree.nonce, revival
    )


_OF_A_TURN = "parent_id = ? AND tree_id = ? AND (status <> 'completed' OR below IS NOT NULL)"


class _Planner:
    def __init__(self, database: Database, retry: Retry, targets: list[SessionRow]) -> None:
        self._database = database
        self._retry = retry
        self._target_ids = {each.id for each in targets}
        self._on_the_way = {id for each in targets for id in (*each.lineage, each.id)}
        # A lone target is revived at once, so that awaiting it waits for its new ending.
        self.eager_ids = self._on_the_way if len(targets) == 1 else set()
        self._trees: dict[str | None, TreeRow] = {}

    def visit(self, session: SessionRow, *, in_scope: bool) -> _Node:
        is_target = session.id in self._target_ids
        in_scope |= is_target
        node = _Node(session, again=self._retry.again if in_scope else ())
        is_stopped = not is_target and retry_facts.was_stopped_by_a_person(self._database, session)
        if in_scope and not is_stopped:
            self._find_own_cut(node, is_target)
        if (in_scope and not is_stopped) or session.id in self._on_the_way:
            children = retry_facts.children_to_look_at(self._database, session, node.again)
            self.add_children(node, children, in_scope=in_scope and not is_stopped)
        if is_stopped:
            node.cut = None
        if node.cut is not None:
            self._check_can_go_on(node)
        return node

    def _find_own_cut(self, node: _Node, is_target: bool) -> None:
        session = node.session
        if session.tree_id is None:
            return  # A conversation between turns.
        if _has_failed(session, is_target) or _is_cancelled_with_its_parent(session):
            node.is_spare = not _has_failed(session, is_target)
            self._cut_at(node, self._points(node).end)
        if session.agent in node.again and session.attempt.position:
            node.is_spare = False
            self._cut_at(node, self._points(node).start)
        elif node.again and (position := self._points(node).first_of(node.again)) is not None:
            node.is_spare = False
            self._cut_at(node, position)

    def add_children(self, node: _Node, children: list[SessionRow], *, in_scope: bool) -> None:
        for child in children:
            is_wanted = in_scope or child.id in self._on_the_way
            if (is_wanted or _is_cancelled_with_its_parent(child)) and self._belongs(node, child):
                below = self.visit(child, in_scope=in_scope or not is_wanted)
                below.is_spare |= not is_wanted
                if below.cut is not None or below.children:
                    self._add_child(node, below)

    def _belongs(self, parent: _Node, child: SessionRow) -> bool:
        """Whether a child is part of what its parent does now, and not of a discarded attempt."""
        above = parent.session
        if self._has_spawned(parent, child.id):
            return True
        outlives_its_turn = above.attempt.turn > 0 or child.lineage[-1] != above.id
        if child.background and outlives_its_turn:
            return True
        if child.id in self.eager_ids:
            raise InvalidCall(_why_left_behind(above, child), "cannot_retry")
        return False

    def _has_spawned(self, parent: _Node, child_id: str) -> bool:
        has_journal = parent.points is not None or parent.session.tree_id is not None
        return has_journal and self._points(parent).has_spawned(child_id)

    def _add_child(self, parent: _Node, child: _Node) -> None:
        parent.children.append(child)
        id = child.session.id
        if child.cut is None or not child.session.status.is_final:
            return  # Its parent has yet to be handed its ending.
        if parent.points is None and parent.session.tree_id is None:
            return
        points = self._points(parent)
        child.is_asked_for = points.has_spawned(id)
        if child.is_asked_for and id not in self.eager_ids:
            child.is_spare |= not points.still_spawns(id) or self._is_owed(parent, child.session)
        if not child.is_spare and (position := points.ending_of(id)) is not None:
            self._cut_at(parent, position)

    def _is_owed(self, parent: _Node, child: SessionRow) -> bool:
        """Whether a retry that is still spreading will get to this child."""
        if parent.session.status.is_final or parent.session.tree_id is None:
            return False
        if parent.owed is None:
            revivals = [each for _, each in self._points(parent).journal.cuts[-1:]]
            revivals += filter(None, [parent.session.attempt.revival])
            parent.owed = {(x.session_id, x.version) for each in revivals for x in each.children}
        return (child.id, child.version) in parent.owed

    def _cut_at(self, node: _Node, position: int) -> None:
        session, ending = node.session, node.session.ending
        if node.cut is None and ending is not None and ending.status is not Status.COMPLETED:
            report = f"{ending.error}\n{ending.traceback}"
            node.cut = self._points(node).failure(report, is_format_1=not self._tree(session).nonce)
        node.cut = position if node.cut is None else min(node.cut, position)

    def _check_can_go_on(self, node: _Node) -> None:
        session = node.session
        is_ending = session.ending is not None or session.status is Status.DELIVERING
        if is_ending and not session.status.is_final:
            raise InvalidCall(
                f"{session.id} is still ending. Retry once it has ended.", PLAN_IS_STALE
            )
        if session.id in self.eager_ids or session.parent_id is None:
            given = self._retry.budget or (self._retry.options and self._retry.options.budget)
            if given and session.id in self._target_ids:
                session = replace(session, options=session.options._replace(budget=given))
            if session.status.is_final and (sentence := budgets.excess_of(session)) is not None:
                advice = advice_for_ending(session.id, "budget_exceeded")
                raise InvalidCall(f"{sentence} Nothing was changed. {advice}", "over_budget")

    def _tree(self, session: SessionRow) -> TreeRow:
        if session.tree_id not in self._trees:
            found = tables.TREES.read(self._database, "id = ?", [session.tree_id])
            if not found or found[0].size == BEING_PRUNED:
                raise NotFound(f"{session.id} ended so long ago that it is being pruned.")
            self._trees[session.tree_id] = found[0]
        return self._trees[session.tree_id]

    def _points(self, node: _Node) -> CutPoints:
        if node.points is None:
            session = node.session
            key = attempt_key(*attempt_of(session), self._tree(session).nonce)
            node.points = CutPoints(
                self._database, attempt_of(session), session.attempt.position, key
            )
        return node.points

    def check_names(self, targets: list[SessionRow]) -> None:
        for name in self._retry.again:
            if not any(retry_facts.has_name(self._database, each, name) for each in targets):
                raise InvalidArgument(_no_such_name("again", name, "step, gate or agent", targets))
        for name in self._retry.keep:
            roots = (retry_facts.session(self._database, each.root_id) for each in targets)
            if not any(
                retry_facts.has_name(self._database, each, name, agents=False) for each in roots
            ):
                raise InvalidArgument(_no_such_name("keep", name, "step", targets))

    def revival_of(self, node: _Node) -> Revival:
        assert node.cut is not None
        points = self._points(node)
        revival = Revival(
            node.session.id,
            node.session.version,
            max(node.cut, points.start),
            node.again,
            self._retry.keep,
            tuple(self.revival_of(child) for child in node.children if child.cut is not None),
        )
        if not node.session.status.is_final:
            return revival
        return retry_facts.with_what_to_restore(self._database, revival, node.session, points)


def _has_failed(session: SessionRow, is_target: bool) -> bool:
    status, reason = session.status, session.ending and session.ending.reason
    if status is Status.CANCELLED:
        return is_target or reason in _BY_A_FAILURE
    if status is Status.REFUSED:
        return is_target or reason != "declined"
    # One that was blocked counts as running while newly opened code is tried on it.
    is_blocked = session.attempt.blocked is not None and session.ending is None
    return is_blocked or status in (Status.FAILED, Status.TIMED_OUT)


def _is_cancelled_with_its_parent(session: SessionRow) -> bool:
    return session.status is Status.CANCELLED and session.parent_id is not None


def _goes_on(node: _Node, parent: _Node | None) -> bool:
    """Whether the retry is expected to revive this session.

    A spare one is revived only if its parent is cut before the point where it got its ending.
    """
    if node.cut is None or not node.is_spare:
        return node.cut is not None
    if parent is None or parent.cut is None or parent.points is None:
        return False
    handed_at = parent.points.ending_of(node.session.id)
    is_cut_off = handed_at is None or handed_at >= parent.cut
    return is_cut_off and parent.points.still_spawns(node.session.id)


def _walk(node: _Node, parent: _Node | None = None) -> Iterator[tuple[_Node, _Node | None]]:
    """Each node with its parent, from the top down. Spare ones that do not go on are left out."""
    if node.cut is None or _goes_on(node, parent):
        yield node, parent
        for child in node.children:
            yield from _walk(child, node)


def _first_to_revive(root: _Node, eager_ids: set[str]) -> Iterator[_Node]:
    for node, parent in _walk(root):
        can_wait = node.is_asked_for and parent is not None and parent.cut is not None
        if node.cut is not None and (not can_wait or node.session.id in eager_ids):
            yield node


def _summary(roots: list[_Node], retry: Retry) -> RetryPlan:
    revived = kept = 0
    steps: Counter[str] = Counter()
    counted: set[str] = set()  # Those whose completed descendants are in `kept`.
    for node, _ in (each for root in roots for each in _walk(root)):
        session = node.session
        is_in_reach = node.cut is not None or session.id in retry.target_ids
        if is_in_reach and counted.isdisjoint(session.lineage):
            counted.add(session.id)
            kept += (session.accounts.below or {}).get(Status.COMPLETED, 0)
        elif node.cut is not None and session.status is Status.COMPLETED:
            kept -= 1
        if node.cut is not None and node.points is not None:
            revived += 1
            misfit = Block(*session.attempt.blocked).position if session.attempt.blocked else None
            first = node.cut if misfit is None else min(node.cut, misfit)
            steps += node.points.steps_from(first, node.again, retry.keep)
    return RetryPlan(revived, kept, dict(sorted(steps.items())))


def _nothing_to_retry(targets: list[SessionRow]) -> str:
    if len(targets) != 1:
        return f"There is nothing to retry in those {len(targets):,} sessions."
    [target] = targets
    text = f"There is nothing to retry: {target.id} is {target.status}, and"
    if target.kind is Kind.CONVERSATION:
        return (
            f"{text} it has no failed work that can be retried. To run a failed turn again, "
            f"redeliver its message: {command_line('dead-letters')} lists those."
        )
    if target.accounts.retries and not target.status.is_final:
        return f"{text} all that had failed is being retried."
    return (
        f"{text} nothing at or below it has failed or is blocked. To run again what succeeded, "
        f"name its steps or agents: {command_line('retry', target.id, '--again', 'NAME')}"
    )


def _why_left_behind(parent: SessionRow, child: SessionRow) -> str:
    if parent.kind is Kind.CONVERSATION:
        return (
            f"{child.id} belongs to a turn that has ended, so nothing would get its result. If "
            f"that turn failed, redeliver its message: {command_line('dead-letters')} lists it."
        )
    return (
        f"{child.id} belongs to an earlier attempt of {parent.id}, whose journal was not kept. "
        f"Nothing was changed. To go on with the last attempt: {command_line('retry', parent.id)}"
    )


def _no_such_name(option: str, name: str, kinds: str, targets: list[SessionRow]) -> str:
    return (
        f"{option}= names {name!r}, and there is no such {kinds} in that work. Nothing was "
        f"changed. {command_line('explain', targets[0].id)} shows a session's steps."
    )
