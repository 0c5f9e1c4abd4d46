"""Makes, changes and removes schedules, for a client or for a session."""

import dataclasses
import itertools

from retinue.model.errors import Forbidden, InvalidArgument, InvalidCall, NotFound, RetinueError
from retinue.model.ids import run_route
from retinue.model.principals import OPERATOR
from retinue.model.schedules import Schedule, firing_id, message_key
from retinue.model.statuses import Kind
from retinue.protocol.due_times import DueTimes, in_words
from retinue.protocol.schedules import ChangeSchedule, ScheduleMessages, ScheduleRuns
from retinue.protocol.values import Caller
from retinue.supervisor.core.kernel import setups
from retinue.supervisor.core.kernel.authority import Requester
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.schedules import firings, records
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import ScheduleRow, SessionRow

_GAPS_CHECKED = 100


def index(state: State, row: ScheduleRow) -> None:
    state.schedules[row.key] = row
    if row.text is not None:
        state.schedules_by_principal.setdefault(row.principal, {})[row] = None


def schedule_runs(state: State, caller: Caller, runs: ScheduleRuns) -> Schedule:
    _check_times(state, runs.id, runs.reply_to, runs.times, state.now)
    row = _row_for(state, runs.id, runs.id, Caller(OPERATOR, runs.reply_to), runs.times)
    row.route, row.agent, row.payload, row.digest = (
        runs.reply_to,
        runs.agent,
        runs.payload,
        runs.digest,
    )
    row.catch_up, row.overlap, row.jitter = runs.catch_up, runs.overlap, runs.jitter
    row.timeout, row.budget = runs.timeout, runs.budget
    return _store(state, row, caller.principal)


def schedule_messages(state: State, actor: Requester, messages: ScheduleMessages) -> Schedule:
    caller = _caller_of(state, actor)
    route = caller.route or ""
    key = message_key(route, caller.principal, messages.id)
    if isinstance(actor, SessionRow):
        _check_session(state, actor, route)
    agent = messages.agent or _agent_for(state, actor, route)
    _check_times(state, key, route, messages.times, messages.asked_at or state.now)
    if isinstance(actor, SessionRow) or caller.principal != OPERATOR:
        _make_room(state, caller, key)
    row = _row_for(state, key, messages.id, caller, messages.times, messages.text)
    row.text, row.agent, row.catch_up = messages.text, agent, messages.catch_up
    return _store(state, row, caller.principal)


def _caller_of(state: State, actor: Requester) -> Caller:
    if isinstance(actor, Caller):
        return actor
    tree = state.tree_of(actor)
    return Caller(tree.principal, delivery.route_of(state, actor) or tree.route)


def _check_session(state: State, session: SessionRow, route: str) -> None:
    if (origin := state.tree_of(session).schedule_id) is not None:
        raise Forbidden(
            f"The schedule {origin!r} began this work, so it cannot make a schedule: they could "
            "multiply without end. Use cron= or every= for what should happen again."
        )
    if route == run_route(session.root_id):
        raise InvalidCall(
            "ctx.schedule sends messages to a route, and this run has none. Start it with "
            "reply_to=, or schedule runs with app.schedule()."
        )


def _agent_for(state: State, actor: Requester, route: str) -> str | None:
    """The agent of the conversation to make, should the route have none when a message is due."""
    is_session = isinstance(actor, SessionRow)
    holder = state.conversation_on(route)
    if isinstance(actor, SessionRow):  # Only its own root is sure to be in memory.
        holder = state.sessions[actor.root_id]
    if holder is not None and holder.kind is Kind.CONVERSATION:
        return holder.agent
    names = [name for name, x in state.settings.agents.items() if x.kind == Kind.CONVERSATION]
    if len(names) == 1 or (names and is_session):
        return names[0] if len(names) == 1 else None
    raise InvalidArgument(
        f"The route {route!r} has no conversation, and the app has no single @conversation agent "
        "to make one of. Pass one: app.route(key, principal=..., agent=...)."
    )


def _check_times(state: State, key: str, route: str | None, times: DueTimes, now: float) -> None:
    if (old := state.schedules.get(key)) is not None and old.times == times:
        return  # A program may declare its schedules each time that it starts.
    if times.at is not None and times.at < now:
        raise InvalidArgument(
            f"at is {in_words(times.at, times.zone)}, which is in the past. The time is now "
            f"{in_words(now, times.zone)}."
        )
    least = state.policy.for_route(route or "").limits.min_interval
    shortest = times.every or 60
    if times.cron is not None and shortest < least:
        coming = itertools.islice(times.after(now, now), _GAPS_CHECKED)
        shortest = min((b - a for a, b in itertools.pairwise(coming)), default=least)
    if times.at is None and shortest < least:
        raise InvalidArgument(
            f"The schedule would be due every {shortest:g} s, and the shortest interval is "
            f"{least:g} s. Make it longer, or lower Limits.min_interval."
        )


def _make_room(state: State, caller: Caller, key: str) -> None:
    """Refuse a principal at its limit. Schedules with no time left give way, the oldest first."""
    limit = state.policy.for_route(caller.route or "").limits.max_schedules
    others = [x for x in state.schedules_by_principal.get(caller.principal, ()) if x.key != key]
    ended = sorted((x for x in others if x.ended_at is not None), key=lambda x: x.ended_at or 0)
    if len(others) - len(ended) >= limit:
        raise RetinueError(
            f"{str(caller.principal)!r} has {len(others) - len(ended):,} other schedules, and the "
            f"limit is {limit:,}. Cancel one, or raise Limits.max_schedules.",
            "schedule_limit",
        )
    for row in ended[: max(len(others) + 1 - limit, 0)]:
        remove(state, row, "ended")


