"""What each command of a client does. One with an id takes effect once."""

import dataclasses
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from retinue.model.errors import NotFound, RetinueError
from retinue.model.statuses import Kind
from retinue.protocol import client_commands as commands
from retinue.protocol.client_commands import Requested
from retinue.protocol.schedules import ChangeSchedule, ScheduleMessages, ScheduleRuns
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller, Refusal
from retinue.supervisor.core.approvals import gates, grants, prompts
from retinue.supervisor.core.conversations import posts, routes
from retinue.supervisor.core.kernel import authority, holds, replies, trees
from retinue.supervisor.core.output import delivery, redelivery, surfaces, transcripts
from retinue.supervisor.core.rules import ClientRule, Need, RowKind, of_revival, sessions, table_of
from retinue.supervisor.core.schedules import definitions
from retinue.supervisor.core.sessions import (
    admission,
    budgets,
    completions,
    losses,
    pauses,
    restarts,
    revivals,
    steers,
    stops,
)
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import ReceiptRow, SessionRow
from retinue.supervisor.core.workers import fleet

C = TypeVar("C")

_KEY_REUSED = Refusal(
    "id_conflict",
    "This Idempotency-Key was used with another body, so nothing was done. Give each request a "
    "key of its own.",
)


def needs_of(request: Requested) -> Iterator[Need]:
    if request.id is not None:
        yield RowKind.RECEIPT, request.id
    if request.terms.key is not None:
        yield RowKind.RECEIPT, request.terms.key.id
    if request.caller.route is not None:
        yield RowKind.ROUTE, request.caller.route
    if (needs := _RULES[type(request.command)].needs) is not None:
        yield from needs(request, request.command)


def serve(state: State, request: Requested) -> Any:
    key, is_post = request.terms.key, type(request.command) is commands.Post
    if key is not None and key.id in state.receipts and state.receipts[key.id].digest != key.digest:
        return _KEY_REUSED
    if isinstance(request.command, commands.Post):
        request = posts.with_unique_id(state, request, request.command)
    if request.id is not None and (receipt := state.receipts.get(request.id)) is not None:
        return receipt.data
    try:
        if request.terms.max_runs is not None and _begins_a_tree(state, request):
            trees.check_share(state, request)
        reply = _RULES[type(request.command)].decide(state, request, request.command)
    except RetinueError as error:
        return Refusal(error.code, str(error))
    if request.id is not None:
        digest = posts.sender(request) if is_post else None
        _keep(state, ReceiptRow(request.id, state.now, reply, digest=digest))
    if key is not None and key.id not in state.receipts:
        _keep(state, ReceiptRow(key.id, state.now, None, digest=key.digest))
    return reply


def _keep(state: State, receipt: ReceiptRow) -> None:
    state.receipts[receipt.id] = receipt
    state.put(receipt)


def _begins_a_tree(state: State, request: Requested) -> bool:
    """Whether it starts a run, or may start a turn of a conversation that has none."""
    match request.command:
        case commands.StartRun(id):
            return id not in state.sessions
        case (
            commands.Post()
            | commands.Wake()
            | Steer(target_id=None)
            | ChangeSchedule(verb="trigger")
        ):
            target = state.conversation_on(request.caller.route)
            return target is None or target.tree_id is None
        case Send(target_id=id) | Steer(target_id=id) | commands.Resume(id):
            target = state.sessions.get(id or "")
            is_idle = target is not None and target.tree_id is None
            return is_idle and (type(request.command) is not commands.Resume or _has_mail(target))
        case commands.Redeliver(id):
            return id in state.dead_letters and state.dead_letters[id].kind != "said"
    return False


def _has_mail(session: SessionRow | None) -> bool:
    return session is not None and session.mailbox.waiting > 0


def _needs_target(request: Requested, command: Any) -> list[Need]:
    return sessions(command.target_id)


def _needs_of_post(request: Requested, post: commands.Post) -> list[Need]:
    own_id = posts.own_id(post.id, request.caller.principal)
    return [*sessions(post.birth.id), (RowKind.RECEIPT, own_id)]


def _needs_of_revive(request: Requested, revive: commands.Revive) -> Iterator[Need]:
    for revival, lineage, *_ in revive.plan.revivals:
        yield from (*sessions(*lineage), *of_revival(revival))


def _needs_of_watch(request: Requested, watch: commands.Watch) -> list[Need]:
    kind, id = watch.topic
    if kind != "reply":
        return sessions(id)
    return [(RowKind.RECEIPT, id), (RowKind.RECEIPT, replies.receipt_id(id))]


def _watch(state: State, request: Requested, watch: commands.Watch) -> None:
    """Subscribe a client to a topic. The answer is an effect, so that it follows earlier output."""
    topic = watch.topic
    session = None if topic.kind == "reply" else authority.find(state, topic.id)
    if session is not None and topic.kind == "completion":
        completions.check_completes(session)
    if session is None and not replies.is_known(state, topic.id):
        message = "The store no longer has that message, so no reply will come. Send it again."
        raise NotFound(message, "unknown_message")
    state.watches.setdefault(topic, {})[request.client_id] = None
    if session is None:
        if (receipt := state.receipts.get(replies.receipt_id(topic.id))) is not None:
            state.notify(topic, receipt.data, receipt.payload)
    elif topic.kind == "paused":
        holds.confirm(state, "", topic.id)  # At once, if every worker has had its `Hold`.
    elif session.kind is Kind.CONVERSATION:
        state.agenda.unsettled[session] = None
    elif session.status.is_final:
        state.notify(topic, completions.completion_of(session), session.attempt.result)


