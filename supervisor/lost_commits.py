"""What the operator is told when the store has gone back, as after a failover to a standby."""

from collections import Counter, deque
from datetime import UTC, datetime
from typing import Any

from retinue.model.text import printable
from retinue.protocol.requests import Mark
from retinue.supervisor.core.changes import Changes
from retinue.supervisor.core.state import State
from retinue.supervisor.store.writer import Claim

_EVENTS_KEPT = 2_000
_IDS_SHOWN = 10


class RecentEvents:
    """The end of the audit trail, kept in memory so that a loss can be told by its ids."""

    def __init__(self) -> None:
        self._events: deque[tuple[Any, ...]] = deque(maxlen=_EVENTS_KEPT)

    def add(self, changes: Changes) -> None:
        self._events.extend(changes.events)

    def record_loss(self, state: State, found: Claim, known: Mark) -> str:
        """Add the loss to the audit trail, and return the same in words."""
        lost = [each for each in self._events if each[0] > found.event_seq]
        commits = max(known.batch - found.batch, 0)
        events = max(known.event_seq - found.event_seq, 0)
        runs = [
            id for _, _, kind, id, _, data in lost if kind == "spawned" and "parent_id" not in data
        ]
        messages = [data["id"] for _, _, kind, _, _, data in lost if kind == "message"]
        state.audit(
            "store_went_back",
            None,
            since=found.time,
            commits=commits,
            events=events,
            kinds=dict(Counter(each[2] for each in lost)),
            roots=runs,
            messages=messages,
        )
        since = datetime.fromtimestamp(found.time, UTC).strftime("%Y-%m-%d %H:%M:%S UTC")
        return printable(
            "The store has gone back, as after a failover to a standby that was behind. All that "
            f"was acknowledged after {since} is lost (commits: {commits:,}, events: {events:,})."
            f"{_listed('Runs and conversations', runs)}{_listed('Messages', messages)} Work goes "
            "on from what the store holds, so steps that were recorded since then run again, "
            "once=True ones too. The event store_went_back has the details."
        )

    def forget(self) -> None:
        self._events.clear()


def _listed(what: str, ids: list[str]) -> str:
    more = f" and {len(ids) - _IDS_SHOWN:,} more" if len(ids) > _IDS_SHOWN else ""
    return f" {what} that it no longer has: {', '.join(ids[:_IDS_SHOWN])}{more}." if ids else ""