def _row_for(
    state: State, key: str, id: str, owner: Caller, times: DueTimes, text: str | None = None
) -> ScheduleRow:
    """Get or create a schedule's row. If its times are unchanged, so is its next due time."""
    row = state.schedules.get(key)
    if row is None:
        principal = str(owner.principal)
        row = ScheduleRow(key, id, principal, owner.route, times, state.now, None, text=text)
        index(state, row)
    elif row.times == times:
        return row
    else:
        _skip_overdue(state, row, "replaced")
        row.times, row.since, row.resumed_at = times, state.now, 0.0
    records.set_next(state, row, times.at or records.due_after(row, state.now))
    return row


def _store(state: State, row: ScheduleRow, by: str) -> Schedule:
    _adopt_setup(state, row)
    records.audit(state, row, "set", name=row.id, by=by, route=row.route, next_at=row.next_at)
    firings.arm(state, row)
    return records.view(row)


def _adopt_setup(state: State, row: ScheduleRow) -> None:
    row.setup = setups.relied_on(state.settings, state.policy.for_route(row.route or ""))
    state.put(row)


def _skip_overdue(state: State, row: ScheduleRow, reason: str) -> None:
    records.skip_waiting(state, row, reason)
    records.skip_until(state, row, "paused" if row.paused else reason, state.now, but_last=False)


def own(state: State, session: SessionRow) -> list[Schedule]:
    caller = _caller_of(state, session)
    rows = state.schedules_by_principal.get(caller.principal, ())
    return sorted((records.view(x) for x in rows if x.route == caller.route), key=lambda x: x.id)


def key_for(caller: Caller, id: str) -> str:
    return id if caller.route is None else message_key(caller.route, caller.principal, id)


def change(state: State, actor: Requester, command: ChangeSchedule) -> str | None:
    """Carry out a verb. For a trigger, returns the id of what it fired, unless that was skipped."""
    caller = _caller_of(state, actor)
    row = state.schedules.get(key_for(caller, command.id))
    if row is None:
        raise NotFound(_unknown(caller, command.id), "unknown_schedule")
    match command.verb:
        case "trigger":
            return _trigger(state, row, caller.principal)
        case "remove":
            remove(state, row, "cancelled", caller.principal)
        case "pause" if not row.paused:
            row.paused = True
            records.skip_waiting(state, row, "paused")
            records.audit(state, row, "paused", by=caller.principal)
            state.put(row)
            firings.arm(state, row)
        case "resume":
            _resume(state, row, caller.principal)
    return None


def _unknown(caller: Caller, id: str) -> str:
    if caller.route is not None:
        return f"You have no schedule {id!r} on this route."
    return (
        f"No schedule of runs has the id {id!r}. For a schedule of messages, give its key, which "
        "app.schedules() and `retinue schedules` show."
    )


def _resume(state: State, row: ScheduleRow, by: str) -> None:
    if row.paused:
        row.paused, row.resumed_at = False, state.now
        records.skip_until(state, row, "paused", state.now, but_last=False)
        records.audit(state, row, "resumed", by=by)
    if by == OPERATOR:  # A person's word is not enough to go on without approvals.
        _adopt_setup(state, row)
    state.put(row)
    firings.arm(state, row)


def _trigger(state: State, row: ScheduleRow, by: str) -> str | None:
    if (lack := firings.what_is_lacking(state, row)) is not None:
        raise InvalidCall(f"The schedule {row.id!r} cannot fire: this app lacks {lack}.")
    id = f"{firing_id(row.key, state.now // 1)}~{state.new_nonce()[:8]}"
    records.audit(state, row, "triggered", by=by)
    is_taken = firings.fire(state, row, state.now, id)
    firings.arm(state, row)
    return id if is_taken else None


def remove(state: State, row: ScheduleRow, reason: str, by: str | None = None) -> None:
    _skip_overdue(state, row, reason)
    _forget(state, row)
    records.audit(state, row, "removed", reason, by=by)


def _forget(state: State, row: ScheduleRow) -> None:
    firings.disarm(state, row)
    state.failing_schedules.pop(row, None)
    state.delete(state.schedules.pop(row.key))
    if row.text is not None:
        del state.schedules_by_principal[row.principal][row]
        if not state.schedules_by_principal[row.principal]:
            del state.schedules_by_principal[row.principal]


def expire(state: State, keys: list[str], cutoff: float) -> None:
    """Remove those of these schedules that have had no time left since `cutoff`."""
    for row in filter(None, map(state.schedules.get, keys)):
        if row.ended_at is not None and row.ended_at <= cutoff and row.waiting_at is None:
            _forget(state, row)


def move_all(state: State, old: str, new: str) -> None:
    """Give a route's schedules to the one that takes its place."""
    for row in [each for each in state.schedules.values() if each.route == old]:
        key = row.key if row.text is None else message_key(new, row.principal, row.id)
        if key != row.key and key in state.schedules:
            remove(state, row, "replaced")
            continue
        _forget(state, row)
        moved = dataclasses.replace(row, key=key, route=new)
        index(state, moved)
        _store(state, moved, OPERATOR)
