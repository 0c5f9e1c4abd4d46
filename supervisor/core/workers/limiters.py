"""Limiters: slots and rates that steps share across the deployment."""

import math

from retinue.policies import Limiter
from retinue.protocol.session_commands import Begin, Issued
from retinue.protocol.values import EntryKind
from retinue.supervisor.core.kernel import holds, journal
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import LimiterRow, SessionRow, WaitKind, WaitRow

_OPENED = EntryKind.OPENED.value
# Starts are counted by whole seconds, so a second stays in the window until all of it has left.
_WINDOW_S = 61
_NOTICEABLE_S = 10
_NO_LIMITER = ""  # The queue of the steps that wait only because their session is paused.


def begin_step(state: State, session: SessionRow, issued: Issued, begin: Begin) -> None:
    """Open a step, at once or when its limiter allows. Its worker starts it on that entry."""
    if begin.limiter is None and holds.pause_over(state, session) is None:
        journal.append(state, session, issued, _OPENED)
        return
    name = begin.limiter or _NO_LIMITER
    track(state, journal.add_wait(state, session, issued, WaitKind.LIMITER, name))
    is_held_up = state.limiters[name].paused_until > state.now + _NOTICEABLE_S
    if is_held_up and issued.call.startswith("step model."):
        delivery.tell_of_delay(state, session)


def track(state: State, wait: WaitRow) -> None:
    name = wait.target or ""
    rate = state.limiters.setdefault(name, LimiterRow(name))
    if wait.granted:
        rate.used += 1
    else:
        rate.queue[wait] = None
        state.agenda.limiters[rate] = None


def end_step(state: State, session: SessionRow, operation: int, retry_after: float | None) -> None:
    wait = session.waits.get(operation)
    if wait is None:
        return
    journal.drop_wait(state, session, wait)
    if retry_after is not None:
        rate = state.limiters[wait.target or ""]
        rate.paused_until = max(rate.paused_until, state.now + retry_after)
        state.put(rate)


def release_all(state: State, session: SessionRow) -> bool:
    """Free the slots of a session that has left its worker. True if it had asked for any."""
    waits = [wait for wait in session.waits.values() if wait.kind is WaitKind.LIMITER]
    for wait in waits:
        journal.drop_wait(state, session, wait)
    return bool(waits)


def grant(state: State, rate: LimiterRow) -> None:
    limiter = state.policy.limits.limiters.get(rate.name) or Limiter()
    while rate.queue and (limiter.slots is None or rate.used < limiter.slots):
        opens_at = _opens_at(state, rate, limiter)
        if opens_at > state.now:
            state.alarms.set(("limiter", rate.name), opens_at)
            return
        if (wait := _next_in_line(state, rate)) is None:
            return
        del rate.queue[wait]
        wait.granted = True
        rate.used += 1
        state.put(wait)
        if limiter.per_minute is not None:
            _count_start(state, rate)
        journal.append(state, state.sessions[wait.session_id], wait, _OPENED)


def _next_in_line(state: State, rate: LimiterRow) -> WaitRow | None:
    """The next step that waits at this limiter, passing over those of paused sessions."""
    may_start = (x for x in rate.queue if not holds.pause_over(state, state.sessions[x.session_id]))
    return next(may_start, None)


def _opens_at(state: State, rate: LimiterRow, limiter: Limiter) -> float:
    rate.starts = [each for each in rate.starts if each[0] + _WINDOW_S > state.now]
    if limiter.per_minute is None or sum(n for _, n in rate.starts) < limiter.per_minute:
        return rate.paused_until
    return max(rate.paused_until, rate.starts[0][0] + _WINDOW_S)


def _count_start(state: State, rate: LimiterRow) -> None:
    second = math.floor(state.now)
    if rate.starts and rate.starts[-1][0] == second:
        rate.starts[-1][1] += 1
    else:
        rate.starts.append([second, 1])
    state.put(rate)
