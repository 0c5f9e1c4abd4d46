"""The rule of each command of a session. The small ones are here."""

import dataclasses
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from retinue.model.errors import InvalidArgument, RetinueError
from retinue.model.statuses import Kind, Status
from retinue.protocol import session_commands as commands
from retinue.protocol.effects import Drafted, KillProcess, Streamed
from retinue.protocol.schedules import ChangeSchedule, ListSchedules, ScheduleMessages
from retinue.protocol.session_commands import Issued
from retinue.protocol.values import Ending, EntryKind
from retinue.supervisor.core.approvals import gates
from retinue.supervisor.core.kernel import attempts, cancellation, journal, mailboxes, setups
from retinue.supervisor.core.output import delivery, surfaces, transcripts
from retinue.supervisor.core.rules import Need, RowKind, SessionRule, of_revival, sessions, table_of
from retinue.supervisor.core.schedules import definitions
from retinue.supervisor.core.sessions import (
    admission,
    budgets,
    completions,
    handoffs,
    lifecycle,
    model_reports,
    restarts,
    results,
    revivals,
    steers,
    stops,
    workspaces,
)
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow, WaitKind, WorkerRow
from retinue.supervisor.core.workers import limiters, placement, processes

C = TypeVar("C")


def needs_of(issued: Issued) -> Iterable[Need]:
    needs = _RULES[type(issued.command)].needs
    return () if needs is None else needs(issued.command)


def perform(state: State, worker: WorkerRow, issued: Issued) -> None:
    session, command = state.sessions.get(issued.session_id), issued.command
    if session not in worker.sessions or session.placement.incarnation != issued.incarnation:
        if isinstance(command, commands.Record) and command.process_id is not None:
            state.tell(worker.id, KillProcess(command.process_id))
        return  # From a placement that is over.
    try:
        _RULES[type(command)].decide(state, session, issued, command)
    except RetinueError as error:
        refusal = {"code": error.code, "message": str(error)}
        journal.append(state, session, issued, EntryKind.ERROR.value, refusal)
    if session.ending is None:
        _check_journal(state, session)


def _check_journal(state: State, session: SessionRow) -> None:
    limit = state.tree_of(session).policy.limits.max_journal
    cut = session.attempt.last_cut
    length = session.attempt.position - (0 if cut is None else cut.length - cut.kept)
    if 2 * length < limit:
        return
    advice = "Split the work among children, or raise Limits.max_journal."
    if session.kind is Kind.DELEGATE:
        advice = f"{advice} A loop can begin a new journal with ctx.continue_as_new()."
    if length > limit:
        error = f"Its journal passed {limit:,} entries. {advice}"
        cancellation.cancel(state, session, Ending(Status.FAILED, "journal_limit", error))
    elif not session.attempt.is_warned:
        attempts.note_warned(session)
        state.warn(
            f"The journal of {session.agent} ({session.id}) is half full, and the session fails "
            f"past {limit:,} entries. {advice}",
            session,
        )


def _begin(state: State, session: SessionRow, issued: Issued, begin: commands.Begin) -> None:
    if begin.limiter is None or begin.limiter in state.policy.limits.limiters:
        limiters.begin_step(state, session, issued, begin)
        return
    error = f"No limiter is named {begin.limiter!r}. Add it to Limits(limiters={{...}})."
    if not setups.is_inherited(state, state.tree_of(session)):
        raise InvalidArgument(error)
    restarts.block(state, session, issued, commands.Block("missing_setup", error))


def _record(state: State, session: SessionRow, issued: Issued, record: commands.Record) -> None:
    if session.waits:
        limiters.end_step(state, session, issued.operation, record.retry_after)
    if record.process_id is not None:
        processes.register(state, session, record.process_id)
    journal.append(state, session, issued, record.kind, record.data, record.payload)


def _sleep(state: State, session: SessionRow, issued: Issued, sleep: commands.Sleep) -> None:
    journal.opened(state, session, issued)
    journal.add_wait(state, session, issued, WaitKind.TIMER, until=state.now + sleep.seconds)


def _read_clock(state: State, session: SessionRow, issued: Issued, _: commands.ReadClock) -> None:
    journal.answer(state, session, issued, state.now)


def _patch(state: State, session: SessionRow, issued: Issued, patch: commands.Patch) -> None:
    journal.note(state, session, issued, EntryKind.PATCH.value, patch.name)


def _prime(state: State, session: SessionRow, issued: Issued, prime: commands.Prime) -> None:
    journal.note(state, session, issued, EntryKind.PRIMED.value, None, prime.payload)


def _abandon(state: State, session: SessionRow, issued: Issued, _: commands.Abandon) -> None:
    wait = session.waits.get(issued.operation)
    if wait is not None and wait.kind is WaitKind.GATE:
        gates.withdraw(state, wait.target or "")
    elif wait is not None:
        journal.drop_wait(state, session, wait)


