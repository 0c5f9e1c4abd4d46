"""Whether a session that failed or lost its process goes on, and after how long."""

from retinue.model.advice import advice_for_block
from retinue.model.errors import InvalidCall
from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import Block, Issued, RestartBlocked
from retinue.protocol.values import DEFAULT_RESTART, Ending, RestartRule
from retinue.supervisor.core.kernel import (
    accounts,
    attempts,
    authority,
    cancellation,
    slots,
    transitions,
)
from retinue.supervisor.core.kernel.authority import Requester
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.sessions import cuts
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import GroupRow, SessionRow
from retinue.supervisor.core.workers import placement

CRASHED = Ending(Status.FAILED, "crashed", "Its process was lost, and it may not be restarted.")


def rule_of(session: SessionRow) -> RestartRule:
    return session.options.restart or DEFAULT_RESTART


def group_of(state: State, session: SessionRow) -> GroupRow | None:
    if session.group_id is None:
        return None
    return state.groups.get(session.parent_id or "", {}).get(session.group_id)


def after_return(state: State, session: SessionRow, ending: Ending) -> None:
    loops = rule_of(session).when == "always" and session.kind is Kind.DELEGATE
    cancellation.end_attempt(state, session, ending._replace(again=True) if loops else ending)


def after_failure(state: State, session: SessionRow, ending: Ending) -> None:
    if ending.reason != "exception" or rule_of(session).when not in ("failure", "always"):
        cancellation.end_attempt(state, session, ending)
    elif _spend_restart(state, session):
        cancellation.end_attempt(state, session, ending._replace(again=True))
        if (group := group_of(state, session)) is not None:
            group.delay = backoff(state, session)
            _involve(state, group, _affected(state, group, session))
    else:
        _give_up(state, session, _used_up(state, session, ending.error), ending.traceback)


def after_crash(state: State, session: SessionRow, cause: str) -> None:
    """Resume a session that crashed its worker after a backoff, or fail it at its limit."""
    accounts.count_crash(state, session)
    # A crash that takes long to come never fills the window, so those in a row are counted too.
    crashes = session.accounts.crashes
    is_stuck = crashes > _window(state, session)[1]
    if not _spend_restart(state, session):
        _give_up(state, session, _used_up(state, session, cause))
    elif is_stuck:
        error = (
            f"It lost its worker {crashes} times in a row, with no progress in between. "
            f"The last failure: {cause}"
        )
        _give_up(state, session, error)
    else:
        accounts.count_restart(state, session)
        state.audit("restarted", session.id, "crashed")
        slots.back_off(state, session, backoff(state, session))


def _window(state: State, session: SessionRow) -> tuple[list[float], int, float]:
    """The recent restarts that count against this session, with their limit and period."""
    group = group_of(state, session)
    if group is not None:
        return group.restart_times, group.max_restarts, group.within
    rule = rule_of(session)
    return session.accounts.restart_times or [], rule.max_restarts, rule.within


def _spend_restart(state: State, session: SessionRow) -> bool:
    times, limit, within = _window(state, session)
    times = [time for time in times if time > state.now - within]
    if len(times) >= limit:
        return False
    if (group := group_of(state, session)) is None:
        accounts.set_restart_times(state, session, [*times, state.now])
    else:
        group.restart_times = [*times, state.now]
        state.put(group)
    return True


def backoff(state: State, session: SessionRow) -> float:
    return rule_of(session).delay(max(len(_window(state, session)[0]), 1), session.id)


def _used_up(state: State, session: SessionRow, last: str | None) -> str:
    _, limit, within = _window(state, session)
    return f"It used up its restarts ({limit} in {within:g} s). The last failure: {last}"


def _give_up(state: State, session: SessionRow, error: str, traceback: str | None = None) -> None:
    ending = Ending(Status.FAILED, "restart_limit", error, traceback)
    cancellation.end_attempt(state, session, ending)
    if (group := group_of(state, session)) is not None:
        group.escalated = True
        _involve(state, group, _members(state, group))


def _members(state: State, group: GroupRow) -> list[SessionRow]:
    children = state.sessions[group.parent_id].children.values()
    return [child for child in children if child.group_id == group.id]


def _affected(state: State, group: GroupRow, failed: SessionRow) -> list[SessionRow]:
    if group.strategy == "one_for_one":
        return [failed]
    first = failed.seq if group.strategy == "rest_for_one" else 0
    members = _members(state, group)
    return [each for each in members if each.seq >= first and each.status is not Status.GATED]


def _involve(state: State, group: GroupRow, members: list[SessionRow]) -> None:
    children = state.sessions[group.parent_id].children
    ids = {id for id in group.pending if id in children} | {each.id for each in members}
    group.pending = sorted(ids, key=lambda id: children[id].seq)
    state.put(group)
    state.agenda.groups[group] = None


def block(state: State, session: SessionRow, issued: Issued, block: Block) -> None:
    """Block a session that the code does not fit. All of it is kept until the code does."""
    if session.ending is not None:
        placement.dismiss(state, session)
        return
    placement.unplace(state, session)
    if session.attempt.revival is not None or cuts.cut_to_fit(state, session, block):
        return  # It goes on after the cut.
    transitions.set_status(state, session, Status.BLOCKED)
    is_news = (session.attempt.blocked or [])[:2] != [block.reason, block.error]
    attempts.set_blocked(state, session, block)
    advice = advice_for_block(session.id, block.reason)
    state.warn(f"{session.agent} ({session.id}) is blocked: {block.error}{advice}", session)
    if is_news:
        state.audit("blocked", session.id, block.reason, error=block.error)
        text = f"{session.agent} is blocked ({block.reason}). Nothing is lost. Tell the operator."
        delivery.tell_route(state, session, block.reason, text)


def restart_blocked(state: State, actor: Requester, command: RestartBlocked) -> None:
    session = authority.find_allowed(state, actor, command.target_id)
    if session.status is not Status.BLOCKED:
        raise InvalidCall(
            f"{session.id} is {session.status}, and only a blocked session can be restarted.",
            "not_blocked",
        )
    cancellation.end_attempt(state, session, Ending(Status.CANCELLED, "unblocked", again=True))
