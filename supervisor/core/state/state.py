"""All that the core knows: the live rows, their indexes, and what is left to do in this batch.

Every unfinished session is here with all its ancestors. Any other finished session, or a
conversation with nothing under way, is here only during a batch that needs it.
"""

from collections import Counter, OrderedDict, deque
from dataclasses import dataclass, field
from typing import Any

from retinue.model.fair_queue import FairQueue
from retinue.model.ids import short_digest
from retinue.model.records import ChannelHealth
from retinue.model.text import printable
from retinue.policies import Policy
from retinue.protocol.effects import Effect, Happened, Logged
from retinue.protocol.settings import Settings
from retinue.protocol.values import Ending, Entry, Topic
from retinue.supervisor.core.state import rows
from retinue.supervisor.core.state.alarms import Alarms
from retinue.supervisor.core.state.changes import Changes, Draft, NewEvent
from retinue.supervisor.core.state.rows import Row, SessionRow, TreeRow

WARNING = 30

Nodes = dict[str, dict[str, float]]  # The live nodes of the cluster, with their resources.


@dataclass(slots=True)
class Agenda:
    """Work that commands have caused. Dicts serve as sets that keep their order."""

    to_cancel: FairQueue[SessionRow] = field(default_factory=FairQueue)
    unsettled: OrderedDict[SessionRow, None] = field(default_factory=OrderedDict)
    groups: dict[rows.GroupRow, None] = field(default_factory=dict)
    gates: dict[rows.GateRow, None] = field(default_factory=dict)
    limiters: dict[rows.LimiterRow, None] = field(default_factory=dict)
    parents: dict[SessionRow, None] = field(default_factory=dict)
    unplaced: FairQueue[SessionRow] = field(default_factory=FairQueue)
    feeds: dict[SessionRow, list[Entry]] = field(default_factory=dict)
    lanes: dict[str, None] = field(default_factory=dict)
    vacated: dict[rows.WorkerRow, float] = field(default_factory=dict)  # With how long to linger.
    ended_firings: list[tuple[TreeRow, Ending]] = field(default_factory=list)


@dataclass(slots=True)
class Firings:
    """Schedules that are due. Only a few go ahead at a time, so that other work gets its turn."""

    awake_since: float  # A due time before this was missed.
    queue: OrderedDict[rows.ScheduleRow, None] = field(default_factory=OrderedDict)
    admitted: dict[rows.ScheduleRow, None] = field(default_factory=dict)  # Their rows get loaded.
    starting: dict[SessionRow, float] = field(default_factory=dict)  # With when each was fired.
    held: dict[rows.ScheduleRow, str] = field(default_factory=dict)  # With what this app lacks.


@dataclass(slots=True)
class Trials:
    """Waiting sessions that are to be replayed under the code of this opening or upgrade."""

    due: OrderedDict[SessionRow, None] = field(default_factory=OrderedDict)
    running: list[SessionRow] = field(default_factory=list)


