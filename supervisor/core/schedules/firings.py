"""What happens when a schedule is due. Firing and advancing are one commit.

A schedule's alarm rings twice. First it joins a queue. Once it is admitted from there, the shell
loads the rows that it needs, and the alarm rings again to fire it.
"""

from collections.abc import Iterator

from retinue.model.errors import IdConflict, RetinueError
from retinue.model.principals import OPERATOR, restore_principal
from retinue.model.schedules import firing_id, message_key
from retinue.model.statuses import Kind, Status
from retinue.protocol.client_commands import Birth, StartRun
from retinue.protocol.values import Ending, MessageKind, Options
from retinue.supervisor.core.conversations import posts
from retinue.supervisor.core.kernel import cancellation, mailboxes, setups
from retinue.supervisor.core.output import transcripts
from retinue.supervisor.core.schedules import records
from retinue.supervisor.core.sessions import admission
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.phases import HAS_WORK
from retinue.supervisor.core.state.rows import ScheduleRow, SessionRow, TreeRow

SOURCE = "cron"
# So many firings may be starting at once. One counts until it ends or waits, or for so long.
_STARTING_AT_ONCE = 8
_STARTING_S = 0.1

_REPLACED = Ending(Status.CANCELLED, "replaced", "A later run of its schedule replaced it.")


def arm(state: State, row: ScheduleRow) -> None:
    """Set the alarm of a schedule that has changed."""
    disarm(state, row)
    records.index_failures(state, row)
    if row.waiting_at is not None and _last_run(state, row) is None:
        state.alarms.set(("schedule", row.key), min(row.waiting_at, state.now))
    elif row.next_at is not None and not row.paused:
        is_past = row.next_at <= row.resumed_at
        time = row.next_at if is_past else records.rings_at(row, row.next_at)
        state.alarms.set(("schedule", row.key), time)


def disarm(state: State, row: ScheduleRow) -> None:
    state.alarms.clear(("schedule", row.key))
    for waiting in (state.firings.queue, state.firings.admitted, state.firings.held):
        waiting.pop(row, None)


def admit(state: State) -> None:
    """Let due schedules go ahead, as far as those before them have got under way."""
    firings = state.firings
    firings.starting = {
        session: time
        for session, time in firings.starting.items()
        if session.phase in HAS_WORK and time <= state.now < time + _STARTING_S
    }
    while firings.queue and len(firings.admitted) + len(firings.starting) < _STARTING_AT_ONCE:
        row = firings.queue.popitem(last=False)[0]
        firings.admitted[row] = None
        state.alarms.set(("schedule", row.key), min(row.next_at or state.now, state.now))
    if firings.queue and firings.starting:
        state.alarms.set(("firings",), min(firings.starting.values()) + _STARTING_S)
    else:
        state.alarms.clear(("firings",))


def ids_to_check(state: State) -> Iterator[str]:
    """The ids that admitted schedules are about to give their runs."""
    for row in state.firings.admitted:
        if row.text is None and row.waiting_id is not None:
            yield row.waiting_id
        if row.text is None and row.next_at is not None:
            yield firing_id(row.key, row.next_at)


def ring(state: State, row: ScheduleRow) -> None:
    if row not in state.firings.admitted:
        state.firings.queue[row] = None
    elif (lack := what_is_lacking(state, row)) is not None:
        _hold(state, row, lack)
    elif row.waiting_at is not None and _last_run(state, row) is None:
        _start(state, row, row.waiting_at, row.waiting_id or "")
        row.waiting_at = row.waiting_id = None
        arm(state, row)
    elif _skip_missed(state, row):
        disarm(state, row)  # Its next run has another id, which has yet to be looked up.
        state.firings.queue[row] = None
        state.firings.queue.move_to_end(row, last=False)
    elif (due := row.next_at) is None or row.paused or records.rings_at(row, due) > state.now:
        arm(state, row)
    elif _waits_to_catch_up(state, row, due):
        disarm(state, row)  # The end of the last run arms it again.
    else:
        records.set_next(state, row, records.due_after(row, due))
        fire(state, row, due, firing_id(row.key, due))
        arm(state, row)


def what_is_lacking(state: State, row: ScheduleRow) -> str | None:
    """What this opening of the store lacks to fire the schedule, if anything.

    The schedule then waits and does not fail, as the store may be open only to be looked at.
    """
    policy = state.policy.for_route(row.route or "")
    if parts := setups.not_given(state.settings, policy, row.setup):
        return f"the {parts[0]} of the app that made it"
    needs_agent = row.text is None or state.conversation_on(row.route) is None
    listing = state.settings.agents.get(row.agent or "")
    kind = Kind.DELEGATE if row.text is None else Kind.CONVERSATION
    if needs_agent and row.agent is not None and (listing is None or listing.kind != kind):
        return f"the agent {row.agent!r}"
    return None


def _hold(state: State, row: ScheduleRow, lack: str) -> None:
    disarm(state, row)
    if lack not in state.firings.held.values():
        state.warn(f"The schedule {row.key!r} is due, and waits: this app lacks {lack}.")
    state.firings.held[row] = lack
    records.audit(state, row, "held", lacking=lack)


