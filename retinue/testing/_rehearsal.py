"""Running a turn's code over its journal, with nothing launched and nothing sent."""

from collections.abc import Sequence
from typing import Any

from retinue.actors.replay.memory import Memory, Snapshot
from retinue.actors.session.attempt import RunningAttempt
from retinue.actors.session.services import Services
from retinue.protocol.effects import Start
from retinue.protocol.session_commands import Block, End
from retinue.protocol.values import Entry


class _Nowhere:
    def _ignore(self, *arguments: Any, **options: Any) -> None:
        pass

    send = report = send_live = start_job = cancel_job = linger_for = wake = note_thread = _ignore


def rehearsal(
    start: Start, services: Services, memory: Snapshot, entries: Sequence[Entry]
) -> RunningAttempt:
    """An attempt that has these entries in hand, and whose output has all been heard."""
    start = start._replace(position=len(entries), heard=len(entries))
    attempt = RunningAttempt(start, services, _Nowhere(), Memory(memory))
    attempt.entries.extend(entries)
    return attempt


def rehearse(attempt: RunningAttempt) -> End | Block | None:
    """How it ends, what would block it, or None if it still waits."""
    try:
        attempt.run_slice()
        while attempt.entries and attempt.blocked is None:
            attempt.run_slice()
        return attempt.blocked or attempt.end
    finally:
        attempt.close()
