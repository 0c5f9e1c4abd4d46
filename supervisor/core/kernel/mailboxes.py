"""Mailboxes. A message leaves one only when the attempt that used it ends, or as a dead letter."""

from collections.abc import Iterable
from typing import Any

from retinue.model.errors import Overloaded
from retinue.model.statuses import Kind, Status
from retinue.protocol.session_commands import Issued, Receive, Use
from retinue.protocol.values import MessageKind
from retinue.supervisor.core.kernel import dead_letters, journal, replies
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import (
    NO_MAIL,
    MailboxIndex,
    MessageRow,
    MessageStage,
    SessionRow,
    WaitKind,
)

FAILED_TURN = "failed_turn"  # In the data of a redelivered message: the turn that it goes on with.
_NEW_MAIL = "new"  # The target of a wait for `Receive(only_new=True)`.
_OF_ONE_TRY = ("ask", "left", FAILED_TURN)


def is_full(state: State, session: SessionRow) -> bool:
    return session.mailbox.waiting >= state.policy_of(session).limits.max_mailbox


def check_room(state: State, session: SessionRow) -> None:
    if is_full(state, session):
        raise Overloaded(
            f"The mailbox of {session.id} is full. Send again when it has read some of its mail, "
            "or raise Limits.max_mailbox.",
            "mailbox_full",
        )


def post(
    state: State,
    session: SessionRow,
    kind: MessageKind,
    id: str,
    data: dict[str, Any],
    payload: str | None,
    *,
    principal: str,
    tree_id: str | None = None,
    wakes: bool = True,
) -> None:
    seq, now = state.next_seq(), state.now
    origin = state.trees.get(tree_id or "")
    if origin is not None and origin.schedule_id is not None:
        # A turn that scheduled work brings about counts as scheduled too.
        data = {**data, "scheduled": [origin.schedule_id, origin.due_at]}
    message = MessageRow(
        session.id, id, seq, now, kind.value, data, payload, principal, tree_id, wakes
    )
    if session.status.is_final:
        set_aside(state, session, [message], "finished")
    elif session.abandoned:
        set_aside(state, session, [message], "conversation_left")
    else:
        accept(state, session, message)


def accept(state: State, session: SessionRow, message: MessageRow) -> None:
    state.put(message)
    index(session, message)
    if session.status is Status.IDLE:
        state.agenda.unsettled[session] = None
    elif (
        session.receiver is not None
        and session.ending is None
        and (first := _first(session, only_new=session.receiver.target == _NEW_MAIL)) is not None
    ):
        take(state, session, first)
        journal.resolve(
            state, session, session.receiver, [first.id, first.kind, first.data], first.payload
        )


def index(session: SessionRow, message: MessageRow) -> None:
    if session.mailbox is NO_MAIL:
        session.mailbox = MailboxIndex()
    _queue_of(session.mailbox, message)[message.id] = message


def _queue_of(box: MailboxIndex, message: MessageRow) -> dict[str, MessageRow]:
    if message.stage is not MessageStage.WAITING:
        return box.taken
    if message.kind == MessageKind.USER:
        return box.users
    return box.steers if message.kind == MessageKind.STEER else box.others


def take(
    state: State, session: SessionRow, message: MessageRow, stage: MessageStage = MessageStage.TAKEN
) -> None:
    del _queue_of(session.mailbox, message)[message.id]
    message.stage = stage
    index(session, message)
    state.put(message)


def receive(state: State, session: SessionRow, issued: Issued, command: Receive) -> None:
    first = _first(session, only_new=command.only_new)
    if first is None:
        journal.opened(state, session, issued)
        journal.add_wait(
            state, session, issued, WaitKind.MAIL, _NEW_MAIL if command.only_new else None
        )
    else:
        take(state, session, first)
        journal.answer(state, session, issued, [first.id, first.kind, first.data], first.payload)


def _first(session: SessionRow, *, only_new: bool) -> MessageRow | None:
    cut = session.attempt.last_cut
    after = cut.seq if only_new and cut is not None else 0
    return next((each for each in session.mailbox.others.values() if each.seq > after), None)


def note_used(state: State, session: SessionRow, issued: Issued, use: Use) -> None:
    box = session.mailbox
    for id in use.message_ids:
        message = box.taken.get(id) or box.others.get(id)
        if message is not None and message.stage in (MessageStage.WAITING, MessageStage.TAKEN):
            take(state, session, message, MessageStage.USED)


def used(session: SessionRow) -> list[MessageRow]:
    """The messages that this attempt's code was handed."""
    return [each for each in session.mailbox.taken.values() if each.stage is not MessageStage.TAKEN]


def all_messages(session: SessionRow) -> list[MessageRow]:
    box = session.mailbox
    if not (box.users or box.steers or box.others or box.taken):
        return []
    queues = (box.users, box.steers, box.others, box.taken)
    return sorted((each for queue in queues for each in queue.values()), key=_seq)


def remove(state: State, session: SessionRow, message: MessageRow) -> None:
    _queue_of(session.mailbox, message).pop(message.id, None)
    state.delete(message)


def consume(state: State, session: SessionRow, messages: Iterable[MessageRow]) -> None:
    for message in messages:
        remove(state, session, message)
        if message.kind == MessageKind.STEER:
            state.audit("steer_seen", session.id, id=message.id)


def put_back(state: State, session: SessionRow, *, keep_opening: bool = False) -> None:
    """Return what an attempt took, each message to its old place in line."""
    if not session.mailbox.taken:
        return
    messages = all_messages(session)
    session.mailbox = NO_MAIL
    for message in messages:
        stays = keep_opening and message.stage is MessageStage.OPENING
        if message.stage is not MessageStage.WAITING and not stays:
            message.stage = MessageStage.WAITING
            state.put(message)
        index(session, message)


def set_aside(
    state: State,
    session: SessionRow,
    messages: Iterable[MessageRow],
    reason: str,
    error: str | None = None,
) -> list[str]:
    """Make dead letters of these, and return the letters' ids."""
    ids = []
    opening = [
        each for each in session.mailbox.taken.values() if each.stage is MessageStage.OPENING
    ]
    for message in messages:
        remove(state, session, message)
        source: dict[str, Any] = {"id": message.id, "principal": message.principal}
        if error is not None:
            source["error"] = error
        if opening == [message]:
            source["alone"] = True  # Its turn had no other, so that turn's journal fits it.
        waits_to_go_on = message.tree_id if FAILED_TURN in message.data else None
        if message.kind == MessageKind.STEER:
            state.audit("steer_returned", session.id, reason, id=message.id)
        id = dead_letters.keep(
            state,
            kind=MessageKind.USER.value if message.kind == MessageKind.STEER else message.kind,
            reason=reason,
            session_id=session.id,
            route=session.route if session.kind is Kind.CONVERSATION else None,
            source=source,
            data={key: value for key, value in message.data.items() if key not in _OF_ONE_TRY},
            payload=message.payload,
            tree_id=session.tree_id if message.stage is MessageStage.OPENING else waits_to_go_on,
        )
        replies.refuse(state, message, reason, "The message was set aside as a dead letter.")
        ids.append(id)
    return ids


def _seq(message: MessageRow) -> int:
    return message.seq
