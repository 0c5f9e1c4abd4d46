"""Recovers from a store that has gone back, as after a failover, and reports what it lost."""

from collections import Counter, deque
from datetime import UTC, datetime

from retinue.model.text import printable
from retinue.protocol.requests import Mark
from retinue.supervisor.core import recovery
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import Changes, NewEvent, Retire
from retinue.supervisor.store.writer import Claim

_EVENTS_KEPT = 2_000
_IDS_SHOWN = 10
_NUMBERS_A_PEER_MISSED = 100_000  # Its mark may be a heartbeat old.


def restore_after_loss(
    state: State, loaded: recovery.Loaded, lost: Mark, own: Mark, worker_ids: list[str]
) -> None:
    """Restore the state, replace every worker, and skip the numbers that lost commits used.

    `lost` is how far the store had got. It is this supervisor's `own` mark, or one from a peer.
    """
    unseen = 0 if lost.writer_id == own.writer_id else _NUMBERS_A_PEER_MISSED
    state.seq = max(state.seq, lost.seq + unseen, own.seq)
    state.event_seq = max(state.event_seq, lost.event_seq + unseen, own.event_seq)
    stored = {worker.id for worker in loaded.workers}
    state.changes.to_fleet += [Retire(id, False) for id in worker_ids if id not in stored]
    state.sizes = {size.worker_group: size for size in loaded.sizes}  # `scale` stands.
    loaded.sizes = []
    recovery.restore(state, loaded, reopened=True)


class RecentEvents:
    """The end of the audit trail, kept in memory so that a loss can be told by its ids."""

    def __init__(self) -> None:
        self._events: deque[NewEvent] = deque(maxlen=_EVENTS_KEPT)

    def add(self, changes: Changes) -> None:
        self._events.extend(changes.events)

    def record_loss(self, state: State, found: Claim, known: Mark) -> str:
        """Add the loss to the audit trail, and return the same in words."""
        lost = [each for each in self._events if each.seq > found.event_seq]
        commits = max(known.batch - found.batch, 0)
        events = max(known.event_seq - found.event_seq, 0)
        spawns = [each for each in lost if each.kind == "spawned"]
        runs = [each.session_id or "" for each in spawns if "parent_id" not in each.data]
        messages = [each.data["id"] for each in lost if each.kind == "message"]
        state.audit(
            "store_went_back",
            None,
            since=found.time,
            commits=commits,
            events=events,
            kinds=dict(Counter(each.kind for each in lost)),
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


def _listed(what: str, ids: list[str]) -> str:
    more = f" and {len(ids) - _IDS_SHOWN:,} more" if len(ids) > _IDS_SHOWN else ""
    return f" {what} that it no longer has: {', '.join(ids[:_IDS_SHOWN])}{more}." if ids else ""