def _cut_off(state: State, session: SessionRow, issued: Issued, _: commands.CutOff) -> None:
    journal.opened(state, session, issued)


def _paired(state: State, session: SessionRow, issued: Issued, paired: commands.Paired) -> None:
    call = journal.Unasked(issued.operation, "reuse")
    journal.append(state, session, call, EntryKind.PAIRED.value, paired.pairs)


def _heard(state: State, session: SessionRow, issued: Issued, heard: commands.Heard) -> None:
    attempts.note_heard(state, session, heard.position)


def _emit(state: State, session: SessionRow, issued: Issued, emit: commands.Emit) -> None:
    key = delivery.route_of(state, session) or ""
    delta = Streamed(key, session.id, session.tree_id or "", session.attempt.number, emit.text)
    if key and session.kind is Kind.CONVERSATION and session.tree_id is not None:
        transcripts.extend_draft(state, key, session, emit)
    for client_id in state.listeners.get(key, ()):
        state.tell(client_id, delta)
    if session.kind is Kind.CONVERSATION and (channel := surfaces.channel_on(state, key)):
        state.tell(channel.client_id, Drafted(channel.id, delta, emit.markdown))


def _progress(
    state: State, session: SessionRow, issued: Issued, progress: commands.Progress
) -> None:
    attempts.note_progress(session, progress.done, progress.total)


def _schedule(state: State, session: SessionRow, command: ScheduleMessages) -> Any:
    return dataclasses.asdict(definitions.schedule_messages(state, session, command))


def _list_schedules(state: State, session: SessionRow, _: ListSchedules) -> Any:
    return [*map(dataclasses.asdict, definitions.own(state, session))]


def _answering(
    function: Callable[[State, SessionRow, C], object],
) -> Callable[[State, SessionRow, Issued, C], None]:
    """For a command that clients share: what it returns is the operation's outcome."""

    def handle(state: State, session: SessionRow, issued: Issued, command: C) -> None:
        journal.answer(state, session, issued, function(state, session, command))

    return handle


_RULES = table_of(
    commands.SessionCommand,
    SessionRule(commands.Abandon, _abandon),
    SessionRule(commands.Approve, gates.approve),
    SessionRule(commands.Begin, _begin),
    SessionRule(commands.Block, restarts.block),
    SessionRule(commands.Charge, budgets.charge),
    SessionRule(commands.CutOff, _cut_off),
    SessionRule(commands.Delivered, results.note_delivered),
    SessionRule(commands.Emit, _emit),
    SessionRule(commands.End, lifecycle.end_turn),
    SessionRule(commands.HandOff, handoffs.hand_off, lambda each: sessions(each.target_id)),
    SessionRule(commands.Heard, _heard),
    SessionRule(commands.Join, completions.join, lambda each: sessions(each.target_id)),
    SessionRule(
        commands.Merge, workspaces.merge, lambda each: [(RowKind.WORKSPACE, each.workspace)]
    ),
    SessionRule(commands.NoteEffect, model_reports.note_effect),
    SessionRule(commands.Outage, model_reports.note_outage),
    SessionRule(commands.Paired, _paired),
    SessionRule(commands.Patch, _patch),
    SessionRule(commands.Prime, _prime),
    SessionRule(commands.Progress, _progress),
    SessionRule(commands.ReadClock, _read_clock),
    SessionRule(commands.Receive, mailboxes.receive),
    SessionRule(commands.Record, _record),
    SessionRule(
        commands.Rejoin,
        revivals.rejoin,
        lambda each: [*sessions(each.target_id), *of_revival(each.revival)],
    ),
    SessionRule(commands.Say, delivery.say),
    SessionRule(commands.Seed, workspaces.seed, lambda each: [(RowKind.WORKSPACE, each.workspace)]),
    SessionRule(commands.Send, _answering(steers.send), lambda each: sessions(each.target_id)),
    SessionRule(commands.Sleep, _sleep),
    SessionRule(commands.Spawn, admission.spawn, lambda each: sessions(each.continues)),
    SessionRule(commands.Spend, model_reports.spend),
    SessionRule(commands.Steer, _answering(steers.steer), lambda each: sessions(each.target_id)),
    SessionRule(commands.Stop, stops.stop_for_session, lambda each: sessions(each.target_id)),
    SessionRule(commands.TakeSteers, steers.take_steers),
    SessionRule(
        commands.RestartBlocked,
        _answering(restarts.restart_blocked),
        lambda each: sessions(each.target_id),
    ),
    SessionRule(ScheduleMessages, _answering(_schedule)),
    SessionRule(ListSchedules, _answering(_list_schedules)),
    SessionRule(ChangeSchedule, _answering(definitions.change)),
    SessionRule(commands.Unpriced, model_reports.warn_of_unpriced),
    SessionRule(commands.Use, mailboxes.note_used),
    SessionRule(commands.Idle, placement.note_idle),
    SessionRule(commands.Yield, placement.note_yield),
)
