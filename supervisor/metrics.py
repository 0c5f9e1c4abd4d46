"""Totals of what has been committed, and gauges read from the state in memory."""

import bisect
import itertools
import math
from collections import Counter
from operator import attrgetter

from retinue.model.statuses import UNDER_WAY
from retinue.protocol.requests import Metrics
from retinue.protocol.values import EntryKind
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.changes import Changes
from retinue.supervisor.core.state.rows import TreeRow

_COMMIT_BOUNDS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, math.inf)
_ERROR = EntryKind.ERROR.value


class Counters:
    def __init__(self) -> None:
        self._events: Counter[str] = Counter()
        self._step_errors = 0
        self._tokens = 0
        self._usd = 0.0
        self._spent: dict[str, tuple[int, float]] = {}  # What is counted of unfinished trees.
        self._commits = [0] * len(_COMMIT_BOUNDS_S)
        self._commit_seconds = 0.0

    def begin_epoch(self, state: State) -> None:
        self._spent = {each.id: (each.tokens, each.usd) for each in state.trees.values()}

    def count(self, changes: Changes) -> None:
        self._events.update(event.kind for event in changes.events)
        for entry in map(attrgetter("entry"), changes.entries):
            if entry.kind == _ERROR and entry.call.startswith("step "):
                self._step_errors += 1
        for row in changes.rows:
            if type(row) is TreeRow:
                self._count_spend(row)

    def _count_spend(self, tree: TreeRow) -> None:
        """Add what the tree has spent since it was last seen, as a charge leaves no event."""
        tokens, usd = self._spent.pop(tree.id, (0, 0.0))
        self._tokens += tree.tokens - tokens
        self._usd += tree.usd - usd
        if tree.ended_at is None and (tree.tokens or tree.usd):
            self._spent[tree.id] = tree.tokens, tree.usd

    def time_commit(self, seconds: float) -> None:
        self._commits[bisect.bisect_left(_COMMIT_BOUNDS_S, seconds)] += 1
        self._commit_seconds += seconds

    def read(
        self, state: State, backlog: int, dead_letters: int, problems: dict[str, list[str]]
    ) -> Metrics:
        sessions = state.sessions.values()
        statuses = Counter(map(attrgetter("status"), sessions))
        return Metrics(
            sessions={status: statuses[status] for status in UNDER_WAY},
            queues={
                "commands": backlog,
                "mail": sum(each.mailbox.waiting for each in sessions),
                "output": sum(map(len, state.lanes.values())),
                "limiters": sum(len(rate.queue) for rate in state.limiters.values()),
            },
            workers=sum(each.pid is not None for each in state.workers.values()),
            surfaces=sum(each.left_at is None for each in state.surfaces.values()),
            gates=sum(each.decision is None for each in state.gates.values()),
            dead_letters=dead_letters,
            events=dict(self._events),
            step_errors=self._step_errors,
            tokens=self._tokens,
            usd=round(self._usd, 12),
            commits=list(zip(_COMMIT_BOUNDS_S, itertools.accumulate(self._commits), strict=True)),
            commit_seconds=self._commit_seconds,
            problems=problems,
        )
