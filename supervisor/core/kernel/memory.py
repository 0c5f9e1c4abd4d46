"""Commits a session's state and history, and copies them to another session."""

from retinue.model.ids import start_memory
from retinue.protocol.values import MemoryChange
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import ClearMemory, CopyMemory, WriteMemory
from retinue.supervisor.core.state.rows import SessionRow


def commit(state: State, session: SessionRow, change: MemoryChange) -> None:
    state.changes.memory.append(WriteMemory(session.id, session.history_length, change))
    kept = 0 if change.compacted else session.history_length
    session.history_length = kept + len(change.history)
    session.memory_version = session.placement.incarnation
    state.put(session)
    if change.compacted:
        state.audit("compacted", session.id, length=session.history_length)


def commit_note(state: State, session: SessionRow, key: str, text: str) -> None:
    """Store one key of the state in the middle of a turn."""
    change = MemoryChange({key: text}, [], False)
    state.changes.memory.append(WriteMemory(session.id, session.history_length, change))
    # Not the incarnation: the worker caches its turn's result under that, even if it is refused.
    session.memory_version = -2 - session.placement.incarnation
    state.put(session)


def copy(state: State, source: SessionRow, target: SessionRow) -> None:
    if source.memory_version:
        state.changes.memory.append(CopyMemory(source.id, target.id))
        target.memory_version = -1  # No placement of the target's has this number.
        target.history_length = source.history_length
        state.put(target)


def keep_start(state: State, session: SessionRow) -> None:
    """Keep a copy of what a delegate's last turn began with, for a retry to replay that turn."""
    copy_id = start_memory(session.id)
    state.changes.memory += [ClearMemory(copy_id), CopyMemory(session.id, copy_id)]


def restore_start(state: State, session: SessionRow, history_length: int) -> None:
    """Go back to that copy. With none, the turn began with nothing."""
    copy_id = start_memory(session.id)
    state.changes.memory += [ClearMemory(session.id), CopyMemory(copy_id, session.id)]
    session.memory_version, session.history_length = -1, history_length
    state.put(session)
