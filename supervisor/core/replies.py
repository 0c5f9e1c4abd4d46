"""The reply that `route.ask` waits for. It is stored, so the asker can come back for it."""

from typing import Any

from retinue.protocol.values import Topic
from retinue.supervisor.core.rows import Message, Receipt
from retinue.supervisor.core.state import State


def receipt_id(message_id: str) -> str:
    return f"reply:{message_id}"


def is_ask(message: Message) -> bool:
    return bool(message.data.get("ask"))


def give(state: State, message: Message, payload: str | None) -> None:
    _store(state, message, None, payload)


def refuse(state: State, message: Message, code: str, error: str) -> None:
    _store(state, message, [code, error], None)


def _store(state: State, message: Message, data: Any, payload: str | None) -> None:
    if not is_ask(message):
        return
    receipt = Receipt(receipt_id(message.id), state.now, data, payload)
    state.receipts[receipt.id] = receipt
    state.put(receipt)
    state.notify(Topic("reply", message.id), data, payload)
