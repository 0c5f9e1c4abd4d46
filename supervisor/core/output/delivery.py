"""Output, from `say` to a surface's acknowledgement. Each route is one lane, one item at a time."""

from collections import deque
from typing import Any

from retinue.model.errors import Overloaded
from retinue.model.items import File, Said
from retinue.model.statuses import Kind
from retinue.policies.retry import delay_of
from retinue.protocol.client_commands import Bookmark, Requested, Respond, Shown
from retinue.protocol.effects import Show
from retinue.protocol.session_commands import Issued, Say
from retinue.supervisor.core.kernel import dead_letters, journal, mailboxes
from retinue.supervisor.core.output import bookmarks, surfaces, transcripts
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import Offer, OutputRow, SessionRow, TreeRow

# A client reports its own timeouts. This much later, the supervisor assumes one.
REPORT_MARGIN_S = 1.0


def route_of(state: State, session: SessionRow) -> str | None:
    """Where this session's output goes now. None while its conversation holds no route."""
    root = state.sessions[session.root_id]
    if root.kind is Kind.DELEGATE:
        return state.tree_of(session).route
    return None if root.binding is None else root.binding.key


def check_room(state: State, key: str | None, held: int = 0) -> None:
    limit = state.policy.for_route(key or "").limits.max_mailbox
    if max(held, len(state.lanes.get(key or "", ()))) >= limit:
        raise Overloaded(
            f"{limit:,} items are waiting to be shown on this route, which is the limit. Attach "
            "a surface to it, or raise Limits.max_mailbox."
        )


def say(state: State, session: SessionRow, issued: Issued, say: Say) -> None:
    check_room(state, route_of(state, session), len(state.sessions[session.root_id].held))
    data = words(say.text, say.markdown)
    if say.files:
        data["files"] = [{"name": n, "type": type, "size": size} for n, type, size in say.files]
    address(state, session, say.id, data, say.payload)
    journal.answer(state, session, issued)


def words(text: str | None, markdown: bool) -> dict[str, Any]:
    """The data of an agent's output."""
    return {"text": text, "markdown": True} if markdown else {"text": text}


def tell_route(
    state: State, session: SessionRow, reason: str, text: str, tree: TreeRow | None = None
) -> None:
    """Say, in Retinue's own voice, that something went wrong. An idle conversation needs `tree`."""
    address(state, session, f"o_{state.new_nonce()}", {"text": text, "reason": reason}, None, tree)


def mark_turn(state: State, conversation: SessionRow, mark: str) -> bool:
    """Note something about the current turn, on its messages. False if that is nothing new."""
    used = mailboxes.used(conversation)
    if not used or any(mark in each.data.get("marks", ()) for each in used):
        return False
    used[0].data = {**used[0].data, "marks": [*used[0].data.get("marks", ()), mark]}
    state.put(used[0])
    return True


def tell_of_delay(state: State, session: SessionRow) -> None:
    """If a conversation's turn waits for this session, say once that a model is holding it up."""
    root = state.sessions[session.root_id]
    is_awaited = root.kind is Kind.CONVERSATION and root.tree_id == session.tree_id
    if is_awaited and mark_turn(state, root, "delayed"):
        text = "The model's provider is not answering just now. This will go on when it does."
        tell_route(state, root, "provider_delay", text)


def respond(state: State, request: Requested, command: Respond) -> None:
    """Queue the answer to a slash command. It has no session, as the route may have none yet."""
    check_room(state, request.caller.route)
    tell_key(state, request.caller.route or "", "command", command.text)


def tell_key(state: State, key: str, reason: str, text: str) -> None:
    """Say something on a route in Retinue's own voice, and about no session."""
    data = {"text": text, "reason": reason}
    output = OutputRow(f"o_{state.new_nonce()}", 0, None, "", "", "", data, None, state.now)
    enqueue(state, output, key)


def address(
    state: State,
    session: SessionRow,
    id: str,
    data: dict[str, Any],
    payload: str | None,
    tree: TreeRow | None = None,
) -> None:
    tree_id = (tree or state.tree_of(session)).id
    output = OutputRow(id, 0, None, session.root_id, session.id, tree_id, data, payload, state.now)
    enqueue(state, output, route_of(state, session))
    state.audit("said", session.id, data.get("reason"), id=id, route=output.route)


def note_asked_reply(
    state: State, conversation: SessionRow, id: str, data: dict[str, Any], payload: str | None
) -> None:
    """The reply to `route.ask` goes to no surface, but is in the transcript."""
    tree, own = state.tree_of(conversation), conversation.id
    output = OutputRow(id, state.next_seq(), None, own, own, tree.id, data, payload, state.now)
    transcripts.note_output(state, route_of(state, conversation) or tree.route, output)


def enqueue(state: State, output: OutputRow, key: str | None, *, is_repeat: bool = False) -> None:
    output.seq, output.route = state.next_seq(), key
    if key is not None:
        transcripts.note_output(state, key, output, is_repeat=is_repeat)
    state.put(output)
    index(state, output)


