"""Steers and mail: what one sends to a session that is under way.

Each function returns why nothing was queued, or None when it was.
"""

from retinue.model.codec import is_too_large
from retinue.model.errors import Forbidden, NotFound
from retinue.protocol.session_commands import Issued, Send, Steer, TakeSteers
from retinue.protocol.values import Caller, MessageKind
from retinue.supervisor.core.kernel import authority, journal, mailboxes
from retinue.supervisor.core.kernel.authority import Requester
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import SessionRow


def steer(state: State, actor: Requester, steer: Steer) -> str | None:
    try:
        target = authority.find_allowed(
            state, actor, steer.target_id or _conversation_id(state, actor)
        )
    except (Forbidden, NotFound) as error:
        return error.code
    if not steer.text.strip():
        return "empty_text"
    if target.status.is_final:
        return "finished"
    if is_too_large(steer.text, state.policy_of(target).limits.max_payload_bytes):
        return "payload_too_large"
    if mailboxes.is_full(state, target):
        return "mailbox_full"
    principal = authority.principal_of(state, actor)
    queue_steer(state, target, steer.id, {"text": steer.text, "principal": principal}, principal)
    return None


def queue_steer(
    state: State, target: SessionRow, id: str, data: dict[str, object], principal: str
) -> None:
    state.audit("steer_queued", target.id, id=id, by=principal)
    mailboxes.post(state, target, MessageKind.STEER, id, data, None, principal=principal)


def _conversation_id(state: State, actor: Requester) -> str:
    conversation = state.conversation_on(actor.route) if isinstance(actor, Caller) else None
    return "" if conversation is None else conversation.id


def take_steers(state: State, session: SessionRow, issued: Issued, _: TakeSteers) -> None:
    steers = list(session.mailbox.steers.values())
    for message in steers:
        mailboxes.take(state, session, message)
    journal.answer(state, session, issued, [[each.id, each.data["text"]] for each in steers])


def send(state: State, actor: Requester, send: Send) -> str | None:
    target = authority.find(state, send.target_id)
    sender = actor if isinstance(actor, SessionRow) else None
    if sender is not None and sender.root_id != target.root_id:
        raise Forbidden(f"{target.id} is in another tree than {sender.id}, so it cannot be mailed.")
    data = {"sender": sender and sender.id}
    principal = authority.principal_of(state, actor)
    mailboxes.check_room(state, target)
    kind, tree_id = MessageKind.MAIL, None if sender is None else sender.tree_id
    mailboxes.post(
        state, target, kind, send.id, data, send.payload, principal=principal, tree_id=tree_id
    )
    return "finished" if target.status.is_final else None