def _listen(state: State, request: Requested, listen: commands.Listen) -> None:
    if listen.on:
        state.listeners.setdefault(listen.route, {})[request.client_id] = None
    else:
        _leave(state.listeners, listen.route, request.client_id)


def _shown(state: State, request: Requested, shown: commands.Shown) -> None:
    if (output := state.in_flight.get(shown.item_id)) is not None:
        delivery.note_shown(state, output, shown)
    elif (gate := state.gates.get(shown.item_id)) is not None:
        prompts.note_shown(state, gate, shown)


def _bookmark(state: State, request: Requested, bookmark: commands.Bookmark) -> None:
    lane = state.lanes.get(bookmark.route)
    if lane and lane[0].id == bookmark.item_id:
        delivery.note_bookmark(state, lane[0], bookmark)
    elif (gate := state.gates.get(bookmark.item_id)) is not None and gate.open:
        prompts.note_bookmark(state, gate, bookmark)


def _has_receipt(state: State, request: Requested, command: commands.HasReceipt) -> bool:
    return command.id in state.receipts


def _schedule(state: State, request: Requested, command: ScheduleRuns | ScheduleMessages) -> Any:
    """The reply is plain data, since a receipt keeps it."""
    if isinstance(command, ScheduleRuns):
        return dataclasses.asdict(definitions.schedule_runs(state, request.caller, command))
    return dataclasses.asdict(definitions.schedule_messages(state, request.caller, command))


def _needs_of_change(request: Requested, change: ChangeSchedule) -> list[Need]:
    return [(RowKind.SCHEDULES_ROUTE, definitions.key_for(request.caller, change.id))]


def _move_schedules(state: State, request: Requested, move: commands.MoveSchedules) -> None:
    definitions.move_all(state, request.caller.route or "", move.key)


def forget_client(state: State, client_id: str) -> None:
    state.channels = {id: each for id, each in state.channels.items() if each[0] != client_id}
    for surface in state.surfaces.values():
        if surface.client_id == client_id:
            surfaces.leave(state, surface)
    for topic in list(state.watches):
        _leave(state.watches, topic, client_id)
    for key in list(state.listeners):
        _leave(state.listeners, key, client_id)


def _leave(subscriptions: dict[Any, dict[str, None]], key: Any, client_id: str) -> None:
    clients = subscriptions.get(key, {})
    clients.pop(client_id, None)
    if not clients:
        subscriptions.pop(key, None)


def _as_caller(
    function: Callable[[State, Caller, C], object],
) -> Callable[[State, Requested, C], object]:
    return lambda state, request, command: function(state, request.caller, command)


_RULES = table_of(
    commands.ClientCommand,
    ClientRule(
        commands.AnswerPrompt, gates.answer, lambda _, each: [(RowKind.GATE, each.prompt_id)]
    ),
    ClientRule(commands.Attach, surfaces.attach),
    ClientRule(commands.Bookmark, _bookmark),
    ClientRule(commands.Branch, routes.branch, lambda _, each: sessions(each.id)),
    ClientRule(commands.Detach, surfaces.detach),
    ClientRule(commands.DrainAll, losses.drain_all),
    ClientRule(commands.HasReceipt, _has_receipt, lambda _, each: [(RowKind.RECEIPT, each.id)]),
    ClientRule(commands.KeepNote, surfaces.keep_note),
    ClientRule(commands.Listen, _listen),
    ClientRule(commands.Move, routes.move, lambda _, each: [(RowKind.ROUTE, each.key)]),
    ClientRule(commands.StartConversation, routes.new, lambda _, each: sessions(each.birth.id)),
    ClientRule(commands.NoteCommand, transcripts.note_command),
    ClientRule(commands.Pause, losses.pause),
    ClientRule(commands.PauseSession, pauses.pause_for_client, _needs_target),
    ClientRule(commands.Post, posts.post, _needs_of_post),
    ClientRule(
        commands.Redeliver,
        redelivery.redeliver,
        lambda _, each: [(RowKind.DEAD_LETTER, each.dead_letter_id)],
    ),
    ClientRule(commands.ReportHealth, surfaces.report_health),
    ClientRule(commands.Respond, delivery.respond),
    ClientRule(commands.Resume, routes.resume, _needs_target),
    ClientRule(commands.ResumeSession, budgets.resume_for_client, _needs_target),
    ClientRule(commands.Revive, revivals.revive_for_client, _needs_of_revive),
    ClientRule(commands.Revoke, grants.revoke),
    ClientRule(commands.Scale, fleet.scale),
    ClientRule(commands.SetBudget, budgets.set_for_client, _needs_target),
    ClientRule(commands.Shown, _shown),
    ClientRule(commands.StartRun, admission.start_run, lambda _, each: sessions(each.id)),
    ClientRule(commands.StopRoute, stops.stop_route),
    ClientRule(commands.Trust, grants.trust),
    ClientRule(commands.Wake, posts.wake, lambda _, each: sessions(each.birth.id)),
    ClientRule(commands.Watch, _watch, _needs_of_watch),
    ClientRule(ScheduleRuns, _schedule),
    ClientRule(ScheduleMessages, _schedule),
    ClientRule(ChangeSchedule, _as_caller(definitions.change), _needs_of_change),
    ClientRule(commands.MoveSchedules, _move_schedules),
    ClientRule(Send, _as_caller(steers.send), _needs_target),
    ClientRule(Steer, _as_caller(steers.steer), _needs_target),
    ClientRule(Stop, stops.stop_for_client, _needs_target),
    ClientRule(
        RestartBlocked,
        _as_caller(restarts.restart_blocked),
        _needs_target,
    ),
)
