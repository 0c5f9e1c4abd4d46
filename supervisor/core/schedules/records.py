"""A schedule's record: its next due time, and what came of each earlier one."""

from typing import Any, cast

from retinue.model.ids import short_digest
from retinue.model.schedules import CatchUp, Overlap, Schedule
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import ScheduleRow

FAILURES_TO_TELL = 2
_SKIPS_AT_ONCE = 500  # Of a cron text, whose times must be counted one by one.


def view(row: ScheduleRow) -> Schedule:
    return Schedule(
        id=row.id,
        next_at=None if row.paused else _upcoming(row),
        paused=row.paused,
        fired=row.fired,
        skipped=row.skipped,
        failed=row.failed,
        last_run_id=row.last_run_id,
        key=row.key,
        principal=row.principal,
        route=row.route,
        agent=row.agent,
        text=row.text,
        cron=row.times.cron,
        every=row.times.every,
        at=row.times.at,
        zone=row.times.zone,
        overlap=cast(Overlap, row.overlap),
        catch_up=cast(CatchUp, row.catch_up),
        jitter=row.jitter,
        last_due_at=row.last_due_at,
        failures_in_a_row=row.failures_in_a_row,
        last_failure=row.last_failure,
    )


def _upcoming(row: ScheduleRow) -> float | None:
    is_counting_a_pause = row.next_at is not None and row.next_at <= row.resumed_at
    return due_after(row, row.resumed_at) if is_counting_a_pause else row.next_at


def due_after(row: ScheduleRow, time: float) -> float | None:
    return next(row.times.after(time, row.since), None)


def rings_at(row: ScheduleRow, due: float) -> float:
    """A due time with its jitter, which never takes it past the next."""
    if not row.jitter:
        return due
    room = min(row.jitter, (due_after(row, due) or float("inf")) - due)
    return due + room * int(short_digest(f"{row.key}:{due}"), 16) / 2**64


def set_next(state: State, row: ScheduleRow, due: float | None) -> None:
    row.next_at = due
    row.ended_at = state.now if due is None else None
    state.put(row)


def audit(
    state: State, row: ScheduleRow, kind: str, reason: str | None = None, **data: Any
) -> None:
    state.audit(f"schedule_{kind}", None, reason, id=row.key, **data)


def skip(
    state: State,
    row: ScheduleRow,
    reason: str,
    due: float,
    count: int = 1,
    last: float | None = None,
) -> None:
    row.skipped += count
    state.put(row)
    audit(state, row, "skipped", reason, due_at=due, count=count, last_due_at=last or due)


def skip_until(state: State, row: ScheduleRow, reason: str, end: float, *, but_last: bool) -> bool:
    """Skip the due times up to `end`, in one event. Returns whether there were any.

    One call skips a bounded number, so more may be left.
    """
    first = row.next_at
    if first is None or first > end:
        return False
    count, last, following = _count(row, first, end, but_last)
    if count:
        skip(state, row, reason, first, count, last)
        set_next(state, row, following)
    return count > 0


def _count(
    row: ScheduleRow, first: float, end: float, but_last: bool
) -> tuple[int, float, float | None]:
    """How many times to skip from `first` on, the last of them, and the one after it."""
    count, last, due = 0, first, first
    if (every := row.times.every) is not None and (leap := int((end - first) / every) - 2) > 0:
        count, due = leap, row.since + (round((first - row.since) / every) + leap) * every
    later = row.times.after(due, row.since)
    for _ in range(_SKIPS_AT_ONCE):
        following = next(later, None)
        is_last = following is None or following > end
        if is_last and but_last:
            break
        count, last = count + 1, due
        if following is None or is_last:
            return count, last, following
        due = following
    return count, last, due


def skip_waiting(state: State, row: ScheduleRow, reason: str) -> None:
    if row.waiting_at is not None:
        skip(state, row, reason, row.waiting_at)
        row.waiting_at = row.waiting_id = None


def note_success(state: State, row: ScheduleRow) -> None:
    if row.failures_in_a_row:
        row.failures_in_a_row = 0
        state.put(row)
        state.failing_schedules.pop(row, None)


def note_failure(state: State, row: ScheduleRow, reason: str, *, is_told: bool = False) -> None:
    """Count a failure, and tell of the second in a row, or of a first that no other can follow."""
    row.failures_in_a_row += 1
    row.last_failure = reason
    state.put(row)
    index_failures(state, row)
    if row.failures_in_a_row == FAILURES_TO_TELL:
        _tell(state, row, f"has failed {FAILURES_TO_TELL} times in a row ({reason})")
    elif row.failures_in_a_row == 1 and row.next_at is None and not is_told:
        _tell(state, row, f"has failed ({reason}), and is not due again")


def index_failures(state: State, row: ScheduleRow) -> None:
    if row.failures_in_a_row >= FAILURES_TO_TELL and row.next_at is not None:
        state.failing_schedules[row] = None
    else:
        state.failing_schedules.pop(row, None)


def _tell(state: State, row: ScheduleRow, what: str) -> None:
    audit(state, row, "failing", row.last_failure, failures=row.failures_in_a_row)
    state.warn(f"The schedule {row.key!r} {what}. `retinue explain` tells its story.")
    if row.route is not None:
        text = f"The schedule {row.id!r} {what}. The operator has been told."
        delivery.tell_key(state, row.route, "schedule_failing", text)
