"""Whatever has held work up for more than a few seconds, in sentences for the operator."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from retinue.model.ids import run_route
from retinue.model.records import channel_sentence
from retinue.model.statuses import Status
from retinue.model.text import printable
from retinue.protocol.timing import HEARTBEAT_S
from retinue.supervisor.commit_loop import CommitLoop
from retinue.supervisor.core.state import State
from retinue.supervisor.core.state.rows import LimiterRow, OutputRow
from retinue.supervisor.core.workers import fleet, worker_choice
from retinue.supervisor.intake import MAX_BACKLOG

KINDS = (
    *("store", "supervisor", "workers", "blocked", "limiter", "output", "prompts", "channel"),
    "schedules",
)
_PATIENCE_BEATS = 3
_PATIENCE_S = _PATIENCE_BEATS * HEARTBEAT_S
_LOSS_SHOWN_BEATS = 3600


class _Holdup(NamedTuple):
    """A delay that is normal if it is brief. It is reported once the same `key` has lasted."""

    key: Hashable
    kind: str
    sentence: Callable[[], str]


class Problems:
    def __init__(self, commits: CommitLoop, of_workers: Callable[[], list[str]]) -> None:
        self._commits = commits
        self._of_workers = of_workers
        self._beat = 0
        self._since: dict[Hashable, int] = {}
        self._loss: tuple[str, int] | None = None
        self.damage: str | None = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_S)
            self._beat += 1
            self._since = {x.key: self._since.get(x.key, self._beat) for x in self._holdups()}

    def note_loss(self, sentence: str) -> None:
        self._loss = sentence, self._beat

    def has_store_trouble(self) -> bool:
        return bool(self.damage or self._commits.store.thread.outage(_PATIENCE_S))

    def by_kind(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {kind: [] for kind in KINDS}
        for kind, sentence in self._all():
            found[kind].append(printable(sentence))
        return found

    def sentences(self) -> list[str]:
        return [sentence for of_kind in self.by_kind().values() for sentence in of_kind]

    def _all(self) -> Iterator[tuple[str, str]]:
        commits, state = self._commits, self._commits.state
        if self.damage is not None:  # Nothing else matters, or moves.
            yield "store", self.damage
            return
        if (outage := commits.store.thread.outage(_PATIENCE_S)) is not None:
            yield "store", outage
        if self._loss is not None and self._beat < self._loss[1] + _LOSS_SHOWN_BEATS:
            yield "store", self._loss[0]
        if commits.bug is not None:
            yield "supervisor", f"The supervisor keeps failing ({commits.bug}). See its log."
        yield from (("supervisor", each) for each in commits.faulty_alarms.problems(state))
        yield from (("workers", each) for each in (*self._of_workers(), *fleet.shortages(state)))
        for holdup in self._holdups():
            if self._beat >= self._since.get(holdup.key, self._beat) + _PATIENCE_BEATS:
                yield holdup.kind, holdup.sentence()
        for rate in state.limiters.values():
            if rate.paused_until > state.now + _PATIENCE_S and not rate.queue:
                yield "limiter", _paused(state, rate)
        yield from (("blocked", each) for each in _blocked(state))
        yield from (("output", each) for each in _undelivered(state))
        yield from (("prompts", each) for each in _unshown(state))
        yield from (("schedules", each) for each in _of_schedules(state))

    def _holdups(self) -> Iterator[_Holdup]:
        """What is holding work up now. It runs at every heartbeat, so it must not scan sessions."""
        state = self._commits.state
        if self._commits.backlog >= MAX_BACKLOG:
            yield _Holdup("backlog", "supervisor", lambda: _BACKLOG)
        if len(state.trees) >= state.policy.limits.max_runs:
            yield _Holdup("max_runs", "supervisor", lambda: _full(state))
        if state.awaiting_worker and not state.paused:
            yield _Holdup("awaiting_worker", "workers", lambda: _no_worker(state))
        if not state.paused and _is_draining(state):
            yield _Holdup("draining", "workers", lambda: _DRAINING)
        for rate in state.limiters.values():
            if rate.queue:  # While its first step changes, the queue moves.
                key = rate.name, next(iter(rate.queue)).seq
                yield _Holdup(key, "limiter", partial(_limited, state, rate))
        for id, (_, channel) in state.channels.items():
            if channel.state != "connected":
                yield _Holdup(id, "channel", partial(channel_sentence, channel))


_BACKLOG = f"{MAX_BACKLOG:,} commands wait for the supervisor, and new work is being refused."
_DRAINING = (
    "Every worker is draining, as before an upgrade. Steps that are under way finish, and no other "
    "work starts until there are new workers."
)


def _is_draining(state: State) -> bool:
    workers = state.workers.values()
    return bool(workers) and all(each.drained_at is not None for each in workers)


def _full(state: State) -> str:
    return (
        f"{len(state.trees):,} runs and turns are unfinished, which is the limit, and new ones are "
        "being refused. Stop some, or raise Limits.max_runs."
    )


def _no_worker(state: State) -> str:
    waiting = Counter(
        worker_choice.worker_group_of(state, session) for session in state.awaiting_worker
    )
    empty = [worker_group for worker_group in waiting if fleet.size_of(state, worker_group) == 0]
    advice = f" The group {empty[0]!r} is scaled to 0 workers: scale it up." if empty else ""
    groups = ", ".join(
        f"{count:,} in the group {worker_group!r}" for worker_group, count in waiting.items()
    )
    return f"Sessions wait for a worker: {groups}.{advice}"


def _paused(state: State, rate: LimiterRow) -> str:
    return (
        f"The limiter {rate.name!r} is paused for {rate.paused_until - state.now:,.0f} s more, as "
        "a provider's Retry-After or a step's RetryAfter asked."
    )


def _limited(state: State, rate: LimiterRow) -> str:
    limiter = state.policy.limits.limiters.get(rate.name)
    if rate.paused_until > state.now:
        seconds = rate.paused_until - state.now
        why = f"Retry-After or a step's RetryAfter pauses it for {seconds:,.0f} s more"
    elif limiter is not None and limiter.slots is not None and rate.used >= limiter.slots:
        why = f"all of its slots ({limiter.slots:,}) are held by steps that have not ended"
    else:
        why = "its starts for this minute are used up"
    return f"Steps wait at the limiter {rate.name!r} ({len(rate.queue):,} of them): {why}."


def _blocked(state: State) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for session in state.sessions.values():
        if session.status is Status.BLOCKED and session.attempt.blocked:
            by_reason.setdefault(session.attempt.blocked[0], []).append(session.id)
    for reason, ids in by_reason.items():
        who = f"The session {ids[0]} is" if len(ids) == 1 else f"{len(ids):,} sessions are"
        yield f"{who} blocked ({reason}). `retinue explain {ids[0]}` says what to do."


def _is_old(state: State, time: float) -> bool:
    return state.now - time > _PATIENCE_S


def _undelivered(state: State) -> Iterator[str]:
    """Report stuck output. That of a run with no route counts only once its queue is full."""
    stuck: list[OutputRow] = [
        lane[0]
        for key, lane in state.lanes.items()
        if lane
        and _is_old(state, lane[0].created_at)
        and (lane[0].offer is None or lane[0].offer.stage != "sent" or lane[0].failures)
        and (
            key != run_route(lane[0].root_id)
            or len(lane) >= state.policy.for_route(key).limits.max_mailbox
        )
    ]
    if stuck:
        first = min(stuck, key=lambda each: each.created_at)
        others = f" and {len(stuck) - 1:,} more" if len(stuck) > 1 else ""
        yield (
            f"Output waits on the route {first.route!r}{others}: no surface is attached, or it "
            f"does not take the output. `retinue explain {first.id}` says which."
        )


def _unshown(state: State) -> Iterator[str]:
    ids = [
        gate.id
        for gate in state.gates.values()
        if gate.decision is None and not gate.shown and _is_old(state, gate.data["opened_at"])
    ]
    if ids:
        others = f" and {len(ids) - 1:,} more" if len(ids) > 1 else ""
        yield (
            f"No surface has shown the prompt {ids[0]}{others}. Attach one that approves, or "
            "answer with `retinue approve`, `retinue answer` or `retinue deny`."
        )


def _of_schedules(state: State) -> Iterator[str]:
    failing = [row for row in state.failing_schedules if not row.paused]
    if failing:
        first = failing[0]
        others = f" So have {len(failing) - 1:,} more." if len(failing) > 1 else ""
        yield (
            f"The schedule {first.key!r} has failed {first.failures_in_a_row:,} times in a row "
            f"({first.last_failure}).{others} `retinue schedules` lists them."
        )
    for lack, count in Counter(state.firings.held.values()).items():
        yield (
            f"Schedules are due ({count:,} of them), and wait because this app lacks {lack}. Open "
            "the store with that, or else define the schedules again or remove them."
        )
