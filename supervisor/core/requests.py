"""What each command of a client does. One with an id takes effect once."""

from collections.abc import Callable
from typing import Any

from retinue.model.errors import NotFound, RetinueError
from retinue.model.statuses import Kind
from retinue.protocol import client_commands as commands
from retinue.protocol.client_commands import Requested
from retinue.protocol.session_commands import RestartBlocked, Send, Steer, Stop
from retinue.protocol.values import Caller, Refusal
from retinue.supervisor.core.approvals import gates, grants, prompts
from retinue.supervisor.core.conversations import posts, routes
from retinue.supervisor.core.kernel import authority, replies, trees
from retinue.supervisor.core.output import delivery, redelivery, surfaces
from retinue.supervisor.core.sessions import admission, completions, losses, restarts, steers, stops
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import ReceiptRow, SessionRow
from retinue.supervisor.core.workers import fleet

Handler = Callable[[State, Requested, Any], Any]

_KEY_REUSED = Refusal(
    "id_conflict",
    "This Idempotency-Key was used with another body, so nothing was done. Give each request a "
    "key of its own.",
)


def serve(state: State, request: Requested) -> Any:
    key, is_post = request.terms.key, type(request.command) is commands.Post
    if key is not None and key.id in state.receipts and state.receipts[key.id].digest != key.digest:
        return _KEY_REUSED
    if is_post:
        request = posts.told_apart(state, request)
    if request.id is not None and (receipt := state.receipts.get(request.id)) is not None:
        return receipt.data
    try:
        if request.terms.max_runs is not None and _begins_a_tree(state, request):
            trees.check_share(state, request)
        reply = _HANDLERS[type(request.command)](state, request, request.command)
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
        case commands.Post() | Steer(target_id=None):
            target = state.holder(request.caller.route)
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


def _watch(state: State, request: Requested, watch: commands.Watch) -> None:
    """The answer always comes as an effect, so it follows the output that came before it."""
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
    elif session.kind is Kind.CONVERSATION:
        state.agenda.unsettled[session] = None
    elif session.status.is_final:
        state.notify(topic, completions.completion_of(session), session.result)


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


def _as_caller(function: Callable[[State, Caller, Any], Any]) -> Handler:
    return lambda state, request, command: function(state, request.caller, command)


_HANDLERS: dict[type, Handler] = {
    commands.AnswerPrompt: gates.answer,
    commands.Attach: surfaces.attach,
    commands.Bookmark: _bookmark,
    commands.Branch: routes.branch,
    commands.Detach: surfaces.detach,
    commands.DrainAll: losses.drain_all,
    commands.HasReceipt: _has_receipt,
    commands.Listen: _listen,
    commands.Move: routes.move,
    commands.NewConversation: routes.new,
    commands.Pause: losses.pause,
    commands.Post: posts.post,
    commands.Redeliver: redelivery.redeliver,
    commands.ReportHealth: surfaces.report_health,
    commands.Respond: delivery.respond,
    commands.Resume: routes.resume,
    commands.Revoke: grants.revoke,
    commands.Scale: fleet.scale,
    commands.Shown: _shown,
    commands.StartRun: admission.start_run,
    commands.StopRoute: stops.stop_route,
    commands.Trust: grants.trust,
    commands.Watch: _watch,
    Send: _as_caller(steers.send),
    Steer: _as_caller(steers.steer),
    Stop: stops.stop_for_client,
    RestartBlocked: _as_caller(restarts.restart_blocked),
}