def _skip_missed(state: State, row: ScheduleRow) -> bool:
    """Skip what fell in a pause, and what `catch_up` leaves out. Returns whether there was any."""
    if row.paused or row.next_at is None:
        return False
    if records.skip_until(state, row, "paused", row.resumed_at, but_last=False):
        return True
    if row.catch_up == "all":
        return False
    if records.skip_until(state, row, "missed", state.now, but_last=True):
        return True
    is_dropped = row.catch_up == "none" and _was_missed(state, row, row.next_at)
    return is_dropped and records.skip_until(state, row, "missed", row.next_at, but_last=False)


def _was_missed(state: State, row: ScheduleRow, due: float) -> bool:
    return records.rings_at(row, due) < state.firings.awake_since


def _catches_up(state: State, row: ScheduleRow, due: float) -> bool:
    return row.catch_up == "all" and _was_missed(state, row, due)


def _waits_to_catch_up(state: State, row: ScheduleRow, due: float) -> bool:
    """Whether a missed firing must wait for the last run, and so not be skipped as an overlap."""
    is_busy = row.overlap != "allow" and _last_run(state, row) is not None
    return is_busy and _catches_up(state, row, due)


def _last_run(state: State, row: ScheduleRow) -> SessionRow | None:
    """Its last run, if that is unfinished."""
    run = state.sessions.get(row.last_run_id or "") if row.text is None else None
    return None if run is None or run.status.is_final else run


def fire(state: State, row: ScheduleRow, due: float, id: str) -> bool:
    """Start what is due, queue it or skip it, as `overlap` says. False if it was skipped."""
    if row.text is not None:
        holder = state.conversation_on(row.route)
        is_unread = holder is not None and row.last_run_id in holder.mailbox.users
        if is_unread and not _catches_up(state, row, due):
            records.skip(state, row, "overlap", due)
            return False
    running = None if row.overlap == "allow" else _last_run(state, row)
    if running is None and row.waiting_at is None:
        return _start(state, row, due, id)
    if row.overlap == "replace":
        records.skip_waiting(state, row, "replaced")
        if running is not None:
            cancellation.cancel(state, running, _REPLACED)
    elif row.overlap == "skip" or row.waiting_at is not None:
        records.skip(state, row, "overlap", due)
        return False
    row.waiting_at, row.waiting_id = due, id
    state.put(row)
    return True


def _start(state: State, row: ScheduleRow, due: float, id: str) -> bool:
    try:
        session = (_start_run if row.text is None else _send_message)(state, row, due, id)
    except RetinueError as error:
        records.skip(state, row, error.code, due)
        records.note_failure(state, row, error.code)
        return False
    state.firings.starting[session] = state.now
    row.fired += 1
    row.last_run_id, row.last_due_at = id, due
    state.put(row)
    records.audit(state, row, "fired", due_at=due, run_id=id)
    return True


def _start_run(state: State, row: ScheduleRow, due: float, id: str) -> SessionRow:
    if id in state.sessions:
        raise IdConflict(f"The id {id!r} already names a run.")
    agent = row.agent or ""
    own = state.settings.agents[agent].options
    options = own._replace(timeout=row.timeout or own.timeout, budget=row.budget or own.budget)
    run = StartRun(id, agent, row.payload or "", row.digest, options, row.route, SOURCE)
    root = admission.create_run(state, run, OPERATOR)
    tree = state.tree_of(root)
    tree.schedule_id, tree.due_at = row.id, due
    return root


def _send_message(state: State, row: ScheduleRow, due: float, id: str) -> SessionRow:
    listing = state.settings.agents.get(row.agent or "")
    birth = Birth(f"s_{state.new_nonce()}", row.agent, listing.options if listing else Options())
    key, principal = row.route or "", restore_principal(row.principal)
    conversation = posts.conversation_with_room(state, key, birth)
    data = {"text": row.text, "principal": principal, "scheduled": [row.id, due]}
    state.audit("message", conversation.id, id=id, by=principal, route=key, schedule=row.key)
    transcripts.note_message(state, key, conversation.id, id, data, None)
    mailboxes.post(state, conversation, MessageKind.USER, id, data, None, principal=principal)
    return conversation


def note_ending(state: State, tree: TreeRow, ending: Ending) -> None:
    """Count how a schedule's run or turn has ended, and let what waited for that go ahead."""
    id, is_turn = tree.schedule_id or "", tree.turn is not None
    row = state.schedules.get(message_key(tree.route, tree.principal, id) if is_turn else id)
    if row is None:
        return
    if ending.status is Status.COMPLETED:
        records.note_success(state, row)
    elif ending.status is not Status.CANCELLED:
        row.failed += 1
        reason = ending.reason or ending.status.value
        records.audit(state, row, "failed", reason, due_at=tree.due_at, root_id=tree.root_id)
        records.note_failure(state, row, reason, is_told=is_turn)
    if not is_turn and row not in state.firings.queue:
        arm(state, row)


def follow_clock_back(state: State, is_correction: bool) -> None:
    """Adjust schedules after the wall clock has stepped back.

    Due times stay as they are, so none fires twice. If the step corrects a leap forward, they are
    computed again from now.
    """
    state.firings.awake_since = min(state.firings.awake_since, state.now)
    for row in state.schedules.values():
        if is_correction and row.times.at is None and (row.next_at or 0) > state.now:
            row.resumed_at = min(row.resumed_at, state.now)
            records.set_next(state, row, records.due_after(row, state.now))
        arm(state, row)
