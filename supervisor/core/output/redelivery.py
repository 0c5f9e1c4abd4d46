"""Sends dead letters again, and makes dead letters of what was held for too long."""

from retinue.model.errors import NotFound, RetinueError
from retinue.model.statuses import Kind, Status
from retinue.protocol.client_commands import Redeliver, Requested
from retinue.protocol.revivals import FailedTurn
from retinue.supervisor.core.kernel import mailboxes
from retinue.supervisor.core.output import delivery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import DeadLetterRow, MessageRow, OutputRow, SessionRow


def redeliver(state: State, request: Requested, command: Redeliver) -> None:
    letter = state.dead_letters.get(command.dead_letter_id)
    if letter is None:
        id = command.dead_letter_id
        raise NotFound(f"No dead letter has the id {id!r}.", "unknown_dead_letter")
    send_again(state, letter, command.failed_turn)


def send_again(state: State, letter: DeadLetterRow, failed_turn: FailedTurn | None = None) -> None:
    if letter.kind == "said":
        _say_again(state, letter)
    else:
        _post_again(state, letter, failed_turn)
    remove(state, letter)
    state.audit("redelivered", letter.session_id, id=letter.id)


def remove(state: State, letter: DeadLetterRow) -> None:
    del state.dead_letters[letter.id]
    state.delete(letter)


def _say_again(state: State, letter: DeadLetterRow) -> None:
    source, key = letter.source, letter.route
    root = state.sessions.get(source["to"])
    if root is not None and root.kind is Kind.CONVERSATION:  # It follows its conversation.
        key = None if root.binding is None else root.binding.key
    data = {name: value for name, value in letter.data.items() if name != "error"}
    ids = (source["to"], letter.session_id, source["tree_id"])
    output = OutputRow(source["id"], 0, None, *ids, data, letter.payload, state.now)
    delivery.enqueue(state, output, key, is_repeat=True)


def _post_again(state: State, letter: DeadLetterRow, failed_turn: FailedTurn | None) -> None:
    addressee = letter.source.get("to", letter.session_id)
    target = state.sessions.get(addressee)
    if target is None or target.status.is_final:
        raise RetinueError(
            f"{letter.id} is addressed to {addressee}, which has ended. It stays a dead "
            "letter; read its payload with app.dead_letters().",
            "finished",
        )
    id, principal = letter.source["id"], letter.source["principal"]
    kind = "mail" if letter.kind == "result" else letter.kind  # Never a second completion.
    message = MessageRow(
        target.id,
        id,
        state.next_seq(),
        state.now,
        kind,
        letter.data,
        letter.payload,
        principal,
    )
    if failed_turn is not None:
        message.data = {**message.data, mailboxes.FAILED_TURN: failed_turn}
        message.tree_id = failed_turn.tree_id
    mailboxes.accept(state, target, message)


def expire_held(state: State, conversation: SessionRow, cutoff: float) -> None:
    """Make dead letters of what a suspended conversation has held since before `cutoff`."""
    if conversation.status is not Status.SUSPENDED:
        return
    for output in conversation.held:
        if output.created_at <= cutoff:
            delivery.set_aside(state, output, "expired")
    conversation.held = tuple(each for each in conversation.held if each.created_at > cutoff)
    old = [each for each in mailboxes.all_messages(conversation) if each.time <= cutoff]
    mailboxes.set_aside(state, conversation, old, "expired")
