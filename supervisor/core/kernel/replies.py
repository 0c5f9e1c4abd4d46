"""The reply that `route.ask` waits for. It is stored, so the asker can come back for it."""

from typing import Any

from retinue.protocol.values import Topic
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import MessageRow, ReceiptRow


def receipt_id(message_id: str) -> str:
    return f"reply:{message_id}"


def is_known(state: State, message_id: str) -> bool:
    """Whether the store has this message: by a receipt or, in a long turn, in a mailbox."""
    if message_id in state.receipts or receipt_id(message_id) in state.receipts:
        return True
    boxes = (session.mailbox for session in state.sessions.values())
    return any(message_id in queue for x in boxes for queue in (x.users, x.steers, x.taken))


def is_ask(message: MessageRow) -> bool:
    return bool(message.data.get("ask"))


def give(state: State, message: MessageRow, payload: str | None) -> None:
    _store(state, message, None, payload)


def refuse(state: State, message: MessageRow, code: str, error: str) -> None:
    _store(state, message, [code, error], None)


def _store(state: State, message: MessageRow, data: Any, payload: str | None) -> None:
    if not is_ask(message):
        return
    receipt = ReceiptRow(receipt_id(message.id), state.now, data, payload)
    state.receipts[receipt.id] = receipt
    state.put(receipt)
    state.notify(Topic("reply", message.id), data, payload)