def index(state: State, output: OutputRow) -> None:
    if output.route is None:
        state.sessions[output.root_id].held += (output,)
    else:
        state.lanes.setdefault(output.route, deque()).append(output)
        state.agenda.lanes[output.route] = None


def release_held(state: State, conversation: SessionRow, key: str) -> None:
    held, conversation.held = conversation.held, ()
    for output in held:
        enqueue(state, output, key, is_repeat=True)  # It may have been a dead letter.


def advance(state: State, key: str) -> None:
    """Move this route's first item on, as far as it can go now."""
    while lane := state.lanes.get(key):
        output = lane[0]
        if output.offer is not None and not surfaces.is_attached(state, output.offer.surface_id):
            _withdraw(state, output)  # The surface left, which is no failure of the item's.
        if output.offer is None:
            _offer(state, output, key)
            return
        if output.offer.due_at > state.now:
            return
        _fail(state, output, "The surface did not answer in time.")


def _offer(state: State, output: OutputRow, key: str) -> None:
    if output.retry_at > state.now:
        state.alarms.set(("lane", key), output.retry_at)
        return
    surface = surfaces.most_specific(state, key)
    if surface is None:
        return
    timeout = state.policy.for_route(key).delivery.timeout
    offer = Offer(surface.id, state.next_seq(), "sent", state.now + timeout + REPORT_MARGIN_S)
    output.offer = offer
    state.in_flight[output.id] = output
    state.alarms.set(("lane", key), offer.due_at)
    text, reason = output.data["text"], output.data.get("reason")
    # The client reads the files' content from the payload, which may be too long to hold here.
    files = tuple(File(each["name"], b"", each["type"]) for each in output.data.get("files", ()))
    ids = output.id, key, output.session_id, output.tree_id
    item = Said(*ids, text, None, reason, "markdown" in output.data, files)
    bookmark = bookmarks.of(output).get(surface.name)
    show = Show(surface.id, offer.token, item, output.payload, timeout, bookmark)
    state.tell(surface.client_id, show)


def note_bookmark(state: State, output: OutputRow, bookmark: Bookmark) -> None:
    """Store a surface's progress, and reset the attempts and the timeout for the rest."""
    bookmarks.keep(state, output, bookmark.name, bookmark.value)
    output.failures = 0
    if output.offer is not None:
        timeout = state.policy.for_route(bookmark.route).delivery.timeout
        output.offer.due_at = state.now + timeout + REPORT_MARGIN_S
        state.alarms.set(("lane", bookmark.route), output.offer.due_at)


def note_shown(state: State, output: OutputRow, shown: Shown) -> None:
    if shown.outcome == "shown":
        state.audit("delivered", output.session_id or None, id=output.id, route=output.route)
        _remove(state, output)
    elif output.offer is None or output.offer.token != shown.token:
        return
    elif shown.outcome == "retry_after":
        _retry(state, output, shown.seconds, "retry_after", shown.error)
    elif shown.outcome == "undeliverable":
        _give_up(state, output, "undeliverable", shown.error)
    else:
        _fail(state, output, shown.error)


def _fail(state: State, output: OutputRow, error: str | None) -> None:
    output.failures += 1
    retry = state.policy.for_route(output.route or "").delivery.to_surface
    if output.failures >= retry.attempts:
        _give_up(state, output, "delivery_failed", error)
    else:
        _retry(state, output, delay_of(retry, output.failures, output.id), "show_failed", error)


def _retry(state: State, output: OutputRow, delay: float, reason: str, error: str | None) -> None:
    _withdraw(state, output)
    output.retry_at = state.now + delay
    state.put(output)
    state.audit("delivery_retry", output.session_id or None, reason, id=output.id, error=error)


def _give_up(state: State, output: OutputRow, reason: str, error: str | None) -> None:
    _remove(state, output)
    set_aside(state, output, reason, error)
    state.warn(f"Output {output.id} for the route {output.route!r} is a dead letter: {error}")


def set_aside(state: State, output: OutputRow, reason: str, error: str | None = None) -> None:
    state.delete(output)
    dead_letters.keep(
        state,
        kind="said",
        reason=reason,
        session_id=output.session_id,
        route=output.route,
        source={"id": output.id, "to": output.root_id, "tree_id": output.tree_id},
        data={**output.data, "error": error},
        payload=output.payload,
    )


def _withdraw(state: State, output: OutputRow) -> None:
    key = output.route or ""
    output.offer = None
    state.in_flight.pop(output.id, None)
    state.alarms.clear(("lane", key))
    state.agenda.lanes[key] = None


def _remove(state: State, output: OutputRow) -> None:
    key = output.route or ""
    _withdraw(state, output)
    state.delete(output)
    state.lanes[key].popleft()
    if not state.lanes[key]:
        del state.lanes[key]
