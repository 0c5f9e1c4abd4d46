"""A conversation's turns: which messages begin one, and what becomes of them when it ends."""

from retinue.model.codec import from_json
from retinue.model.statuses import Status
from retinue.model.text import command_line
from retinue.protocol.revivals import FailedTurn
from retinue.protocol.values import Ending, MessageKind, is_blob
from retinue.supervisor.core.kernel import (
    accounts,
    attempts,
    mailboxes,
    replies,
    slots,
    transitions,
    trees,
)
from retinue.supervisor.core.kernel.mailboxes import FAILED_TURN
from retinue.supervisor.core.output import delivery, surfaces, transcripts
from retinue.supervisor.core.sessions import cuts
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import MessageRow, MessageStage, SessionRow
from retinue.supervisor.core.workers import placement


def begin(state: State, conversation: SessionRow) -> None:
    """Start a turn if the conversation is idle and has a message that calls for one."""
    if conversation.status is not Status.IDLE or conversation.binding is None:
        return
    _promote_steers(state, conversation)
    users, others = _next_users(conversation), list(conversation.mailbox.others.values())
    first = users[0] if users else next((each for each in others if each.wakes), None)
    if first is None:
        return
    failed = None
    if FAILED_TURN in first.data:  # It comes alone, to fit the journal that it goes on with.
        failed = FailedTurn.read(first.data[FAILED_TURN])
        users, others = users[:1], [] if users else [first]
    else:
        others = [each for each in others if FAILED_TURN not in each.data]
    for message in sorted([*users, *others], key=lambda each: each.seq):
        mailboxes.take(state, conversation, message, MessageStage.OPENING)
    attempts.replace(state, conversation, conversation.attempt.turn + 1, 1)
    key, nonce = conversation.binding.key, None if failed is None else failed.nonce
    tree = trees.create(state, conversation, key, first.principal, nonce=nonce)
    if failed is not None:
        cuts.go_on_with(state, conversation, failed)
    tree.schedule_id, tree.due_at = first.data.get("scheduled", (None, None))
    transitions.set_status(state, conversation, Status.QUEUED)
    ids = [each.id for each in (*users, *(x for x in others if "webhook" in x.data))]
    state.audit(
        "turn_began", conversation.id, turn_id=tree.id, principal=first.principal, messages=ids
    )
    surfaces.notify_turn_changed(state, conversation.route)
    slots.wake(state, conversation)


def _promote_steers(state: State, conversation: SessionRow) -> None:
    """Turn each steer that no turn saw into a user message."""
    box = conversation.mailbox
    if not box.steers:
        return
    for message in box.steers.values():
        message.kind = MessageKind.USER.value
        state.put(message)
        state.audit("steer_returned", conversation.id, "next_turn", id=message.id)
    merged = sorted([*box.steers.values(), *box.users.values()], key=lambda each: each.seq)
    box.users, box.steers = {each.id: each for each in merged}, {}


def _next_users(conversation: SessionRow) -> list[MessageRow]:
    picked: list[MessageRow] = []
    for message in conversation.mailbox.users.values():
        joins = message.data.get("collect") and FAILED_TURN not in message.data
        if picked and not (picked[0].data.get("collect") and joins):
            break
        picked.append(message)
    return picked


def reply(state: State, conversation: SessionRow, payload: str | None, markdown: bool) -> None:
    """Send a turn's reply, and consume the mail that it used, in the same commit."""
    used = mailboxes.used(conversation)
    _note_firing(state, conversation, Ending(Status.COMPLETED))
    for message in used:
        replies.give(state, message, payload)
    from_people = [each for each in used if each.kind == MessageKind.USER or replies.is_ask(each)]
    only_asked = bool(from_people) and all(map(replies.is_ask, from_people))
    if payload not in (None, "null", '""'):
        id, text = f"o{state.tree_of(conversation).id[1:]}", None
        if not is_blob(payload):  # Otherwise the reader takes the text from the payload.
            text, payload = from_json(payload or ""), None
        send = delivery.note_asked_reply if only_asked else delivery.address
        send(state, conversation, id, delivery.words(text, markdown), payload)
    mailboxes.consume(state, conversation, used)


