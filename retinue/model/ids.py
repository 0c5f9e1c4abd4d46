"""Ids. Those inside a tree are derived, so that a replay arrives at the same ones."""

import hashlib
import re
import secrets
from collections.abc import Callable
from contextvars import ContextVar

_DERIVED = re.compile(r"s_[0-9a-f]{16}_\d+")
_ON_A_ROUTE = re.compile("(?:[0-9a-f]+~)?([0-9]{1,4}):")
# A simulation draws its ids from its seed.
RANDOM_BITS: ContextVar[Callable[[int], int]] = ContextVar("random_bits", default=secrets.randbits)


def new_id(prefix: str) -> str:
    return f"{prefix}_{RANDOM_BITS.get()(64):016x}"


def short_digest(text: str) -> str:
    return hashlib.blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8).hexdigest()


def attempt_key(session_id: str, turn: int, attempt: int, nonce: str) -> str:
    """The stem of every id that one attempt makes. Siblings share it, so they sort together.

    `nonce` is that of the session's tree. It is empty for a tree that format 1 stored.
    """
    return short_digest(f"{nonce}{turn}:{attempt}:{session_id}")


def derived_id(prefix: str, key: str, operation: int) -> str:
    return f"{prefix}_{key}_{operation}"


def is_child_id(session_id: str) -> bool:
    return _DERIVED.fullmatch(session_id) is not None


def report_id(source_id: str) -> str:
    """The id of the one message that a child or a process leaves in its owner's mailbox."""
    return f"m_{source_id}"


def as_sent(message_id: str) -> str | None:
    """A message's id is stored after its routing key, its length, and perhaps its principal."""
    scoped = _ON_A_ROUTE.match(message_id)
    return message_id[scoped.end() + int(scoped[1]) + 1 :] if scoped else None


def run_route(run_id: str) -> str:
    return f"run:{run_id}"


def own_workspace(session_id: str) -> str:
    return f"session:{session_id}"


def start_memory(session_id: str) -> str:
    """Where a copy of a session's state and history is stored. No session's id has a tab."""
    return f"start\t{session_id}"
