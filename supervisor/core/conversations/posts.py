"""A person's message, and what it does to a conversation that is busy."""

from typing import Any

from retinue.model.codec import check_size
from retinue.model.ids import short_digest
from retinue.model.statuses import Status
from retinue.protocol.client_commands import Birth, Post, Requested, Wake
from retinue.protocol.values import Caller, Ending, MessageKind
from retinue.supervisor.core.conversations import routes
from retinue.supervisor.core.kernel import authority, cancellation, mailboxes, trees
from retinue.supervisor.core.output import delivery, transcripts
from retinue.supervisor.core.sessions import steers
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow

_INTERRUPTED = Ending(Status.CANCELLED, "interrupted", "A newer message interrupted it.")


def own_id(message_id: str, principal: str) -> str:
    """The id under which a message is stored, if another principal on its route has used its id."""
    return f"{short_digest(principal)}~{message_id}"


def with_unique_id(state: State, request: Requested, post: Post) -> Requested:
    """Give the message another id if a different principal has used the same one."""
    principal = request.caller.principal
    id, first = own_id(post.id, principal), state.receipts.get(post.id)
    if id in state.receipts or (first is not None and first.digest not in (None, sender(request))):
        return request._replace(id=id, command=post._replace(id=id))
    return request


def sender(request: Requested) -> str:
    return short_digest(request.caller.principal)


def post(state: State, request: Requested, post: Post) -> str | bool:
    """Put a message in the conversation's mailbox. Returns its id if it awaits a reply."""
    principal, key = request.caller.principal, request.caller.route or ""
    policy = state.policy.for_route(key)
    check_size(post.text, what="The message", limit=policy.limits.max_payload_bytes)
    conversation = conversation_with_room(state, key, post.birth)

    busy = post.busy or policy.busy
    data: dict[str, Any] = {"text": post.text, "principal": principal}
    if post.ask:
        data["ask"] = True
    if busy == "collect":
        data["collect"] = True
    transcripts.note_message(state, key, conversation.id, post.id, data, post.payload)
    reaches_turn = _may_disturb(state, request.caller, conversation)
    if busy == "steer" and reaches_turn and post.payload is None:  # A steer is text alone.
        steers.queue_steer(state, conversation, post.id, data, principal)
        return post.ask and post.id
    if busy == "interrupt" and reaches_turn and conversation.status is not Status.QUEUED:
        cancellation.cancel(state, conversation, _INTERRUPTED)
    state.audit("message", conversation.id, id=post.id, by=principal, route=key)
    kind = MessageKind.USER
    mailboxes.post(state, conversation, kind, post.id, data, post.payload, principal=principal)
    return post.ask and post.id


def wake(state: State, request: Requested, wake: Wake) -> None:
    """Post a webhook's delivery as mail, so that it can neither steer nor interrupt a turn."""
    principal, key = request.caller.principal, request.caller.route or ""
    conversation = conversation_with_room(state, key, wake.birth)
    data = {"sender": None, "webhook": wake.webhook, "delivery": wake.delivery, "type": wake.type}
    state.audit(
        "message", conversation.id, id=wake.id, by=principal, route=key, webhook=wake.webhook
    )
    kind = MessageKind.MAIL
    mailboxes.post(state, conversation, kind, wake.id, data, wake.payload, principal=principal)


def conversation_with_room(state: State, key: str, birth: Birth) -> SessionRow:
    """The route's conversation, which is made if need be. Raises if it can take no message."""
    delivery.check_room(state, key)
    conversation = state.conversation_on(key)
    if conversation is None or conversation.tree_id is None:
        trees.check_room(state)
    if conversation is None:
        conversation = routes.create_conversation(state, key, birth, "first_message")
    mailboxes.check_room(state, conversation)
    return conversation


def _may_disturb(state: State, caller: Caller, conversation: SessionRow) -> bool:
    if conversation.tree_id is None:
        return False
    tree = state.tree_of(conversation)
    # A person who writes during a reminder's turn does not mean to take the reminder back.
    return tree.schedule_id is None and authority.owns(state, caller, tree)