def _is_scheduled(message: MessageRow) -> bool:
    return message.kind == MessageKind.USER and "scheduled" in message.data


def _note_firing(state: State, conversation: SessionRow, ending: Ending) -> None:
    tree = state.tree_of(conversation)
    if tree.schedule_id is not None and any(map(_is_scheduled, mailboxes.used(conversation))):
        state.agenda.ended_firings.append((tree, ending))


def finish(state: State, conversation: SessionRow, ending: Ending) -> None:
    tree = state.tree_of(conversation)
    transcripts.end_draft(state, conversation.route, conversation.id)
    messages = mailboxes.all_messages(conversation)
    if ending.status is not Status.COMPLETED:
        _note_firing(state, conversation, ending)
    left = [each for each in messages if conversation.abandoned or "left" in each.data]
    mailboxes.set_aside(state, conversation, left, "conversation_left")
    if ending.status is not Status.COMPLETED and not conversation.abandoned:
        _fail(state, conversation, ending)
    mailboxes.put_back(state, conversation)
    state.audit(
        "turn_ended",
        conversation.id,
        ending.reason,
        turn_id=tree.id,
        status=ending.status.value,
        error=ending.error,
        traceback=ending.traceback,
        started_at=conversation.attempt.started_at,
    )
    # The turn's journal stays in the store until it is pruned.
    attempts.replace(state, conversation, conversation.attempt.turn, conversation.attempt.number)
    attempts.set_deadline(state, conversation, None)
    accounts.set_restart_times(state, conversation, None)
    accounts.forget_crashes(state, conversation)
    placement.clear_suspicion(state, conversation)
    trees.detach(state, conversation)
    transitions.renew(
        state, conversation, Status.IDLE if conversation.binding else Status.SUSPENDED
    )
    surfaces.notify_turn_changed(state, conversation.route)
    trees.remove_member(state, tree)
    state.agenda.unsettled[conversation] = None


def _fail(state: State, conversation: SessionRow, ending: Ending) -> None:
    reason, used = ending.reason or "", mailboxes.used(conversation)
    notice = _failure_notice(used, reason)
    for message in used:
        replies.refuse(state, message, reason, f"The turn did not reply: {ending.error}")
        message.data = {k: v for k, v in message.data.items() if k not in ("ask", "marks")}
    spoken = (MessageKind.USER, MessageKind.STEER)
    if ending.status is Status.CANCELLED:
        # The person took their words back. Reports come again with the next turn.
        mailboxes.consume(state, conversation, [each for each in used if each.kind in spoken])
        for message in used:
            message.wakes = False
        return
    steers = [each for each in used if each.kind == MessageKind.STEER]
    mailboxes.consume(state, conversation, steers)
    failed = [each for each in used if each not in steers]
    letters = mailboxes.set_aside(state, conversation, failed, reason, ending.error)
    advice = "".join(f" To go on with it: {command_line('redeliver', id)}" for id in letters[:1])
    warning = f"A turn of {conversation.id} failed ({reason}): {ending.error}{advice}"
    state.warn(warning, conversation)
    delivery.tell_route(state, conversation, reason, notice)


def _failure_notice(used: list[MessageRow], reason: str) -> str:
    """The cause stays in the operator's log: an exception's text is not meant for the person."""
    marks = {mark for each in used for mark in each.data.get("marks", ())}
    is_from_a_person = any(each.kind == MessageKind.USER for each in used)
    what = "Your message" if is_from_a_person else "A report on earlier work"
    if not is_from_a_person and any("webhook" in each.data for each in used):
        what = "What a webhook sent"
    for message in filter(_is_scheduled, used):
        what = f"The scheduled message {message.data['scheduled'][0]!r}"
    fate = "was handled only in part" if "acted" in marks else "could not be handled"
    sentences = [f"{what} {fate} ({reason})."]
    if "acted" in marks:
        sentences.append("What was done before that still stands.")
    if "outage" in marks:
        sentences.append("The model's provider is not answering, so try again later.")
    return " ".join([*sentences, "It is kept for the operator."])