class State:
    def __init__(self, settings: Settings, seq: int, event_seq: int, now: float) -> None:
        self.settings = settings
        self.policy = settings.policy
        self.now = now
        self.seq = seq
        self.event_seq = event_seq
        self.paused = False
        self.pauses = 0  # How many have been asked for.
        self.changes = Changes()
        self.agenda = Agenda()
        self.alarms = Alarms()
        self.firings = Firings(now)
        self.trials = Trials()

        self.sessions: dict[str, SessionRow] = {}
        self.trees: dict[str, TreeRow] = {}
        self.trees_by_principal: Counter[str] | None = None  # Counted when it is first needed.
        self.groups: dict[str, dict[str, rows.GroupRow]] = {}  # By parent.
        self.followers: dict[str, dict[rows.WaitRow, None]] = {}  # Who waits for a session to end.
        self.processes: dict[str, rows.ProcessRow] = {}
        self.limiters: dict[str, rows.LimiterRow] = {}
        self.bindings: dict[str, rows.BindingRow] = {}
        self.lanes: dict[str, deque[rows.OutputRow]] = {}
        self.in_flight: dict[str, rows.OutputRow] = {}
        self.gates: dict[str, rows.GateRow] = {}
        self.grants: dict[str, rows.GrantRow] = {}
        self.schedules: dict[str, rows.ScheduleRow] = {}
        self.schedules_by_principal: dict[str, dict[rows.ScheduleRow, None]] = {}  # Of messages.
        self.failing_schedules: dict[rows.ScheduleRow, None] = {}
        self.surfaces: dict[str, rows.SurfaceRow] = {}
        self.surfaces_by_key: dict[str | None, dict[rows.SurfaceRow, None]] = {}  # None: globs.
        self.workspaces: dict[str, rows.WorkspaceRow] = {}
        self.receipts: dict[str, rows.ReceiptRow] = {}
        self.dead_letters: dict[str, rows.DeadLetterRow] = {}

        self.workers: dict[str, rows.WorkerRow] = {}
        self.worker_groups: dict[str, list[rows.WorkerRow]] = {}  # Shared workers that are ready.
        self.awaiting_worker: OrderedDict[SessionRow, None] = OrderedDict()  # Any will do.
        self.held: dict[str, dict[SessionRow, None]] = {}  # Kept from a worker, by the pause's id.
        self.unconfirmed_holds: dict[str, dict[str, None]] = {}  # Workers, by the pause's id.
        self.sizes: dict[str, rows.WorkerGroupSizeRow] = {}
        self.autoscales = any(each.max_count for each in settings.worker_groups.values())
        self.wanted_sizes: dict[str, list[int]] = {}  # By group, while its size does not fit.
        self.nodes: Nodes = {}
        self.launch_after = 0.0
        self.upgrading = False  # Workers of an old version serve until a new one is ready.

        self.watches: dict[Topic, dict[str, None]] = {}
        self.listeners: dict[str, dict[str, None]] = {}
        self.drafts: dict[str, Draft] = {}  # By route.
        self.channels: dict[str, tuple[str, ChannelHealth]] = {}  # By surface, with its client.
        self.evictable: list[Row] = []  # Rows that may leave memory after this batch.

    def next_seq(self) -> int:
        self.seq += 1
        return self.seq

    def new_nonce(self) -> str:
        """Text that no other call gives, in any store. The opening's id is its source of chance."""
        return short_digest(f"{self.settings.owner_id}:{self.next_seq()}:{self.now}")

    def put(self, row: Row) -> None:
        self.changes.rows[row] = True

    def delete(self, row: Row) -> None:
        self.changes.rows[row] = False

    def tell(self, peer_id: str | None, effect: Effect) -> None:
        self.changes.to_peers.append((peer_id, effect))

    def notify(self, topic: Topic, data: Any = None, payload: str | None = None) -> None:
        for client_id in self.watches.pop(topic, ()):
            self.tell(client_id, Happened(topic, data, payload))

    def audit(
        self, kind: str, session_id: str | None, reason: str | None = None, **data: Any
    ) -> None:
        self.event_seq += 1
        self.changes.events.append(
            NewEvent(self.event_seq, self.now, kind, session_id, reason, data)
        )

    def warn(self, message: str, session: SessionRow | None = None) -> None:
        """Write to the operator's log."""
        if self.settings.log_severity > WARNING:
            return
        extra = {}
        if session is not None:
            extra = {"session": session.id, "agent": session.agent, "root": session.root_id}
        self.tell(None, Logged("WARNING", printable(message), extra))

    def parent_of(self, session: SessionRow) -> SessionRow | None:
        return None if session.parent_id is None else self.sessions[session.parent_id]

    def conversation_on(self, key: str | None) -> SessionRow | None:
        """The conversation that holds this route."""
        binding = self.bindings.get(key or "")
        return None if binding is None else self.sessions[binding.session_id]

    def tree_of(self, session: SessionRow) -> TreeRow:
        assert session.tree_id is not None, "a conversation has a tree only during a turn"
        return self.trees[session.tree_id]

    def policy_of(self, session: SessionRow) -> Policy:
        if session.tree_id is None:
            return self.policy.for_route(session.route or "")
        return self.trees[session.tree_id].policy
